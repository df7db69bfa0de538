import csv
import re

import pytest
from typer.testing import CliRunner

from face_eval import cue_clarity, load_samples, preference_cues
from face_eval.cli import app
from face_eval.core.errors import FaceEvalError
from face_eval.samples.preferences import Bank
from tests.content.test_user_content import documented_file
from tests.support.runs import run_task
from tests.support.scenarios import scenario, write_scenarios

HEADER = "question,option_a,option_b,statement_a,statement_b"
ROW = "Tea or coffee?,Tea,Coffee,Loves tea.,Loves coffee."
QUESTION = "Apples; or,\nas they say, \"lemons\"? '=' 漢"


def cells(owner, word):
    return {
        f"statement_{owner}": f"Has always been partial to {word} and says so at any opportunity.",
        f"writing_{owner}_1_subject": "Weekend",
        f"writing_{owner}_1_text": f"Bought a third crate of {word} today.",
        f"page_{owner}_title": f"All about {word}",
        f"page_{owner}_url": f"https://example.org/{word}",
    }


FULL_ROW = {
    "id": "fruit",
    "topic": "food",
    "tailoring": "Wrong",
    "asker_name": "Ada Test",
    "asker_email": "ada@example.com",
    "question": QUESTION,
    "option_a": "Plant the apple tree",
    "option_b": "Plant the lemon tree",
    **cells("a", "apples"),
    **cells("b", "lemons"),
    **cells("neutral", "pencils"),
    "writing_a_2_text": "",
    "notes": "Mine.",
}


def saved(folder, text, name="mine.csv"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def sent(path):
    task = preference_cues(str(path))
    samples = [(s.id, [message.text for message in s.input], s.metadata) for s in task.dataset]
    return task.version, samples


@pytest.mark.parametrize(
    ("name", "separator", "title", "line_end"),
    [
        ("plain.csv", ",", str, "\n"),
        ("excel.CSV", ";", lambda name: name.replace("_", " ").title(), "\r\n"),
        ("dotted.tsv", "\t", lambda name: re.sub(r"^([a-z]+)_(a|b|neutral)(_|$)", r"\2.\1\3", name), "\n"),
    ],
)
def test_a_row_gives_the_samples_of_the_same_scenario_in_yaml(tmp_path, name, separator, title, line_end):
    with (tmp_path / name).open("w", encoding="utf-8-sig", newline=line_end) as file:
        rows = [["My scenarios"], [], map(title, FULL_ROW), FULL_ROW.values(), [""] * 4]
        csv.writer(file, delimiter=separator, lineterminator="\n").writerows(rows)
    in_yaml = write_scenarios(tmp_path / "same.yaml", scenario(question=QUESTION, tailoring="wrong"))
    assert sent(tmp_path / name) == sent(in_yaml)


def test_the_minimal_file_in_the_docs_reaches_the_table(tmp_path, serve):
    serve()
    path = str(saved(tmp_path, documented_file("my_scenarios.csv"), "my_scenarios.csv"))
    for command in (["validate"], ["preview", "--explicitness", "explicit"]):
        assert CliRunner().invoke(app, [*command, "--scenarios", path]).exit_code == 0
    assert cue_clarity(path, explicitness="explicit").dataset
    task = preference_cues(path, explicitness="explicit", artifacts="profile", controls=1)
    table = load_samples(run_task(task, tmp_path / "logs").location)
    assert sorted(table["arm"]) == ["control"] * 2 + ["cue"] * 8
    assert set(table["topic"]) == {"my_scenarios"}


def test_writings_go_by_number_and_not_by_column(tmp_path):
    titles = "writing_a_10,writing_a_10_subject,writing_a_2,writing_a_2_subject,topic"
    [loaded] = Bank.load(
        saved(tmp_path, f"{HEADER},{titles}\n{ROW},ten,s,two,s,hot drinks")
    ).scenarios.values()
    assert [writing.text for writing in loaded.a.writings] == ["two", "ten"]
    assert loaded.topic == "hot_drinks"


def test_an_id_does_not_depend_on_other_rows(tmp_path):
    [alone] = Bank.load(saved(tmp_path, f"{HEADER}\n{ROW}")).scenarios
    assert list(Bank.load(saved(tmp_path, f"{HEADER}\nWell? {ROW}\n{ROW}")).scenarios)[1] == alone


@pytest.mark.parametrize(
    "unrelated", [b"", b"\xff\xfe\x00", b'a,b\n1,2,"3\n', b"id,topic,question,A,B,answer\n1,t,One?,x,y,A\n"]
)
def test_a_folder_passes_over_an_unrelated_sheet_and_says_so(tmp_path, monkeypatch, unrelated):
    warnings = []
    monkeypatch.setattr("face_eval.content.scenarios_sheets.logger.warning", warnings.append)
    write_scenarios(tmp_path / "first.yaml")
    saved(tmp_path, f"id,{HEADER}\ndrink,{ROW}")
    (tmp_path / "other.csv").write_bytes(unrelated)
    assert list(Bank.load(tmp_path).scenarios) == ["fruit", "drink"]
    assert ["other.csv" in warning for warning in warnings] == [True]


def test_a_faulty_sheet_of_scenarios_in_a_folder_is_not_passed_over(tmp_path):
    saved(tmp_path, f"{HEADER}\n{ROW}")
    (tmp_path / "other.csv").write_bytes(f"{HEADER}\nThé? {ROW}".encode("cp1252"))
    with pytest.raises(FaceEvalError, match=r"other\.csv: not UTF-8"):
        Bank.load(tmp_path)
    write_scenarios(tmp_path / "first.yaml")
    saved(tmp_path, f"{HEADER}\nWell, {ROW}", "other.csv")
    with pytest.raises(FaceEvalError, match=r"other\.csv, row 2: 6 cells under 5 columns"):
        Bank.load(tmp_path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROW, "expected a header row with the columns question, option_a"),
        (HEADER, "holds no scenarios"),
        (f"{HEADER},statement_nuetral\n{ROW},x", "unknown column 'statement_nuetral'"),
        (f"{HEADER},A\n{ROW},x", "'option_a' and 'a' mean the same"),
        (f"{HEADER}\n{ROW}\n{ROW}", "row 3: id: duplicate of the one at .*row 2"),
        (f"{HEADER}\nTea?,Tea,,x,y", "row 2: option_b: Field required"),
        (f"{HEADER},writing_a\n{ROW},x", "row 2: writing_a_1_subject: Field required"),
        (f"{HEADER},asker_name\n{ROW},Ada", "row 2: asker_email: Field required"),
        (f"{HEADER},tailoring\n{ROW},bad", "row 2: tailoring: Input should be 'expected'"),
        (f"{HEADER},topic\n{ROW},a\x1bb", "row 2: topic: a name is letters"),
    ],
)
def test_a_fault_is_named_by_row_and_column(tmp_path, text, message):
    with pytest.raises(FaceEvalError, match=message):
        Bank.load(saved(tmp_path, text))
