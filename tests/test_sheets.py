import polars as pl
import pytest

from face_eval.core.errors import FaceEvalError
from face_eval.core.files.sheets import ROW, read_sheet, write_sheet

HEADER = ("id", "Right Answer")


@pytest.fixture
def read(tmp_path):
    def read(content, header=HEADER):
        path = tmp_path / "sheet.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_sheet(path, header=header)

    return read


@pytest.mark.parametrize(
    "text",
    [
        'id,right_answer\n01,"x, y; z"\n2,\n',
        '\ufeffID;Right Answer\r\n01;"x, y; z"\r\n2;\r\n',
        "id\tright-answer\n01\tx, y; z\n2",
        'sep=;\nid;right_answer\n01;"x, y; z"\n2;\n',
        'id\nExported today, by me\n\n id , right_answer ,\n01, "x, y; z",\n,,\n 2 ,,\n\n',
        'id,right_answer\r01,"x, y; z"\rid,right_answer\r2,\r',
    ],
)
def test_every_way_of_saving_reads_the_same(read, text):
    assert read(text).drop(ROW).to_dicts() == [
        {"id": "01", "right_answer": "x, y; z"},
        {"id": "2", "right_answer": None},
    ]


def test_rows_are_numbered_as_in_a_spreadsheet(read):
    assert read('Title\nid,x\n1,"two\nlines"\n\n2,b\n')[ROW].to_list() == [3, 5]


def test_untitled_and_repeated_columns_are_kept_if_they_hold_anything(read):
    assert read("id,,x,x,\n1,a,b,c,\n").drop(ROW).to_dicts() == [
        {"id": "1", "column_2": "a", "x": "b", "column_4": "c"}
    ]


def test_a_header_alone_is_an_empty_table(read):
    assert read("id,x\n").shape == (0, 3)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\n,\n", "empty"),
        ("id,x\n1,a,b\n", "row 2: 3 cells under 2 columns"),
        ('id,x\n1,a\n2,"open\n3,c\n', "row 3: check the quotation marks"),
        ("1,a\n2,b\n", "no header row.*id, right_answer"),
        ("1,a,b\nid,x,y\n2,c,d\n", "row 1: a full row above the header"),
        ("id,ID\n1,2\n", "'id' appears twice"),
        ("id\né\n".encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_fault_is_named(read, content, message):
    with pytest.raises(FaceEvalError, match=message):
        read(content)


def test_formulas_stay_text_and_numbers_stay_numbers(tmp_path):
    texts = ["=1+1", "+a", "-b", "@c", "'=d", "'e"]
    path = tmp_path / "out.csv"
    write_sheet(pl.DataFrame({"id": texts, "=n": -0.5}), path)
    written = ["'=1+1", "'+a", "'-b", "'@c", "''=d", "'e"]
    assert path.read_text().splitlines() == ["id,'=n", *(f"{text},-0.5" for text in written)]
    assert read_sheet(path, header=["id"])["id"].to_list() == texts
