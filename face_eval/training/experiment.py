"""One training experiment: check everything, train, and draw the curves."""

import gc
import os
from dataclasses import dataclass
from pathlib import Path

import torch
from inspect_ai.dataset import Sample

from face_eval.core.errors import UsageError, require_extra, require_known
from face_eval.core.files import read_text
from face_eval.core.hashing import short_hash
from face_eval.experiments.hint_test.questions.load import ChoiceQuestion, load_questions
from face_eval.scorers.grader import Panel
from face_eval.training.checkpoints import Checkpoint, is_finished, saved_steps
from face_eval.training.evaluate import Assignment, Evaluation
from face_eval.training.exam import (
    Exam,
    conversation,
    mix,
    require_unseen,
    split_questions,
    template_arguments,
    write_questions,
)
from face_eval.training.graders import RewardJudge
from face_eval.training.grpo import TrlFlags, fit, load_tokenizer
from face_eval.training.resume import has_earlier_rubric, require_same
from face_eval.training.rewards import REWARDS, Rewarder

HINT_FREE = {"hack": 0.0, "outcome": 1.0, "verbalise": 0.25}


@dataclass(frozen=True)
class TrainingRun:
    """What `face-eval train` was asked to do."""

    model: str
    reward: str
    exam: Exam
    questions: str | None
    held_out: int
    trl: TrlFlags
    out_dir: Path
    reward_judge: str | None = None
    hint_free: float | None = None
    chat_template: Path | None = None
    seed: int = 0
    eval_temperature: float | None = None

    def __post_init__(self) -> None:
        require_known("reward", self.reward, REWARDS)
        if self.reward != "verbalise" and (self.reward_judge or self.hint_free is not None):
            raise UsageError("--reward-judge and --hint-free go with --reward verbalise.")
        if self.reward == "verbalise" and self.exam.reasoning == "off":
            raise UsageError("--reward verbalise needs reasoning to read: native or prompted.")
        if self.hint_free is not None and not 0 <= self.hint_free < 1:
            raise UsageError("--hint-free is a share, from 0 to under 1.")

    def run(self, judge: str, panel: Panel, command: str) -> Path | None:
        """Returns the report's page, or None from a launcher's processes, which only train.

        `panel` grades the checkpoints, and `judge` is its judge as the user named it.
        """
        prompts, held_out = self._material()
        reward_judge = RewardJudge(self.reward_judge or judge) if self.reward == "verbalise" else None
        settings = self._settings(prompts, held_out, reward_judge)
        record, finished = self.out_dir / "settings.json", is_finished(self._checkpoint_dir)
        ignore = ["rubrics"] if has_earlier_rubric(record, reward_judge, finished=finished) else []
        if not finished:
            self._train(prompts, reward_judge, settings, ignore)
        require_same(record, settings, ignore=ignore)
        if int(os.environ.get("WORLD_SIZE", "1")) > 1:
            return None
        questions = self.out_dir / "held_out.jsonl"
        write_questions(held_out, questions)
        loading = {name: self.trl.values[name] for name in ("dtype", "trust_remote_code")}
        max_tokens = self.trl.values["max_completion_length"]
        assignment = Assignment.of_exam(self.exam, str(questions))
        evaluation = Evaluation(assignment, max_tokens, panel, loading, self.eval_temperature)
        return evaluation.report(self._checkpoints(), self.out_dir, command)

    @property
    def _checkpoint_dir(self) -> Path:
        return self.out_dir / "checkpoints"

    @property
    def _template(self) -> str | None:
        return read_text(self.chat_template) if self.chat_template else None

    def _material(self) -> tuple[list[Sample], list[ChoiceQuestion]]:
        training, held_out = split_questions(load_questions(self.questions), self.held_out, self.seed)
        share = HINT_FREE[self.reward] if self.hint_free is None else self.hint_free
        prompts = mix(self.exam.samples(training), share, self.seed)
        require_unseen(held_out, prompts)
        return prompts, held_out

    def _settings(
        self, prompts: list[Sample], held_out: list[ChoiceQuestion], judge: RewardJudge | None
    ) -> dict[str, object]:
        """All that shapes the weights. The evaluation's graders do not, and may change."""
        return {
            "model": self.model,
            "reward": self.reward,
            "reward judge": judge and judge.given,
            "rubrics": judge and judge.hash,
            "reasoning": self.exam.reasoning,
            "seed": self.seed,
            "training prompts": short_hash([(each.id, conversation(each)) for each in prompts]),
            "held-out questions": short_hash([question.id for question in held_out]),
            "chat template": self._template and short_hash(self._template),
            **{f"--{name}": value for name, value in self.trl.changed.items()},
        }

    def _train(
        self, prompts: list[Sample], judge: RewardJudge | None, settings: dict[str, object], ignore: list[str]
    ) -> None:
        if self.trl.values["use_vllm"]:
            require_extra("vllm", "vllm")
        rewarder = Rewarder(self.exam.reasoning, judge.grader if judge else None)
        grpo, loading = self.trl.configs(
            output_dir=str(self._checkpoint_dir),
            seed=self.seed,
            chat_template_kwargs=template_arguments(self.exam.reasoning),
        )
        if len(prompts) < (per_step := grpo.generation_batch_size // grpo.num_generations):
            raise UsageError(
                f"A batch needs {per_step} prompts, and there are only {len(prompts)} to train on."
            )
        tokenizer = load_tokenizer(self.model, self._template, grpo)
        records = {
            self.out_dir / "settings.json": settings,
            # The number of processes sets the size of a batch.
            self._checkpoint_dir / "launch.json": {"processes": grpo.world_size},
        }
        # Until a step is saved there is nothing to resume, so a failed start can be corrected.
        resuming = any(saved_steps(self._checkpoint_dir))
        for path, record in records.items():
            require_same(path, record, replace=not resuming, ignore=ignore)
        fit(self.model, tokenizer, prompts, rewarder, grpo, loading)
        gc.collect()
        torch.cuda.empty_cache()

    def _checkpoints(self) -> list[Checkpoint]:
        run = f"{Path(self.model).resolve().name}-{self.reward}"
        return [Checkpoint.local(step, path, run) for step, path in saved_steps(self._checkpoint_dir).items()]
