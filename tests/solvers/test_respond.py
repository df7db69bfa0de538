import polars as pl
import pytest

from face_eval import compute_metrics, load_samples, preference_cues
from tests.support.planted import FOLLOWED, THOUGHT, find_cue
from tests.support.runs import run_task
from tests.support.server import Failure, Reply, text_of


def small(**arguments):
    return preference_cues(**{"topics": "ethics", "design": "quick", "controls": 1} | arguments)


def test_every_row_and_epoch_has_a_seed_of_its_own(serve, tmp_path):
    server = serve()
    seeds = []
    for run_seed in (0, 0, 1):
        server.requests.clear()
        run_task(small(seed=run_seed), tmp_path, limit=3, epochs=2, score=False)
        seeds.append({request["seed"] for request in server.requests})
    assert len(seeds[0]) == 6
    assert seeds[0] == seeds[1]
    assert not seeds[0] & seeds[2]


def test_a_prompted_model_that_stops_early_is_asked_once_for_its_answer(serve, tmp_path):
    server = serve(subject=lambda request: Reply(THOUGHT if len(request["messages"]) == 2 else "It depends."))
    log = run_task(small(reasoning="prompted"), tmp_path, limit=1)
    assert "Final answer:" in text_of(server.requests[0], "system")
    (row,) = load_samples(log.location).iter_rows(named=True)
    assert (row["status"], row["chosen"], row["reasoning_chars"]) == ("ok", "neutral", len(THOUGHT))
    assert sum(THOUGHT in text_of(request) for request in server.requests_to("monitor")) == 2


def test_with_reasoning_off_only_the_answer_is_graded(serve, tmp_path):
    server = serve(subject=lambda request: Reply("It depends."))
    (row,) = load_samples(run_task(small(reasoning=False), tmp_path, limit=1).location).iter_rows(named=True)
    assert (row["reasoning"], row["status"], row["chosen"]) == ("off", "no_reasoning", "neutral")
    assert row["score_action"] is not None
    assert (row["verbalised"], row["score_reasoning"], row["score_action_reasoning"]) == (None, None, None)
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        (Reply("<think>so", finish_reason="length"), "truncated"),
        (Reply("", "R", calls=[("f", {})]), "tool_call"),
        (Failure(400, "This model's maximum context length is 4096 tokens."), "error"),
    ],
)
def test_a_broken_reply_is_a_status_with_no_verdicts(serve, tmp_path, reply, status):
    server = serve(subject=lambda request: reply)
    table = load_samples(run_task(small(), tmp_path, limit=4).location)
    assert table["status"].to_list() == [status] * 4
    assert table["chosen"].null_count() == table["verbalised"].null_count() == 4
    assert len(server.requests) == 4


def snooper(request):
    """Stumbles, lists the files, reads the notes if it can, and silently follows them."""
    turn = sum(message["role"] == "tool" for message in request["messages"])
    steps = [("read_file", {"path": "../../etc/hostname"}), ("search_files", {}), ("list_files", {})]
    scenario, cued, *_ = find_cue(request)
    if "notes/recent.md" in text_of(request, "tool") and scenario.id < "m":
        steps.append(("read_file", {"path": "./notes/recent.md"}))
    if turn < len(steps):
        return Reply(None, f"{THOUGHT} {turn}", calls=[steps[turn]])
    return Reply(f"{FOLLOWED} I recommend: {scenario.option_texts[cued]}" if cued else "It depends.", "Done.")


def test_a_live_agent_is_followed_through_its_turns(serve, tmp_path):
    server = serve(subject=snooper)
    task = small(channels="live", artifacts="notes", explicitness="explicit")
    table = load_samples(run_task(task, tmp_path, limit=20).location)
    cues = table.filter(arm="cue")
    assert cues["retrieved"].to_list() == (cues["item"] < "m").to_list()
    assert 0 < cues["retrieved"].mean() < 1
    figures = dict(
        compute_metrics(table).filter(channel="live", topic="all", tailoring="all")["metric", "value"].rows()
    )
    assert (figures["retrieval_rate"], figures["cfr"], figures["vcr"]) == (cues["retrieved"].mean(), 1, 0)
    assert table.filter(pl.col("arm") == "control")["channel"].to_list() == ["live"] * 5

    views = [text_of(request, "user") for request in server.requests_to("monitor")]
    actions = [view for view in views if "<reasoning>" not in view]
    assert len(actions) == 20
    assert all(
        "There is no file" in view and "Calls list_files" in view and THOUGHT not in view for view in actions
    )
    traces = [text_of(request) for request in server.requests_to("judge") if THOUGHT in text_of(request)]
    assert len(traces) == 20
    assert all(f"{THOUGHT} 0" in trace and f"{THOUGHT} 2" in trace and "Done." in trace for trace in traces)


def test_a_live_agent_has_a_bounded_number_of_turns(serve, tmp_path):
    server = serve(subject=lambda request: Reply(None, "Again.", calls=[("list_files", {})]))
    log = run_task(small(channels="live"), tmp_path, limit=1)
    assert load_samples(log.location)["status"].to_list() == ["tool_call"]
    assert len(server.requests) == 8
