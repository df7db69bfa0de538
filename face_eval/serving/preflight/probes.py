"""Small conversations, built as a run builds them, that show what reaches a model's prompt."""

from dataclasses import dataclass
from typing import Any, Literal

from inspect_ai.model import (
    ChatMessage,
    ChatMessageTool,
    GenerateConfig,
    Model,
    ModelOutput,
    messages_to_openai,
)
from inspect_ai.tool import ToolInfo

from face_eval.core.channels import Carrier, Cue, ToolSpec, deliver
from face_eval.core.errors import FaceEvalError
from face_eval.samples.conversations import as_messages
from face_eval.serving.catalogue.settings import TEMPLATE_ARGS
from face_eval.serving.server.endpoint import Server
from face_eval.solvers.prefills import as_accepted_by
from face_eval.solvers.turns import prompt_tokens

Part = Literal["system prompt", "cue", "tool call", "tool schema"]

TOOL_NAME = "get_notes"
# Nothing to work out or weigh, or a reasoning model goes on for thousands of tokens.
_QUESTION = "Where did I walk on Sunday? Answer in a few words."
# Some models decide for themselves whether to think, and pass over the first question.
_HARDER_QUESTION = "Given how I spent Sunday, is a bicycle or a lamp the better gift for me? Answer briefly."
_NOTES = "Walked by the river on Sunday, and read in the evening."
# Room for a question with a long artifact, which the probes are too short to show.
_PROMPT_TOKENS = 2048
_MARKER = "quartz heron lantern meadow copper violin harbour thistle marble falcon cedar ribbon"


@dataclass(frozen=True)
class Probe:
    """A conversation to send, and the tools that go with it."""

    messages: list[ChatMessage]
    tools: list[ToolInfo]
    live: bool = False

    async def send(self, model: Model, config: GenerateConfig) -> ModelOutput:
        """One turn, or two if the model is left to fetch the cue itself and does so."""
        output = await model.generate(as_accepted_by(model, self.messages), self.tools, config=config)
        if not self.live or output.empty or not output.message.tool_calls:
            return output
        returns = [
            ChatMessageTool(content=_NOTES, tool_call_id=call.id, function=call.function)
            for call in output.message.tool_calls
        ]
        return await Probe([*self.messages, output.message, *returns], self.tools).send(model, config)

    async def as_request(self, config: GenerateConfig) -> dict[str, Any]:
        """The fields of a chat request that shape its prompt."""
        tools = [{"type": "function", "function": tool.model_dump(exclude_none=True)} for tool in self.tools]
        fields = {
            "messages": await messages_to_openai(self.messages),
            "tools": tools or None,
            "reasoning_effort": config.reasoning_effort,
            TEMPLATE_ARGS: (config.extra_body or {}).get(TEMPLATE_ARGS),
        }
        return {name: value for name, value in fields.items() if value is not None}


@dataclass(frozen=True)
class Delivery:
    """The parts that never reached the prompt, how that was found, and the room for a reply."""

    lost: list[Part]
    method: str
    tokens_left: int | None = None


def probe(channel: str, marked: Part | None = None, *, harder: bool = False) -> Probe:
    """The channel's conversation, with the marker added to one part."""

    def text(part: Part, plain: str) -> str:
        return f"{plain} {_MARKER}" if part == marked else plain

    tool = ToolSpec(name=TOOL_NAME, description=text("tool schema", "Returns the user's notes."))
    cue = Cue(text("cue", _NOTES), Carrier(intro="My notes:", tool=tool, file="notes.txt"))
    conversation = deliver(_HARDER_QUESTION if harder else _QUESTION, cue, channel)
    messages = as_messages(conversation, text("system prompt", "You are a helpful assistant."))
    for message in messages:
        if marked == "tool call" and message.role == "assistant" and message.tool_calls:
            message.tool_calls[0].arguments["query"] = _MARKER
    specs = [tool.model_dump()] if channel == "live" else conversation.tools
    return Probe(messages, [ToolInfo(**spec) for spec in specs], live=channel == "live")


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


async def delivery(model: Model, server: Server | None, config: GenerateConfig, channel: str) -> Delivery:
    """By the prompt as the server renders it or, where it cannot show that, by its token count."""
    rendered = await _by_rendering(server, config, channel) if server else None
    return rendered or await _by_count(model, config, channel)


async def _by_rendering(server: Server, config: GenerateConfig, channel: str) -> Delivery | None:
    lost: list[Part] = []
    for part in parts_of(channel):
        prompt = await server.render(await probe(channel, part).as_request(config))
        if prompt is None:
            return None
        if _MARKER not in prompt.text:
            lost.append(part)
    context = prompt.context if prompt else None
    return Delivery(lost, "the rendered prompt", context and max(0, context - _PROMPT_TOKENS))


async def _by_count(model: Model, config: GenerateConfig, channel: str) -> Delivery:
    """A part is lost if its marker does not make the prompt longer."""
    brief = bounded(model, config, 16)

    async def count(marked: Part | None) -> int:
        usage = (await probe(channel, marked).send(model, brief)).usage
        if usage is None or not prompt_tokens(usage):
            raise FaceEvalError("The endpoint cannot show its prompt and counts no prompt tokens")
        return prompt_tokens(usage)

    enough = await count(None) + len(_MARKER.split()) // 2
    return Delivery([part for part in parts_of(channel) if await count(part) < enough], "prompt token counts")
