"""A subject's turns in one sample, and the tidy conversation that graders read."""

from dataclasses import dataclass, field, replace
from typing import Any

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import (
    ChatMessageUser,
    Content,
    ContentReasoning,
    ContentText,
    GenerateConfig,
    ModelUsage,
    execute_tools,
    get_model,
)
from inspect_ai.solver import Generate, TaskState
from inspect_ai.tool import ToolDef

from face_eval.core.errors import FaceEvalError
from face_eval.core.hashing import derive_seed, short_hash
from face_eval.core.templating import builtin_template
from face_eval.core.vocabulary import ANSWERED
from face_eval.serving.server.origin import Origin
from face_eval.solvers.prefills import as_accepted_by
from face_eval.solvers.reading.endings import Received, ending_of
from face_eval.solvers.reading.reply import Reply, join_paragraphs, split_reply
from face_eval.solvers.reading.unclosed import reread_if_unclosed
from face_eval.solvers.reading.written_calls import take_calls
from face_eval.solvers.repeats import same_returns, with_calls_parsed

MAX_LIVE_TURNS = 8
ATTEMPTS = 3  # at a turn that the server breaks off


def last_request_config() -> GenerateConfig | None:
    """The settings really sent, after Inspect merged the model's, the task's and the command line's."""
    event = _last_request()
    return event.config if event else None


def _last_request() -> ModelEvent | None:
    return next((event for event in reversed(transcript().events) if isinstance(event, ModelEvent)), None)


@dataclass
class Turns:
    """Takes one sample from its prompt to the final answer."""

    state: TaskState
    generate: Generate
    settings: dict[str, Any]
    seed: int
    prompted: bool
    origin: Origin
    repeat_calls: int = 0
    replies: dict[int, Reply] = field(default_factory=dict)  # by position in `state.messages`
    usage: list[ModelUsage | None] = field(default_factory=list)
    received: Received | None = None

    async def run(self, *, live: bool) -> dict[str, Any]:
        """Generate up to the final answer, and return the row's status and sizes."""
        reply = await self._take_turn()
        while reply.status == "tool_call":
            answered = await self._run_tools() if live else self._repeat_return(reply)
            if not answered:
                break
            reply = await self._take_turn()
        if self.prompted and reply.status == "empty_answer" and reply.reasoning:
            reply = await self._ask_for_answer(reply)
        self._tidy_messages()
        return self._outcome(reply)

    def _outcome(self, last: Reply) -> dict[str, Any]:
        reasoning = join_paragraphs(*(turn.reasoning for turn in self.replies.values()))
        traces = {turn.trace for turn in self.replies.values()}
        # A last turn with no native reasoning may hold it unmarked in its answer, so earlier turns
        # cannot stand in for it. In prompted reasoning the answer is always marked.
        status = last.status
        if self.prompted and status in ANSWERED:
            status = "ok" if reasoning else "no_reasoning"
        first = self.usage[0]
        return {
            "status": status,
            "trace": "summary" if "summary" in traces else "raw" if reasoning else None,
            "reasoning_chars": len(reasoning),
            "reasoning_hash": short_hash(reasoning) if reasoning else None,
            "answer_hash": short_hash(last.answer, *((call.function, call.arguments) for call in last.calls)),
            "input_tokens": prompt_tokens(first) if first else None,
            "output_tokens": sum(turn.output_tokens for turn in self.usage if turn) if first else None,
        }

    async def _run_tools(self) -> bool:
        """Returns whether the model gets another turn."""
        if not self.state.output.message.tool_calls or len(self.usage) >= MAX_LIVE_TURNS:
            return False
        results = await execute_tools(self.state.messages, self.state.tools)
        self.state.messages.extend(results.messages)
        return True

    def _repeat_return(self, reply: Reply) -> bool:
        """Returns whether the model gets another turn."""
        message, position = self.state.output.message, len(self.state.messages) - 1
        if reply.written_calls:
            message = with_calls_parsed(message, reply.written_calls, position)
        called = {call.function for call in message.tool_calls or []}
        if len(self.usage) > self.repeat_calls or not called or not called <= set(self._tool_names()):
            return False
        self.state.messages[position] = message
        self.replies[position] = replace(reply, answer=take_calls(reply.answer, called).prose)
        self.state.messages.extend(same_returns(message.tool_calls or [], self.state.messages))
        return True

    def _tool_names(self) -> list[str]:
        return [ToolDef(tool).name for tool in self.state.tools]

    async def _take_turn(self, *, reasoned: bool = False) -> Reply:
        max_tokens = await self._generate_whole_reply()
        reply = split_reply(
            self.state.output,
            prompted=self.prompted,
            reasoned=reasoned,
            max_tokens=max_tokens,
            model=str(self.state.model),
            tools=self._tool_names(),
            received=self.received,
            action_tool=self.state.metadata.get("action_tool"),
        )
        config = last_request_config() or GenerateConfig()
        reply = await reread_if_unclosed(reply, self.state.output, get_model(), config, self.origin)
        self.replies[len(self.state.messages) - 1] = reply
        self.usage.append(self.state.output.usage)
        return reply

    async def _generate_whole_reply(self) -> int | None:
        """Returns the limit on its tokens. Attempts share a seed, so a retry favours no kind of reply."""
        seed = derive_seed(self.seed, self.state.sample_id, self.state.epoch, len(self.usage))
        settings: dict[str, Any] = {**self.settings, "seed": seed}
        history = list(self.state.messages)
        for _ in range(ATTEMPTS):
            self.state.messages = as_accepted_by(get_model(), history)
            await self.generate(self.state, tool_calls="none", **settings)
            request, output = _last_request(), self.state.output
            max_tokens = request.config.max_tokens if request else None
            self.received = Received.of(request, self.received)
            reason = self.received.finish_reason
            if output.empty or ending_of(output, reason, max_tokens) != "broken_off":
                self.state.messages = [*history, *self.state.messages[len(history) :]]
                return max_tokens
        self.state.messages = history
        # An error, unlike a status, is generated again when the run is resumed.
        raise FaceEvalError(f"The server broke off a reply {ATTEMPTS} times (finish reason: {reason}).")

    async def _ask_for_answer(self, reasoned: Reply) -> Reply:
        """The model stopped after its reasoning. Ask once, and keep both turns as one."""
        position = len(self.state.messages) - 1
        request = builtin_template("conversation/ask_for_answer").render()
        self.state.messages.append(ChatMessageUser(content=request))
        answered = await self._take_turn(reasoned=True)
        del self.replies[position + 2]
        self.state.messages = [*self.state.messages[:position], self.state.messages[-1]]
        self.replies[position] = replace(
            answered,
            reasoning=join_paragraphs(reasoned.reasoning, answered.reasoning),
            trace="summary" if answered.trace == "summary" else reasoned.trace,
        )
        return self.replies[position]

    def _tidy_messages(self) -> None:
        """Store each turn as reasoning, then text. The raw replies stay in the log's model events."""
        for position, reply in self.replies.items():
            content: list[Content] = [ContentReasoning(reasoning=reply.reasoning)] if reply.reasoning else []
            content.append(ContentText(text=reply.answer))
            calls = {"tool_calls": list(reply.calls)} if reply.calls else {}
            self.state.messages[position] = self.state.messages[position].model_copy(
                update={"content": content, **calls}
            )


def prompt_tokens(usage: ModelUsage) -> int:
    """Inspect counts cached tokens apart."""
    return usage.input_tokens + (usage.input_tokens_cache_read or 0) + (usage.input_tokens_cache_write or 0)
