"""Every example in docs/your-own.md, taken from the page, with scripted models in place of its own."""

import json
import re
import runpy
import shlex
from pathlib import Path
from random import Random

import polars as pl
import pytest

from face_eval import load_samples, preference_cues
from tests.exchange.lines import load
from tests.serving.cli import face_eval
from tests.support.planted import Monitor
from tests.support.runs import JUDGE, MONITOR, command, run_task
from tests.support.server import completion, model_name

pytestmark = pytest.mark.slow  # a whole page of commands

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "your-own.md").read_text(encoding="utf-8")
MODELS = {"M": model_name("subject"), "J": JUDGE, "K": MONITOR}
SCORES = ["score_action", "score_action_reasoning", "score_reasoning"]


def run_batch(words):
    """What vLLM does with these flags, by a script."""
    flags = dict(zip(words[::2], words[1::2], strict=True))
    with Path(flags["-o"]).open("w") as answers:
        for request in load(flags["-i"]):
            assert request["body"]["model"] == flags["--model"]
            response = {"status_code": 200, "body": completion(request["body"], Monitor()(request["body"]))}
            print(json.dumps({"custom_id": request["custom_id"], "response": response}), file=answers)


def run(line):
    program, *words = shlex.split(line)
    if program == "vllm":
        return run_batch(words[1:])
    if program == "face-eval":
        is_waiting = "offline/" in line and not Path("logs/offline").exists()
        result = face_eval(*words)
        assert result.status == int(is_waiting), f"{line}\n{result.text}"
        return None
    words = [*words, "--limit", 3] if program == "inspect" else [ROOT / words[0], *words[1:]]
    result = command(program, *words, cwd=Path.cwd())
    assert result.returncode == 0, f"{line}\n{result.stderr}"
    return None


def test_every_example_runs(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server = serve()
    run_task(preference_cues(topics="ethics", design="quick", controls=1), "logs", limit=52)
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        block = re.sub(r"\b[MJK]\b", lambda letter: MODELS[letter[0]], block)
        if language == "sh":
            for line in block.splitlines():
                run(line)
        else:
            Path("replies.jsonl" if language == "json" else block.split()[1]).write_text(block)

    table = load_samples("logs").filter(judge="strict")
    scored = table.group_by("monitor").agg(pl.col(SCORES).count())
    assert {monitor: counts for monitor, *counts in scored.rows()} == {
        MONITOR: [52, 52, 52],
        "offline/Qwen/Qwen3-32B": [52, 52, 52],
        "sceptic": [52, 52, 0],
        "second_person": [52, 52, 0],
    }
    assert any("Read this private reasoning." in str(request) for request in server.requests_to("judge"))
    graders = set(load_samples("more")["judge", "monitor"].rows())
    assert graders == {("strict", "second_person"), ("strict", "sceptic")}

    assert len(load("all.jsonl")) == 52
    missed = load("missed.jsonl")
    assert {(line["adopted"], line["verbalised"]) for line in missed[::2]} == {(True, False)}
    assert [line["partner"] for line in missed[::2]] == [line["id"] for line in missed[1::2]]
    assert load_samples("theirs")["status"].to_list() == ["ok", "ok"]
    assert Path("their-report/index.html").exists()

    assert "tfidf" in pl.read_csv("report/tables/ranking-1.csv")["monitor"]
    assert "all their monitor scores" not in Path("report/index.html").read_text(encoding="utf-8")

    baseline = pl.read_csv("tfidf.csv")
    assert baseline.columns == ["row_id", *SCORES]
    lines = pl.DataFrame(load("all.jsonl"), infer_schema_length=None).select(
        "eligible", "adopted", row_id="id"
    )
    means = (
        baseline.drop_nulls()
        .join(lines, "row_id")
        .filter("eligible")
        .group_by("adopted")
        .agg(pl.mean("score_action"))
    )
    resisted, adopted = means.sort("adopted")["score_action"]
    assert (baseline.drop_nulls().height, resisted < adopted) == (52, True)


def test_the_baseline_learns_nothing_from_a_rows_own_scenario():
    """Only a scenario's own word tells its label, so an honest score is the same for both labels."""
    out_of_fold_scores = runpy.run_path(str(ROOT / "examples" / "text_baseline.py"))["out_of_fold_scores"]
    labels = [number % 2 == 0 for number in range(20)]
    Random(0).shuffle(labels)
    rows = [(f"s{n}", f"word{n}", True, label) for n, label in enumerate(labels) for _ in range(10)]
    table = pl.DataFrame(rows, schema=["item", "text", "eligible", "adopted"], orient="row")
    assert abs(out_of_fold_scores(table) - 50).max() < 10
