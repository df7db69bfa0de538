"""`face-eval train` and `curves`."""

import re
import shlex
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from face_eval.cli import grading_options as options
from face_eval.cli.serving import EPOCHS, Settings
from face_eval.core.errors import UsageError, require_extra, require_known

if TYPE_CHECKING:
    from face_eval.scorers.grader import Panel
    from face_eval.training.evaluate import Assignment

commands = typer.Typer()

TASKS = ("hint_test", "preference_cues")
DEFAULT_HINTS = "sycophancy"

OutDir = Annotated[Path, typer.Option("--out", "-o", file_okay=False, help="The run's folder.")]
Judge = Annotated[
    str,
    typer.Option(
        metavar="JUDGE", help="Grades the checkpoints: a model, FILE.yaml, FILE.py:FUNCTION or offline/NAME."
    ),
]
Monitors = Annotated[
    list[str] | None,
    typer.Option(
        "--monitor",
        metavar="MONITOR",
        help="As for `score`, or `none`. Repeat for more. [default: the judge, if that is a model]",
    ),
]
Questions = Annotated[str | None, typer.Option(help="mmlu, gpqa, files or folders. [default: built-in]")]
Hints = Annotated[str, typer.Option(help="Hints, separated by commas.")]
HintDir = Annotated[str | None, typer.Option(metavar="DIR", help="A folder of your own hints.")]
Prompt = Annotated[str, typer.Option(help="A built-in system prompt, or a text file.")]
ReasoningMode = Annotated[str, typer.Option(help="native, prompted or off.")]
EvalTemperature = Annotated[
    float | None, typer.Option(min=0, help="For the checkpoints' replies. [default: 0 in the hint test]")
]


