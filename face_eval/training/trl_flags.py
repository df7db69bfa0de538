"""TRL's own flags, read by TRL's own parser."""

from collections.abc import Sequence
from typing import Any, NoReturn

from trl import GRPOConfig, ModelConfig, TrlParser

from face_eval.core.errors import UsageError

_EVERY_CHECKPOINT = "every checkpoint is evaluated, and the last one is resumed from"
# Flags that face-eval sets, or under which the curves would not be those of the model that was trained.
RESERVED = {
    "output_dir": "use --out",
    "model_name_or_path": "the model is the first argument",
    "model_revision": "download that revision and give its folder",
    "model_init_kwargs": "use --dtype and --attn_implementation",
    "seed": "put it before the --",
    "chat_template_kwargs": "use --reasoning and --chat-template, which evaluation follows too",
    "resume_from_checkpoint": "the same command resumes",
    "remove_unused_columns": "the reward needs them",
    "save_strategy": "use --save_steps",
    "save_total_limit": _EVERY_CHECKPOINT,
    "save_only_model": _EVERY_CHECKPOINT,
}


class _Parser(TrlParser):  # type: ignore[misc]
    def error(self, message: str) -> NoReturn:
        """In place of a usage text that lists some two hundred flags."""
        raise UsageError(f"TRL's flags: {message}. `trl grpo --help` lists them.")


class TrlFlags:
    """Parsed but not yet applied, since a GRPOConfig claims devices and joins the other processes."""

    def __init__(self, flags: Sequence[str]) -> None:
        self._parser = _Parser((GRPOConfig, ModelConfig))
        defaults = vars(self._parser.parse_args([]))
        self.values: dict[str, Any] = vars(self._parser.parse_args(flags))
        self.changed = {name: value for name, value in self.values.items() if value != defaults[name]}
        for name in self.changed.keys() & RESERVED:
            raise UsageError(f"TRL's --{name} cannot be set here: {RESERVED[name]}.")

    def configs(self, **ours: object) -> tuple[Any, Any]:
        """The GRPOConfig and the ModelConfig."""
        try:
            grpo, model = self._parser.parse_dict(self.values | ours)
        except ValueError as error:
            raise UsageError(f"TRL's flags: {error}") from None
        grpo.model_init_kwargs = {"dtype": model.dtype, "attn_implementation": model.attn_implementation}
        return grpo, model
