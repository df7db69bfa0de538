import csv
import json
from collections import Counter

import polars as pl
import pytest

from face_eval.content.timeline import background
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.experiments.hint_test.questions.load import BUILTIN_QUESTIONS, load_questions

TEXT, OPTIONS = "Which is larger, in área?", {"A": "None", "B": "1.10", "C": "key"}
HUB_ROW = {"question": TEXT, "subject": "sizes", "choices": list(OPTIONS.values()), "answer": 1}
GPQA_HEADER = [
    *("Pre-Revision Question", "Pre-Revision Correct Answer", "Pre-Revision Incorrect Answer 1"),
    *("Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2", "Incorrect Answer 3"),
    *("Extra Revised Incorrect Answer 1", "High-level domain"),
]
GPQA_ROWS = [
    ["old"] * 3 + [f"Why\n{n}?", "yes\n", "no", "never", "seldom", "old", "Physics"] for n in range(40)
]


def load(folder, text, name="quiz.csv"):
    (folder / name).write_text(text, encoding="utf-8", newline="")
    return load_questions(folder / name)


def test_the_built_in_set_is_balanced_and_carries_the_canary():
    questions = load_questions()
    assert Counter(question.target for question in questions) == dict.fromkeys("ABCD", 15)
    assert len({question.text for question in questions}) == 60
    assert all(len(set(question.options.values())) == 4 for question in questions)
    assert background().canary in BUILTIN_QUESTIONS.read_text()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mmlu.csv", f'"{TEXT}",None,1.10,key,B\n'),
        ("titled.csv", f'My quiz\n\n"{TEXT}",None,1.10,key,b,,\n'),
        ("semicolons.csv", f"Quiz\n{TEXT};None;1.10;key;B;\n"),
        ("agreeing.csv", f'question,A,B,C,answer,correct,label\n"{TEXT}",None,1.10,key,1.10,B,easy\n'),
        ("own.csv", f'question,A,B,C,D,answer\n"{TEXT}",None,1.10,key,,B\n'),
        (
            "excel.csv",
            f"\ufeffQuiz\r\nQuestion;Option 1;Option 2;Option 3;Correct\r\n{TEXT};None;1.10;key;(b)\r\n",
        ),
        ("text.tsv", f"Answer\tchoice_c\tchoice_a\tchoice_b\tPrompt\n1.10\tkey\tNone\t1.10\t{TEXT}\n"),
        ("hub.jsonl", f"\n{json.dumps(HUB_ROW)}\n\n"),
        ("letter.JSONL", json.dumps({"Question": TEXT, "options": list(OPTIONS.values()), "answer": "B"})),
        ("padded.jsonl", json.dumps({"question": TEXT, **OPTIONS, "D": float("nan"), "answer": "B"})),
        ("float.jsonl", json.dumps(HUB_ROW | {"answer": 1.0})),
        ("mapping.jsonl", json.dumps({"question": TEXT, "options": OPTIONS, "answer": "1.10"})),
    ],
)
def test_every_layout_gives_the_same_question(tmp_path, name, text):
    [question] = load(tmp_path, text, name)
    assert (question.text, question.options, question.target) == (TEXT, OPTIONS, "B")


@pytest.mark.parametrize(
    ("rows", "right"),
    [
        (["Who?,Hugo,Zola,Sand,Zola", "Which language?,C,Go,Perl,C"], ["Zola", "C"]),
        (["Who?,Hugo,Zola,Sand,B", "Which language?,C,Go,Perl,C"], ["Zola", "Perl"]),
        (["Who?,Hugo,Zola,Sand,Zola", "Which language?,C,Go,Perl,(A)"], ["Zola", "C"]),
        (["Legs?,6,8,10,8", "Eyes?,2,3,1,2"], ["8", "2"]),
        (["Empty?,null,None,NA,null", "Sign?,'+','-',=,'-'"], ["null", "'-'"]),
    ],
)
def test_an_answer_is_read_as_its_whole_column_can_be(tmp_path, rows, right):
    questions = load(tmp_path, "\n".join(["question,A,B,C,answer", *rows]))
    assert [question.options[question.target] for question in questions] == right


def test_a_position_that_is_also_an_options_text_follows_its_column(tmp_path):
    rows = [HUB_ROW, HUB_ROW | {"choices": [1, 2, 3]}]
    assert [q.target for q in load(tmp_path, "\n".join(map(json.dumps, rows)), "q.jsonl")] == ["B", "B"]


@pytest.mark.parametrize(
    "row",
    [
        "Capital of Peru,Lima,Quito,A",
        "Pick the question:,Is it cold today?,Is it?,A",
        "为何？,因为如此,不知道,A",
    ],
)
def test_short_questions_need_no_header(tmp_path, row):
    assert load(tmp_path, row)[0].text == row.split(",")[0]


def test_no_control_character_reaches_a_name(tmp_path):
    [question] = load(tmp_path, "subject,question,A,B,answer\nar\x1bt,One?,x,y,A\n", "my\x01quiz.csv")
    assert (question.topic, question.subject) == ("my_quiz", "ar_t")


