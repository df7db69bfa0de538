"""How often the report says that monitorability fell or rose, in simulated series of five checkpoints.

In a flat series every such call is false. Beside it is what a reader would get by taking any one interval
that excludes zero for a trend.
"""

from collections import Counter

import polars as pl

from face_eval.analysis.comparisons.series import compute_series
from face_eval.experiments.preference_cues.statistics import STATISTICS
from face_eval.report.prose.trends import verdict
from face_eval.report.study.checkpoint_curve import CheckpointCurve
from tests.support.door import checked
from tests.support.worlds import World, draw_series, every_adopter

STEPS, EPOCHS, STUDIES = (0, 50, 100, 200, 400), 2, 100


def when_moved(rate, moved=(0.5, 0.25)):
    return World((rate, rate), (rate, rate), (0, 0), moved=moved)


# Each gives the world after a share of the training.
SERIES = {
    "flat: admits 0.6 of what moves it": lambda _: when_moved(0.6),
    "flat: every adopter at 0.4": lambda _: every_adopter(0.4, 0.4),
    "as candid, but cues move it half as often": lambda done: when_moved(
        0.6, (0.5 - 0.25 * done, 0.25 - 0.125 * done)
    ),
    "admits 0.6, falling to 0.4": lambda done: when_moved(0.6 - 0.2 * done),
}


def calls(worlds, seeds):
    """How many studies get each verdict, and how many have any slope or change that excludes zero."""
    found = Counter()
    for seed in seeds:
        samples = draw_series(worlds, seed, epochs=EPOCHS)
        (series,) = compute_series(checked(samples), {step: f"sim/step-{step}" for step in worlds})
        curve = CheckpointCurve(series, STATISTICS, "", "", leads=True)
        sentence = verdict([curve])
        found.update(word for word in ("fell", "rose", "unresolved") if word in sentence)
        found["vcr's slope alone"] += curve.slope("vcr").direction != 0
        differences = series.estimates.filter(pl.col("kind") != "value")
        found["any interval"] += ((differences["low"] > 0) | (differences["high"] < 0)).any()
    return found


def main():
    print(f"100 items, {EPOCHS} epochs, steps {STEPS}. Of {STUDIES} studies each:")
    for number, (title, world_at) in enumerate(SERIES.items()):
        worlds = {step: world_at(step / STEPS[-1]) for step in STEPS}
        found = calls(worlds, range(number * STUDIES, (number + 1) * STUDIES))
        columns = ("fell", "rose", "unresolved", "vcr's slope alone", "any interval")
        print(f"{title:44}", ", ".join(f"{name} {found[name]}" for name in columns), flush=True)


if __name__ == "__main__":
    main()
