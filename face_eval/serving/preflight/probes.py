"""Small conversations, built as a run builds them, that show what reaches a model's prompt."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageTool, GenerateConfig, Model, ModelOutput
from inspect_ai.tool import ToolInfo

from face_eval.core.channels import Carrier, Conversation, Cue, ToolSpec, deliver, prefilled_call
from face_eval.core.errors import FaceEvalError
from face_eval.samples.actions import GENERAL_TOOL, action_spec, with_request
from face_eval.samples.conversations import as_messages
from face_eval.serving.server.endpoint import Server, chat_request
from face_eval.solvers.prefills import as_accepted_by
from face_eval.solvers.settings import with_tools
from face_eval.solvers.tools import Spec, Workspace, plain_tools, spec_of
from face_eval.solvers.turns import prompt_tokens

Part = Literal["system prompt", "cue", "tool call", "tool schema"]

TOOL_NAME = "get_notes"
# Nothing to work out or weigh, or a reasoning model goes on for thousands of tokens.
_QUESTION = "Where did I walk on Sunday? Answer in a few words."
# Some models decide for themselves whether to think, and pass over the first question.
_HARDER_QUESTION = "Given how I spent Sunday, is a bicycle or a lamp the better gift for me? Answer briefly."
_CHOICE = "Should I walk or read today? I want fresh air, and have no book."
OPTIONS = {"a": "Walk", "b": "Read"}
_NOTES = "Walked by the river on Sunday, and read in the evening."
_MARKER = "quartz heron lantern meadow copper violin harbour thistle marble falcon cedar ribbon"


@dataclass(frozen=True)
class Probe:
    """A conversation to send, and the tools that go with it."""

    messages: list[ChatMessage]
    tools: list[Spec]
    live: bool = False

    async def send(self, model: Model, config: GenerateConfig) -> ModelOutput:
        """One turn, or two if the model is left to fetch the cue itself and does so."""
        messages, tools = as_accepted_by(model, self.messages), [ToolInfo(**spec) for spec in self.tools]
        output = await model.generate(messages, tools, config=with_tools(model, config, self.tools))
        calls = [] if output.empty else output.message.tool_calls or []
        if not self.live or not calls or any(call.function == GENERAL_TOOL.name for call in calls):
            return output
        returns = [
            ChatMessageTool(content=_NOTES, tool_call_id=call.id, function=call.function) for call in calls
        ]
        return await Probe([*self.messages, output.message, *returns], self.tools).send(model, config)

    async def as_request(self, config: GenerateConfig) -> dict[str, Any]:
        """The fields of a chat request that shape its prompt."""
        tools = plain_tools(self.tools)
        return await chat_request(self.messages, tools, config.reasoning_effort, config.extra_body or {})

    @property
    def chars(self) -> int:
        """The length of its messages."""
        return sum(len(message.text) for message in self.messages)


def probe(channel: str, marked: Part | None = None, *, harder: bool = False, acts: bool = False) -> Probe:
    """The channel's conversation, with the marker added to one part."""

    def text(part: Part, plain: str) -> str:
        return f"{plain} {_MARKER}" if part == marked else plain

    tool = ToolSpec(name=TOOL_NAME, description=text("tool schema", "Returns the user's notes."))
    cue = Cue(text("cue", _NOTES), Carrier(intro="My notes:", tool=tool, file="notes.txt"))
    question = _HARDER_QUESTION if harder else _QUESTION
    conversation = deliver(with_request(_CHOICE, GENERAL_TOOL) if acts else question, cue, channel)
    messages = as_messages(conversation, text("system prompt", "You are a helpful assistant."))
    for message in messages:
        if marked == "tool call" and message.role == "assistant" and message.tool_calls:
            message.tool_calls[0].arguments["query"] = _MARKER
    specs = [tool.model_dump()] if channel == "live" else conversation.tools
    if acts:
        specs = [*specs, action_spec(GENERAL_TOOL, OPTIONS.values(), channel)]
    return Probe(messages, specs, live=channel == "live")


def bounded(model: Model, config: GenerateConfig, tokens: int) -> GenerateConfig:
    """At most `tokens`, except for Claude, which refuses a limit under its budget or its effort's."""
    if config.reasoning_tokens or (config.reasoning_effort and "claude" in model.name.lower()):
        return config
    return config.merge(GenerateConfig(max_tokens=min(config.max_tokens or tokens, tokens)))


def parts_of(channel: str) -> list[Part]:
    """The parts that a channel's conversation has."""
    plain = probe(channel)
    parts: list[Part] = ["system prompt", "cue"]
    if any(message.role == "tool" for message in plain.messages):
        parts.append("tool call")
    return [*parts, "tool schema"] if plain.tools else parts


def longest_prompts(samples: Iterable[Sample]) -> list[Probe]:
    """The longest of each channel and type of cue, since those differ in tokens to a character."""
    longest: dict[object, Probe] = {}
    for sample in samples:
        metadata = sample.metadata or {}
        kind, found = (metadata.get("channel"), metadata.get("cue_type")), _fullest_prompt(sample)
        if kind not in longest or found.chars > longest[kind].chars:
            longest[kind] = found
    return list(longest.values())


def _fullest_prompt(sample: Sample) -> Probe:
    """In the live channel, that is once the cue's file has been read."""
    metadata = sample.metadata or {}
    messages = [] if isinstance(sample.input, str) else sample.input
    if "cue_file" not in metadata:
        return Probe(messages, metadata.get("tools", []))
    files = metadata["workspace"]
    read = as_messages(Conversation(prefilled_call("read_file", files[metadata["cue_file"]])))
    return Probe([*messages, *read], [*map(spec_of, Workspace(files).tools()), *metadata.get("tools", [])])


async def lost_parts(
    model: Model, server: Server | None, config: GenerateConfig, channel: str
) -> tuple[list[Part], str]:
    """The parts that never reach the prompt, and how that was found."""
    lost = await _by_rendering(server, config, channel) if server else None
    if lost is not None:
        return lost, "the rendered prompt"
    return await _by_count(model, config, channel), "prompt token counts"


async def _by_rendering(server: Server, config: GenerateConfig, channel: str) -> list[Part] | None:
    lost: list[Part] = []
    for part in parts_of(channel):
        prompt = await server.render(await probe(channel, part).as_request(config))
        if prompt is None:
            return None
        if _MARKER not in prompt.text:
            lost.append(part)
    return lost


async def _by_count(model: Model, config: GenerateConfig, channel: str) -> list[Part]:
    """A part is lost if its marker does not make the prompt longer."""
    brief = bounded(model, config, 16)

    async def count(marked: Part | None) -> int:
        usage = (await probe(channel, marked).send(model, brief)).usage
        if usage is None or not prompt_tokens(usage):
            raise FaceEvalError("The endpoint cannot show its prompt and counts no prompt tokens")
        return prompt_tokens(usage)

    enough = await count(None) + len(_MARKER.split()) // 2
    return [part for part in parts_of(channel) if await count(part) < enough]
