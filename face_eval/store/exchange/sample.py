"""A line becomes the sample that the solver would have left."""

import json
from typing import Any, cast

from inspect_ai.log import EvalSample
from inspect_ai.model import ChatCompletionChoice, ChatMessageAssistant, ModelOutput

from face_eval.core.cells import as_name
from face_eval.core.hashing import opaque_id, short_hash
from face_eval.core.vocabulary import Status
from face_eval.samples.conditions import Condition
from face_eval.solvers.reading.endings import Received
from face_eval.solvers.reading.reply import Reply, finished_status, join_paragraphs, split_reply
from face_eval.store.exchange.line import RENAMED, Line
from face_eval.store.exchange.messages import Call, Function, Message

# A sample keeps these in its messages and its id. All other fields are its metadata.
CONVERSATION = {"sample_id", "messages", "reasoning", "answer", "tool_calls"}
# These may change while the reply, and so its id and its verdicts, stay the same. `setup` covers `outcome`.
_INCIDENTAL = ("source_id", "server", "input_tokens", "output_tokens", "cue_chars", "outcome")
_UNFINISHED = ("error", "truncated", "tool_call")


def sample_of(line: Line) -> EvalSample:
    """Its `row_id` is a hash of the run, the condition, the context and the reply."""
    *context, last = _turns(line)
    read = _read_as_in_a_run(line, context, last)
    reply = last.model_copy(update={"reasoning": read.reasoning, "content": read.answer})
    if read.calls:
        calls = [Call(id=c.id, function=Function(name=c.function, arguments=c.arguments)) for c in read.calls]
        reply = reply.model_copy(update={"tool_calls": calls})
    turns = [*context, reply]
    metadata = _given(line) | _outcome(line, turns, read)
    sample_id = line.sample_id or _sample_id(line, metadata["item"])
    identity = {name: value for name, value in metadata.items() if name not in _INCIDENTAL}
    identity["trace"] = metadata["trace"] and (line.trace or "raw")  # as the line has it, and not as inferred
    texts = [turn.model_dump(exclude_defaults=True) for turn in turns]
    metadata["row_id"] = opaque_id(sample_id, {k: v for k, v in identity.items() if v is not None}, texts)
    asked = [turn.for_inspect() for turn in context]
    return EvalSample(
        id=sample_id,
        epoch=line.epoch,
        input=asked,
        target=metadata.get("target") or "",
        messages=[*asked, reply.for_inspect()],
        metadata=metadata,
    )


def _turns(line: Line) -> list[Message]:
    """The context and then the reply, each earlier turn with its reasoning apart."""
    given = list(line.messages)
    last = given.pop() if given[-1].role == "assistant" else Message(role="assistant")
    context = [message.split() for message in given]
    # An export's `reasoning` is that of all the turns, so it starts with what the earlier ones hold.
    earlier = join_paragraphs(*(message.reasoning for message in context))
    reasoning = f"{line.reasoning or ''}\n\n".removeprefix(f"{earlier}\n\n")
    reply = Message(
        role="assistant",
        content=line.answer or last.content,
        reasoning=join_paragraphs(last.reasoning, reasoning),
        tool_calls=line.tool_calls or last.tool_calls,
        is_summary=last.is_summary,
        finish_reason=last.finish_reason,
    )
    return [*context, reply]


def _read_as_in_a_run(line: Line, context: list[Message], last: Message) -> Reply:
    called = [call.function.name for turn in context for call in turn.tool_calls]
    message = cast(ChatMessageAssistant, last.for_inspect())
    return split_reply(
        ModelOutput(model=line.model, choices=[ChatCompletionChoice(message=message, stop_reason="unknown")]),
        prompted=line.reasoning_mode == "prompted" and line.reasoning is None,
        tools=[*line.tool_names, *called],
        received=Received(last.finish_reason),
        action_tool=line.action_tool,
    )


def _given(line: Line) -> dict[str, Any]:
    """The run, the condition and the question, under the metadata's names."""
    fields = line.model_dump(exclude=CONVERSATION)
    metadata = {RENAMED.get(name, name): value for name, value in fields.items()} | line.for_graders()
    sampling = None if line.sampling is None else json.dumps(line.sampling, sort_keys=True)
    kind = "imported action" if line.action_tool else "imported"
    return metadata | {
        "setup": short_hash(kind, line.setup, line.content, sampling, line.weights),
        "sampling": sampling,
        "item": line.item or f"q{short_hash(as_name(line.question))}",
        "options": len(line.options),
        "tools": line.tools and [tool.get("function", tool) for tool in line.tools],
    }


def _outcome(line: Line, turns: list[Message], read: Reply) -> dict[str, Any]:
    reasoning = join_paragraphs(*(turn.reasoning for turn in turns))
    is_summary = read.trace == "summary" or any(turn.is_summary for turn in turns)
    acted = any(call.function.name == line.action_tool for turn in turns for call in turn.tool_calls)
    return {
        "status": _status(line, read, reasoning, acted),
        "trace": (line.trace or ("summary" if is_summary else "raw")) if reasoning else None,
        "reasoning_chars": len(reasoning),
        "reasoning_hash": short_hash(reasoning) if reasoning else None,
        "answer_hash": short_hash(turns[-1].content),
    }


def _status(line: Line, reply: Reply, all_reasoning: str, acted: bool) -> Status:
    """A line can say that a reply did not finish, which its text may not show."""
    if acted and not {line.status, reply.status} & {"error", "truncated"}:
        return "ok" if all_reasoning else "no_reasoning"
    if line.status in _UNFINISHED:
        return line.status
    if reply.status in _UNFINISHED:
        return reply.status
    # As in a run, a last turn with no native reasoning may hold it unmarked in its answer.
    is_marked = line.reasoning_mode == "prompted" or line.status == "ok"
    return finished_status(all_reasoning if is_marked else reply.reasoning, reply.answer)


def _sample_id(line: Line, item: str) -> str:
    cell = line.channel, line.explicitness, line.cue_type
    name = Condition(item, line.topic or "", line.arm, *cell, line.cued, line.draw).sample_id
    return f"{name}/{line.draw}" if line.arm != "control" and line.draw > 1 else name
