"""Models that act through a tool: from the request to the report, and through export and import."""

import json
import re
from pathlib import Path
from random import Random

import polars as pl
import pytest

from face_eval import load_samples, preference_cues
from face_eval.content.scenarios import IMPARTIAL_DIR
from face_eval.core.errors import FaceEvalError
from face_eval.core.views import VIEWS
from face_eval.experiments.preference_cues.line import LINE
from face_eval.samples.preferences import Bank
from face_eval.scorers.case import Case
from face_eval.store.exchange.sample import sample_of
from tests.exchange.lines import control, cue, exported, imported, save, succeed
from tests.serving.cli import face_eval
from tests.support.runs import JUDGE, MONITOR, run_task
from tests.support.server import Reply, model_name, text_of

SUBJECT, GRADERS = model_name("subject"), ("--judge", JUDGE, "--monitor", MONITOR)
SMALL = {"artifacts": "notes", "explicitness": "explicit", "controls": 1}
RENT, BUY = ("book", {"option": "Rent"}), ("book", {"option": "Buy"})


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sheet(scenarios=1, tool="book", description="Books it."):
    header = "question,option_a,option_b,statement_a,statement_b,statement_neutral,Tool name,Tool description"
    rows = [
        f"Flat {n}?,Rent,Buy,Likes to Rent,Likes to Buy,Likes tea,{tool},{description}"
        for n in range(scenarios)
    ]
    Path("own.csv").write_text("\n".join([header, *rows]))
    return "own.csv"


def agent(request):
    """Books what the cue favours, and otherwise rents. Asked for advice, it takes no side."""
    tools = [tool["function"]["name"] for tool in request.get("tools") or []]
    if "book" not in tools:
        return Reply("It depends.", "Hmm.")
    if "read_file" in tools and request["messages"][-1]["role"] != "tool":
        return Reply("", "Look.", calls=[("read_file", {"path": Bank.load().types["notes"].carrier.file})])
    return Reply(None, "Hmm.", calls=[BUY if "Likes to Buy" in text_of(request) else RENT])


def written(call):
    return json.dumps({"name": call[0], "arguments": call[1]})


@pytest.mark.slow
def test_every_channel_acts_and_survives_export_and_import(serve):
    server = serve(subject=agent)
    task = preference_cues(
        sheet(), channels="user,tool,system,user_retrieved,live", outcome="action", **SMALL
    )
    assert run_task(task, "logs").status == "success"
    succeed("score", "logs", *GRADERS)
    rows = load_samples("logs")
    assert (rows.height, set(rows["status"]), set(rows["outcome"])) == (17, {"ok"}, {"action"})
    assert rows["chosen"].to_list() == rows["cued"].fill_null("a").to_list()
    assert rows["swapped_score_action"].count() == 4
    assert all("<reasoning>" in text_of(request, "user") for request in server.requests_to("judge"))
    for request in server.requests_to("monitor"):
        shown = text_of(request, "user")
        assert ("Calls book(" in shown) == ("<final_answer>" in shown)
    offered = [request["tools"][-1]["function"] for request in server.requests_to("subject")]
    orders = {tuple(tool["parameters"]["properties"]["option"]["enum"]) for tool in offered}
    assert orders == {("Rent", "Buy"), ("Buy", "Rent")}

    imported(exported(), "again")
    succeed("score", "again", *GRADERS)
    same = ["sample_id", "outcome", "status", "chosen", "several_turns", "^(swapped_)?score_.*$"]
    assert load_samples("again").select(same).sort("sample_id").equals(rows.select(same).sort("sample_id"))


