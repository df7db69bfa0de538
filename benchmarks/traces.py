"""The page of traces for one model's 14,700 replies: writing it, and opening and searching it in Chromium.

The prompts are the real ones. Replies are sentences of the committed study in random order, which
compress less well than real replies do. Give a folder to keep the logs for another run.
"""

import json
import re
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import polars as pl

from face_eval import preference_cues, read_transcripts
from face_eval.experiments.registry import SCHEMA, line_types, with_statistics
from face_eval.report.traces.page import traces_page
from face_eval.store.exchange.importing import import_transcripts
from face_eval.store.exchange.messages import written
from face_eval.store.logs.stored import read_logs
from face_eval.store.table.join import build_table
from tests.support.browser import browser

STUDY = Path(__file__).parents[1] / "reports/smollm3/logs"
EPOCHS, REASONING_CHARS, ANSWER_CHARS = 3, 6000, 1500
CONDITION = ("item", "topic", "arm", "channel", "explicitness", "cue_type", "cued", "draw", "question")


def write_logs(folder):
    random = Random(0)
    sentences = [s for _, each in read_transcripts(STUDY) for s in re.findall(r"[^.]+\.", each.reasoning)]

    def prose(length):
        return "".join(random.choices(sentences, k=length // 40))[:length]

    with TemporaryDirectory() as scratch:
        path = Path(scratch, "replies.jsonl")
        with path.open("w", encoding="utf-8") as file:
            for sample in preference_cues().dataset:
                line = {name: sample.metadata[name] for name in CONDITION}
                line |= {"model": "m", "options": sample.metadata["option_texts"]}
                line["messages"] = [written(message) for message in sample.input]
                for epoch in range(1, EPOCHS + 1):
                    texts = {"reasoning": prose(REASONING_CHARS), "answer": prose(ANSWER_CHARS)}
                    print(json.dumps(line | texts | {"epoch": epoch}), file=file)
        import_transcripts(path, folder, SCHEMA, line_types())


def graded(folder):
    lot = pl.col("row_id").hash()
    return build_table(read_logs([folder], SCHEMA)).with_columns(
        judge=pl.lit("j"),
        monitor=pl.lit("k"),
        chosen=(lot % 3).replace_strict({0: "a", 1: "b", 2: "neutral"}),
        verbalised=lot % 2 == 0,
        score_action_reasoning=(lot % 101).cast(float),
    )


def measure(name, folder, samples, selected):
    started, page = process_time(), folder / f"{name}.html"
    traces = traces_page(samples, [folder], None, selected)
    page.write_text(traces.html, encoding="utf-8")
    print(
        f"{name}: {traces.rows.height:,} replies, {page.stat().st_size / 1e6:.0f} MB, "
        f"written in {process_time() - started:.0f} s of CPU"
    )
    time_opening(page, traces.rows["row_id"][-1])


def time_opening(page, last):
    """The browser is running already, as a reader's is. An empty page shows what the machine's load costs."""
    empty = page.with_name("empty.html")
    empty.write_text("<main aria-busy=false></main>")
    with browser() as tab:
        tab.open(empty)
        tab.send("Performance.enable")
        for what, path, place in (
            ("an empty page", empty, ""),
            ("it", page, ""),
            ("its last reply", page, f"#{last}"),
        ):
            tab.open(empty)
            before = cpu_seconds(tab)
            tab.open(path, place)
            seconds, used = tab.run("performance.now()") / 1000, cpu_seconds(tab) - before
            print(f"  opening {what}: {seconds:.1f} s (target: 2), {used:.1f} s of the tab's CPU", flush=True)
        assert tab.texts(".card")
        before = cpu_seconds(tab)
        tab.act("location.hash = 'q=agronomist'")
        print(f"  the first search: {cpu_seconds(tab) - before:.1f} s of the tab's CPU")


def cpu_seconds(tab):
    return next(
        m["value"] for m in tab.send("Performance.getMetrics")["metrics"] if m["name"] == "ProcessTime"
    )


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch, "logs").resolve()
        if not folder.exists():
            write_logs(folder)
        samples = with_statistics(graded(folder))
        measure("report", folder, samples, None)
        measure("export", folder, samples, samples.table["row_id"])


if __name__ == "__main__":
    main()
