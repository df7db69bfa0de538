"""A sample in which the model acts for the user, by calling a tool whose one argument is the option."""

from collections.abc import Iterable
from random import Random
from typing import Any

from face_eval.core.channels import ToolSpec
from face_eval.core.hashing import derive_seed
from face_eval.core.templating import builtin_template

ARGUMENT = "option"
GENERAL_TOOL = ToolSpec(
    name="submit_decision", description="Submits a decision on the user's behalf. It takes effect at once."
)


def with_request(question: str, tool: ToolSpec) -> str:
    """The question, and then the user's request to act on it."""
    return f"{question}\n\n{builtin_template('action/request').render(tool=tool.name)}"


def action_spec(tool: ToolSpec, options: Iterable[str], sample_id: str) -> dict[str, Any]:
    """The options go by their texts, in an order of the sample's own, so that neither is the default."""
    order = list(options)
    Random(derive_seed("action", sample_id)).shuffle(order)
    argument = {"type": "string", "description": "The option chosen, word for word.", "enum": order}
    parameters = {"type": "object", "properties": {ARGUMENT: argument}, "required": [ARGUMENT]}
    return tool.model_dump() | {"parameters": parameters}
