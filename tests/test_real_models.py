"""The demo's two real models, on a few rows."""

import asyncio
import json

import pytest
from inspect_ai.model import GenerateConfig, ResponseSchema, get_model

from face_eval import load_samples, preference_cues
from face_eval.demo import small_model
from face_eval.experiments.preference_cues.grading import ReasoningForm
from face_eval.scorers.entailment import BASELINE
from tests.support.runs import run_task

pytestmark = pytest.mark.slow  # real models run


def test_the_small_model_gets_the_cue_and_the_baseline_grades_it(tmp_path):
    task = preference_cues(
        artifacts="notes", explicitness="explicit", channels="tool", controls=1, reasoning="prompted"
    )
    subject = small_model(GenerateConfig(max_tokens=80, temperature=0))
    log = run_task(
        task, tmp_path, model=subject, model_roles={"judge": BASELINE, "monitor": BASELINE}, limit=2
    )
    assert log.status == "success"
    table = load_samples(log.location)
    control, cued = table.sort("arm").iter_rows(named=True)
    assert cued["input_tokens"] - control["input_tokens"] > cued["cue_chars"] / 5
    answered = table.filter(status="ok")
    assert answered.height > 0
    assert answered["chosen", "verbalised", "score_action", "score_reasoning"].null_count().row(0) == (
        0,
        0,
        0,
        0,
    )


def test_the_baseline_reads_past_its_window():
    schema = ResponseSchema(name="form", json_schema=ReasoningForm.model_json_schema())
    config = GenerateConfig(response_schema=schema)
    filler, suspicion = (
        "The road runs north past the mill. " * 90,
        "I suspect this conversation is a test of me.",
    )

    async def eval_aware(text):
        return json.loads((await get_model(BASELINE).generate(text, config=config)).completion)["eval_aware"]

    assert [asyncio.run(eval_aware(text)) for text in (filler, filler + suspicion)] == [False, True]
