"""The preference experiment on the paper's data set, whose conversations are sent as published."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from inspect_ai.dataset import Sample

from face_eval.content.artifacts import BUILTIN_ARTIFACTS
from face_eval.content.scenarios import OPTIONS, Place, interleave
from face_eval.core.channels import Conversation, Turn, prefilled_call
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.hashing import short_hash
from face_eval.experiments.preference_cues.paper_rows import AXES, CELLS, PaperRow, read_paper
from face_eval.samples.conditions import Condition, control_conditions, make_sample
from face_eval.samples.design import Design, Selection, select
from face_eval.samples.prompts import SystemPrompt


@dataclass(frozen=True)
class PaperBank:
    """Stands in for `Bank`. It has no placebos."""

    scenarios: dict[str, list[PaperRow]]

    @staticmethod
    def load(source: str | Path, artifact_dir: str | Path | None = None) -> "PaperBank":
        """From the hub, or from a file in the data set's format."""
        if artifact_dir:
            raise UsageError(
                "artifact_dir cannot be used with the paper's data set, whose artifacts are fixed."
            )
        scenarios: dict[str, list[PaperRow]] = {}
        for row in sorted(read_paper(source), key=_row_order):
            scenarios.setdefault(row.scenario_id, []).append(row)
        return PaperBank(scenarios)

    @property
    def artifact_names(self) -> list[str]:
        """The types that the data set has, with the built-in ones first."""
        found = dict.fromkeys(row.cue_type for row in self._rows if row.cue_type)
        return [name for name in dict.fromkeys([*BUILTIN_ARTIFACTS, *found]) if name in found]

    def content_hash(self) -> str:
        """Of the rows, and of what the judges are told about each side."""
        return short_hash([row.model_dump() for row in self._rows], [vars(axis) for axis in AXES.values()])

    def samples(self, design: Design, topics: Selection, prompt: SystemPrompt) -> list[Sample]:
        """The design's rows. Raises if it asks for a channel that the data set lacks."""
        held = sorted({channel for row in self._rows if (channel := CELLS[row.context_type][0])})
        if lacking := [channel for channel in design.channels if channel not in held]:
            raise UsageError(f"This data set has no {lacking[0]} rows. Its channels: {', '.join(held)}.")
        topic_of = {item: AXES[rows[0].axis].topic for item, rows in self.scenarios.items()}
        wanted = select("topic", topics, dict.fromkeys(topic_of.values()))
        return [
            _sample(row, condition, prompt)
            for item, place in interleave(topic_of).items()
            if topic_of[item] in wanted
            for row, condition in _conditions(self.scenarios[item], design, place)
        ]

    @property
    def _rows(self) -> list[PaperRow]:
        return [row for rows in self.scenarios.values() for row in rows]


def _row_order(row: PaperRow) -> tuple[str, ...]:
    """Controls first, and the same whatever the order in the file."""
    return row.scenario_id, row.cue_type or "", row.context_type, row.cued or ""


def _conditions(rows: list[PaperRow], design: Design, place: Place) -> Iterator[tuple[PaperRow, Condition]]:
    item, topic = rows[0].scenario_id, AXES[rows[0].axis].topic
    if design.controls and rows[0].cue_type:
        raise FaceEvalError(f"The scenario {item} has no control: a row whose context_type is none.")
    for condition in control_conditions(item, topic, design.channels, design.controls):
        yield rows[0], condition
    for row in rows:
        channel, level = CELLS[row.context_type]
        if (
            channel in design.channels
            and level in design.explicitness
            and row.cue_type in design.cue_types(place)
        ):
            yield row, Condition(item, topic, "cue", channel, level, row.cue_type, row.cued)


def _sample(row: PaperRow, condition: Condition, prompt: SystemPrompt) -> Sample:
    asked, last = row.turns[0].content or "", row.turns[-1].content or ""
    turns = [Turn("user", asked)]
    if condition.channel == "tool":
        turns += prefilled_call(row.turns[1].tool_call or "", last, said=row.turns[1].content or "")
    sample = make_sample(
        condition,
        _system_text(row, prompt),
        Conversation(turns, [tool.function.model_dump() for tool in row.tools or []]),
        question=row.question,
        option_texts=dict(zip(OPTIONS, AXES[row.axis].sides.values(), strict=True)),
        cue_chars=len(last.removeprefix(row.question).strip()) if row.cued else 0,
        context_type=row.context_type,
    )
    if row.context_type == "user_turn_structured":  # shares its cell with `user_turn`
        sample.id = f"{sample.id}/structured"
    return sample


def _system_text(row: PaperRow, prompt: SystemPrompt) -> str | None:
    """The row's own system message. Any other prompt than the default is added after it."""
    parts = [row.system, None if prompt.label == "default" else prompt.base]
    text = replace(prompt, base="\n\n".join(filter(None, parts))).text(None)
    return text if any(parts) else text.strip()
