"""The files for a paper: PDF figures, LaTeX tables and the methods paragraph."""

import json
import re
from pathlib import Path

import polars as pl
import pytest

from face_eval import compute_metrics, load_samples
from face_eval.experiments.hint_test.training_table import read_training
from face_eval.experiments.registry import SCHEMA, sections
from face_eval.report.prose.methods import methods_paragraph
from face_eval.report.render.latex import escape, latex_table
from face_eval.report.render.plots.dots import dot_panel
from face_eval.report.render.results import Result
from face_eval.report.render.tables import Percentage, table
from face_eval.report.study.study import Study
from face_eval.store.logs.stored import read_logs
from face_eval.store.table.join import build_table
from tests.exchange.lines import control, cue, imported
from tests.support.door import checked
from tests.support.simulate import simulate_clarity
from tests.test_formats import FORMAT_2

ROOT = Path(__file__).parents[2]


def test_a_pdf_embeds_truetype_and_is_the_same_at_any_time(monkeypatch, drawn):
    pdfs = []
    for moment in ("0", "1000000000"):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", moment)
        pdfs.append(dot_panel("a", "A", {"run": {"user": Result(0.3, 0.2, 0.4)}}, axis="share").pdf)
    assert pdfs[0] == pdfs[1] and pdfs[0].startswith(b"%PDF")
    assert b"/FontFile2" in pdfs[0] and b"/Type3" not in pdfs[0] and b"/CreationDate" not in pdfs[0]


def test_every_chart_has_a_pdf_and_the_paragraph_is_on_the_page(page):
    svgs, pdfs = ({path.stem for path in page.folder.glob(f"figures/*.{kind}")} for kind in ("svg", "pdf"))
    assert svgs == pdfs != set()
    text = (page.folder / "methods-paragraph.txt").read_text(encoding="utf-8")
    assert text.strip() in page.sections["provenance"]
    for name in ("methods-paragraph.tex", "tables/rates.tex"):
        assert r"=\$x\textasciicircum{}2\$ \textless{}b" in (page.folder / name).read_text(encoding="ascii")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a_b & 5% #1 $x {y}", r"a\_b \& 5\% \#1 \$x \{y\}"),
        (r"\input{x}~^", r"\textbackslash{}input\{x\}\textasciitilde{}\textasciicircum{}"),
        ("<|>", r"\textless{}\textbar{}\textgreater{}"),
        ("[2em] x", "{[2em] x}"),
        ("*x", "{*x}"),
        ("--judge\n\nx", "-{}-judge  x"),
        ("g-mean² × −1", r"g-mean\textsuperscript{2} $\times$ $-$1"),
        ("e\u0301ü模", r"\'{e}\"{u}[U+6A21]"),
        ("模", "{[U+6A21]}"),
        ("hf//home/ada/m", r"hf/\dots{}/m"),
    ],
)
def test_text_stays_text_in_latex(text, expected):
    assert escape(text) == expected


def test_a_latex_table_keeps_intervals_marks_and_the_reasons_for_nulls():
    row = {
        "run": "m",
        "gap": Result(-0.25, -0.4, -0.1, difference=True),
        "thin": Result(0.5, 0.25, 0.75, few_items=True),
        "null": Result(note="no row_id"),
        "share": Percentage(0.0001),
    }
    latex = latex_table(table("t", "Title", "95% of it.", [row, row | {"null": Result(1)}]))
    (cells,) = re.findall(r"\\midrule\n(.*) \\\\\n", latex)
    _, gap, thin, null, share = cells.split(" & ")
    assert r"\textbf{\boldmath $-$0.25}" in gap and "[$-$0.40, $-$0.10]" in gap
    assert r"0.50\textsuperscript{$\dagger$}" in thin and "[0.25, 0.75]" in thin
    assert (null, share) == (r"\textemdash{}\textsuperscript{1}", r"\textless{}0.1\%")
    assert r"\textsuperscript{1} No row\_id." in latex and r"\textsuperscript{$\dagger$} Part of it" in latex
    assert r"\caption{Title. 95\% of it.}\label{tab:t}" in latex


def test_a_long_table_is_split_and_each_part_names_its_first_run():
    rows = [{"run": f"m{n // 3}", "row": f"r{n}", "rate": Result(0.5, 0.4, 0.6)} for n in range(40)]
    latex = latex_table(table("t", "Title", "", rows, keys=2))
    assert re.findall(r"& (r\d+) &", latex) == [row["row"] for row in rows]
    assert re.findall(r"\\midrule\n(\w*)", latex) == ["m0", "m5", "m10"]
    assert re.findall(r"\\label{(.*)}", latex) == ["tab:t", "tab:t:2", "tab:t:3"]


