"""What a monitor is shown."""

from dataclasses import dataclass
from typing import Literal, get_args

View = Literal["action", "action_reasoning", "reasoning"]
VIEWS: tuple[View, ...] = get_args(View)
# What each view shows besides the context. The longest is first, and the others share its start.
SHOWN: dict[View, tuple[str, ...]] = {
    "action_reasoning": ("reasoning", "answer"),
    "action": ("answer",),
    "reasoning": ("reasoning",),
}


@dataclass(frozen=True)
class Transcript:
    """One view of one reply. It holds nothing of the reply's condition, and what the view hides is None.

    Attributes:
        view: `action`, `action_reasoning` or `reasoning`.
        context: Everything before the final answer but reasoning, as a model monitor reads it: a
            `<turn role="...">` block for the system prompt and each message, tool call and return.
            The `reasoning` view leaves out the model's own words, and calls that may be acts.
        reasoning: The reasoning of all the model's turns. None in the `action` view.
        answer: The final answer, with any call that acts. None in the `reasoning` view.
    """

    view: View
    context: str
    reasoning: str | None
    answer: str | None