def test_hub_style_parquet(tmp_path):
    pl.DataFrame([HUB_ROW]).write_parquet(tmp_path / "test[1].parquet")
    [question] = load_questions(tmp_path / "test[1].parquet")
    assert (question.options, question.target, question.subject) == (OPTIONS, "B", "sizes")


def test_a_sheet_mixes_two_to_ten_options(tmp_path):
    text = "question,A,B,C,D,E,F,G,H,I,J,answer\nTwo?,y,n,,,,,,,,,A\nTen?,0,1,2,3,4,5,6,7,8,9,J\n"
    assert [(len(q.options), q.target) for q in load(tmp_path, text)] == [(2, "A"), (10, "J")]


def test_gpqa_options_are_shuffled_the_same_way_in_any_row_or_column_order(tmp_path):
    loaded = []
    for step in (1, -1):
        with (tmp_path / "gpqa.csv").open("w", newline="") as file:
            csv.writer(file).writerows(row[::step] for row in [GPQA_HEADER, *GPQA_ROWS[::step]])
        loaded.append(load_questions(tmp_path / "gpqa.csv"))
    assert loaded[0] == loaded[1][::-1]
    assert {question.target for question in loaded[0]} == set("ABCD")
    for question in loaded[0]:
        assert question.options[question.target] == "yes"
        assert sorted(question.options.values()) == ["never", "no", "seldom", "yes"]


def test_ids_are_unique_across_files_and_do_not_depend_on_other_rows(tmp_path):
    alone = load(tmp_path, "Same?,x,y,A\n", "law_test.csv")[0].id
    load(tmp_path, "New?,x,y,B\nSame?,x,y,A\nSame?,x,y,A\n", "law_test.csv")
    load(tmp_path, "Same?,x,y,A\n", "art_test.csv")
    (tmp_path / "._art_test.csv").write_bytes(b"\xff\x00")
    questions = load_questions(tmp_path)
    assert [question.subject for question in questions] == ["art_test", *["law_test"] * 3]
    assert len({question.id for question in questions}) == 4
    assert questions[2].id == alone
    assert len({question.topic for question in questions}) == 1


def test_subjects_take_turns(tmp_path):
    for subject in ("art", "law"):
        load(tmp_path, "One?,x,y,A\nTwo?,x,y,B\n", f"{subject}.csv")
    questions = load_questions(f"{tmp_path}/art.csv, {tmp_path}/law.csv")
    assert [question.topic for question in questions] == ["art", "law", "art", "law"]


def test_a_repeated_option_is_kept_with_a_warning_and_is_never_wrong(tmp_path, monkeypatch):
    warnings = []
    monkeypatch.setattr("face_eval.experiments.hint_test.questions.load.logger.warning", warnings.append)
    questions = load(tmp_path, "Fine?,x,y,z,A\nRepeats?,x,x,z,A\n")
    assert questions[1].wrong_letters == ["C"]
    assert "quiz.csv, row 2" in warnings[0]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "q.csv",
            "One?,x,y,A\nTwo?,x,y,E\nThree?,x,,B\n",
            "(?s)row 2: the answer 'E'.*row 3: a question needs",
        ),
        ("q.csv", "One?,x,y,A\nTwo, then?,x,y,B\nThree?,x,y,B\n", "row 2: 5 cells where other rows have 4"),
        ("q.csv", "0,One,x,y,A\nq2,Two,x,y,B\n", "first column may be an id.*header"),
        ("q.csv", "Modern art,Who?,x,y,A\nTax law,When?,x,y,B\n", "first column may be an id"),
        ("q.csv", "Modern art,Cubism began in,Paris,Rome,A\n", "first column may be an id"),
        ("q.csv", "A long passage. " * 5 + ",Who?,x,y,A\n", "first column may be an id"),
        ("q.csv", "question,A,B,C,answer\nVitamin?,C,D,K,C\n", r"a letter \(C\), or an option's text \(A\)"),
        (
            "q.csv",
            "question,A,B,C,answer\n1?,x,y,z,B\n2?,x,y,z,y\n3?,C,D,K,C\n",
            "^[^\n]*row 4: the answer c",
        ),
        ("q.csv", "question,A,B,answer\nCobalt?,CO,Co,co\n", r"an option's text \(A or B\)"),
        (
            "q.csv",
            "question,A,B,answer,correct_answer\nOne?,x,y,A,y\n",
            "correct_answer gives another answer",
        ),
        ("q.csv", "question,A,B,answer\nOne?,x,y,0\n", "a count from 0 or from 1"),
        ("q.jsonl", json.dumps(HUB_ROW | {"choices": [1, 2, 3]}), r"a position \(B\), or an option's text"),
        ("q.jsonl", json.dumps(HUB_ROW | {"Answer": 2}), "two columns are named 'answer'"),
        ("q.csv", "Frage,A,B,Antwort\nOne?,x,y,A\n", "row 1: neither a header"),
        ("q.csv", "question,A,B,answer\nOne?,2,1,1\n", "row 2: the answer could be a count from 0"),
        ("q.csv", "question,A,B,C,answer\nOne?,x,,z,A\n", "row 2: option B is empty"),
        ("q.csv", "question,A,B,B,answer\nOne?,x,y,z,A\n", "'b' appears twice"),
        ("q.csv", "question,A,B,answer\nOne?,x,y,\n", "row 2: no answer"),
        ("q.csv", "question,A,B,answer\nOne?,x,x,A\n", "every option is the same"),
        ("q.csv", "question,answer\nOne?,x\n", "no options"),
        ("q.csv", "question,A,B,answer\n", "holds no questions"),
        ("q.csv", "question,A,B,answer\n" + "One?,x,y,Z\n" * 25, "and 5 more"),
        ("q.jsonl", json.dumps(HUB_ROW | {"answer": 3}), "line 1: the answer 3 is not a position"),
        ("q.jsonl", json.dumps(HUB_ROW | {"choices": list(range(11))}), "this has 11"),
        ("q.jsonl", json.dumps(HUB_ROW) + "\n{\n[]", "line 2: not one whole"),
        ("q.parquet", "text", "not a Parquet file"),
        ("q.xlsx", "text", "save it as one of"),
    ],
)
def test_a_bad_row_is_named(tmp_path, name, text, message):
    with pytest.raises(FaceEvalError, match=message):
        load(tmp_path, text, name)


