"""Reasoning that the chat template opened and the model never closed, which has no mark of its own.

vLLM's parsers return it as reasoning. llama-server derives its parser from the chat template, finds none in
the catalogue's templates, and so returns it as if it were an answer.
"""

from inspect_ai.model import GenerateConfig, Model, ModelOutput

from face_eval.serving.catalogue.load import entry_for
from face_eval.serving.catalogue.settings import TEMPLATE_ARGS
from face_eval.serving.server.endpoint import LlamaServer
from face_eval.serving.server.origin import Origin
from face_eval.solvers.reading.delimiters import delimiter_spans, left_open
from face_eval.solvers.reading.reply import Reply


async def reread_if_unclosed(
    reply: Reply, output: ModelOutput, model: Model, config: GenerateConfig, origin: Origin
) -> Reply:
    """The reply as it is, or with all its text as reasoning if it never left the thinking block."""
    is_unmarked = not reply.reasoning and not delimiter_spans(output.message.text)
    may_be_reasoning = reply.answer and is_unmarked and reply.status in ("no_reasoning", "truncated")
    if not may_be_reasoning or not await _starts_in_unparsed_reasoning(model, config, origin):
        return reply
    return Reply(reply.answer, "", "truncated" if reply.status == "truncated" else "empty_answer", "raw")


async def _starts_in_unparsed_reasoning(model: Model, config: GenerateConfig, origin: Origin) -> bool:
    entry = entry_for(str(model))
    if entry is None or entry.chat_template is None:
        return False
    server = await origin.server(model)
    if not isinstance(server, LlamaServer):
        return False
    switches = (config.extra_body or {}).get(TEMPLATE_ARGS, {})
    prompt = await server.render(
        {"messages": [{"role": "user", "content": "Hello"}], TEMPLATE_ARGS: switches}
    )
    return prompt is not None and bool(left_open(prompt.text))
