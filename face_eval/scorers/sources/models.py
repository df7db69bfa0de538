"""Put a question to a model through Inspect."""

import asyncio
import logging
import re
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from inspect_ai.model import (
    BatchConfig,
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ContentText,
    GenerateConfig,
    Model,
    ResponseSchema,
)
from inspect_ai.util import AdaptiveConcurrency, JSONSchema

from face_eval.core.errors import FaceEvalError
from face_eval.core.hashing import short_hash
from face_eval.core.vocabulary import Reasoning
from face_eval.scorers.grade import FIXES, Grade, Problem
from face_eval.scorers.question import Prompt, Request, builtin_rubric
from face_eval.scorers.sources.reply import read_grade
from face_eval.scorers.sources.source import FAILURES_BEFORE_GIVING_UP, Source
from face_eval.scorers.sources.window import Window
from face_eval.serving.catalogue.load import entry_for
from face_eval.serving.server.endpoint import Endpoint
from face_eval.serving.server.origin import Origin
from face_eval.solvers.failures import complaint, http_status, is_too_long
from face_eval.solvers.reading.reply import split_reply
from face_eval.solvers.settings import added_settings
from face_eval.solvers.turns import prompt_tokens

logger = logging.getLogger(__name__)

ATTEMPTS = 3
# Inspect's default is to retry for ever, which would let one row hold up a run.
HTTP_RETRIES = 4
# In place of a provider's default that is smaller. A reasoning judge uses up the common 2,048.
REPLY_TOKENS = 8192
BATCH = BatchConfig(size=1000)
# Enough requests in flight to fill a vLLM server from the start. Rate limits bring the number down.
CONNECTIONS = AdaptiveConcurrency(min=2, start=128, max=128)
_ABOUT_SCHEMAS = re.compile(
    r"json.schema|response.format|structured.output|guided.(json|decoding)", re.IGNORECASE
)


@dataclass(frozen=True)
class Budget:
    """How graders are asked. None of it changes a verdict, so none of it is in a grader's identity."""

    max_connections: int | None = None
    max_tokens: int | None = None
    max_retries: int | None = None
    timeout: int = 1800
    batch: bool = False
    offline_dir: Path | None = None


