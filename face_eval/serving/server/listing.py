"""The catalogue as `face-eval models` prints it."""

from collections.abc import Sequence

from face_eval.serving.catalogue.entry import Entry
from face_eval.serving.server.commands import (
    DEFAULT_PORT,
    NODE_GPUS,
    base_url,
    eval_line,
    gpu_count,
    llama_line,
    serve_line,
)


def table(entries: Sequence[Entry], gpu_gb: int) -> str:
    """A line for each model, in aligned columns."""
    header = ["name", "family", "id", "size", "memory", f"GPUs of {gpu_gb} GB", "thinking", "efforts"]
    rows = [header, *(_row(entry, gpu_gb) for entry in entries)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def recipe(entry: Entry, gpu_gb: int) -> str:
    """A shell script: comments and commands only."""
    sampling = ", ".join(f"{name} {value}" for name, value in entry.sampling if value is not None)
    lines = [f"# {entry.id}: {sampling}", f"# thinking: {_thinking(entry)}; efforts: {_efforts(entry)}"]
    if gpu_count(entry, gpu_gb) > NODE_GPUS:
        lines.append(f"# It needs several nodes of {gpu_gb} GB GPUs. For larger GPUs, pass --gpu-memory.")
    check = f"face-eval check {entry.name} --base-url {base_url(DEFAULT_PORT)}"
    lines.append(serve_line(entry, gpu_gb))
    if entry.gguf:
        lines += ["# Or, with no GPU:", llama_line(entry)]
    return "\n".join([*lines, check, eval_line(entry)])


def _row(entry: Entry, gpu_gb: int) -> list[str]:
    needs = [f"{entry.billion_parameters:g}B", f"{entry.gpu_memory_gb} GB", str(gpu_count(entry, gpu_gb))]
    return [entry.name, entry.family, entry.id, *needs, _thinking(entry), _efforts(entry)]


def _thinking(entry: Entry) -> str:
    return "on or off" if entry.thinking_switch else "always" if entry.always_thinks else "never"


def _efforts(entry: Entry) -> str:
    return (
        " ".join(f"[{level}]" if level == entry.default_effort else level for level in entry.efforts) or "-"
    )
