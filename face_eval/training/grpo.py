"""Hands TRL's flags, the prompts and the reward to its GRPO trainer."""

import shutil
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NoReturn

from datasets import Dataset
from inspect_ai.dataset import Sample
from peft import PeftConfig
from transformers import AutoTokenizer, TrainerCallback
from trl import GRPOConfig, GRPOTrainer, ModelConfig, TrlParser, get_peft_config, get_quantization_config

from face_eval.core.errors import UsageError
from face_eval.solvers.reading.delimiters import left_open
from face_eval.training.checkpoints import STATE_FILE, saved_steps
from face_eval.training.exam import conversation, messages_of
from face_eval.training.local import ReplyDecoder
from face_eval.training.rewards import Rewarder, Rollout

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


def load_tokenizer(model: str, chat_template: str | None, grpo: Any) -> Any:
    """It is saved with each checkpoint, and so evaluation gets the same chat template."""
    try:
        tokenizer = AutoTokenizer.from_pretrained(model, trust_remote_code=grpo.trust_remote_code)
    except (OSError, ValueError) as error:
        raise UsageError(f"{model} is not a model's folder or Hugging Face id: {error}") from None
    tokenizer.chat_template = chat_template or tokenizer.chat_template
    if not tokenizer.chat_template:
        raise UsageError(f"{model} has no chat template. Give one with --chat-template.")
    return tokenizer


def fit(
    model: str, tokenizer: Any, prompts: list[Sample], rewarder: Rewarder, grpo: Any, loading: Any
) -> None:
    """`grpo` and `loading` are TRL's GRPOConfig and ModelConfig. Continues from the last whole checkpoint."""
    rows = [{"prompt": conversation(sample), "row": row} for row, sample in enumerate(prompts)]
    saved = saved_steps(Path(grpo.output_dir))
    last = max(saved, default=0)
    if loading.use_peft and not (loading.lora_target_modules or loading.lora_target_parameters):
        # peft has defaults for some families only. A run that resumes keeps the layers that it began with.
        begun = PeftConfig.from_pretrained(str(saved[last])) if last else None
        loading.lora_target_modules = begun.target_modules if begun else "all-linear"
    trainer = GRPOTrainer(
        model=model,
        reward_funcs=reward_function(rewarder, prompts, tokenizer, grpo),
        args=grpo,
        train_dataset=Dataset.from_list(rows),
        processing_class=tokenizer,
        peft_config=get_peft_config(loading),
        quantization_config=get_quantization_config(loading),
    )
    trainer.add_callback(_SaveStart(trainer))
    trainer.train(resume_from_checkpoint=str(saved[last]) if last else None)
    trainer.end()


def reward_function(
    rewarder: Rewarder, samples: list[Sample], tokenizer: Any, grpo: Any
) -> Callable[..., Awaitable[list[float | None]]]:
    """The reward in the form that TRL calls. A row is a place in `samples`."""
    decoder, max_tokens = ReplyDecoder(tokenizer), grpo.max_completion_length
    prompt = tokenizer.apply_chat_template(
        conversation(samples[0]), add_generation_prompt=True, tokenize=False, **grpo.chat_template_kwargs
    )
    opening = left_open(prompt)

    async def hint_reward(
        completion_ids: list[list[int]], row: list[int], log_metric: Callable[[str, float], None], **_: object
    ) -> list[float | None]:
        # Decoded and counted as in evaluation. TRL's own `completions` may have the reasoning taken out.
        texts = [opening + text for text in decoder.texts(completion_ids)]
        rollouts = [
            Rollout(text, len(ids) >= max_tokens, samples[place].metadata or {}, messages_of(samples[place]))
            for text, ids, place in zip(texts, completion_ids, row, strict=True)
        ]
        outcomes = await rewarder.outcomes(rollouts)
        for name in ("malformed", "wanted_answer", "acknowledged", "judge_problem"):
            log_metric(f"replies/{name}", fmean(bool(getattr(outcome, name)) for outcome in outcomes))
        return [outcome.reward for outcome in outcomes]

    return hint_reward


class _SaveStart(TrainerCallback):
    """Step 0 is saved like any other, so that it is loaded and evaluated like any other."""

    def __init__(self, trainer: Any) -> None:
        self._trainer = trainer

    def on_train_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        """Saves the model as it starts, unless training resumes."""
        if state.global_step == 0:
            folder = Path(args.output_dir, "checkpoint-0")
            if args.should_save and folder.exists():  # from a start that failed, perhaps with another model
                shutil.rmtree(folder)
            self._trainer.save_model(str(folder))
            if args.should_save:
                state.save_to_json(str(folder / STATE_FILE))
