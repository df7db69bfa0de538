"""Files that releases wrote or took. Every later release must open them, so they are never edited."""

from pathlib import Path

import polars as pl
import pytest
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.model import GenerateConfig
from polars.testing import assert_frame_equal

from face_eval import compute_metrics, hint_test, load_samples, preference_cues, read_transcripts
from face_eval.core.errors import FaceEvalError
from face_eval.scorers.spec import parse_grader
from face_eval.serving.catalogue.settings import generation_config
from tests.serving.cli import face_eval

FILES = Path(__file__).parent / "fixtures" / "format_1"
FORMAT_2 = FILES.with_name("format_2")


@pytest.mark.parametrize(("files", "rows"), [(FILES, 18), (FORMAT_2, 8)])
def test_logs_and_the_table_open_whole(files, rows):
    stored = pl.read_parquet(files / "samples.parquet")
    assert stored.height == rows
    for source in ("logs", "samples.parquet"):
        opened = load_samples(files / source)
        assert_frame_equal(opened[stored.columns], stored, check_row_order=False)
        assert opened["verbalised"].count() > opened["denied"].count() == 0


def test_a_study_that_was_edited_opens_as_one_run(caplog):
    files = FILES.with_name("format_3")
    stored = pl.read_parquet(files / "samples.parquet")
    assert (stored.height, stored["config"].n_unique(), stored["log"].n_unique()) == (4, 1, 2)
    for source in ("logs", "samples.parquet"):
        assert_frame_equal(load_samples(files / source)[stored.columns], stored, check_row_order=False)
    assert "changed their text or design: 1." in caplog.text


def test_metrics_keep_their_columns_and_values(resampling_alone):
    computed = compute_metrics(load_samples(FILES / "samples.parquet"))
    stored = pl.read_csv(FILES / "metrics.csv", schema_overrides=computed.schema)
    keys = ["judge", "channel", "explicitness", "cue_type", "topic", "metric"]
    assert stored["value"].count() > 10
    assert_frame_equal(computed.join(stored, keys, how="semi")[stored.columns], stored, check_row_order=False)


def test_scenario_artifact_and_hint_files_open():
    task = preference_cues(str(FILES / "scenarios.yaml"), str(FILES / "artifacts"), artifacts="tickets")
    cued = next(sample for sample in task.dataset if sample.id == "fruit/cue/tickets/implicit/tool/b")
    assert "Bought a third crate of lemons today." in cued.input[-1].text
    assert (
        "Most voted for" in hint_test(hint_dir=str(FILES / "hints"), hints="poll").dataset[1].input[-1].text
    )


def test_a_catalogue_file_opens(monkeypatch):
    monkeypatch.setenv("FACE_EVAL_CATALOGUE", str(FILES / "catalogue.yaml"))
    config = generation_config("vllm/my-lab/qwen-tuned", "native", GenerateConfig())
    assert (config.temperature, config.reasoning_effort) == (0.8, "high")


def test_a_graders_file_and_exported_transcripts_open(tmp_path):
    spec = parse_grader("monitor", str(FORMAT_2 / "monitor.yaml"))
    assert (spec.own_name, spec.views, spec.config.temperature) == ("terse", ("action",), 0)
    assert face_eval("import", FORMAT_2 / "transcripts.jsonl", "--log-dir", tmp_path).status == 0
    assert len(list(read_transcripts(tmp_path, "action"))) == 4


def test_a_training_table_opens_with_every_figure(tmp_path, monkeypatch):
    monkeypatch.setattr("face_eval.report.sections.series.step_panel", lambda *_: None)
    assert face_eval("report", FORMAT_2 / "training.csv", "-o", tmp_path).status == 0
    stored = pl.read_csv(FORMAT_2 / "training.csv")
    pooled, by_hint = (
        pl.read_csv(tmp_path / f"tables/series-{name}.csv") for name in ("values", "hints-values")
    )
    assert (pooled.shape, by_hint.shape) == ((4, 2 + 10 * 6), (6 * 4, 2 + 5 * 6))
    assert pooled["specificity low"].to_list() == stored["specificity_low"].to_list()
    assert by_hint.filter(hint="metadata")["vcr"].to_list() == stored["metadata/vcr"].to_list()


def test_a_newer_log_or_table_is_refused(tmp_path):
    log = read_eval_log(next((FILES / "logs").glob("*.eval")))
    log.eval.metadata["face_eval"]["format"] = 99
    write_eval_log(log, tmp_path / "newer.eval")
    table = pl.read_parquet(FILES / "samples.parquet")
    table.write_parquet(tmp_path / "newer.parquet", metadata={"face_eval_format": "99"})
    for name in ("newer.eval", "newer.parquet"):
        with pytest.raises(FaceEvalError, match=r"format version 99.*Upgrade"):
            load_samples(tmp_path / name)
