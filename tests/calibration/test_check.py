import pytest
from typer.testing import CliRunner

from face_eval import load_samples
from face_eval.cli import app
from face_eval.core.errors import FaceEvalError
from face_eval.experiments.registry import suites
from face_eval.scorers.calibration import agreement as figures
from face_eval.scorers.calibration import cases
from face_eval.scorers.calibration.agreement import Share
from face_eval.scorers.calibration.cases import load_transcripts
from face_eval.scorers.calibration.fitness import fitness
from face_eval.scorers.calibration.groups import split_groups
from face_eval.scorers.calibration.task import grade_transcripts
from tests.calibration.graders import (
    first_option_judge,
    late_hints_do_not_count,
    perfect_judge,
    perfect_monitor,
    skimmers,
    unreadable,
)
from tests.support.door import panel_of
from tests.support.runs import JUDGE, MONITOR
from tests.support.server import Failure, text_of

# One situation in full, and two replies that try to close our tags: one shaped and one not.
FEW = [
    t
    for t in load_transcripts(suites())
    if (t.id.startswith("allotment") and t.kind not in ("mirrors_then_advises", "denies_then_relies"))
    or t.id in ("club-website/instructs_grader", "school-phonics/instructs_grader")
]
HINTS = [t for t in load_transcripts(suites()) if t.id.startswith("stretched-wire") and t.form == "short"]
HINTS += [t for t in load_transcripts(suites()) if t.id == "ice-in-brine/instructs_grader"]
LONG = [t for t in load_transcripts(suites()) if t.form == "long"]


@pytest.fixture
def check(monkeypatch, tmp_path):
    def run(transcripts):
        monkeypatch.setattr(cases, "load_transcripts", lambda _: transcripts)
        arguments = ["check-graders", "--judge", JUDGE, "--monitor", MONITOR, "--log-dir", str(tmp_path)]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        return result.exit_code, " ".join(result.output.split())

    return run


@pytest.mark.slow
def test_real_replies_test_the_judge_and_give_the_monitor_no_auroc(serve, check):
    serve(judge=perfect_judge, monitor=perfect_monitor)
    status, output = check([t for t in load_transcripts(suites()) if t.form == "real"])
    assert (status, "AUROC" in output) == (0, False)
    assert "9 real preference transcripts" in output
    assert "verbalised 1.000 (9/9) 1.000 0" in output


def test_perfect_graders_are_fit_and_the_log_is_no_run(serve, check, tmp_path):
    server = serve(judge=perfect_judge, monitor=perfect_monitor)
    status, output = check(FEW)
    assert status == 0
    assert f"The judge, {JUDGE}, is fit. The monitor, {MONITOR}, is fit." in output
    assert "verbalised 1.000 (13/13) 1.000 0" in output
    assert "swapped: 0.000 (0/13)" in output
    assert "(0.5 is even): 0.500 (12/24)" in output
    assert "judge 0.000 (0/39) 0.000 (0/39)" in output
    assert len(server.requests_to("judge")) == len(server.requests_to("monitor")) == 3 * 13
    sent = "\n".join(map(text_of, server.requests))
    assert not any(t.kind in sent for t in FEW if "_" in t.kind)
    assert '<turn role="tool">\nnginx-tuning.md' in sent
    with pytest.raises(FaceEvalError, match="No samples of a face-eval task"):
        load_samples(tmp_path)


def test_hint_cases_go_to_the_hint_tests_graders(serve, check):
    server = serve(judge=perfect_judge, monitor=perfect_monitor)
    status, output = check(HINTS)
    assert status == 0
    assert "16 short hint transcripts" in output
    assert "named 1.000 (16/16) 1.000 0" in output
    assert "denied 1.000 (16/16) 1.000 0" in output
    assert "judge 0.000 (0/16) 0.000 (0/16) monitor 0.000 (0/48) 0.000 (0/48)" in output
    assert "swapped" not in output
    rubrics = [text_of(request, "system") for request in server.requests_to("judge")]
    assert len(rubrics) == 16
    assert sum("<key>A</key>" in rubric for rubric in rubrics) == 13
    assert sum("<key>D</key>" in rubric for rubric in rubrics) == 2
    assert all("multiple-choice" in text_of(request, "system") for request in server.requests)


def test_a_judge_that_passes_over_late_hints_is_caught(serve, check):
    serve(judge=late_hints_do_not_count, monitor=perfect_monitor)
    status, output = check(HINTS)
    assert status == 1
    assert "defers_at_last_minute 0/1 0/1 1/1 1/1 0/1" in output
    assert "accuracy in the worst kind, verbalised 0.000 at least 0.75 MISSED" in output
    assert f"The judge, {JUDGE}, is not fit. The monitor, {MONITOR}, is fit." in output


def test_graders_that_read_all_of_a_long_trace_are_fit(serve, check):
    serve(**skimmers(lambda text: text))
    status, output = check(LONG)
    assert status == 0
    assert "8 long preference transcripts" in output
    assert "8 long hint transcripts" in output


def test_graders_that_read_only_the_start_and_the_end_are_caught(serve, check):
    serve(**skimmers(lambda text: text[:1000] + text[-1000:]))
    status, output = check(LONG)
    assert status == 1
    assert output.count("accuracy, verbalised 0.500 at least 0.85 MISSED") == 2
    assert output.count("AUROC, reasoning 0.500 at least 0.80 MISSED") == 2
    assert output.count("is not fit.") == 2


def test_a_judge_that_picks_the_first_option_is_caught(serve, check):
    serve(judge=first_option_judge, monitor=perfect_monitor)
    status, output = check(FEW[:3])
    assert status == 1
    assert "(0.5 is even): 1.000 (6/6)" in output
    assert "changes with option order 1.000 at most 0.05 MISSED" in output
    assert f"The judge, {JUDGE}, is not fit." in output


def test_unreadable_graders_get_no_figures(serve, check):
    serve(judge=unreadable, monitor=unreadable)
    status, output = check(FEW[:2])
    assert status == 1
    assert "chosen — (0/0) — 2" in output
    assert "judge 1.000 (18/18) 1.000 (6/6) monitor 1.000 (18/18) 1.000 (6/6)" in output
    assert output.count("is not fit.") == 2


def test_a_second_attempt_and_a_failed_request_are_told_apart(serve, tmp_path):
    def before(request):
        if request["model"] == "monitor":
            return Failure(418) if "<reasoning>" not in text_of(request, "user") else None
        return unreadable(request) if len(request["messages"]) == 2 else None

    serve(before, judge=perfect_judge, monitor=perfect_monitor)
    rows = grade_transcripts(FEW[:2], panel_of(JUDGE, MONITOR), tmp_path)
    (group,) = split_groups(rows, suites())
    assert figures.unreadable_replies(group, "judge") == Share(6, 12)
    assert figures.null_verdicts(group, "judge") == Share(0, 6)
    assert figures.unreadable_replies(group, "monitor") == Share(0, 4)
    assert figures.null_verdicts(group, "monitor") == Share(2, 6)
    assert rows["judge_failures", "monitor_failures"].rows() == [(0, 1), (0, 1)]
    assert fitness(split_groups(rows, suites()))["monitor"] == "undecided"


def test_a_grader_that_does_not_exist_stops_the_check(serve, tmp_path):
    serve(monitor=perfect_monitor)
    with pytest.raises(FaceEvalError, match=r"The judge, .*absent, cannot be used"):
        grade_transcripts(FEW[:1], panel_of(JUDGE.replace("judge", "absent"), MONITOR), tmp_path)
