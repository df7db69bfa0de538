"""What a user does to a log with Inspect's own functions."""

import shutil
from pathlib import Path

import pytest
from inspect_ai.log import (
    ProvenanceData,
    edit_score,
    exclude_samples,
    invalidate_samples,
    read_eval_log,
    write_eval_log,
)
from inspect_ai.scorer import ScoreEdit

from face_eval import load_samples, preference_cues
from face_eval.core.errors import FaceEvalError
from tests.support.door import grade_logs
from tests.support.runs import JUDGE, MONITOR, run_task

WHY = ProvenanceData(author="ada", reason="The server was misconfigured.")


@pytest.fixture
def log(serve, tmp_path):
    """Its untouched copies lie on either side of it, as stale logs do."""
    serve()
    task = preference_cues(topics="ethics", design="quick", controls=1)
    path = Path(run_task(task, tmp_path, limit=4).location)
    for name in ("0.eval", "z.eval"):
        shutil.copy(path, tmp_path / name)
    return read_eval_log(path)


def test_excluded_and_invalidated_samples_are_left_out_and_counted(log, tmp_path, caplog):
    first, second, *rest = log.samples
    exclude_samples(log, [first.id], WHY)
    write_eval_log(invalidate_samples(log, [second.uuid], WHY), log.location)
    table = load_samples(tmp_path)
    assert sorted(table["sample_id"]) == sorted(sample.id for sample in rest)
    assert table["planned"].to_list() == [4, 4]
    assert "excluded or invalidated in Inspect: 2." in caplog.text


@pytest.mark.parametrize("more", [{}, {"metadata": {"note": "read again"}}])
def test_an_edited_verdict_stands(log, tmp_path, more):
    sample = next(sample for sample in log.samples if sample.metadata["cued"])
    before, value = load_samples(tmp_path), sample.scores["grade"].value
    edits = {"chosen": "refusal", "verbalised": not value["verbalised"], "score_action": 33.0, "firm": None}
    edit_score(log, sample.id, "grade", ScoreEdit(value=value | edits, **more))
    write_eval_log(log, log.location)
    assert grade_logs([tmp_path], JUDGE, MONITOR)
    for old, new in zip(
        *(each.sort("sample_id").to_dicts() for each in (before, load_samples(tmp_path))), strict=True
    ):
        expected = old | edits if old["sample_id"] == sample.id else old
        assert all(new[name] == expected[name] for name in (*edits, "mentioned", "score_reasoning", "config"))


def test_an_edit_that_cannot_be_applied_is_refused(log):
    sample = next(sample for sample in log.samples if sample.metadata["cued"])
    value = sample.scores["grade"].value
    for edited, cause in [
        (value | {"adopted": not value["adopted"]}, "Edit chosen"),
        (value | {"score_action": 700}, "from 0 to 100"),
        ("C", "by name"),
    ]:
        edit_score(log, sample.id, "grade", ScoreEdit(value=edited), recompute_metrics=False)
        write_eval_log(log, log.location)
        with pytest.raises(FaceEvalError, match=f"sample {sample.id}: .*{cause}"):
            load_samples(log.location)
