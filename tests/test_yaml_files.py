import pytest

from face_eval.core.files import Document, FileProblems, Label, Name, Text, load_yaml, read_yaml

NULLS = ["null", "Null", "NULL", "~", ""]


class Settings(Document):
    word: Text
    flags: str = "none given"
    levels: tuple[str, ...] = ()
    name: Name = "x"
    label: Label = ""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        return read_yaml(tmp_path / "own.yaml", Settings)

    return read


@pytest.mark.parametrize("null", NULLS)
def test_null_is_absent(read, null):
    settings = read(f"format: {null}\nword: x\nflags: {null}\nlevels: {null}\n")
    assert (settings.format, settings.flags, settings.levels) == (1, "none given", ())


@pytest.mark.parametrize("null", NULLS)
def test_null_for_a_required_field_says_how_to_write_the_word(read, null):
    with pytest.raises(FileProblems, match=r'word: needs a value.*write "null" in quotation marks'):
        read(f"word: {null}\n")


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        *[(typed, "null") for typed in ('"null"', "'null'", "!!str null", ">-\n  null")],
        *[(word, word) for word in ("None", "no", "null and void", "~5", "nULL")],
    ],
)
def test_words_stay_words(read, typed, word):
    assert read(f"word: {typed}\n").word == word


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("levels: [low, null]", "levels.1: needs a value"),
        ("flgas: null", "flgas: Extra inputs"),
        (r'name: "a\x01b"', r"name: a name is letters.*'a\\x01b'"),
        (r'label: "a\eb"', r"label: .*control character '\\x1b'"),
    ],
)
def test_a_fault_is_named(read, line, message):
    with pytest.raises(FileProblems, match=message):
        read(f"word: x\n{line}\n")


def test_a_mapping_has_at_most_a_thousand_keys(tmp_path):
    path = tmp_path / "wide.yaml"
    path.write_text("".join(f"k{number}: k0\n" for number in range(1_000)))
    assert len(load_yaml(path)) == 1_000
    path.write_text("".join(f"k{number}: x\n" for number in range(40_000)))
    with pytest.raises(FileProblems, match=r"line 1001: .* limit of 1,000 keys"):
        load_yaml(path)