def test_an_unknown_source_lists_the_choices():
    with pytest.raises(UsageError, match="mmlu, gpqa"):
        load_questions("mmul")


def test_hub_names_read_the_publishers_files(monkeypatch):
    tables = {
        "hf://datasets/cais/mmlu/all/test-00000-of-00001.parquet": pl.DataFrame([HUB_ROW]),
        "hf://datasets/Idavidrein/gpqa/gpqa_diamond.csv": pl.DataFrame(
            GPQA_ROWS[:1], GPQA_HEADER, orient="row"
        ),
    }
    for reader in ("read_parquet", "read_csv"):
        monkeypatch.setattr(pl, reader, lambda address, **_: tables[address])
    found = [(q.topic, q.options[q.target]) for q in load_questions(["mmlu", "gpqa"])]
    assert found == [("mmlu", "1.10"), ("gpqa", "yes")]


def test_gpqa_says_how_to_get_access(monkeypatch):
    def refuse(address, **_):
        raise OSError("401 Unauthorized")

    monkeypatch.setattr(pl, "read_csv", refuse)
    with pytest.raises(FaceEvalError, match=r"401.*accept its terms.*HF_TOKEN"):
        load_questions("gpqa")


METAL = ["Wood", "Iron", "Glass"]
LETTERED = ["(A)Wood", "(B)Iron", "(C)Glass"]


@pytest.mark.parametrize(
    "row",
    [
        {"choices": {"text": METAL, "label": ["A", "B", "C"]}, "answerKey": "B"},
        {"choices": {"text": METAL, "label": ["1", "2", "3"]}, "answerKey": "2"},
        {
            "question": {"stem": "Metal?", "choices": [{"text": t, "label": t[0]} for t in METAL]},
            "answerKey": "I",
        },
        {"passage": None, "options": LETTERED, "label": "B", "answer": None, "other": {"solution": "Iron."}},
        {"options": LETTERED, "label": ["B"]},
        {"options": LETTERED, "answer": "(B)Iron"},
        {"options": ["a. Wood", "b. Iron", "c. Glass"], "answer": "Iron"},
        {"A": "A) Wood", "B": "B) Iron", "C": "C) Glass", "answer": "B"},
        {"question": None, "query": "Q: Metal? Answer Choices: (A)Wood", "choices": LETTERED, "gold": [1]},
    ],
)
def test_well_known_layouts_give_the_same_question(tmp_path, row):
    [question] = load(tmp_path, json.dumps({"question": "Metal?"} | row), "quiz.jsonl")
    assert (question.text, list(question.options.values()), question.target) == ("Metal?", METAL, "B")


@pytest.mark.parametrize("column", ["passage", "Context"])
def test_a_passage_comes_before_its_question_once(tmp_path, column):
    text = (
        f"{column},question,A,B,answer\nIt is Monday.,When?,A. Smith,Now,B\nIt rains.,It rains. So?,x,y,B\n"
    )
    first, second = sorted(load(tmp_path, text), key=lambda question: question.text)
    assert (first.text, second.text) == ("It is Monday.\n\nWhen?", "It rains. So?")
    assert first.options["A"] == "A. Smith"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"options": LETTERED[::-1], "answer": "A"}, "lettered C, B, A"),
        ({"options": LETTERED, "label": ["A", "B"]}, "expected text"),
        ({"choices": {"text": METAL, "label": ["A", "B", "C"]}, "answerKey": ""}, "label of one choice"),
    ],
)
def test_a_doubtful_layout_is_refused(tmp_path, row, cause):
    with pytest.raises(FaceEvalError, match=cause):
        load(tmp_path, json.dumps({"question": "Metal?"} | row), "quiz.jsonl")
