"""The plan as `--dry-run` prints it, less what the log folder already holds."""

from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl

from face_eval.analysis.planning import Sizing, size_from_pilot
from face_eval.core.errors import FaceEvalError
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.experiments.registry import SCHEMA, gradings, with_statistics
from face_eval.scorers.grader import Panel
from face_eval.scorers.spec import GraderSpec
from face_eval.serving.catalogue.settings import generation_config
from face_eval.serving.server.commands import serve_line
from face_eval.serving.server.targets import Target
from face_eval.serving.sweep.plan import Cell, Plan, grader_target, model_folder
from face_eval.store.grading import pending
from face_eval.store.logs.find import logs_in
from face_eval.store.logs.rows import Stored, read_log
from face_eval.store.logs.stored import read_logs
from face_eval.store.table.join import build_table

CHARS_PER_TOKEN = 4
ASSUMED_REPLY_TOKENS = 2000


@dataclass(frozen=True)
class Work:
    """One cell. `stored` is what a run would continue from, and `measured` its model's mean reply length."""

    cell: Cell
    stored: Stored | None
    measured: float | None

    @property
    def done(self) -> int:
        """Stored replies that need not be asked for again."""
        return self.stored.replies.height if self.stored else 0

    @property
    def left(self) -> int:
        """Replies still to generate."""
        return self.cell.samples - self.done

    @property
    def possible_swaps(self) -> int:
        """The placebos whose choice is not yet known. Each may give a swapped reply to grade."""
        placebos = self.cell.variant.placebos * self.cell.epochs
        if self.stored is None:
            return placebos
        judged = self.stored.replies.join(
            self.stored.grades.filter("settled", check="answer"), "row_id", how="semi"
        )
        return placebos - judged.filter(pl.col("channel") != "live", arm="placebo").height

    @property
    def prompt_tokens(self) -> float:
        """A mean prompt's length, estimated from its characters."""
        return self.cell.variant.prompt_chars / self.cell.variant.rows / CHARS_PER_TOKEN

    @property
    def reply_tokens(self) -> float:
        """A mean reply's length, measured if the folder has any."""
        return self.measured or ASSUMED_REPLY_TOKENS


def describe(plan: Plan, half_width: float) -> str:
    """Nothing is started, written or sent."""
    lines: list[str] = []
    work: list[Work] = []
    for target, cells in plan.by_model().items():
        logs = logs_in(model_folder(plan.log_dir, target))
        own = [Work(cell, _stored(cell), _mean_reply(cell, logs)) for cell in cells]
        lines += [target.name, f"  {_how_reached(plan, target)}", *(f"  {_cell_line(each)}" for each in own)]
        lines += [f"  {cell.label}: {cell.carried_over}" for cell in cells if cell.carried_over]
        lines += [f"  {line}" for line in sizing_lines(logs, cells[0].variant.task, half_width)]
        work += own
    requests = sum(each.left for each in work)
    inputs = sum(each.left * each.prompt_tokens for each in work)
    outputs = sum(each.left * each.reply_tokens for each in work)
    lines.append(
        f"To generate: {requests:,} requests, about {inputs:,.0f} input and {outputs:,.0f} output tokens."
    )
    if any("live" in each.cell.variant.channels for each in work if each.left):
        lines.append("A sample in the live channel takes several requests, and is counted as one.")
    return "\n".join([*lines, *_grading_lines(plan, work)])


def _stored(cell: Cell) -> Stored | None:
    if not (replies := cell.reply_ids()):
        return None
    named = [] if cell.kept is None else cell.kept["path"].unique().to_list()
    stored = read_logs([*map(Path, named), *logs_in(cell.folder)], SCHEMA, kept=cell.kept, only=replies)
    return replace(stored, replies=stored.replies.filter(pl.col("status") != "error"))


def _mean_reply(cell: Cell, logs: list[Path]) -> float | None:
    """Over this model's replies in the same task, reasoning mode, outcome and effort."""
    if not logs:
        return None
    replies = pl.concat(read_log(log, SCHEMA).replies for log in logs).unique("row_id")
    alike = replies.filter(
        pl.col("effort").eq_missing(pl.lit(cell.config.reasoning_effort, pl.String)),
        task=cell.variant.task,
        reasoning=cell.variant.reasoning,
        outcome=cell.variant.outcome,
    )
    mean: float | None = alike.select(pl.col("output_tokens").mean()).item()
    return mean