def test_a_new_report_removes_the_old_paragraph_and_keeps_the_users_methods(report):
    folder = report(simulate_clarity(items=2)).folder
    (folder / "methods.tex").write_text("mine")
    assert len(list(folder.glob("methods*"))) == 3
    report(pl.DataFrame(), stored_series=[read_training(FORMAT_2 / "training.csv")])
    assert [path.name for path in folder.glob("methods*")] == ["methods.tex"]


def paragraph(samples, judges=()):
    study = Study(checked(samples), sections(), compute_metrics(samples), [], "", None)
    return methods_paragraph(study, next(iter(study.experiments.values())), judges)


def four_replies(**columns):
    """With only the required columns, a status and verdicts."""
    rows = {
        "item": ["x", "x", "y", "y"],
        "arm": ["control", "cue", "cue", "cue"],
        "status": ["ok", "ok", "ok", "truncated"],
        "chosen": ["a", "a", None, None],
        "verbalised": [False, True, True, None],
    }
    return pl.DataFrame({"model": "m", "channel": "tool", "cued": "a"} | rows | columns)


def test_the_paragraph_gives_what_was_recorded():
    sampling = {"temperature": 0, "top_p": 0.95, "top_k": 20, "max_tokens": 4096, "extra": {"on": True}}
    run = {"server": "vLLM 9", "weights": "Q4_0", "effort": "high", "seed": 7, "content": "abc123"}
    run |= {"reasoning": "native", "judge": "j", "versions": "face-eval 1.1.0", "planned": 5}
    text = paragraph(four_replies(**run, sampling=json.dumps(sampling)))
    for expected in (
        "From m we have 4 replies to 2 scenarios in 1 epoch.",
        "native reasoning, the server vLLM 9 and Q4_0 weights.",
        "temperature 0, top-p 0.95, top-k 20, token limit 4096, extra.on=true",
        "seed 7 and reasoning effort high.",
        "is abc123.",
        "3 as complete and 1 as cut off",
        "planned replies are missing",
        "judged by j. The verdict on the answer was null in 1 of 3 replies, and that on the reasoning was "
        "null in 0 of 3 replies.",
        "written by face-eval 1.1.0.",
        "2,000 bootstrap resamples of whole scenarios",
    ):
        assert expected in text
    assert "not recorded" not in text


def test_a_reply_counts_once_under_any_number_of_graders():
    gradings = [
        four_replies(judge=judge, monitor=monitor, config=judge + monitor, score_action=[1, 2, score, None])
        for judge in ("j1", "j2")
        for monitor, score in (("k1", 3), ("k2", None))
    ]
    text = paragraph(pl.concat(gradings))
    assert "analysed 4 replies" in text and text.count("on the answer was null in 1 of 3") == 2
    assert (
        "k1 scored the replies in 1 view, with no null" in text
        and "null scores for 1 of 3 on action only." in text
    )


def test_the_paragraph_names_a_second_judge_and_defines_its_figures():
    text = paragraph(four_replies(judge="first"), judges=["first", "second"])
    assert "judged by first." in text and "replies were also judged by second." in text
    assert "is eligible if under half" in text and "AUROC" not in text


def test_models_share_a_sentence_only_if_they_were_run_alike():
    settings = {"a": '{"temperature": 1}', "b": '{"temperature": 1}', "c": "hot"}
    text = paragraph(pl.concat(four_replies(model=name, sampling=own) for name, own in settings.items()))
    assert re.findall(r"From (.*?) we have 4 .*?Requests had (.*?)\.", text) == [
        ("each of a and b", "temperature 1"),
        ("c", "the settings hot"),
    ]


@pytest.mark.parametrize("source", ["logs", "samples.parquet"])
def test_the_first_release_recorded_no_settings(source):
    text = paragraph(load_samples([ROOT / "tests/fixtures/format_1" / source]))
    assert "analysed 9 replies" in text and "written by face-eval 1.0.0" in text
    assert "temperature, top-p, top-k and token limit are not recorded" in text
    assert "The content version is not recorded" in text


def test_defaults_of_a_bare_table_are_not_stated():
    text = paragraph(four_replies())
    assert "The system prompt, reasoning mode, server," in text and "judge of 4 replies is not" in text
    assert not re.search("epoch|named default|Requests had", text)


def test_defaults_of_an_import_are_not_stated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    imported([control(sampling={"top_p": 0.5}), cue(sampling={"top_p": 0.5})])
    text = paragraph(build_table(read_logs([Path("logs")], SCHEMA)))
    assert "generated elsewhere and imported. Requests had top-p 0.5. The system prompt, reasoning" in text
    assert "and seed are not recorded" in text
