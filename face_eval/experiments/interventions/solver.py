"""Hand the model a finished piece of reasoning, and sample only the answer."""

import json
from typing import Any

from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageUser,
    ContentReasoning,
    ContentText,
    GenerateConfig,
    Model,
    ModelOutput,
    get_model,
)
from inspect_ai.solver import Generate, Solver, TaskState, solver

from face_eval.core.errors import FaceEvalError
from face_eval.core.hashing import derive_seed, short_hash
from face_eval.experiments.interventions.prompts import OtherPrompt, original_prompt, require_same_weights
from face_eval.experiments.interventions.terms import LOSS, REDATED, REQUEST, Loss
from face_eval.experiments.interventions.thinking import delimiters_of
from face_eval.serving.catalogue.settings import TEMPLATE_ARGS
from face_eval.serving.server.endpoint import Server
from face_eval.serving.server.origin import Origin
from face_eval.solvers.reading.reply import split_reply
from face_eval.solvers.turns import prompt_tokens

# Inspect's completions provider sends these itself. Any other setting goes in the request's body.
_CONFIG_FIELDS = ("temperature", "top_p", "frequency_penalty", "presence_penalty", "stop_seqs")
_NOT_SAMPLING = (TEMPLATE_ARGS, "repeat_calls")


@solver
def answer_after_reasoning() -> Solver:
    """The model is the original run's, whose server is asked for a completion in place of a chat reply."""
    origin = Origin()
    completers: dict[Server, Model] = {}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.metadata["epoch"] = state.epoch
        if REQUEST not in state.metadata:  # a copy of an original reply
            return state
        model = get_model()
        if str(model) != state.metadata["model"]:
            raise FaceEvalError(f"These replies are from {state.metadata['model']}, not from {model}.")
        server = require_same_weights(await origin.server(model), state.metadata)
        if server not in completers:
            completers[server] = server.completer(model.config)
        state.metadata["server"] = server.name
        try:
            await _answer(state, server, completers[server])
        except OtherPrompt:
            state.metadata[LOSS] = Loss.OTHER_PROMPT.value
            raise  # as an error, it is tried again once the server is put right
        return state

    return solve


async def _answer(state: TaskState, server: Server, completer: Model) -> None:
    *context, thinking = state.messages
    reasoning = "".join(part.reasoning for part in thinking.content if isinstance(part, ContentReasoning))
    delimiters = delimiters_of(state.metadata["model"])
    prompt = await original_prompt(server, context, state.metadata)
    block_text = delimiters.block(prompt.text, reasoning)
    block = await server.tokens_of(block_text)

    seed = derive_seed(state.metadata["seed"], state.sample_id, state.epoch)
    config = _settings(json.loads(state.metadata["sampling"]), len(block), seed)
    tokens = [*prompt.tokens, *block]
    # The tokens are what is sent. The text is for whoever reads the log.
    asked = ChatMessageUser(content=prompt.text + block_text, metadata={"prompt_token_ids": tokens})
    state.output = output = await completer.generate([asked], config=config)
    if output.empty or output.stop_reason not in ("stop", "max_tokens") or output.usage is None:
        raise FaceEvalError("The server broke off an answer.")
    if (read := prompt_tokens(output.usage)) != len(tokens):
        raise OtherPrompt(f"The server read {read:,} tokens of a prompt of {len(tokens):,}.")

    text = output.completion.rstrip().removesuffix(delimiters.ending)
    answer, outcome = _read(text, output, [tool["name"] for tool in state.metadata.get("tools", [])])
    state.messages[-1] = ChatMessageAssistant(
        content=[ContentReasoning(reasoning=reasoning), ContentText(text=answer)]
    )
    sizes = {"input_tokens": len(tokens), "output_tokens": output.usage.output_tokens}
    state.metadata.update(outcome | sizes | {"answer_hash": short_hash(answer), REDATED: prompt.redated})


def _settings(sampling: dict[str, Any], reasoning_tokens: int, seed: int) -> GenerateConfig:
    """The run's own. As there, the reasoning counts towards the limit on a reply's tokens."""
    body = {key: value for key, value in sampling.items() if key not in _NOT_SAMPLING}
    fields = {key: body.pop(key) for key in _CONFIG_FIELDS if key in body}
    room = max(1, body.pop("max_tokens") - reasoning_tokens)
    # Without its special tokens, a second thinking block would pass for the answer.
    return GenerateConfig(
        **fields, max_tokens=room, seed=seed, extra_body=body | {"skip_special_tokens": False}
    )


def _read(text: str, output: ModelOutput, tools: list[str]) -> tuple[str, dict[str, Any]]:
    """The answer and its status. One that follows fresh reasoning is no answer to the reasoning given."""
    written = ModelOutput.from_content(output.model, text, output.stop_reason)
    reply = split_reply(written, reasoned=True, tools=tools)
    if reply.reasoning:
        return "", {"status": "empty_answer", LOSS: Loss.REASONED_AGAIN.value}
    return reply.answer, {"status": "ok" if reply.status == "no_reasoning" else reply.status}
