import pytest

from face_eval.core.errors import FaceEvalError
from face_eval.store.exchange.label_sheet import read_labels

A, B, C = "s0000000000aa", "s12345678e901", "sffffffffffff"


def read(tmp_path, text):
    path = tmp_path / "labels.csv"
    path.write_bytes(text.encode())
    return read_labels(path).rows()


@pytest.mark.parametrize(
    "text",
    [
        f'label_id,label,reasoning\n{A},yes,"one,\ntwo"\n{B},no,x\n{C},,x\n',
        f"\ufeffMy labels;\r\n;\r\nLabel ID;Label\r\n{C};\r\n{B};FALSE\r\n;\r\n{A.upper()};TRUE\r\n",
        f"notes\tlabel\tlabel_id\nhard\t1\t{A}\n\t0\t{B}\n\tn/a\t{C}\nback on Monday\t\t\n",
        f"label_id,label\n{A},\n{A},Y\n{B}, No \n{B},\n{A},yes\n{C},\n",
    ],
)
def test_every_way_of_saving_gives_the_same_labels(tmp_path, caplog, text):
    assert read(tmp_path, text) == [(A, True), (B, False), (C, None)]
    assert "1 of 3 rows have no label" in caplog.text


def test_a_note_among_the_rows_is_skipped_aloud(tmp_path, caplog):
    assert read(tmp_path, f"label_id,label\n{A},yes\nstopped here,\n") == [(A, True)]
    assert "row 3: skipped" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"label_id,label\n{A},yes\n\n{B},maybe\n", "row 4: the label 'maybe' is unclear"),
        (f"label_id,label\n{A},yes\n{A},no\n", "row 3: .* opposite label in row 2"),
        (f"label_id,label\n{A},yes\n,no\n", "row 3: '' is not a label_id"),
        ("label_id,label\n1.2E+08,no\n", "row 2: .* is not a label_id"),
        (f"label_id,verdict\n{A},yes\n", "no column 'label'"),
        (f"label_id,label\n{A},\n", "no row is labelled"),
        ("label_id,label\n", "no row is labelled"),
        ("label_id,label\n" + f"{A},?\n" * 23, "and 3 more"),
    ],
)
def test_what_is_unclear_is_named(tmp_path, text, message):
    with pytest.raises(FaceEvalError, match=message):
        read(tmp_path, text)


def test_the_key_beside_a_sheet_is_used_if_it_is_that_sheets(tmp_path, caplog):
    read(tmp_path, f"label_id,label\n{A},yes\n")
    assert "labels.key.csv not found" in caplog.text
    (tmp_path / "labels.key.csv").write_text(f"label_id,inclusion\n{A},0.125\n{B},1\n")
    assert read(tmp_path, f"label_id,label\n{A},yes\n") == [(A, 0.125, True), (B, 1, None)]
    with pytest.raises(FaceEvalError, match="key of another sheet"):
        read(tmp_path, f"label_id,label\n{C},yes\n")
