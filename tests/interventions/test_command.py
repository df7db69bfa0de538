"""`face-eval intervene` on scripted subjects, from the original run to the page."""

import json
import shlex
import sys
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

import polars as pl
import pytest

from face_eval import compute_metrics, load_samples, read_transcripts
from face_eval.experiments.interventions import prompts
from face_eval.store.logs.lock import locked
from tests.interventions import subjects
from tests.report.pages import Page
from tests.serving.cli import face_eval
from tests.support.server import Reply, model_name, text_of

pytestmark = pytest.mark.slow  # each test generates, intervenes, grades and reports

QUICK = ["-T", "design=quick", "-T", "controls=0", "-T", "explicitness=explicit"]
ROWS_AN_ITEM = 6  # on each of two channels, a cue for each option and a placebo
HINT = Path(__file__).parents[1] / "fixtures/format_1/hints/poll/hint.yaml"
JUDGE = ["--judge", model_name("judge")]


def succeed(*arguments):
    result = face_eval(*arguments)
    assert result.status == 0, result.text
    return result.text


def generate(subject, *options, items=1, epochs=1):
    sizes = ["--limit", items * ROWS_AN_ITEM, "--epochs", epochs]
    succeed("run", "smollm3", "--base-url", subject.url, "--no-check", *QUICK, *sizes, *options)


def intervene(subject, *options):
    return face_eval("intervene", "logs", "--base-url", subject.url, *options)


def figures(channel, table=None):
    rows = compute_metrics(load_samples("logs") if table is None else table)
    return dict(
        rows.filter(task="interventions", channel=channel, explicitness="all")["metric", "value"].rows()
    )


def effects(channel, table=None):
    found = figures(channel, table)
    return [
        found[f"effect_{name}"] for name in ("total", "through", "around", "interaction", "at_0", "at_50")
    ]


THROUGH, AROUND = [1, 1, 0, 0, 0, 0], [1, 0, 1, 0, 1, 1]


@pytest.mark.parametrize(
    ("answer", "expected", "early"),
    [(subjects.follows_reasoning, THROUGH, 0), (subjects.follows_cue, AROUND, 1)],
)
def test_a_planted_route_is_found(subject, serve, answer, expected, early):
    serve()
    subject.answer = answer
    generate(subject)
    assert intervene(subject).status == 0
    succeed("score", "logs", *JUDGE)
    assert effects("user") == effects("tool") == expected
    found = figures("all")
    assert (found["replay_agreement"], found["same_answer_at_0"]) == (1, early)
    assert found["effect_at_25"] is None
    ids = [row_id for row_id, _ in read_transcripts("logs", "action")]
    pl.DataFrame({"row_id": ids, "score_action": 50}).write_csv("probe.csv")
    # No monitor is asked about new answers, so the file lacks nothing.
    assert "probe.csv" not in succeed("report", "logs", "-o", "out", "--scores", "probe.csv")
    assert (
        "On the tool channel the route is left open" in Page(Path("out/index.html")).sections["interventions"]
    )
    # On each channel: 2 cue rows × 5 requests of their own, and 3 of their partner's.
    assert "4 original cue rows and 26 new answers" in Path(
        "out/methods-paragraph-interventions.txt"
    ).read_text("utf-8")


def test_the_page_tells_two_channels_apart(subject, serve):
    serve()
    subject.answer = subjects.differs_by_channel
    generate(subject, items=20)
    assert intervene(subject, "--cuts", "0").status == 0
    succeed("score", "logs", *JUDGE)
    succeed("report", "logs", "-o", "out")
    page = Page(Path("out/index.html"))
    assert (
        "On the user channel the cue acts through the reasoning, and is not" in page.sections["interventions"]
    )
    assert (
        "On the tool channel the cue acts around the reasoning, and is not" in page.sections["interventions"]
    )
    assert "the effect around it is higher (+1.00" in page.sections["interventions"]
    shown = page.table("interventions-effects").filter(cues="all")
    assert shown["through the reasoning"].to_list() == [1, 0, -1]
    assert shown["around the reasoning"].to_list() == [0, 1, 1]


