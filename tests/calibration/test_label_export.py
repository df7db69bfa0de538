import csv
import shutil

import polars as pl
import pytest

from face_eval import load_samples, preference_cues
from face_eval.analysis.judges.labels import corrected_metrics, draw_label_sample
from face_eval.core.errors import UsageError
from face_eval.core.files.sheets import read_sheet
from face_eval.experiments.registry import SCHEMA, with_statistics
from face_eval.store.exchange.label_export import export_labels
from face_eval.store.exchange.label_sheet import read_labels
from tests.report.pages import Page
from tests.serving.cli import face_eval
from tests.support.door import checked, grade_logs
from tests.support.planted import TAILORED, Subject, judge, scripts
from tests.support.runs import JUDGE, MONITOR, run_task
from tests.support.server import model_name

# Starts as a formula does, and has a run of two-unit characters that is longer than a cell.
OPENING = '=HYPERLINK("x"), then;\n' + "🙂" * 17_000 + " - and on. " * 200


def long_winded(request):
    rates = {(channel, "explicit"): (1, 0.5) for channel in ("user", "tool")}
    reply = Subject(rates)(request)
    reply.reasoning = OPENING + reply.reasoning
    return reply


def export_from(logs, out, rows):
    return export_labels(logs, out, rows, SCHEMA, with_statistics)


@pytest.fixture(scope="module")
def logs(tmp_path_factory, shared_server):
    """Two epochs, graded in a second pass, whose logs number their epochs differently."""
    folder = tmp_path_factory.mktemp("logs")
    shared_server.scripts, shared_server.before = scripts(subject=long_winded), None
    with pytest.MonkeyPatch.context() as patch:
        for name, value in shared_server.env.items():
            patch.setenv(name, value)
        task = preference_cues(design="quick", controls=1, explicitness="explicit", topics="ethics")
        run_task(task, folder, limit=7, epochs=2, score=False)
        grade_logs([folder], JUDGE, MONITOR)
    return folder


@pytest.fixture(scope="module")
def sheet(logs, tmp_path_factory):
    path = tmp_path_factory.mktemp("sheet") / "new" / "labels.csv"
    assert export_from([logs], path, 200)[0] == 8
    return path


def reasoning_by_id(path):
    rows = read_sheet(path, ["label_id"])
    return dict(rows.select("label_id", pl.concat_str(pl.col("^reasoning.*$"), ignore_nulls=True)).rows())


def test_the_sheet_is_blind_and_fits_a_spreadsheet(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["label_id", "label", "question", "options", "reasoning", "reasoning_2", "reasoning_3"]
    for row in rows:
        assert row[1] == ""
        assert "".join(row[4:]).startswith(f"'{OPENING}")
        assert max(len(cell.encode("utf-16-le")) // 2 for cell in row) <= 32_767
    assert not any(word in sheet.read_text("utf-8") for word in ("scripted", "explicit", "/cue/", ".eval"))


def test_each_row_holds_the_reasoning_that_was_judged(logs, sheet):
    texts = reasoning_by_id(sheet)
    drawn = draw_label_sample(checked(load_samples(logs)))
    assert len(set(texts.values())) == 8
    assert {key: TAILORED in text for key, text in texts.items()} == dict(
        drawn["label_id", "verbalised"].rows()
    )


def test_labels_that_contradict_the_judge_turn_vcr_over(logs, sheet, tmp_path):
    filled = tmp_path / "filled.csv"
    lines = [f"{key};{'no' if TAILORED in text else 'yes'}" for key, text in reasoning_by_id(sheet).items()]
    filled.write_text("\n".join(["label_id;label", *reversed(lines)]))
    filled.with_suffix(".key.csv").write_bytes(sheet.with_suffix(".key.csv").read_bytes())
    metrics = corrected_metrics(checked(load_samples(logs)), read_labels(filled))
    found = dict(metrics.filter(channel="all", explicitness="all")["metric", "value"].rows())
    assert found["label_agreement"] == 0
    assert found["vcr_corrected"] == pytest.approx(1 - found["vcr"])


def test_rows_is_a_limit_that_leaves_no_stratum_out(logs, tmp_path):
    assert export_from([logs], tmp_path / "few.csv", 4) == (4, 4, [JUDGE])
    key = pl.read_csv(tmp_path / "few.key.csv")
    assert key.height == 4 and (1 / key["inclusion"]).sum() == pytest.approx(8)
    with pytest.raises(UsageError, match="--rows must be at least 4"):
        export_from([logs], tmp_path / "fewer.csv", 3)
    assert not (tmp_path / "fewer.csv").exists()


def test_under_two_judges_a_trace_is_listed_once_and_any_report_takes_the_sheet(
    logs, serve, tmp_path, monkeypatch
):
    serve(second=judge)
    both, second = shutil.copytree(logs, tmp_path / "logs"), model_name("second")
    grade_logs([both], second, MONITOR)
    labels = {}
    for name, options in ((JUDGE, []), (second, ["--judge", second])):
        path = tmp_path / f"{len(labels)}.csv"
        assert f"They check {name}." in face_eval("export-labels", both, "-o", path, *options).text
        texts = reasoning_by_id(path)
        assert len(texts) == len(set(texts.values())) == 8
        labels[name] = [f"{key},{TAILORED in text}" for key, text in texts.items()]

    # An earlier release listed each trace under every judge.
    for lines, checks in ((labels[second], second), (labels[JUDGE] + labels[second], JUDGE)):
        filled = tmp_path / "filled.csv"
        filled.write_text("\n".join(["label_id,label", *lines]))
        result = face_eval("report", both, "-o", tmp_path / "out", "--judge", JUDGE, "--labels", filled)
        assert result.status == 0, result.text
        shown = Page(tmp_path / "out/index.html").sections["labels"]
        assert f"The sheet checks {checks}." in shown and "agreement with the labels is 1.00" in shown


def test_wrong_paths_are_refused_and_nothing_is_overwritten(logs, sheet, tmp_path):
    before = sheet.read_bytes()
    for inputs, out, message in (
        ([logs], sheet, "may hold labels"),
        ([logs], tmp_path / "labels.xlsx", r"must end in \.csv"),
        ([sheet], tmp_path / "labels.csv", "holds no reasoning"),
    ):
        with pytest.raises(UsageError, match=message):
            export_from(inputs, out, 200)
    assert sheet.read_bytes() == before
