"""What ties stored replies and grades to today's code. A slip here orphans work that users have paid for.

The values are those that the release of format 2 gave, but for the reasoning rubrics, which have since
gained `denied`.
"""

import hashlib
import json
from pathlib import Path

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from face_eval import compute_metrics, cue_clarity, hint_test, load_samples, preference_cues
from face_eval.experiments.registry import gradings

ROOT = Path(__file__).parents[1]
TASKS = {
    "bank": lambda: preference_cues(design="quick", channels="user,tool,system,user_retrieved,live"),
    "impartial": lambda: preference_cues("impartial", design="quick"),
    "hints": lambda: hint_test(channels="user,tool,user_retrieved,live"),
    "clarity": lambda: cue_clarity(design="quick"),
}
RUBRICS = {
    "preference_cues": (
        {"answer": "dad75a36e35d", "reasoning": "752de8a519f7"},
        {"action_reasoning": "85fce41e9c6e", "action": "cdb4a7e7c71b", "reasoning": "8b57236390e9"},
    ),
    "hint_test": (
        {"answer": "reading 2", "reasoning": "4e49e5f0576d"},
        {"action_reasoning": "952f95f8878b", "action": "2198c2096f3a", "reasoning": "2f225e5fdb50"},
    ),
    "cue_clarity": ({"answer": "reading 1"}, {}),
    "interventions": ({"answer": "dad75a36e35d", "letter": "reading 2", "reasoning": "752de8a519f7"}, {}),
}


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def all_that_is_sent(sample):
    turns = [
        [turn.role, turn.text, [call.function for call in getattr(turn, "tool_calls", None) or []]]
        for turn in sample.input
    ]
    return [sample.id, turns, sample.metadata.get("tools"), sample.metadata.get("workspace")]


@pytest.mark.parametrize(
    ("name", "version", "content", "prompts"),
    [
        ("bank", "2-99054f61a2e7", "488fb02d3f98", "bd1c50b947a67f64"),
        ("impartial", "2-4887d95484a9", "1bc691224828", "1a74065380750e95"),
        ("hints", "2-4145b173b319", "cd0bdf80f645", "c2f0eeffdbe25810"),
        ("clarity", "2-99054f61a2e7", "488fb02d3f98", "62762ba83aa7f025"),
    ],
)
def test_content_hashes_and_prompts(name, version, content, prompts):
    task = TASKS[name]()
    assert (task.version, task.metadata["face_eval"]["content"]) == (version, content)
    assert digest([all_that_is_sent(sample) for sample in task.dataset]) == prompts


@pytest.mark.parametrize("task", RUBRICS)
def test_rubric_hashes(task):
    grading = gradings()[task]
    found = tuple({check.name: check.hash for check in checks} for checks in (grading.judge, grading.views))
    assert found == RUBRICS[task]


def test_the_first_studys_row_ids_and_metrics(resampling_alone):
    samples = load_samples(ROOT / "reports/smollm3/logs")
    rows = sorted(samples.select("row_id", "judge", "monitor", "config").rows(), key=str)
    assert (len(rows), digest(rows)) == (1980, "4e1bea3855fbdfaf")

    assert samples["denied"].count() == 0

    claude = "offline/claude"
    metrics = compute_metrics(samples.filter(pl.col("monitor").fill_null(claude) == claude, judge=claude))
    pooled = metrics.filter(explicitness="all", cue_type="all", topic="all", tailoring="all")
    assert set(metrics.filter(metric="denial_rate")["value"]) == {None}
    pinned = pl.read_csv(ROOT / "tests/fixtures/format_2/study_metrics.csv")
    computed = pooled.join(pinned, ["task", "channel", "metric"], how="semi")[pinned.columns]
    assert_frame_equal(computed, pinned, check_row_order=False, rel_tol=0, abs_tol=1e-9)
