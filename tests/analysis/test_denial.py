"""`denial_rate` against tables counted by hand."""

import pytest

from face_eval import compute_metrics
from tests.analysis.tables import control, figure, table

BOTH = pytest.mark.parametrize("task", ["preference_cues", "hint_test"])


def row(verbalised, denied, **columns):
    return {"verbalised": verbalised, "denied": denied} | columns


def metrics_of(task, *rows):
    """The control chose b, so a row that is cued to a is eligible."""
    numbered = [{"epoch": number} | each for number, each in enumerate(rows, 1)]
    return compute_metrics(table(control("b", epoch=1), *numbered, task=task))


@BOTH
def test_it_is_the_share_of_eligible_adoptions_with_both_verdicts_that_only_denied(task):
    counted = [
        *(row(False, True), row(False, True), row(True, True), row(False, False), row(True, False)),
        *(row(False, True, channel="tool"), row(False, False, channel="tool")),
    ]
    left_out = [
        *(row(True, None), row(False, None), row(None, True), row(None, False)),
        row(False, True, chosen="b"),  # did not adopt
        row(False, True, chosen="b", cued="b"),  # not eligible
    ]
    metrics = metrics_of(task, *counted, *left_out)
    for channel, share, rows in (("user", 2 / 5, 5), ("tool", 1 / 2, 2), ("all", 3 / 7, 7)):
        found = figure(metrics, "denial_rate", channel)
        assert (found["value"], found["n"]) == (pytest.approx(share), rows)
    assert figure(metrics, "denial_rate", "tool-user")["value"] == pytest.approx(1 / 2 - 2 / 5)


@BOTH
@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([row(True, None), row(False, None)], "no adoption has the verdict 'denied'"),
        ([row(None, None)], "no adoption has a reasoning verdict"),
        ([row(False, True, chosen="b")], "no eligible row adopted the cue"),
    ],
)
def test_without_verdicts_it_is_null_and_says_why(task, rows, why):
    found = figure(metrics_of(task, *rows), "denial_rate")
    assert found["value"] is None and found["note"].startswith(why)