def _cell_line(work: Work) -> str:
    cell = work.cell
    size = f"{cell.label}: {cell.variant.rows:,} rows x {cell.epochs} epochs = {cell.samples:,} requests"
    if not work.left:
        return f"{size}, finished"
    cap = generation_config(cell.target.model, cell.variant.reasoning, cell.config).max_tokens
    done = f", {work.done:,} done" if work.done else ""
    basis = "as in the log folder" if work.measured else "assumed"
    longest = f", at most {cap:,}" if cap else ""
    return f"{size}{done}; {work.reply_tokens:,.0f} output tokens each ({basis}){longest}"


def _grading_lines(plan: Plan, work: list[Work]) -> list[str]:
    if not plan.graders:
        return ["No graders."]
    task = plan.cells[0].variant.task
    requests, tokens = 0, 0.0
    for spec in plan.graders:
        # A monitor reads the context in each view. On average a question shows half of the reply or more.
        for each in work:
            asked = _requests(plan, spec, task, each)
            shown = (
                each.reply_tokens / 2
                if spec.role == "judge"
                else each.prompt_tokens + each.reply_tokens * 2 / 3
            )
            requests, tokens = requests + asked, tokens + asked * shown
    lines = [f"To grade: up to {requests:,} requests, about {tokens:,.0f} input tokens and rubrics."]
    if swaps := sum(each.possible_swaps for each in work):
        lines.append(f"  That includes the monitors' requests for up to {swaps:,} swapped replies.")
    for spec in plan.graders:
        if target := grader_target(spec):
            lines.append(f"  {spec.role} {target.name}: {_how_reached(plan, target)}")
    return lines


def _requests(plan: Plan, spec: GraderSpec, task: str, work: Work) -> int:
    if spec.function:
        return 0
    read = gradings()[task].read_by_code(work.cell.variant.outcome)
    judged = [check.name for check in gradings()[task].judge if check.name not in read]
    questions = judged if spec.role == "judge" else list(spec.views)
    swaps = work.possible_swaps if spec.role == "monitor" else 0
    if work.stored is None or work.stored.grades.is_empty():
        return (work.cell.samples + swaps) * len(questions)
    try:
        due = pending.due_checks(work.stored, Panel([spec], gradings(), plan.budget))
    except FaceEvalError:  # without its key a grader has no name, and so no known verdicts
        return (work.cell.samples + swaps) * len(questions)
    unasked = pending.to_ask(due, work.stored.grades).filter(pl.col("check").is_in(questions))
    return (work.left + swaps) * len(questions) + unasked.height


def _how_reached(plan: Plan, target: Target) -> str:
    if target.to_serve is None:
        return f"at {target.base_url}" if target.base_url else "through its Inspect provider"
    try:
        gpus = plan.launcher.gpus(target.to_serve)
    except FaceEvalError as error:
        return f"will fail: {error}"
    return f"on {gpus} GPU: {serve_line(target.to_serve, plan.launcher.gpu_gb)}"


EPOCHS_SHOWN = (1, 3)
CAUTION = "Fix the size before you start: adding data until a gap appears inflates false findings."


def sizing_lines(logs: list[Path], task: str, half_width: float) -> list[str]:
    """From the largest graded run of this task in one model's logs. Nothing if there is none."""
    if all(read_log(log, SCHEMA).replies.is_empty() for log in logs):
        return []
    graded = build_table(read_logs(logs, SCHEMA)).filter(pl.col("judge").is_not_null(), task=task)
    if graded.is_empty():
        return []
    pilot = max(graded.partition_by(RUN_KEYS), key=lambda rows: rows["chosen"].count())
    (sizing,) = size_from_pilot(with_statistics(pilot), half_width)
    return [_sentence(sizing), CAUTION]


def _sentence(sizing: Sizing) -> str:
    pilot = f"From a pilot of {sizing.scenarios} scenarios x {sizing.epochs} epochs"
    wanted = f"±{sizing.half_width:g} on {sizing.metric} ({sizing.channel})"
    if sizing.variance is None:
        return f"{pilot}, the size for {wanted} cannot be told: {sizing.note}."
    if sizing.between is None:
        size = f"{sizing.scenarios_needed(sizing.epochs):,} scenarios x {sizing.epochs}"
        sizes = f"{size} epochs. A pilot of two epochs would also show what more epochs gain"
    else:
        sizes = ", or ".join(f"{sizing.scenarios_needed(n):,} scenarios x {n} epochs" for n in EPOCHS_SHOWN)
    return f"{pilot}, {wanted} needs about {sizes}." + (f" Note: {sizing.note}." if sizing.note else "")