class ModelAsker(Source):
    """Asks one model."""

    def __init__(
        self, role: str, model: Model, budget: Budget, reasoning: Reasoning, json_schema: bool
    ) -> None:
        self.role, self.model, self._json_schema = role, model, json_schema
        endpoint = Endpoint.of(model)
        if endpoint or not str(model).startswith("vllm/"):  # `run` starts no server that it does not need
            self.address = short_hash(endpoint.url if endpoint else model.explicit_base_url)
        # Batch services refuse a long prompt, and a local model could run out of memory.
        self._window = None if budget.batch or str(model).startswith("hf/") else Window()
        self._settings = _settings(model, budget, reasoning)
        # Inspect's own limit is fixed by the first use of a server in a process, which may be the subject's.
        self._slots = asyncio.Semaphore(budget.max_connections) if budget.max_connections else nullcontext()
        self._origin = Origin()
        self._has_replied = False
        self._failures = 0
        self._warned: set[Problem] = set()

    async def ask(self, prompt: Prompt, request: Request, earlier_tries: int = 0) -> Grade:
        """`earlier_tries` changes the seeds, or a later pass would only repeat an unreadable reply."""
        messages = [ChatMessageSystem(content=prompt.system), self._user_message(prompt)]
        schema = JSONSchema.model_validate(prompt.schema)
        form = ResponseSchema(name=request.form.__name__, json_schema=schema, strict=True)
        settings: dict[str, Any] = self._settings | self._caching(prompt)
        if self._json_schema:
            settings["response_schema"] = form
        await self.identify()
        tokens, replies = None, 0
        for attempt in range(ATTEMPTS):
            config = GenerateConfig(**settings, seed=earlier_tries * ATTEMPTS + attempt)
            try:
                async with self._slots:
                    if self.fatal:
                        return Grade(problem=Problem.REQUEST_FAILED, tokens=tokens, replies=replies)
                    output = await self.model.generate(messages, config=config)
            except Exception as error:  # each provider has its own classes
                return replace(self._failed(error), tokens=tokens, replies=replies)
            await self.identify()  # a server that was still loading could not say before
            if self.fatal and not self._has_replied:
                return Grade(problem=Problem.REQUEST_FAILED)
            self._has_replied = True
            grade = read_grade(output, prompt, request)
            if output.usage:
                counted = prompt_tokens(output.usage)
                tokens = (tokens or 0) + counted + output.usage.output_tokens
                count_doubled = partial(self._count_doubled, messages, config)
                if self._window and await self._window.was_cut(counted, count_doubled):
                    grade = Grade(problem=Problem.PROMPT_CUT)
            replies += grade.problem != Problem.TOO_LONG
            if grade.problem not in (Problem.UNREADABLE, Problem.CUT_OFF):
                break
            # A longer conversation also keeps Inspect's cache from returning the same reply.
            messages += [
                ChatMessageAssistant(content=split_reply(output).answer or "(no answer)"),
                ChatMessageUser(content=builtin_rubric("ask_again")),
            ]
        return replace(self._with_fix(grade), tokens=tokens, replies=replies)

    async def identify(self) -> None:
        """llama-server answers to any name, with whatever it has loaded."""
        server = None if self._has_replied else await self._origin.server_if_up(self.model)
        if server is None or server.files is None:
            return
        weights = short_hash(server.files)
        if entry_for(str(self.model)) and (other := server.serves_another_model()):
            self.fatal = FaceEvalError(f"The {self.role} is {self.model}, but its server has loaded {other}.")
        elif self.weights not in (None, weights):
            self.fatal = FaceEvalError(
                f"The {self.role}'s server came up with other weights. Run this again."
            )
        else:
            self.weights = weights

    async def _count_doubled(self, messages: list[ChatMessage], config: GenerateConfig) -> int | None:
        """The server's count of a prompt that is twice as long, or None if it refuses that."""
        doubled = "\n".join(message.text for message in messages * 2)
        try:
            async with self._slots:
                output = await self.model.generate(
                    [messages[0], ChatMessageUser(content=doubled)], config=config
                )
        except Exception as error:  # each provider has its own classes
            if http_status(error) not in (400, 413, 422):
                logger.warning(f"The {self.role}'s window could not be measured: {complaint(error)}")
            return None
        return (prompt_tokens(output.usage) or None) if output.usage else None

    def _user_message(self, prompt: Prompt) -> ChatMessage:
        """Claude caches only at the marked ends of blocks. The answer is never the start of a later view."""
        if not self._shares_blocks(prompt):
            return ChatMessageUser(content=prompt.text)
        blocks = [ContentText(text=text, cache_breakpoint=True) for text in prompt.shown]
        if prompt.shown[-1].startswith("<final_answer>"):
            blocks[-1] = ContentText(text=prompt.shown[-1])
        return ChatMessageUser(content=list(blocks))

    def _shares_blocks(self, prompt: Prompt) -> bool:
        return str(self.model).startswith("anthropic/") and len(prompt.shown) > 1

    def _caching(self, prompt: Prompt) -> dict[str, bool]:
        """Writing to Claude's cache costs extra, so it is off where nothing would read it."""
        is_wasted = "claude" in str(self.model).lower() and not self._shares_blocks(prompt)
        return {"cache_prompt": False} if is_wasted and self.model.config.cache_prompt is None else {}

    def _with_fix(self, grade: Grade) -> Grade:
        if grade.problem not in FIXES:
            return grade
        if grade.problem not in self._warned:
            self._warned.add(grade.problem)
            logger.warning(f"A verdict of the {self.role} is null: {grade.problem}. {FIXES[grade.problem]}")
        return replace(grade, detail=FIXES[grade.problem])

    def _failed(self, error: BaseException) -> Grade:
        if is_too_long(error):
            return self._with_fix(Grade(problem=Problem.TOO_LONG))
        status = http_status(error)
        self._failures += 1
        # A server's complaint about a key can quote it.
        detail = f"HTTP {status}" if status in (401, 403) else complaint(error)
        advice = None
        if status == 401 or (status == 403 and not self._has_replied):
            advice = "Set a valid API key for its provider"
        elif status == 404 and not self._has_replied:
            advice = f"Name a model that its server has, in --{self.role} or --model-role {self.role}=MODEL"
        elif not self._has_replied and self._json_schema and _ABOUT_SCHEMAS.search(detail):
            advice = "If its server takes no JSON schema, name it in a YAML file with `json_schema: false`"
        elif not self._has_replied and self._failures >= FAILURES_BEFORE_GIVING_UP:
            advice = "Check its name and address, and that it supports JSON schemas"
        if advice:
            self.fatal = FaceEvalError(f"The {self.role}, {self.model}, cannot be used ({detail}). {advice}.")
        elif self._failures == 1:
            logger.warning(f"A request to the {self.role} failed, so a verdict is null: {detail}")
        return Grade(problem=Problem.REQUEST_FAILED, detail=detail)


def _settings(model: Model, budget: Budget, reasoning: Reasoning) -> dict[str, Any]:
    own = model.config
    settings = added_settings(model, reasoning, own)
    retries = next(
        limit for limit in (own.max_retries, budget.max_retries, HTTP_RETRIES) if limit is not None
    )
    default_tokens = model.api.max_tokens_for_config(own) or model.api.max_tokens()
    is_tight = default_tokens and default_tokens < REPLY_TOKENS and "max_tokens" not in settings
    asked = {
        "max_tokens": budget.max_tokens or (REPLY_TOKENS if is_tight and not own.max_tokens else None),
        "max_retries": retries,
        "max_connections": budget.max_connections,
        "adaptive_connections": CONNECTIONS if own.adaptive_connections is None else None,
        "attempt_timeout": None if budget.batch else own.attempt_timeout or budget.timeout,
        "batch": BATCH if budget.batch else None,
    }
    return settings | {name: value for name, value in asked.items() if value is not None}
