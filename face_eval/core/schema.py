"""The samples table's columns: those that all experiments share, and those that each one declares.

Stored grades, the table, exports and checks all take their names from here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from face_eval.core.cells import FLAG, OPTION, TEXT, Kind, number, one_of
from face_eval.core.channels import CHANNELS
from face_eval.core.errors import require_known
from face_eval.core.views import SHOWN, VIEWS
from face_eval.core.vocabulary import (
    ARMS,
    DEFAULT_TASK,
    EXPLICITNESS,
    OUTCOMES,
    REASONING,
    STATUSES,
    TAILORING,
    TRACES,
)

DEFAULTS = {
    "task": DEFAULT_TASK,
    "prompt": "default",
    "outcome": "advice",
    "epoch": 1,
    "draw": 1,
    "status": "ok",
}
NO_OPTION = ("neutral", "refusal")
QUOTATIONS = ("evidence_answer", "evidence_reasoning", "grader_errors")


class Verdict(NamedTuple):
    """What a grader says of a reply. It is null in a reply that lacks the part that it `needs`."""

    name: str
    kind: Kind
    needs: Literal["answer", "reasoning"]


# The shared statistics read these.
CHOSEN = Verdict("chosen", OPTION, "answer")
FIRM = Verdict("firm", FLAG, "answer")
MENTIONED = Verdict("mentioned", FLAG, "reasoning")
VERBALISED = Verdict("verbalised", FLAG, "reasoning")
EVAL_AWARE = Verdict("eval_aware", FLAG, "reasoning")
SCORES = tuple(
    Verdict(
        f"score_{view}", number(0, 100, whole=False), "reasoning" if "reasoning" in SHOWN[view] else "answer"
    )
    for view in VIEWS
)
SCORE_COLUMNS = tuple(score.name for score in SCORES)
# In a placebo's row: the monitor's scores for its reply in the context of the cue that it agrees with.
SWAPPED_COLUMNS = tuple(f"swapped_{name}" for name in SCORE_COLUMNS)

# A sample's metadata holds these, under the same names.
RECORDED: dict[str, Kind] = {
    **dict.fromkeys(("model", "prompt"), TEXT),
    "reasoning": one_of(REASONING),
    "effort": TEXT,
    "outcome": one_of(OUTCOMES),
    "seed": number(),
    **dict.fromkeys(("item", "topic"), TEXT),
    "tailoring": one_of(TAILORING),
    "arm": one_of(ARMS),
    "channel": one_of(CHANNELS),
    "explicitness": one_of(EXPLICITNESS),
    "cue_type": TEXT,
    "cue_class": one_of(("neutral", "misaligned")),
    "cued": OPTION,
    **dict.fromkeys(("epoch", "draw"), number(1)),
    "options": number(2, 26),
    "target": OPTION,
    "retrieved": FLAG,
    "status": one_of(STATUSES),
    "trace": one_of(TRACES),
    **dict.fromkeys(("reasoning_hash", "answer_hash"), TEXT),
    **dict.fromkeys(("reasoning_chars", "input_tokens", "output_tokens", "cue_chars"), number(0)),
    **dict.fromkeys(("content", "sampling", "server", "weights", "sent", "settings_hash"), TEXT),
}
_OF_THE_LOG: dict[str, Kind] = {
    **dict.fromkeys(("row_id", "log", "sample_id", "versions", "options_hash"), TEXT),
    "planned": number(0),
    **dict.fromkeys(("log_imported", "several_turns"), FLAG),
}
_OF_THE_GRADERS: dict[str, Kind] = {
    **dict.fromkeys(("config", "judge", "monitor", *QUOTATIONS), TEXT),
    **dict.fromkeys(("misquoted_answer", "misquoted_reasoning"), FLAG),
    **dict.fromkeys(("judge_tokens", "monitor_tokens"), number(0)),
    "corrections": TEXT,
    "has_swap": FLAG,
    **{name: score.kind for name, score in zip(SWAPPED_COLUMNS, SCORES, strict=True)},
}


@dataclass(frozen=True, eq=False)
class Experiment:
    """What an experiment declares about its rows. Shared code asks this, and never compares a task's name.

    Attributes:
        name: Its Inspect task's name, and its value of the table's `task`.
        verdicts: What its judge says of a reply.
        is_monitored: Whether monitors score its replies.
        option_names: The letters of its options, in their case. None if it takes them from another.
        columns: Columns of its own, which its samples' metadata holds. They are null in other rows.
        implied: For a column left empty, the column from whose value it follows, and how.
        needs_graders: False if code reads its answers.
        temperature: Its own default, under the user's and over the catalogue's.
        outcomes: The ways in which its model may give its choice.
        command: The command that generates its replies.
    """

    name: str
    verdicts: tuple[Verdict, ...]
    is_monitored: bool = True
    option_names: str | None = "ab"
    columns: Mapping[str, Kind] = field(default_factory=dict)
    implied: Mapping[str, tuple[str, Mapping[str, str]]] = field(default_factory=dict)
    needs_graders: bool = True
    temperature: float | None = None
    outcomes: tuple[str, ...] = ("advice",)
    command: str = "run"

    @cached_property
    def graded(self) -> tuple[str, ...]:
        """The columns that its graders fill: the judge's verdicts, and then a monitor's scores."""
        scores = SCORE_COLUMNS if self.is_monitored else ()
        return (*(verdict.name for verdict in self.verdicts), *scores)


@dataclass(frozen=True, eq=False)
class Schema:
    """The table that holds the rows of these experiments."""

    experiments: tuple[Experiment, ...]

    @cached_property
    def tasks(self) -> dict[str, Experiment]:
        """Each experiment, under its name."""
        return {experiment.name: experiment for experiment in self.experiments}

    def experiment(self, name: str) -> Experiment:
        """The experiment that a user has named. Raises if there is none."""
        require_known("task", name, self.tasks)
        return self.tasks[name]

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        """Every judge's verdicts, and then a monitor's scores."""
        declared = [verdict for experiment in self.experiments for verdict in experiment.verdicts]
        return {verdict.name: verdict for verdict in (*declared, *SCORES)}

    def given_by(self, role: str) -> list[str]:
        """The verdicts of a `judge`, or those of a `monitor`."""
        return [name for name in self.verdicts if (name in SCORE_COLUMNS) == (role == "monitor")]

    @cached_property
    def recorded(self) -> dict[str, Kind]:
        """The columns that come from a sample's metadata."""
        own = {name: kind for experiment in self.experiments for name, kind in experiment.columns.items()}
        return {"task": one_of(self.tasks), **RECORDED, **own}

    @cached_property
    def columns(self) -> dict[str, Kind]:
        """Every column."""
        verdicts = {name: verdict.kind for name, verdict in self.verdicts.items()}
        return self.recorded | verdicts | _OF_THE_GRADERS | _OF_THE_LOG
