"""The models along a training run: folders of weights, or models that Inspect can reach."""

import hashlib
import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from face_eval.core.errors import UsageError
from face_eval.core.hashing import short_hash
from face_eval.core.paths import listed, local_path

# transformers writes this file last, so a folder without it was interrupted.
STATE_FILE = "trainer_state.json"
_MODEL_FILES = ("*.safetensors", "*model*.bin", "*.jinja", "*config.json")


@dataclass(frozen=True)
class Checkpoint:
    """The model at one step."""

    step: int
    model: str  # its name in the table
    folder: Path | None = None

    @staticmethod
    def local(step: int, folder: Path, run: str) -> "Checkpoint":
        """A folder of weights, under a name that holds no path."""
        if not any((folder / name).is_file() for name in ("config.json", "adapter_config.json")):
            raise UsageError(f"{folder} holds no model: it has no config.json or adapter_config.json.")
        return Checkpoint(step, f"hf/{run}/step-{step}", folder.resolve())

    @property
    def is_loaded_here(self) -> bool:
        """Whether transformers runs it in this process."""
        return self.model.startswith("hf/")

    def fingerprint(self) -> str | None:
        """Of the content, so that weights replaced in the same folder do not get the old ones' results."""
        if self.folder is None:
            return None
        digests = []
        for path in sorted(path for pattern in _MODEL_FILES for path in listed(self.folder, pattern)):
            with path.open("rb") as file:
                digests.append(hashlib.file_digest(file, "sha256").hexdigest())
        return short_hash(digests)


def saved_steps(folder: Path) -> dict[int, Path]:
    """The whole checkpoints that a trainer has left in a folder, in order."""
    states = folder.glob(f"checkpoint-*/{STATE_FILE}")
    steps = {state.parent.name.removeprefix("checkpoint-"): state.parent for state in states if _read(state)}
    return dict(sorted((int(step), path) for step, path in steps.items() if step.isdecimal()))


def is_finished(folder: Path) -> bool:
    """Whether a trainer has saved its last step in this folder."""
    states = [_read(path / STATE_FILE) for path in saved_steps(folder).values()]
    return any(state["global_step"] >= state["max_steps"] > 0 for state in states)


def parse_checkpoints(arguments: Sequence[str], run: str) -> list[Checkpoint]:
    """Each argument is a trainer's output folder, STEP=FOLDER or STEP=MODEL."""
    found = sorted((each for argument in arguments for each in _parse(argument, run)), key=lambda c: c.step)
    for kind, values in (("step", [str(c.step) for c in found]), ("model", [c.model for c in found])):
        if repeated := [value for value in values if values.count(value) > 1]:
            raise UsageError(f"The {kind} {repeated[0]} is given twice. Each checkpoint needs its own.")
    return found


def _parse(argument: str, run: str) -> list[Checkpoint]:
    if not (match := re.fullmatch(r"(\d+)=(.+)", argument)):
        if saved := saved_steps(local_path(argument)):
            return [Checkpoint.local(step, folder, run) for step, folder in saved.items()]
        raise UsageError(f"{argument} is neither STEP=MODEL nor a folder of checkpoint-STEP folders.")
    step, model = int(match[1]), match[2]
    if (folder := local_path(model)).is_dir():
        return [Checkpoint.local(step, folder, run)]
    if not re.match(r"[\w-]+/\w", model) or "//" in model:
        raise UsageError(f"{model} is neither a folder nor a model such as hf/ORGANISATION/NAME.")
    if model.startswith("vllm/") and not os.environ.get("VLLM_BASE_URL"):
        # Inspect would start a server for each checkpoint, open to the network, and keep them all running.
        raise UsageError(f"Serve {model} yourself, and set VLLM_BASE_URL to its address.")
    return [Checkpoint(step, model)]


def _read(state: Path) -> dict[str, int]:
    """Empty if the trainer was killed while it wrote the file."""
    try:
        return dict(json.loads(state.read_bytes()))
    except json.JSONDecodeError:
        return {}