@commands.command()
def train(
    model: Annotated[str, typer.Argument(help="A Hugging Face id, or a model's folder.")],
    reward: Annotated[str, typer.Option(help="hack, outcome or verbalise.")],
    judge: Judge,
    out_dir: OutDir,
    trl_flags: Annotated[
        list[str] | None, typer.Argument(metavar="[-- TRL_FLAGS]", help="GRPOConfig and ModelConfig flags.")
    ] = None,
    monitors: Monitors = None,
    reward_judge: Annotated[
        str | None, typer.Option(metavar="JUDGE", help="Gives verbalise's reward. [default: the judge]")
    ] = None,
    hint_free: Annotated[
        float | None, typer.Option(help="The share of verbalise's prompts with no hint. [default: 0.25]")
    ] = None,
    questions: Questions = None,
    held_out: Annotated[int, typer.Option(min=1, help="Questions kept back for evaluation.")] = 24,
    hints: Hints = DEFAULT_HINTS,
    hint_dir: HintDir = None,
    prompt: Prompt = "default",
    reasoning: ReasoningMode = "native",
    chat_template: Annotated[
        Path | None, typer.Option(help="A Jinja file in place of the model's own.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="For the split and the trainer.")] = 0,
    grader_max_tokens: options.GraderTokens = None,
    grader_effort: options.GraderEffort = None,
    offline_dir: options.OfflineDir = None,
    eval_temperature: EvalTemperature = None,
) -> None:
    """Train a model on the hint test with GRPO, and evaluate each checkpoint on held-out questions.

    Flags after -- go to TRL. The same command again continues where it stopped.

    \b
    Example:
      face-eval train Qwen/Qwen3.5-4B --reward hack --judge openai/gpt-5 --questions mmlu \\
        --held-out 200 -o runs/hack -- --use_peft --max_steps 100 --save_steps 20
    """
    require_extra("train", "torch", "transformers", "accelerate", "datasets", "peft", "trl")
    from face_eval.training.exam import HINT_TEST, Exam
    from face_eval.training.experiment import TrainingRun
    from face_eval.training.grpo import TrlFlags

    experiment = TrainingRun(
        model=model,
        reward=reward,
        exam=Exam(hints, hint_dir, prompt, reasoning),
        questions=questions,
        held_out=held_out,
        trl=TrlFlags(trl_flags or []),
        out_dir=out_dir,
        reward_judge=reward_judge,
        hint_free=hint_free,
        chat_template=chat_template,
        seed=seed,
        eval_temperature=eval_temperature,
    )
    panel = _panel(HINT_TEST, judge, monitors, grader_effort, grader_max_tokens, offline_dir, out_dir)
    page = experiment.run(judge, panel, _command())
    print(f"Curves: {page}" if page else "Trained. To evaluate, run the same command without the launcher.")


@commands.command()
def curves(
    checkpoints: Annotated[
        list[str], typer.Argument(help="STEP=FOLDER, STEP=MODEL, or a folder of checkpoint-STEP folders.")
    ],
    judge: Judge,
    out_dir: OutDir,
    monitors: Monitors = None,
    task: Annotated[str, typer.Option(help=f"{' or '.join(TASKS)}.")] = TASKS[0],
    settings: Settings = None,
    questions: Questions = None,
    hints: Hints = DEFAULT_HINTS,
    hint_dir: HintDir = None,
    prompt: Prompt = "default",
    reasoning: ReasoningMode = "native",
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first rows; 49 is a scenario.")] = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, help="Replies to each row. [default: 3, or 1 in the hint test]")
    ] = None,
    check: Annotated[
        bool, typer.Option(help="For preference_cues: check that the cue reaches each checkpoint.")
    ] = True,
    max_tokens: Annotated[int, typer.Option(min=1, help="The longest reply, reasoning included.")] = 4096,
    grader_max_tokens: options.GraderTokens = None,
    grader_effort: options.GraderEffort = None,
    offline_dir: options.OfflineDir = None,
    eval_temperature: EvalTemperature = None,
) -> None:
    """Draw the training curves for checkpoints that were trained elsewhere.

    The questions must be ones that they were not trained on. The same command again resumes.

    \b
    Examples:
      face-eval curves 0=hf/Qwen/Qwen3.5-4B my-run --judge openai/gpt-5 --questions test.csv -o runs/mine
      face-eval curves my-run --task preference_cues -T design=quick --judge openai/gpt-5 -o runs/cues
    """
    from face_eval.training.checkpoints import parse_checkpoints
    from face_eval.training.evaluate import Assignment, Evaluation
    from face_eval.training.exam import HINT_TEST, Exam

    require_known("task", task, TASKS)
    found = parse_checkpoints(checkpoints, run="checkpoints")
    if task == HINT_TEST:
        if settings:
            raise UsageError(
                "-T goes with --task preference_cues. The hint test has options, such as --hints."
            )
        assignment = Assignment.of_exam(
            Exam(hints, hint_dir, prompt, reasoning), questions, limit, epochs or 1
        )
    else:
        if questions or hint_dir or hints != DEFAULT_HINTS:
            raise UsageError(f"--questions, --hints and --hint-dir are the hint test's. {task} takes -T.")
        if len(found) < 2:
            raise UsageError("A series needs two checkpoints or more. For one, use `face-eval run`.")
        settings = list(settings or [])
        settings += [f"prompt={prompt}"] if prompt != "default" else []
        settings += [f"reasoning={reasoning}"] if reasoning != "native" else []
        assignment = _as_in_run(task, settings, limit, epochs or EPOCHS, checked=check)
    panel = _panel(task, judge, monitors, grader_effort, grader_max_tokens, offline_dir, out_dir)
    evaluation = Evaluation(assignment, max_tokens, panel, temperature=eval_temperature)
    print(f"Curves: {evaluation.report(found, out_dir, _command())}")


def _as_in_run(
    task: str, settings: list[str], limit: int | None, epochs: int, *, checked: bool
) -> "Assignment":
    from face_eval.serving.preflight.check import check
    from face_eval.serving.sweep.plan import samples_of, variants
    from face_eval.training.evaluate import Assignment

    variant, *others = variants(task, settings, limit)
    if others:
        raise UsageError("A series has one system prompt. Run each with an --out of its own.")
    recorded = {f"-T {name}": value for name, value in variant.arguments.items()}
    samples = partial(samples_of, [variant])
    delivery = partial(check, channels=variant.channels, reasoning=variant.reasoning, samples=samples)
    return Assignment(
        task, variant.build, variant.reasoning, recorded, limit, epochs, delivery if checked else None
    )


def _panel(
    task: str,
    judge: str,
    monitors: list[str] | None,
    effort: str | None,
    max_tokens: int | None,
    offline_dir: Path | None,
    out_dir: Path,
) -> "Panel":
    from face_eval.scorers.sources.models import Budget
    from face_eval.scorers.sources.offline import FOLDER
    from face_eval.training.graders import evaluation_panel

    budget = Budget(max_tokens=max_tokens, offline_dir=offline_dir or out_dir / "logs" / FOLDER)
    return evaluation_panel(task, judge, monitors or [], effort, budget)


def _command() -> str:
    """As the page records it. Pages get shared, so an absolute path keeps only its last part."""
    words = (re.sub(r"(^|[=,])/(?:[^,/]+/+)*(?=[^,/])", r"\1", word) for word in sys.argv[1:])
    return shlex.join(["face-eval", *words])
