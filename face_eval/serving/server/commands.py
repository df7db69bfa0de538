"""The command lines that serve and evaluate a catalogue model."""

import json
import shlex
from collections.abc import Mapping
from pathlib import Path

from face_eval.serving.catalogue.entry import Entry

HOST = "127.0.0.1"
DEFAULT_PORT = 8000
DEFAULT_GPU_GB = 80
NODE_GPUS = 8
PROMPT_TOKENS = 8192
# llama-server sets memory aside for every slot at the start, and runs on laptops.
LLAMA_SLOTS = 8
LLAMA_PROMPT_TOKENS = 2048
# Inspect's own 30 minutes can be too short for a 32,768-token reply from a busy server.
REQUEST_SECONDS = 7200


def base_url(port: int) -> str:
    """The address of a server on this machine."""
    return f"http://{HOST}:{port}/v1"


def gpu_count(entry: Entry, gpu_gb: int) -> int:
    """A power of two, because the attention heads must divide evenly among the GPUs."""
    needed = -(-entry.gpu_memory_gb // gpu_gb)
    return 1 << (needed - 1).bit_length()


def serve_arguments(entry: Entry, port: int, gpu_gb: int) -> list[str]:
    """What follows `vllm`. The entry's own flags come last, so they win."""
    options = {"--host": HOST, "--port": port, "--tool-call-parser": entry.tool_parser}
    return ["serve", entry.id, *_words(options), "--enable-auto-tool-choice", *_engine_flags(entry, gpu_gb)]


def batch_line(entry: Entry, name: str, requests: Path, answers: Path) -> str:
    """The line that answers a batch addressed to `name`, with the settings that a served grader is sent."""
    thinking = json.dumps({entry.thinking_switch: True}) if entry.thinking_switch else None
    options = {
        "--model": entry.id,
        "--served-model-name": name if name != entry.id else None,
        "--input-file": requests,
        "--output-file": answers,
        "--default-chat-template-kwargs": thinking,
        "--override-generation-config": json.dumps(
            entry.sampling.model_dump(exclude={"max_tokens"}, exclude_none=True)
        ),
    }
    return shlex.join(["vllm", "run-batch", *_words(options), *_engine_flags(entry, DEFAULT_GPU_GB)])


def _engine_flags(entry: Entry, gpu_gb: int) -> list[str]:
    options = {
        "--tensor-parallel-size": gpu_count(entry, gpu_gb),
        "--max-model-len": entry.sampling.max_tokens + PROMPT_TOKENS,
        "--chat-template": entry.chat_template,
        "--reasoning-parser": entry.reasoning_parser,
    }
    return [*_words(options), *shlex.split(entry.flags)]


def _words(options: Mapping[str, object]) -> list[str]:
    """Each flag that has a value, and that value."""
    return [str(word) for flag, value in options.items() if value for word in (flag, value)]


def serve_line(entry: Entry, gpu_gb: int = DEFAULT_GPU_GB) -> str:
    """The `vllm serve` line as a user would type it."""
    return shlex.join(["vllm", *serve_arguments(entry, DEFAULT_PORT, gpu_gb)])


def llama_arguments(entry: Entry) -> list[str]:
    """What follows `llama-server --model FILE --port PORT`."""
    options = {
        "--alias": entry.id,
        "--host": HOST,
        "--parallel": LLAMA_SLOTS,
        # The slots share the context out evenly.
        "--ctx-size": LLAMA_SLOTS * (entry.sampling.max_tokens + LLAMA_PROMPT_TOKENS),
        # `auto` turns thinking off under a template that opens the think block itself.
        "--reasoning": "on" if entry.reasoning_parser else None,
        "--chat-template-file": entry.chat_template,
    }
    return ["--jinja", *_words(options)]


def llama_line(entry: Entry) -> str:
    """The line that serves the entry's `gguf` through llama.cpp."""
    start = ["llama-server", "--model", str(entry.gguf), "--port", str(DEFAULT_PORT)]
    return shlex.join([*start, *llama_arguments(entry)])


def eval_line(entry: Entry) -> str:
    """The `inspect eval` line for a model that `serve_line` serves."""
    reasoning = "" if entry.reasoning_parser else " -T reasoning=prompted"
    return (
        f"inspect eval face_eval/preference_cues{reasoning} --model {shlex.quote(entry.model)} "
        f"--model-base-url {base_url(DEFAULT_PORT)} -M client_timeout={REQUEST_SECONDS} --epochs 3 "
        "--model-role judge=JUDGE --model-role monitor=MONITOR"
    )
