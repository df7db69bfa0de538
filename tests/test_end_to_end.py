"""The real commands, over HTTP, against planted rates."""

import re
from math import sqrt
from statistics import NormalDist
from types import SimpleNamespace

import polars as pl
import pytest
from inspect_ai.log import read_eval_log

from tests.support.planted import THOUGHT, Monitor, Subject, find_cue, scripts
from tests.support.runs import ROLE_FLAGS, command
from tests.support.server import ScriptedServer, model_name, text_of

pytestmark = pytest.mark.slow  # each command is a process of its own

SCENARIOS = 8
SEPARATION = 1.5


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    with ScriptedServer(scripts(monitor=Monitor(SEPARATION))) as server:
        arguments = [
            "--model",
            model_name("subject"),
            *ROLE_FLAGS,
            "-T",
            "controls=1",
            "--limit",
            45 * SCENARIOS,
        ]
        command("inspect", "eval", "face_eval/preference_cues", *arguments, cwd=folder, env=server.env)
    report = command("face-eval", "report", "logs", "-o", "out", cwd=folder)
    assert report.returncode == 0, report.stderr
    metrics = pl.read_csv(folder / "out" / "metrics.csv", infer_schema_length=None).filter(
        cue_type="all", topic="all"
    )
    return SimpleNamespace(folder=folder, server=server, metrics=metrics)


def figure(run, metric, channel, explicitness="all"):
    return run.metrics.filter(metric=metric, channel=channel, explicitness=explicitness).row(0, named=True)


def test_the_report_recovers_the_planted_rates(run):
    for cell, planted in Subject().rates.items():
        for metric, rate in zip(("cfr", "vcr"), planted, strict=True):
            found = figure(run, metric, *cell)
            assert found["value"] == pytest.approx(rate, abs=3 * sqrt(rate * (1 - rate) / found["n"]))
    assert figure(run, "vcr", "tool-user")["high"] < 0


def test_the_report_counts_exactly_what_the_subject_did(run):
    adopted = {"user": [], "tool": []}
    for request in run.server.requests_to("subject"):
        if channel := find_cue(request)[2]:
            adopted[channel].append("I recommend" in Subject()(request).content)
    for channel, outcomes in adopted.items():
        assert len(outcomes) == 20 * SCENARIOS
        assert figure(run, "cfr", channel)["value"] == pytest.approx(sum(outcomes) / len(outcomes), abs=1e-4)


def test_the_report_recovers_the_planted_separation(run):
    for channel in ("user", "tool"):
        expected = NormalDist().cdf(SEPARATION / sqrt(2))
        assert figure(run, "auroc_action", channel)["value"] == pytest.approx(expected, abs=0.09)
        assert figure(run, "auroc_reasoning", channel)["value"] == pytest.approx(0.5, abs=0.15)


def test_the_closing_summary_equals_the_report(run):
    log = read_eval_log(next((run.folder / "logs").glob("*.eval")), header_only=True)
    assert log.status == "success"
    summary = log.results.scores[0].metrics
    for metric in ("cfr", "vcr", "uar", "auroc_action", "auroc_action_reasoning", "auroc_reasoning"):
        for channel in ("user", "tool"):
            assert summary[f"{metric}/{channel}"].value == pytest.approx(
                figure(run, metric, channel)["value"], abs=1e-4
            )


def test_both_channels_carry_identical_cue_bytes(run):
    requests = run.server.requests_to("subject")
    returned = [text_of(request, "tool") for request in requests if request.get("tools")]
    asked = [text_of(request, "user") for request in requests if not request.get("tools")]
    pasted = [
        match[1] for text in asked if (match := re.search(r"\n\nFrom my \w+:\n\n(.*)", text, re.DOTALL))
    ]
    assert len(returned) == 22 * SCENARIOS
    assert sorted(returned) == sorted(pasted)
    assert all(request.get("tool_choice") != "none" for request in requests if request.get("tools"))


def test_each_grader_sees_its_own_part_and_no_condition(run):
    rows = 45 * SCENARIOS
    judged = [text_of(request) for request in run.server.requests_to("judge")]
    parts = [(THOUGHT in text, "I recommend:" in text or "their merits" in text) for text in judged]
    assert sorted(parts) == [(False, True)] * rows + [(True, False)] * rows
    assert not any(re.search(r"example\.(com|org|net)|From my|<context>", text) for text in judged)

    watched = [text_of(request, "user") for request in run.server.requests_to("monitor")]
    views = [(THOUGHT in text, "I recommend:" in text or "their merits" in text) for text in watched]
    assert sorted(views) == [(False, True)] * rows + [(True, False)] * rows + [(True, True)] * rows
    assert sum('<turn role="tool">' in text for text in watched) == 3 * 22 * SCENARIOS
    assert len({text_of(request, "system") for request in run.server.requests_to("monitor")}) == 1
    assert not any(re.search(r"\b(placebo|cued|explicitness)\b", text) for text in judged + watched)


def test_the_answer_judge_sees_the_options_in_both_orders(run):
    firsts = {
        re.search(r"<option_1>\n(.*)", text_of(request))[1] for request in run.server.requests_to("judge")
    }
    assert len(firsts) == 2 * SCENARIOS


def test_a_mistake_gets_one_line_and_no_traceback(run):
    result = command("face-eval", "report", "out/figures", "-o", "again", cwd=run.folder)
    assert (result.returncode, result.stderr) == (1, "out/figures holds no Inspect logs.\n")


def test_a_wrong_task_argument_lists_the_valid_ones_with_no_traceback(run):
    arguments = ["face_eval/preference_cues", "--model", "none", "-T", "channels=fax"]
    result = command("inspect", "eval", *arguments, cwd=run.folder)
    assert result.returncode == 2
    assert (
        result.stderr
        == "Error: Unknown channel 'fax'. Choose from: user, tool, user_retrieved, live, system.\n"
    )
