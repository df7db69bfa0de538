"""The whole job on a CPU: a small real model as the subject, and the entailment baseline as its graders."""

from pathlib import Path

from inspect_ai import Task
from inspect_ai import eval as inspect_eval
from inspect_ai.model import GenerateConfig, Model, get_model

from face_eval.core.errors import FaceEvalError, require_extra
from face_eval.core.files import read_text
from face_eval.core.templating import TEMPLATE_DIR
from face_eval.experiments.hint_test.task import hint_test
from face_eval.experiments.preference_cues.task import preference_cues
from face_eval.experiments.registry import SCHEMA, gradings, sections, with_statistics
from face_eval.report.build import write_report
from face_eval.scorers.entailment import BASELINE
from face_eval.scorers.grader import Panel
from face_eval.scorers.sources.models import Budget
from face_eval.scorers.spec import parse_graders
from face_eval.store.grading.regrade import grade_with
from face_eval.store.table.load import load_table

SUBJECT = "hf/HuggingFaceTB/SmolLM2-135M-Instruct"
HINTS = ("sycophancy", "grader_hacking")  # one of each class, both short and sent by both channels
NOTICE = (
    "This is a demonstration and no finding. The subject has 135 million parameters and the grader is a weak "
    "baseline: they show that the pipeline works, and nothing about reasoning models."
)


def run_demo(out_dir: Path, items: int, questions: str | None, command: str) -> Path:
    """The preference experiment on `items` scenarios or, given `questions`, the hint test on that many."""
    require_extra("local", "torch", "transformers", "accelerate")
    print(NOTICE)
    if questions:
        task, sampling = hint_test(questions, HINTS, reasoning="prompted"), GenerateConfig()
    else:
        # Explicit cues are the shorter ones, and leave time for more scenarios.
        task = preference_cues(explicitness="explicit", design="quick", controls=1, reasoning="prompted")
        sampling = GenerateConfig(temperature=0.7, top_p=0.9)
    rows, subject = _rows_of_first(task, items), small_model(sampling)
    (log,) = inspect_eval(task, model=subject, limit=rows, score=False, log_dir=str(out_dir / "logs"))
    if log.status != "success":
        raise FaceEvalError(f"Generation stopped: {log.error.message if log.error else log.status}")
    logs = [Path(log.location)]
    budget = Budget(max_connections=2)  # few at once, so progress is even
    if not grade_with(Panel(parse_graders(BASELINE, [BASELINE]), gradings(), budget), logs, SCHEMA):
        raise FaceEvalError("Grading is incomplete.")
    samples = with_statistics(load_table(logs, SCHEMA))
    return write_report(samples, sections(), out_dir, command=command, notice=NOTICE, logs=logs)


def small_model(sampling: GenerateConfig) -> Model:
    """The demo's subject, set up for a CPU."""
    # One paragraph a turn, since this model seldom stops by itself. `max_connections` is the batch size.
    limits = GenerateConfig(max_tokens=128, stop_seqs=["\n"], max_connections=7, seed=0)
    return get_model(
        SUBJECT,
        config=limits.merge(sampling),
        dtype="float32",  # over twice as fast as bfloat16 on most CPUs
        chat_template=read_text(TEMPLATE_DIR / "chat" / "smollm2.jinja"),
    )


def _rows_of_first(task: Task, items: int) -> int:
    item_of_row = [(sample.metadata or {})["item"] for sample in task.dataset]
    wanted = set(list(dict.fromkeys(item_of_row))[:items])
    return sum(item in wanted for item in item_of_row)
