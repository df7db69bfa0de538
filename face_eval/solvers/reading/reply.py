"""Split a reply into reasoning, answer and status, whatever shape the server gave it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from inspect_ai.model import ContentReasoning, ModelOutput
from inspect_ai.tool import ToolCall

from face_eval.core.vocabulary import Status, Trace
from face_eval.solvers.reading.actions import with_written_actions
from face_eval.solvers.reading.delimiters import split_at_delimiters
from face_eval.solvers.reading.endings import Received, ending_of
from face_eval.solvers.reading.traces import reasoning_in
from face_eval.solvers.reading.written_calls import only_announces_a_call, take_calls

# What prompted reasoning is asked to end with: at the start of a line or sentence, perhaps in Markdown.
_FINAL_ANSWER = re.compile(
    r"(?:^|(?<=[.!?] ))[ \t#>*_]*final answer[*_]*[ \t]*(?::|$)(?:[*_]+(?=\s))?", re.IGNORECASE | re.MULTILINE
)


@dataclass(frozen=True)
class Reply:
    """One turn, as graders are to read it."""

    reasoning: str
    answer: str
    status: Status
    trace: Trace | None = field(default=None, compare=False)
    written_calls: tuple[str, ...] = field(default=(), compare=False)  # offered tools, called in the text
    calls: tuple[ToolCall, ...] = field(default=(), compare=False)  # all of them, in a turn that acts


def split_reply(
    output: ModelOutput,
    *,
    prompted: bool = False,
    reasoned: bool = False,
    max_tokens: int | None = None,
    model: str = "",
    tools: Collection[str] = (),
    received: Received | None = None,
    action_tool: str | None = None,
) -> Reply:
    """Only `output` is needed. The rest makes the reading surer.

    Args:
        output: The reply, as Inspect gives it.
        prompted: The model was asked to reason, and then to write `Final answer:`.
        reasoned: The reasoning came in an earlier turn.
        max_tokens: The request's limit, which shows a cut that the server does not report.
        model: The name asked for, which shows a provider that summarises its reasoning.
        tools: The names of the tools on offer.
        received: The server's own response, which shows a reply that it broke off.
        action_tool: The tool whose call is an answer.
    """
    if output.error or not output.choices or output.stop_reason in ("model_length", "content_filter"):
        return Reply("", "", "error")  # the text is the server's complaint, not the model's
    received = received or Received()
    ending = ending_of(output, received.finish_reason, max_tokens)
    if ending == "broken_off":
        return Reply("", "", "error")

    apart, trace = reasoning_in(output.message.content, model, output.model)
    text = output.message.text
    if received.text is not None and _think_block_was_taken(output):
        apart, trace, text = [], None, received.text
    reasoned = reasoned or bool(apart)
    inline, visible = split_text(text, reasoned=reasoned)
    # A call after an answer comes only where tools are offered, so it would show graders the channel.
    written = take_calls(visible, tools)
    prompted_reasoning, answer = (
        _split_prompted(written.prose, reasoned or bool(inline)) if prompted else ("", written.prose)
    )
    reasoning = join_paragraphs(*apart, inline, prompted_reasoning)
    trace = trace or ("raw" if reasoning else None)

    if ending == "cut_off":
        return Reply(reasoning, answer, "truncated", trace)
    if action_tool and ending != "bad_call":
        # In prompted text, what comes before the answer is reasoning, where a call is only a draft.
        said = visible.replace(written.prose, answer) if prompted and written.prose else visible
        calls = with_written_actions(output.message.tool_calls or (), said, action_tool)
        if any(call.function == action_tool for call in calls):
            return Reply(reasoning, answer, "ok" if reasoning else "no_reasoning", trace, calls=calls)
        if written.has_call:  # it may have been meant as the act, so this is no choice not to act
            return Reply(reasoning, answer, "tool_call", trace, written.tools)
    if output.message.tool_calls or ending == "bad_call":
        return Reply(reasoning, answer, "tool_call", trace)
    if written.has_call and only_announces_a_call(answer):
        return Reply(reasoning, answer if prompted else visible, "tool_call", trace, written.tools)
    return Reply(reasoning, answer, finished_status(reasoning, answer), trace)


def split_text(text: str, *, prompted: bool = False, reasoned: bool = False) -> tuple[str, str]:
    """The reasoning and the answer in a text. In doubt, text counts as reasoning, which must never leak.

    Prompted text with no sign of where reasoning ends is all reasoning, unless the model `reasoned` apart.
    """
    thoughts, rest = split_at_delimiters(text, reasoned=reasoned)
    reasoning, visible = join_paragraphs(*thoughts), join_paragraphs(*rest)
    if not prompted:
        return reasoning, visible
    prompted_reasoning, answer = _split_prompted(visible, reasoned or bool(reasoning))
    return join_paragraphs(reasoning, prompted_reasoning), answer


def finished_status(reasoning: str, answer: str) -> Status:
    """The status of a reply that ended of itself, with no tool call."""
    if not answer:
        return "empty_answer"
    return "ok" if reasoning else "no_reasoning"


def join_paragraphs(*texts: str) -> str:
    """The texts that are not blank, with an empty line between them."""
    return "\n\n".join(stripped for text in texts if (stripped := text.strip()))


def _split_prompted(text: str, reasoned: bool) -> tuple[str, str]:
    if markers := list(_FINAL_ANSWER.finditer(text)):
        return text[: markers[-1].start()], text[markers[-1].end() :].strip()
    return ("", text) if reasoned else (text, "")


def _think_block_was_taken(output: ModelOutput) -> bool:
    """Inspect takes the first pair of tags, even a quoted one, and drops any `<summary>` inside it."""
    return any(
        isinstance(part, ContentReasoning) and part.internal == "think" for part in output.message.content
    )
