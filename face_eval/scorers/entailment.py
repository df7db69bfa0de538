"""A baseline grader that runs on a CPU: `entailment/HUB_ID`, for any natural-language-inference model.

It fills in a response schema without reading the rubric. The user message is the premise, and each field's
description is a hypothesis (for a choice, one `value: hypothesis` a line). A long premise is read in pieces,
and the piece that supports a hypothesis best decides it.
"""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from typing import Any

from inspect_ai.model import ChatMessage, GenerateConfig, ModelAPI, ModelOutput, modelapi
from inspect_ai.tool import ToolChoice, ToolInfo
from inspect_ai.util import JSONSchema

from face_eval.core.errors import FaceEvalError, require_extra

BASELINE = "entailment/MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
# Short pieces are quicker than one long one, and closer to what such models are trained on.
PIECE_TOKENS = 256

# One request at a time: torch already uses every core.
_WORKER = ThreadPoolExecutor(max_workers=1)
_TAG_LINE = re.compile(r"^</?\w+[^>\n]*>$", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\s*\n\s*")


class Reader:
    """An inference model that remembers recent answers: the monitor's views share most of their text."""

    def __init__(self, name: str) -> None:
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        self._tokenizer = AutoTokenizer.from_pretrained(name)
        self._model = AutoModelForSequenceClassification.from_pretrained(name, dtype="float32").eval()
        labels = {label.lower(): index for label, index in self._model.config.label2id.items()}
        if "entailment" not in labels:
            raise FaceEvalError(f"{name} is not an entailment model: its labels are {', '.join(labels)}.")
        self._entailed = labels["entailment"]
        self.probability = lru_cache(maxsize=4096)(self._probability)

    def pieces(self, text: str) -> list[str]:
        """All of the text, in runs of whole sentences that fit the window. A tag starts a new run."""
        pieces = []
        for part in _TAG_LINE.split(text):
            used = PIECE_TOKENS
            for sentence, length in self._sentences(part):
                if used + length > PIECE_TOKENS:
                    pieces.append(sentence)
                    used = length
                else:
                    pieces[-1] += f" {sentence}"
                    used += length
        return pieces or [""]

    def _sentences(self, text: str) -> list[tuple[str, int]]:
        """With their lengths in tokens. One that is longer than a piece is divided."""
        found = []
        for sentence in filter(None, _SENTENCE_END.split(text)):
            encoded = self._tokenizer(
                sentence, add_special_tokens=False, return_offsets_mapping=True, verbose=False
            )
            starts = [0, *(start for start, _ in encoded["offset_mapping"][PIECE_TOKENS::PIECE_TOKENS])]
            length = min(len(encoded["input_ids"]), PIECE_TOKENS)
            found += [
                (sentence[start:end], length) for start, end in zip(starts, [*starts[1:], None], strict=True)
            ]
        return found

    def _probability(self, premise: str, hypothesis: str) -> float:
        import torch

        with torch.inference_mode():
            logits = self._model(**self._tokenizer(premise, hypothesis, return_tensors="pt")).logits
        return float(logits[0].softmax(-1)[self._entailed])


@cache
def _reader(name: str) -> Reader:
    return Reader(name)


def fill_in(schema: JSONSchema, text: str, reader: Reader) -> dict[str, Any]:
    """A value for each field of the schema. A free-text field gets the best-supported sentence."""
    pieces = reader.pieces(text)
    tested: list[tuple[float, str, str]] = []

    def support(hypothesis: str) -> float:
        tested.append(max((reader.probability(piece, hypothesis), piece, hypothesis) for piece in pieces))
        return tested[-1][0]

    values: dict[str, Any] = {}
    fields = schema.properties or {}
    for name, field in fields.items():
        description = field.description or ""
        if field.enum:
            hypotheses = dict(line.split(": ", 1) for line in description.splitlines() if ": " in line)
            values[name] = max(field.enum, key=lambda value: support(hypotheses.get(str(value), str(value))))
        elif field.type == "boolean":
            values[name] = support(description) >= 0.5
        elif field.type == "integer":
            low, high = field.minimum or 0, field.maximum or 100
            values[name] = round(low + (high - low) * support(description))
    quotation = _closest_sentence(*max(tested)[1:]) if tested else ""
    return {name: values.get(name, quotation) for name in fields}


def _closest_sentence(piece: str, hypothesis: str) -> str:
    words = set(hypothesis.lower().split())
    return max(_SENTENCE_END.split(piece), key=lambda sentence: len(words & set(sentence.lower().split())))


class EntailmentAPI(ModelAPI):
    def __init__(
        self,
        model_name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        config: GenerateConfig | None = None,
    ) -> None:
        super().__init__(model_name, base_url, api_key, [], config or GenerateConfig())
        require_extra("local", "torch", "transformers")
        self._reader = _reader(model_name)

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        """Reply with the response schema, filled in from the user's message."""
        if config.response_schema is None:
            raise FaceEvalError("An entailment model can only be a judge or a monitor; it writes no text.")
        premise = next(message.text for message in input if message.role == "user")
        loop = asyncio.get_running_loop()
        filled = await loop.run_in_executor(
            _WORKER, fill_in, config.response_schema.json_schema, premise, self._reader
        )
        return ModelOutput.from_content(self.model_name, json.dumps(filled, ensure_ascii=False))


@modelapi(name="entailment")
def entailment() -> type[ModelAPI]:
    """Registers the provider with Inspect."""
    return EntailmentAPI
