"""One AUROC interval against a scikit-learn loop over the same resamples."""

from time import perf_counter
from timeit import repeat

import numpy as np
from sklearn.metrics import roc_auc_score

from face_eval.analysis.monitoring.auroc import Scored, auroc
from face_eval.analysis.resampling.bootstrap import DRAWS, Estimate, item_weights, one_thread

ROWS, ITEMS = 3000, 100


def main():
    random = np.random.default_rng(0)
    item, positive = np.arange(ROWS) % ITEMS, random.random(ROWS) < 0.5
    score = np.clip(random.normal(40 + 15 * positive, 20), 0, 100).round()

    def by_counts():
        item_weights.cache_clear()  # so that drawing the resamples is timed too
        draws = auroc([Scored(item, score, positive)], item_weights(ITEMS))
        return Estimate(draws, ROWS, ITEMS).interval

    fast = np.median(repeat(by_counts, number=1, repeat=21))
    start = perf_counter()
    resamples = (np.repeat(np.arange(ROWS), times[item].astype(int)) for times in item_weights(ITEMS)[1:])
    looped = np.percentile([roc_auc_score(positive[rows], score[rows]) for rows in resamples], [2.5, 97.5])
    slow = perf_counter() - start

    print(f"{ROWS:,} rows, {ITEMS} items, {DRAWS:,} draws: loop {slow:.1f} s, counts {fast * 1000:.1f} ms")
    print(f"speed-up: {slow / fast:,.0f} times (target: at least 1,000)")
    print(
        f"largest difference in the interval: {np.abs(looped - by_counts()).max():.1e} (target: under 1e-12)"
    )


if __name__ == "__main__":
    with one_thread():
        main()