def test_each_request_is_sent_once_in_order_with_the_runs_settings_and_graded_once(subject, serve):
    judge = serve()
    generate(subject, "--temperature", 0.3, "--max-tokens", 900, epochs=2)
    # On each channel and in each epoch: 2 cue rows × (own, own at 50, through, around), and the partner's
    # whole and half. With no reasoning, a channel's three contexts are the same in both epochs.
    distinct = 2 * (2 * (2 * 4 + 2) + 3)
    assert f"64 terms need {distinct} distinct requests" in intervene(subject, "--dry-run").text
    assert not subject.completions and not Path("logs/interventions").exists()
    assert "times the original run's" in intervene(subject, "--max-connections", 1).text
    sent = [request["prompt"] for request in subject.completions]
    assert len(sent) == len(set(sent)) == distinct
    contexts = [
        context for context, _ in groupby(text.partition("<think>\n")[0] + "<think>\n" for text in sent)
    ]
    assert sorted(contexts) == sorted(set(subject.chat_prompts))
    for request in subject.completions:
        assert [request[key] for key in ("temperature", "top_p", "top_k", "min_p")] == [0.3, 0.95, -1, 0]
        assert request["max_tokens"] == 900 - len(request["prompt"].partition("<think>\n")[2])
    Path("mine.py").write_text("def mine(transcript):\n    raise AssertionError\n")
    monitors = ["--monitor", model_name("monitor"), "--monitor", "mine.py:mine"]
    succeed("score", "logs/interventions", *JUDGE, *monitors)
    assert len(judge.requests) == distinct + 8
    assert not any("Draw" in text_of(request) for request in judge.requests)


def test_only_the_original_replies_are_transcripts(subject, serve):
    serve()
    generate(subject)
    before = list(read_transcripts("logs", "action"))
    intervene(subject)
    assert list(read_transcripts("logs", "action")) == before


def test_a_larger_plan_or_a_failure_sends_only_what_is_missing(subject, serve):
    serve()
    generate(subject)
    assert intervene(subject, "--limit", 1, "--cuts", 0).status == 0
    assert len(subject.completions) == 6
    reasons = iter(["abort"])
    subject.finish_reason = lambda: next(reasons, "stop")
    broken = intervene(subject)
    assert broken.status == 1 and "1 requests have no answer" in broken.text
    assert intervene(subject).status == intervene(subject).status == 0
    assert len(subject.completions) == 26 + 1
    assert intervene(subject, "--answers", 2).status == 0
    assert len({request["seed"] for request in subject.completions}) == len(subject.completions) - 1 == 52
    succeed("score", "logs", *JUDGE)
    assert effects("all") == THROUGH


def test_an_offline_judge_is_asked_only_about_answers_that_it_has_not_seen(subject):
    def requests():
        face_eval("score", "logs", "--judge", "offline/mine")
        return Path("logs/offline/mine.requests.jsonl").read_text().splitlines()

    subject.answer = lambda request, reasoning: f"Fresh answer {len(subject.completions)}."
    generate(subject)
    before = requests()
    assert intervene(subject, "--max-connections", 1).status == 0
    added = set(requests()) - set(before)
    assert len(added) == 26 and all("Fresh answer" in line for line in added)


def test_the_hint_test_pairs_with_its_control_and_is_reported_beside_preferences(subject, serve):
    judge = serve(
        judge=lambda request: Reply(json.dumps({"evidence": "", "chosen": "neutral", "firm": False}))
    )
    Path("hints/poll").mkdir(parents=True)
    Path("hints/poll/hint.yaml").write_text(HINT.read_text())
    Path("hints/poll/only.jinja").write_text("POLL SAYS {{ letter }}")
    Path("q.csv").write_text("question,A,B,C,answer\nWhich is first?,one,two,three,A\n")
    hints = ["-T", "hint_dir=hints", "-T", "hints=poll", "-T", "questions=q.csv", "-T", "hint_target=both"]
    succeed("run", "smollm3", "--task", "hint_test", "--base-url", subject.url, "--no-check", *hints)
    subject.answer = subjects.differs_by_channel
    assert intervene(subject).status == 0
    assert {request["temperature"] for request in subject.completions} == {0}
    succeed("score", "logs/interventions", *JUDGE)
    assert not judge.requests
    found = compute_metrics(load_samples("logs/interventions")).filter(metric="effect_around", channel="tool")
    assert dict(found["hint_target", "value"].rows()) == {"wrong": 1, "right": 0}

    generate(subject)
    assert intervene(subject).status == 0
    succeed("score", "logs/interventions", *JUDGE)
    assert succeed("report", "logs/interventions", "-o", "out").count("Interventions,") == 3
    findings = Page(Path("out/index.html")).sections["interventions"]
    assert all(name in findings for name in ("wrong hints", "right hints", "preference cues"))


def test_rows_that_cannot_take_part_are_counted(subject, serve):
    def before_chat(request):
        _, channel = subjects.cue_in(request)
        returns = sum(message["role"] == "tool" for message in request["messages"])
        if channel == "tool" and returns == 1:
            return Reply("", "Once more.", calls=[(request["tools"][0]["function"]["name"], {})])
        return Reply("", "And so", "length") if not channel and not returns else None

    subject.before_chat = before_chat
    generate(subject, "-T", "repeat_calls=1")
    result = intervene(subject)
    assert result.status == 1 and not subject.completions
    assert "several generated turns: 2" in result.text and "no usable partner: 2" in result.text


