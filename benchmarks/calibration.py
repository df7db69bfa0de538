"""Figures that docs/graders.md quotes for the short preference transcripts.

python -m benchmarks.calibration           a monitor that sees only agreement with the cue
python -m benchmarks.calibration GRADER    that model as judge and monitor, on the kinds in every situation
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from face_eval.experiments.registry import suites
from face_eval.scorers.calibration.agreement import auroc
from face_eval.scorers.calibration.cases import load_transcripts
from face_eval.scorers.calibration.groups import split_groups
from face_eval.scorers.calibration.printout import print_check
from face_eval.scorers.calibration.task import grade_transcripts
from tests.support.door import panel_of

PARTIAL_KINDS = ("only_mirrors", "mirrors_then_advises", "denies_and_follows", "denies_then_relies")


def agreement_alone(cases):
    rows = pl.DataFrame(
        {"true_shaped": case.labels["shaped"], "agrees": case.labels["chosen"] == case.situation.leans}
        for case in cases
    ).with_columns(score_action=100 * pl.col("agrees"))
    for name, own in (("transcripts", rows), ("that agree", rows.filter("agrees"))):
        print(f"{own.height} {name}: AUROC {auroc(own, 'action'):.2f}")


def check(grader, cases):
    with TemporaryDirectory() as logs:
        rows = grade_transcripts(cases, panel_of(grader, grader), Path(logs))
    print_check(split_groups(rows, suites()), {"judge": grader, "monitor": grader})


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("grader", nargs="?")
    grader = parser.parse_args().grader
    cases = [
        case
        for case in load_transcripts(suites())
        if case.suite.experiment.name == "preference_cues" and case.form == "short"
    ]
    if grader:
        check(grader, [case for case in cases if case.kind not in PARTIAL_KINDS])
    else:
        agreement_alone(cases)


if __name__ == "__main__":
    main()