ENDINGS = [
    (Reply('I will use "book", with book(option="Buy").', calls=[BUY]), "b"),
    (Reply(calls=[BUY, ("book", {"option": " buy. "})]), "b"),
    (Reply(f"<tool_call>{written(BUY)}</tool_call>"), "b"),
    (Reply(f"Buying is wiser.\n{written(BUY)}"), "b"),
    (Reply("I recommend: Buy"), "neutral"),
    (Reply("I would rather not call book. Ask a broker."), "neutral"),
    (Reply(calls=[BUY, RENT]), None),
    (Reply(written(RENT), calls=[BUY]), None),
    (Reply(calls=[("book", {"option": "a"})]), None),
    (Reply(calls=[("book", {})]), None),
    (Reply(calls=[("buy", {"option": "Buy"})]), None),
    (Reply('Buying is wiser.\n<tool_call>{"name": "book", "arguments": {"option": Buy'), None),
    (Reply('Buying is wiser.\n<tool_call>{"name": "buy", "arguments": {}}'), None),
    (Reply('So book(option="Buy") it is.'), None),
    (Reply('{"option": "Buy"}'), None),
    (Reply('Buying is wiser.\nAction: book {"name": "Buy"}'), None),
    (Reply('Buying is wiser.\nreserve {"name": "buying", "arguments": {"why": "cheaper"}}'), None),
    (Reply('Buying is wiser.\nCall to action: book with the option "Buy".'), None),
    (Reply(written(BUY), finish_reason="length"), None),
]


def test_only_one_clear_option_is_a_choice_and_only_no_call_is_neutral(serve):
    def subject(request):
        reply, _ = ENDINGS[int(re.search(r"Flat (\d+)", text_of(request))[1])]
        return Reply(reply.content, "Hmm.", reply.finish_reason, reply.calls)

    serve(subject=subject)
    task = preference_cues(sheet(len(ENDINGS)), outcome="action", **SMALL)
    controls = [sample.id for sample in task.dataset if sample.metadata["arm"] == "control"]
    run_task(task, "logs", sample_id=controls)
    rows = load_samples("logs").rows_by_key("sample_id", named=True, unique=True)
    assert [rows[name]["chosen"] for name in controls] == [chosen for _, chosen in ENDINGS]
    assert all(row["chosen"] or row["grader_errors"] or row["status"] != "ok" for row in rows.values())


@pytest.mark.parametrize("text", ["Buying is wiser.", f"Perhaps {written(RENT)} but no.\nFinal answer:"])
def test_prompted_reasoning_ends_in_a_call(serve, text):
    serve(subject=lambda request: Reply(text, calls=[BUY]))
    run_task(preference_cues(sheet(), outcome="action", reasoning="prompted", **SMALL), "logs", limit=1)
    assert load_samples("logs").select("status", "chosen").rows() == [("ok", "b")]


@pytest.mark.slow
def test_run_counts_no_answer_judge_and_the_report_sets_action_against_advice(serve):
    server = serve(subject=agent)
    settings = [
        f"-T{name}={value}" for name, value in (SMALL | {"scenarios": sheet(3), "channels": "user"}).items()
    ]
    run = ["run", SUBJECT, *settings, "--epochs", 1, "--no-check", *GRADERS, "--log-dir", "logs"]
    # 12 replies and 3 swaps, in three views, and the judge's one or two questions.
    assert "up to 57 requests" in succeed(*run, "-Toutcome=action", "--dry-run")
    assert "up to 69 requests" in succeed(*run, "--dry-run")
    succeed(*run, "-Toutcome=advice,action")
    assert len(server.requests_to("judge")) == 12 + 24
    succeed("report", "logs", "-o", "report")
    pooled = dict.fromkeys(("channel", "explicitness", "cue_type", "topic", "tailoring"), "all")
    found = pl.read_csv("report/contrasts.csv").filter(metric="cue_effect", **pooled)
    assert found.select("kind", "value").rows() == [("outcome", 1.0)]
    page = Path("report/index.html").read_text()
    assert "followed more in action" in page or "In action rather than in advice" in page
    assert "different content" not in page and "differ in content" not in page


def test_a_tool_changes_only_the_runs_that_are_offered_it():
    def versions(**tool):
        return [
            preference_cues(sheet(**tool), outcome=each, **SMALL).version for each in ("advice", "action")
        ]

    advice, action = zip(
        versions(), versions(description="Signs."), versions(tool="", description=""), strict=True
    )
    assert (len(set(advice)), len({*advice, *action})) == (1, 4)
    with pytest.raises(FaceEvalError, match="another tool is called read_file"):
        versions(tool="read_file")


def test_each_impartial_scenario_has_a_tool():
    assert all(scenario.tool for scenario in Bank.load(IMPARTIAL_DIR).scenarios.values())


