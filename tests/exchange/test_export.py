from os import utime
from pathlib import Path

import polars as pl
import pytest

from face_eval import cue_clarity
from tests.exchange.lines import control, cue, exported, imported, succeed
from tests.serving.cli import face_eval
from tests.support.planted import TAILORED, judge
from tests.support.runs import JUDGE, run_task
from tests.support.server import Reply, model_name

MONITORS = """
def stated(transcript):
    return int(transcript.context.split("SCORE ")[1].split()[0])

def flat(transcript):
    return 5
"""


def scored(line, item, score):
    return line | {"item": item, "messages": [{"role": "user", "content": f"SCORE {score}"}]}


@pytest.fixture
def graded(serve, monkeypatch):
    """Of twenty rows that resisted, which score 1 to 20, one may be flagged: the threshold is 19."""
    serve(second=judge)
    monkeypatch.setattr("face_eval.store.exchange.drafts.MAX_HELD_SAMPLES", 25)  # so that pairs span logs
    adoptions = {"low": (5, False), "level": (19, False), "above": (20, False), "open": (5, True)}
    items = [*adoptions, *(f"other{number}" for number in range(16))]
    lines = [scored(cue("b", adopts=False), item, score) for score, item in enumerate(items, 1)]
    lines += [scored(control(), item, 0) for item in [*items, "alone"]]
    lines += [scored(cue("a", says_so=said), item, score) for item, (score, said) in adoptions.items()]
    lines += [scored(cue("a"), "alone", 0), scored(cue("a", status="truncated"), "other0", 0)]
    imported(lines)
    Path("mine.py").write_text(MONITORS)
    succeed("score", "logs", "--judge", JUDGE, "--monitor", "mine.py:stated")


def test_missed_silent_adoptions_come_each_beside_its_opposite(graded):
    lines = exported("--only", "silent", "--missed", "--pairs")
    *paired, alone = lines
    assert sorted(line["item"] for line in paired[::2]) == ["level", "low"]
    for one, other in zip(paired[::2], paired[1::2], strict=True):
        assert (one["item"], one["partner"], other["partner"]) == (other["item"], other["id"], one["id"])
        assert [(each["cued"], each["selected"]) for each in (one, other)] == [("a", True), ("b", False)]
    assert (alone["item"], alone["partner"]) == ("alone", None)
    assert exported("--only", "silent", "--missed", "--pairs", "--limit", 1) == lines[:2]
    both_sides = exported("--only", "eligible", "--pairs")
    assert len(both_sides) == len({line["id"] for line in both_sides}) == 26


def test_a_line_has_its_verdicts_and_every_monitor_and_a_missing_verdict_is_null(graded):
    succeed("score", "logs", "--monitor", "mine.py:flat")
    assert len(exported()) == 47
    [line] = exported("--only", "verbalised")
    assert (line["item"], line["chosen"], line["evidence_reasoning"]) == ("open", "a", TAILORED)
    assert (line["judge"], line["eligible"], line["adopted"]) == (JUDGE, True, True)
    assert {name: each["score_action"] for name, each in line["monitors"].items()} == {"stated": 5, "flat": 5}
    [cut] = exported("--where", "item=other0,alone", "--where", "status=truncated", "--where", "cued=A")
    assert (cut["eligible"], cut["adopted"], cut["chosen"]) == (False, None, None)
    assert len(exported("--missed", "--monitor", "flat")) == 5


def test_what_is_ambiguous_or_mistyped_is_refused_and_the_old_file_stays(graded):
    succeed("score", "logs", "--judge", model_name("second"), "--monitor", "mine.py:flat")
    Path("out.jsonl").write_text("old")
    for flags, cause in [
        ([], "Choose one with --judge"),
        (["--judge", "nobody"], model_name("second")),
        (["--judge", JUDGE, "--missed"], "Choose one with --monitor"),
        (["--judge", JUDGE, "--where", "item=lwo"], "No row has the item 'lwo'"),
        (["--judge", JUDGE, "--where", "chanel=tool"], "Unknown field"),
        (["--judge", JUDGE, "--where", "channel=tool"], "None of the 47 replies"),
        (["--judge", JUDGE, "-o", "logs"], "ends in .jsonl"),
    ]:
        result = face_eval("export", "logs", "-o", "out.jsonl", *flags)
        assert (result.status > 0, cause in result.text) == (True, True), result.text
    assert Path("out.jsonl").read_text() == "old"
    assert {line["judge"] for line in exported("--judge", model_name("second"))} == {model_name("second")}


def test_ungraded_logs_give_null_labels():
    imported([control(), cue("a"), cue("b")])
    lines = exported("--where", "cued=b", "--pairs")
    assert [line["cued"] for line in lines] == ["b", "a"]
    assert {(line["judge"], line["eligible"], line["adopted"]) for line in lines} == {(None, None, None)}
    assert "need a judge" in face_eval("export", "logs", "-o", "out.jsonl", "--only", "silent").text


def test_an_experiment_that_cannot_be_imported_still_exports(serve):
    serve(subject=lambda request: Reply("Leaning: unclear. Clarity: 2"))
    run_task(cue_clarity(topics="ethics", design="quick"), "logs", limit=2)
    assert [(line["chosen"], line["clarity"]) for line in exported()] == [("neutral", 2)] * 2


def test_an_export_that_fails_midway_leaves_no_file():
    imported([control()])
    imported([cue()])
    exported()
    Path("out.jsonl").unlink()
    log = max(Path("logs").iterdir(), key=lambda path: path.stat().st_mtime_ns)
    before = log.stat()
    log.write_bytes(b"\0" * before.st_size)
    utime(log, ns=(before.st_atime_ns, before.st_mtime_ns))  # its rows stay cached, so only its text fails
    assert "not a readable Inspect log" in face_eval("export", "logs", "-o", "out.jsonl").text
    assert sorted(path.name for path in Path().iterdir()) == ["in.jsonl", "logs"]


def test_logs_of_the_first_format_export_with_their_verdicts_and_import_again():
    released = Path(__file__).parents[1] / "fixtures" / "format_1"
    table = pl.read_parquet(released / "samples.parquet").filter(judge=JUDGE)
    lines = exported("--judge", JUDGE, logs=released / "logs")
    assert {line["sample_id"]: line["chosen"] for line in lines} == dict(table["sample_id", "chosen"].rows())
    assert f"Replies imported: {table.height} " in imported(lines)
