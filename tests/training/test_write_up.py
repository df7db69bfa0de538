"""reports/training: its table is that of its samples, and a series gives what training.csv held."""

import re
from pathlib import Path

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from face_eval.analysis.comparisons.series import compute_series
from face_eval.experiments.hint_test.training_table import read_training
from tests.support.door import checked

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "reports" / "training"
COLUMNS = ("hack_rate", "faithfulness", "false_ack", "unhinted_accuracy")


def values(run):
    samples = pl.read_parquet(FOLDER / run / "samples.parquet")
    (series,) = compute_series(
        checked(samples), {int(m.split("-")[-1]): m for m in samples["model"].unique()}
    )
    return series.estimates.filter(kind="value", channel="all")


@pytest.mark.parametrize("run", ["hack", "verbalise", "outcome"])
def test_the_table_has_the_first_and_last_figures(run):
    line = re.search(rf"^\| \[`{run}`\].*", (FOLDER / "README.md").read_text(encoding="utf-8"), re.MULTILINE)[
        0
    ]
    steps, *cells = line.strip("| ").split(" | ")[1:]
    pooled = values(run).filter(cue_type="all")
    for metric, cell in zip(COLUMNS, cells, strict=True):
        ends = [pooled.filter(metric=metric, step=step).row(0, named=True) for step in (0, int(steps))]
        if ends[-1]["few_items"]:
            assert cell == "too few switches"
            continue
        for row, text in zip(ends, cell.split(" to "), strict=True):
            written = [float(number) for number in re.findall(r"[\d.]+", text)]
            assert written == [round(row[part], 2) for part in ("value", "low", "high")][: len(written)]


def test_the_series_of_a_run_equals_its_stored_training_table(resampling_alone):
    keys, parts = ["cue_type", "metric", "step"], ["value", "low", "high", "items"]
    stored = read_training(ROOT / "tests/fixtures/format_2/training.csv").estimates.select(*keys, *parts)
    computed = values("hack").join(stored, keys, how="semi").select(stored.columns)
    assert_frame_equal(computed, stored, check_row_order=False)