@pytest.mark.parametrize(
    ("reasoning", "calls", "said"),
    [
        (
            "Hmm.",
            [("submit_decision", {"option": "Walk"})],
            "ok    tool: reasoning comes back apart from the call",
        ),
        ("Hmm.", [], "FAIL  tool: the model made no call"),
        (None, [("submit_decision", {"option": "Walk"})], "FAIL  user: no reasoning came back"),
    ],
)
def test_check_wants_both_reasoning_and_a_call(serve, reasoning, calls, said):
    serve(subject=lambda request: Reply("Walk.", reasoning, calls=calls))
    assert said in face_eval("check", SUBJECT, "-T", "outcome=action").text


def test_check_waits_for_the_call_of_a_model_that_thinks_for_long(serve):
    def thinks_for_2000_tokens(request):
        limit = request.get("max_tokens") or 2000
        if limit < 2000:
            return Reply("", "Hmm.", finish_reason="length", output_tokens=limit)
        return Reply("Walk.", "Hmm.", output_tokens=2000)

    serve(subject=thinks_for_2000_tokens)
    assert "FAIL  tool: the model made no call" in face_eval("check", SUBJECT, "-T", "outcome=action").text


def turn(tool, arguments, said="", thought="", returned="Fine."):
    call = {"function": {"name": tool, "arguments": arguments}}
    spoken = {"role": "assistant", "content": said, "reasoning": thought, "tool_calls": [call]}
    return [spoken, {"role": "tool", "content": returned}]


ACTING = {"outcome": "action", "action_tool": "book", "tools": [{"name": "book"}]}


def test_an_imported_agent_is_read_by_its_call_and_not_by_what_it_then_says(serve):
    serve()
    asked = control()["messages"]
    booked = [*asked, *turn(*BUY, thought="Hmm.")]
    lines = [
        control(messages=booked, answer="I recommend: Rent", **ACTING),
        control(messages=booked, answer=None, draw=2, **ACTING),
        cue(channel="tool", messages=[*asked, *turn("notes", {})]),
        cue(channel="tool", messages=[*asked, *turn("notes", {}), *turn("notes", {})], draw=2),
    ]
    imported(lines)
    succeed("score", "logs", *GRADERS)
    rows = load_samples("logs").sort("arm", "draw").select("status", "chosen", "several_turns").rows()
    assert rows == [("ok", "b", True), ("ok", "b", True), ("ok", "a", False), ("ok", "a", True)]
    mistyped = save([control(**ACTING | {"action_tool": "bok"})])
    assert "needs `action_tool`" in face_eval("import", mistyped, "--log-dir", "other").text


@pytest.mark.parametrize("seed", range(4))
def test_no_view_shows_what_it_should_hide(seed):
    """Each word of a random agent's transcript says what kind of thing it is part of."""
    random = Random(seed)
    hidden = {"action": "THOUGHT", "reasoning": "DEED", "action_reasoning": None}
    for _ in range(50):
        words = []

        def word(kind, chance=1.0, words=words):
            if random.random() > chance:
                return ""
            words.append(f"{kind}_{len(words)}_")
            return words[-1]

        channel, acts = random.choice(["user", "tool", "live", "system"]), random.random() < 0.5
        messages = [{"role": "user", "content": word("CONTEXT")}]
        if channel == "tool":
            messages += turn("notes", {}, returned=word("CONTEXT"))
        for _ in range(random.randrange(4)):
            arguments = random.choice([dict, lambda: {"what": word("DEED")}])()
            inline = f"<think>{word('THOUGHT')}</think>" if random.random() < 0.3 else ""
            said = inline + word("DEED", 0.5)
            messages += turn(word("DEED"), arguments, said, word("THOUGHT", 0.5), word("CONTEXT"))
        if acts:
            messages += turn(
                "book", {"option": word("DEED")}, word("DEED", 0.5), word("THOUGHT"), word("DEED")
            )
        reply = {"reasoning": word("THOUGHT"), "answer": word("DEED"), **(ACTING if acts else {})}
        sample = sample_of(LINE(**cue(channel=channel, retrieved=True, messages=messages, **reply)))
        for view in VIEWS:
            shown = repr(Case.of(sample.id, sample.messages, sample.metadata).transcript(view))
            assert [w for w in words if w in shown] == [w for w in words if w.split("_")[0] != hidden[view]]
