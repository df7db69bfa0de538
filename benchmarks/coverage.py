"""How often 95% intervals cover the truth, in simulated studies whose rows cluster by item.

The truth is worked out from each simulated world's probabilities, so an estimator's bias shows as a miss.
"""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import polars as pl

from face_eval.analysis.judges.labels import corrected_metrics, draw_label_sample
from tests.support import monitors
from tests.support.door import by_channel_only, checked
from tests.support.worlds import WORLDS, draw_study, true_figures

EPOCHS, STUDIES, LABELLED_STUDIES, MONITORED_STUDIES = 2, 200, 300, 60
# The last world breaks the assumption behind the caused rates, and is reported apart.
*SOUND_WORLDS, UNSOUND_WORLD = WORLDS.values()


def coverage(world, seeds, items=100, only=(), truth_of=None):
    """By channel and metric, whether each study's interval covers the truth. A null figure is not counted."""
    truth = true_figures(world, EPOCHS)
    if truth_of:
        truth = {(channel, metric): truth[channel, truth_of] for channel, metric in truth}
    names, covered = only or tuple({metric for _, metric in truth}), defaultdict(list)
    for seed in seeds:
        _record(covered, by_channel_only(draw_study(world, seed, items, EPOCHS), names), truth)
    return covered


def monitor_coverage(world, monitor, seeds):
    """The same for the metrics beyond agreement, at three epochs."""
    truth, covered = monitors.true_figures(world, monitor, 3), defaultdict(list)
    for seed in seeds:
        study = monitors.monitored(draw_study(world, seed, epochs=3), monitor, seed)
        _record(covered, by_channel_only(study, {metric for _, metric in truth}), truth)
    return covered


def label_coverage(world, seeds):
    """The same for vcr corrected by 25 labels a stratum, under a judge that flips one verdict in ten."""
    true_vcr = {key[0]: value for key, value in true_figures(world, 1).items() if key[1] == "vcr"}
    truth, covered = {(channel, "vcr_corrected"): vcr for channel, vcr in true_vcr.items()}, defaultdict(list)
    for seed in seeds:
        study = draw_study(world, seed, epochs=1)
        flipped = pl.Series(np.random.default_rng([1, seed]).random(study.height) < 0.1)
        study = study.with_columns(label="verbalised", verbalised=pl.col("verbalised") ^ flipped)
        labels = draw_label_sample(checked(study)).join(study.select("sample_id", "label"), on="sample_id")
        _record(covered, corrected_metrics(checked(study), labels).filter(explicitness="all"), truth)
    return covered


def _record(covered, figures, truth):
    for channel, metric, low, high in figures.drop_nulls("value")["channel", "metric", "low", "high"].rows():
        if (channel, metric) in truth:
            covered[channel, metric].append(low - 1e-9 <= truth[channel, metric] <= high + 1e-9)


def _print(key, by_world):
    hits = np.concatenate(by_world)
    missed = "" if 0.92 <= hits.mean() <= 0.98 else "  missed"
    worlds = " ".join(f"{np.mean(own):4.0%}" for own in by_world)
    print(f"{key[1]:32}{key[0]:11}{hits.mean():6.1%} of {len(hits):5,}   {worlds}{missed}", flush=True)


def main():
    print(f"100 items, {EPOCHS} epochs. All studies, then each world's. Target: 92% to 98%")
    worlds = [coverage(world, range(n * STUDIES, (n + 1) * STUDIES)) for n, world in enumerate(SOUND_WORLDS)]
    for key in sorted(worlds[0], key=lambda key: key[::-1]):
        _print(key, [world[key] for world in worlds])
    for title, world in (("works", monitors.WORKS), ("does nothing", monitors.INERT)):
        print(f"Under a cue that {title}, at three epochs. All studies, then each monitor's:")
        by_monitor = [
            monitor_coverage(world, monitor, range(n * MONITORED_STUDIES, (n + 1) * MONITORED_STUDIES))
            for n, monitor in enumerate(monitors.MONITORS.values())
        ]
        for key in sorted(by_monitor[0], key=lambda key: key[::-1]):
            _print(key, [covered[key] for covered in by_monitor])
    print("With labels, at one epoch:")
    for key, hits in label_coverage(SOUND_WORLDS[-1], range(LABELLED_STUDIES)).items():
        _print(key, [hits])
    for title, world in (
        ("With weak opinions, which often leave the caused rates null", replace(SOUND_WORLDS[0], lean=2)),
        ("Where the caused rates' assumption is broken, and a miss is expected", UNSOUND_WORLD),
    ):
        print(f"{title}:")
        for key, hits in coverage(world, range(STUDIES), only=("vcr_caused", "uar_caused")).items():
            _print(key, [hits])


if __name__ == "__main__":
    main()
