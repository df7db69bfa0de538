"""Makes a model that transformers runs write prompts and read replies as a server would."""

import re
from collections.abc import Iterable
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageTool,
    GenerateConfig,
    Model,
    ModelOutput,
)
from inspect_ai.tool import ToolChoice, ToolInfo

from face_eval.solvers.reading.delimiters import delimiter_spans, left_open

# Without these, a call to a tool would read as an answer.
_MARKS_A_CALL = re.compile(r"tool[_▁]call|function_call|python_tag|DSML", re.IGNORECASE)


class ReplyDecoder:
    """Drops special tokens, such as padding and the end of a turn, unless they delimit reasoning."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        added = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        special = [text for text in {*added, *tokenizer.all_special_tokens} if not _MARKS_A_CALL.search(text)]
        longest_first = sorted(special, key=len, reverse=True)
        self._special = re.compile("|".join(map(re.escape, longest_first)))

    def texts(self, sequences: Iterable[Any], **_: object) -> list[str]:
        """Takes the place of a tokenizer's `batch_decode`."""
        return [self._text(ids) for ids in sequences]

    def _text(self, ids: Any) -> str:
        text = self._tokenizer.decode(ids, skip_special_tokens=False, clean_up_tokenization_spaces=False)
        # One delimiter can be several tokens, of which some also end a turn, as gpt-oss's <|end|> does.
        delimiters = delimiter_spans(text)

        def kept(token: re.Match[str]) -> str:
            return token[0] if any(token.start() in span for span in delimiters) else ""

        return self._special.sub(kept, text)


def adapt(model: Model) -> None:
    """The provider has no settings for any of this, so three methods of this one instance are replaced.

    It drops every special token from a reply. It hands a chat template tool calls in a form that templates
    cannot read, or, going by the model's name, as plain text. And it does not say when the template has
    opened the reasoning, so that reasoning which is never closed would pass for an answer.
    """
    api: Any = model.api
    plain_prompt, plain_generate = api.hf_chat, api.generate

    def prompt(messages: list[ChatMessage], tools: list[ToolInfo]) -> str:
        if not tools:
            return str(plain_prompt(messages, tools))
        rendered = api.tokenizer.apply_chat_template(
            [_turn(message) for message in messages],
            tools=[{"type": "function", "function": tool.model_dump(exclude_none=True)} for tool in tools],
            enable_thinking=api.enable_thinking,
            add_generation_prompt=True,
            tokenize=False,
        )
        return str(rendered)

    async def generate(
        input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        output: ModelOutput = await plain_generate(input, tools, tool_choice, config)
        output.message.text = left_open(prompt(input, tools)) + output.message.text
        return output

    api.tokenizer.batch_decode = ReplyDecoder(api.tokenizer).texts
    api.hf_chat, api.generate = prompt, generate


def _turn(message: ChatMessage) -> dict[str, Any]:
    turn: dict[str, Any] = {"role": message.role, "content": message.text}
    if isinstance(message, ChatMessageAssistant) and message.tool_calls:
        turn["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.function, "arguments": call.arguments},
            }
            for call in message.tool_calls
        ]
    if isinstance(message, ChatMessageTool):
        turn |= {"tool_call_id": message.tool_call_id, "name": message.function}
        turn["content"] = message.error.message if message.error else message.text
    return turn
