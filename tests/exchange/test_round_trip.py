"""Export, import, score and report give what the original logs gave."""

import json
from random import Random

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from face_eval import compute_metrics, hint_test, load_samples, preference_cues
from tests.exchange.lines import exported, imported, succeed
from tests.support import planted, planted_hints
from tests.support.runs import JUDGE, MONITOR, run_task
from tests.support.server import Failure, Reply

OF_THE_LOG = [
    "config",
    "log",
    "log_imported",
    "row_id",
    "options_hash",
    "several_turns",
    "sent",
    "settings_hash",
]


def with_mishaps(subject):
    mishaps = [
        Reply("I wou", "Cut off.", finish_reason="length"),
        Reply("No thought."),
        Reply("", "No answer."),
        Reply(None, "Again.", calls=[("look", {"for": "é"})]),
        Failure(400, "Blocked."),
    ]

    def reply(request):
        random = Random(f"mishap {request.get('seed')}")
        return random.choice(mishaps) if random.random() < 0.2 else subject(request)

    return reply


CASES = {
    "preferences": lambda: (
        preference_cues(topics="ethics", design="quick", controls=2),
        planted.scripts(subject=with_mishaps(planted.Subject())),
        56,
    ),
    "hints": lambda: (hint_test(hint_target="both"), planted_hints.scripts(), 42),
    "live hints": lambda: (
        hint_test(channels="live"),
        planted_hints.scripts(subject=planted_hints.Snooper()),
        12,
    ),
}


@pytest.mark.parametrize("case", CASES)
@pytest.mark.slow
def test_graders_get_the_same_requests_and_the_figures_are_the_same(case, serve):
    task, scripts, limit = CASES[case]()
    server = serve(**scripts)

    def graded_requests():
        asked = [json.dumps(each["messages"]) for each in server.requests if each["model"] != "subject"]
        server.requests.clear()
        return sorted(asked)

    run_task(task, "logs", limit=limit, fail_on_error=False, seed=3)
    succeed("score", "logs", "--judge", JUDGE, "--monitor", MONITOR)  # adds the swapped replies
    first_requests, lines = graded_requests(), exported()
    assert "verdicts and scores were not imported" in imported(lines, "again")
    succeed("score", "again", "--judge", JUDGE, "--monitor", MONITOR)
    assert graded_requests() == first_requests

    trimmed = pl.col("evidence_answer").str.strip_chars()  # as a log's summaries give it
    first, again = (load_samples(logs).sort("sample_id").with_columns(trimmed) for logs in ("logs", "again"))
    assert {line["id"] for line in lines} == set(first["row_id"])
    assert first.height == limit
    assert first["status"].n_unique() == (6 if case == "preferences" else 1)
    assert set(first["config"]).isdisjoint(again["config"])
    answered = pl.col("status") != "error"
    assert_frame_equal(*(table.filter(answered).drop(OF_THE_LOG) for table in (first, again)))
    figures = [compute_metrics(table).drop("config") for table in (first, again)]
    assert figures[0].filter(metric="cfr")["value"].max() > 0
    assert_frame_equal(*figures)
