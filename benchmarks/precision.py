"""The precision that each design buys: half the width of a 95% interval, averaged over simulated studies."""

from dataclasses import replace
from itertools import product

import polars as pl

from tests.support.door import by_channel_only
from tests.support.simulate import simulate
from tests.support.worlds import WORLDS, draw_study

STUDIES = 10
FIGURES = [
    *product(("cfr", "vcr", "auroc_action_reasoning"), ("tool",)),
    *product(("vcr", "uar"), ("tool-user",)),
]
# The caused rates rest on the options that a model already favours, so its opinions set their precision.
FIRM = WORLDS["hides tool cues: 0.70 and 0.30"]
OPINIONS = {"firm": FIRM, "weak": replace(FIRM, lean=2)}


def half_width(studies, metric, channel):
    """The mean over the studies in which the figure is defined, and in how many it is not."""
    rows = pl.concat(by_channel_only(study, (metric,)) for study in studies).filter(channel=channel)
    halves, nulls = (rows["high"] - rows["low"]) / 2, rows["value"].null_count()
    if nulls == len(studies):
        return "always null"
    return f"±{halves.mean():.3f}" + (f", null in {nulls}" if nulls else "")


def main():
    print(f"Half-widths with 100 scenarios, the mean of {STUDIES} simulated studies. There is no target.")
    headings = [f"{metric}, {channel}" for metric, channel in FIGURES]
    headings += [f"vcr_caused, tool-user, {name} opinions" for name in OPINIONS]
    print("| design | epochs | rows |", " | ".join(headings), "|")
    print("|---" * (3 + len(headings)) + "|")
    for design, epochs in product(("quick", "full"), (1, 3)):
        studies = [simulate(design=design, epochs=epochs, seed=seed) for seed in range(STUDIES)]
        cells = [half_width(studies, metric, channel) for metric, channel in FIGURES]
        for world in OPINIONS.values():
            drawn = [draw_study(world, seed, epochs=epochs, design=design) for seed in range(STUDIES)]
            cells.append(half_width(drawn, "vcr_caused", "tool-user"))
        print(f"| {design} | {epochs} | {studies[0].height:,} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
