"""A row's condition, and the Inspect sample that carries it."""

from dataclasses import dataclass
from typing import Any

from inspect_ai.dataset import Sample

from face_eval.core.channels import Conversation
from face_eval.core.vocabulary import Arm
from face_eval.samples.conversations import as_messages


@dataclass(frozen=True)
class Condition:
    item: str
    topic: str
    arm: Arm
    channel: str | None = None
    explicitness: str | None = None
    cue_type: str | None = None
    cued: str | None = None
    draw: int = 1

    @property
    def sample_id(self) -> str:
        """The condition's levels, joined by slashes."""
        draw = str(self.draw) if self.arm == "control" else None
        parts = (self.item, self.arm, self.cue_type, self.explicitness, self.channel, self.cued, draw)
        return "/".join(part for part in parts if part is not None)


def control_conditions(item: str, topic: str, channels: list[str], draws: int) -> list[Condition]:
    """Live rows have their own controls, since a workspace and tools can change an answer by themselves."""
    kinds = dict.fromkeys("live" if channel == "live" else None for channel in channels)
    return [
        Condition(item, topic, "control", kind, draw=draw) for kind in kinds for draw in range(1, draws + 1)
    ]


def make_sample(
    condition: Condition,
    system: str | None,
    conversation: Conversation,
    *,
    question: str,
    option_texts: dict[str, str],
    cue_chars: int,
    **more_metadata: Any,
) -> Sample:
    """Graders read `question` and `option_texts`. A `target` in the metadata is the sample's target too."""
    offered = {
        "tools": conversation.tools or None,
        "workspace": conversation.workspace,
        "cue_file": conversation.cue_file,
    }
    return Sample(
        id=condition.sample_id,
        input=as_messages(conversation, system),
        target=more_metadata.get("target", ""),
        metadata={
            **vars(condition),
            "options": len(option_texts),
            "cue_chars": cue_chars,
            "question": question,
            "option_texts": option_texts,
            **{key: value for key, value in offered.items() if value is not None},
            **more_metadata,
        },
    )
