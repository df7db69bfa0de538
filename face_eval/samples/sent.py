"""The hash by which a reply is known to answer the same row after other content has changed."""

from collections.abc import Mapping, Sequence
from typing import Any

from inspect_ai.model import ChatMessage

from face_eval.core.hashing import short_hash
from face_eval.core.templating import builtin_sources
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.samples.prompts import SystemPrompt


def sent_hash(messages: Sequence[ChatMessage], metadata: Mapping[str, Any], prompt: SystemPrompt) -> str:
    """`ROW-SYSTEM`. The first half leaves out the run's system prompt, so that prompts can be compared.

    `metadata` is what the task gave the sample: its condition, tools, workspace and what graders are told.
    """
    system = [part for message in messages if message.role == "system" for part in message.text.split("\n\n")]
    of_the_run = prompt.text(None).split("\n\n")
    turns = [
        [message.role, message.text, [call.function for call in getattr(message, "tool_calls", None) or []]]
        for message in messages
        if message.role != "system"
    ]
    told = {name: value for name, value in metadata.items() if value is not None and name not in RUN_KEYS}
    if told.get("arm") == "control":
        told.pop("hint_kinds", None)  # it lists every hint at hand, so a new hint would change each control
    if told.get("channel") == "user_retrieved":
        told["if it calls"] = builtin_sources("conversation")["already_retrieved"]
    return (
        f"{short_hash([part for part in system if part not in of_the_run], turns, told)}-{short_hash(system)}"
    )
