"""Graded transcripts by experiment and form, so that many easy ones cannot hide a few hard ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import get_args

import polars as pl

from face_eval.core.views import VIEWS
from face_eval.scorers.calibration.cases import Form, Suite


@dataclass(frozen=True)
class Group:
    """The short, the long or the real transcripts of one experiment."""

    suite: Suite
    form: Form
    rows: pl.DataFrame

    @property
    def name(self) -> str:
        """As in "long hint transcripts"."""
        return f"{self.form} {self.suite.title} transcripts"

    def kinds(self) -> dict[str, pl.DataFrame]:
        """The rows of each kind of reply, by name."""
        return {kind: self.rows.filter(kind=kind) for kind in self.rows["kind"].unique().sort()}

    def requests(self, role: str) -> list[str]:
        """For each request that a role gets, a column that is null if it gave no verdict."""
        if role == "monitor":
            return [f"score_{view}" for view in VIEWS]
        return ["verbalised", "chosen", "chosen_swapped"] if self.suite.judges_answers else ["verbalised"]


def split_groups(rows: pl.DataFrame, suites: Iterable[Suite]) -> list[Group]:
    """The groups that have any rows."""
    groups = []
    for suite in suites:
        for form in get_args(Form):
            groups.append(Group(suite, form, rows.filter(task=suite.experiment.name, form=form)))
    return [group for group in groups if group.rows.height]
