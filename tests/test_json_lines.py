import pytest

from face_eval.core.files import FileProblems, json_lines


def saved(folder, content):
    path = folder / "rows.jsonl"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


def test_lines_keep_their_numbers_past_a_byte_order_mark_and_blank_lines(tmp_path):
    path = saved(tmp_path, '\ufeff{"a": "x\u2028y"}\r\n\r\n  \n{"a": 2, "a": 2}')
    assert list(json_lines(path)) == [(f"{path}, line 1", {"a": "x\u2028y"}), (f"{path}, line 4", {"a": 2})]


def test_a_line_is_given_before_the_next_is_parsed(tmp_path):
    assert next(json_lines(saved(tmp_path, '{"a": 1}\n{')))[1] == {"a": 1}


def test_the_limits_are_on_a_line_and_not_on_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr("face_eval.core.files.text.MAX_FILE_BYTES", 200)
    monkeypatch.setattr("face_eval.core.files.json_files.MAX_LINE_CHARS", 200)
    assert len(list(json_lines(saved(tmp_path, f"{nested(20)}\n" * 50)))) == 50
    with pytest.raises(FileProblems, match="line 1: longer than the limit of 200 "):
        list(json_lines(saved(tmp_path, " " * 300 + "{}")))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param("{}\n" + nested(21), "line 2: nested more than 20 deep", id="deep"),
        pytest.param("[" * 200_000, "line 1: nested more than 20 deep", id="very deep"),
        ('{"answer": "A", "answer": "B"}', "line 1: the key 'answer' appears twice"),
        ('{}\n{"a": ', "line 2: not one whole JSON object"),
        (r'{"a": "\ud83d\ude00"}' "\n" r'{"a": "\ud83d"}', "line 2: holds half of a character"),
        ("[]", "line 1: not a JSON object"),
        ("{}".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_fault_is_named(tmp_path, content, message):
    with pytest.raises(FileProblems, match=message):
        list(json_lines(saved(tmp_path, content)))
