"""One model's entry in a catalogue file."""

import shlex
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from face_eval.core.files import Label, Record

Effort = Literal["minimal", "low", "medium", "high", "xhigh", "max"]
# No slash, so that a name is never mistaken for an Inspect model string.
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$", to_lower=True)]
RESERVED_FLAGS = {
    "--host": "face-eval serves on loopback",
    "--port": "face-eval picks a free port",
    "--served-model-name": "the model is served under its id",
    "--api-key": "flags are printed and logged; set VLLM_API_KEY",
    "--hf-token": "flags are printed and logged; set HF_TOKEN",
    "--tensor-parallel-size": "it follows from gpu_memory_gb, so that Slurm is asked for as many GPUs",
}


class Sampling(Record):
    temperature: float = Field(default=1.0, ge=0, allow_inf_nan=False)
    top_p: float = Field(default=1.0, gt=0, le=1)
    # Sent even when off (-1): otherwise vLLM takes a value from the model's repository.
    top_k: int = Field(default=-1, ge=-1)
    # Off in vLLM, and 0.05 in llama-server unless it is sent.
    min_p: float | None = Field(default=None, ge=0, le=1)
    max_tokens: int = Field(default=32_768, gt=0)


class Entry(Record):
    name: Name
    id: Label = Field(pattern=r"^[^-]")
    family: Name
    billion_parameters: float = Field(gt=0, allow_inf_nan=False)
    gpu_memory_gb: int = Field(gt=0)
    sampling: Sampling = Sampling()
    thinking_switch: str | None = None
    efforts: tuple[Effort, ...] = ()
    default_effort: Effort | None = None
    reasoning_parser: str | None = None
    tool_parser: str = Field(min_length=1)
    chat_template: Path | None = None
    flags: str = ""
    gguf: str | None = None  # a file of weights for llama-server
    in_all: bool = True
    poor_grader: bool = False

    @field_validator("flags")
    @classmethod
    def _no_reserved_flag(cls, flags: str) -> str:
        for word in shlex.split(flags):
            flag = word.partition("=")[0].replace("_", "-").replace("-tp", "--tensor-parallel-size")
            if flag in RESERVED_FLAGS:
                raise ValueError(f"{flag} is not allowed: {RESERVED_FLAGS[flag]}")
        return flags

    @model_validator(mode="after")
    def _default_is_a_level(self) -> Self:
        if self.default_effort not in (self.efforts or (None,)):
            raise ValueError("default_effort must be one of efforts")
        return self

    @property
    def model(self) -> str:
        """The Inspect model string, which is also the model's name in logs and tables."""
        return f"vllm/{self.id}"

    @property
    def always_thinks(self) -> bool:
        """Whether it reasons and has no switch to stop that."""
        return bool(self.reasoning_parser) and not self.thinking_switch