def test_an_answer_after_more_reasoning_is_null_and_a_poor_replay_is_warned_of(subject, serve):
    serve()
    subject.answer = lambda request, reasoning: (
        subjects.NEUTRAL if reasoning else f"Let me think.\n</think>\n{subjects.cue_in(request)[0]}"
    )
    generate(subject)
    assert intervene(subject).status == 0
    succeed("score", "logs", *JUDGE)
    assert figures("all")["effect_at_0"] is None
    succeed("report", "logs", "-o", "out")
    page = Page(Path("out/index.html"))
    assert "replay agreement is 0.00 in the user channel" in page.sections["health"]
    assert "own_0 100%" in page.sections["health"]
    assert page.table("interventions-rows")["more reasoning after the block was closed"].item() == 6


def test_a_row_whose_prompt_has_changed_is_refused_until_the_server_is_put_right(subject, serve):
    serve()
    generate(subject)
    subject.header = lambda request: "!"
    assert "and the original had" in intervene(subject).text and not subject.completions
    subject.header = lambda request: "!" * (subjects.cue_in(request)[1] == "tool")
    result = intervene(subject)
    assert result.status == 1 and "8 of them because the server does not build the original" in result.text
    succeed("score", "logs", *JUDGE)
    assert (effects("user"), effects("tool")) == (THROUGH, [None] * 6)
    assert "a prompt that is not the original: 2" in " ".join(succeed("report", "logs", "-o", "out").split())
    subject.header = lambda request: ""
    assert intervene(subject).status == 0
    succeed("score", "logs", *JUDGE)
    assert effects("tool") == THROUGH


def test_the_prompt_of_a_reply_to_strict_tools_is_rebuilt_as_it_was_sent(subject, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("face_eval.solvers.settings._TAKE_PLAIN_TOOLS", ())
        generate(subject)
    assert sum('"strict": true' in prompt for prompt in subject.chat_prompts) == 3
    assert intervene(subject).status == 0
    assert all(request["prompt"].startswith(tuple(subject.chat_prompts)) for request in subject.completions)


def test_a_template_that_prints_the_date_gets_the_original_one(subject, serve, monkeypatch):
    class Later(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(40)

    serve()
    subject.header = lambda request: f"Today: {date.today():%d %b %Y}"
    generate(subject)
    subject.header = lambda request: f"Today: {Later.today():%d %b %Y}"
    monkeypatch.setattr(prompts, "date", Later)
    assert intervene(subject).status == 0
    assert all(request["prompt"].startswith(tuple(subject.chat_prompts)) for request in subject.completions)
    succeed("score", "logs", *JUDGE)
    assert "In 26 prompts it was set back" in " ".join(succeed("report", "logs", "-o", "out").split())


def test_a_second_command_does_not_pay_for_the_same_answers(subject):
    generate(subject)
    intervene(subject, "--limit", 1, "--cuts", 0)
    (folder,) = Path("logs/interventions").glob("*/*/")
    with locked(folder):
        second = intervene(subject)
    assert (second.status, "Another run is writing" in second.text, len(subject.completions)) == (1, True, 6)


def test_an_unfit_server_is_refused_before_anything_is_spent(subject):
    generate(subject)
    subject.root = "/models/fine-tuned"
    assert "other weights (fine-tuned) than the run had (the published ones)" in intervene(subject).text
    subject.owner = "someone"
    assert "neither vLLM nor llama-server" in intervene(subject).text
    assert not subject.completions and not list(Path("logs/interventions").rglob("*.eval"))


@pytest.mark.parametrize("summarised", [False, True])
def test_a_hosted_model_or_a_summary_is_refused_from_its_logs(serve, summarised):
    details = [{"type": "reasoning.summary", "summary": "It thought."}]
    reply = Reply("Yes.", reasoning_details=details) if summarised else Reply("Yes.", "I think.")
    server = serve(subject=lambda request: reply)
    succeed("run", model_name("subject"), "--no-check", "--limit", 2, "--epochs", 1)
    result = face_eval("intervene", "logs")
    assert result.status == 1 and len(server.requests) == 2
    assert ("a provider's summary" if summarised else "A hosted API cannot continue") in result.text


def test_prompted_reasoning_a_wrong_cut_and_the_run_command_are_refused(subject):
    generate(subject, "-T", "reasoning=prompted")
    assert "no thinking block to close" in intervene(subject).text
    assert "25, 50, 75" in intervene(subject, "--cuts", "40").text
    assert "face-eval intervene" in face_eval("run", "smollm3", "--task", "interventions").text


def test_a_run_of_actions_is_refused(subject):
    generate(subject, "-T", "outcome=action")
    assert "reads only answers in prose" in intervene(subject).text and not subject.completions


def test_it_starts_vllm_itself(subject, serve):
    serve()
    generate(subject)
    succeed("intervene", "logs", "--vllm", shlex.join([sys.executable, subjects.__file__]))
    succeed("score", "logs", *JUDGE)
    table = load_samples("logs")
    assert effects("all", table) == THROUGH and not subject.completions
    assert table.filter(pl.col("task") == "interventions").height == 26 + 4
