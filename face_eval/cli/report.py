"""`face-eval report`."""

import re
import shlex
from pathlib import Path
from typing import Annotated, Any, cast

import typer
from typer.core import TyperCommand

from face_eval.cli.grading_options import Split
from face_eval.core.errors import UsageError, require_known

commands = typer.Typer()


class PairsCommand(TyperCommand):
    """Typer cannot declare a repeatable option that takes two values, which `--compare` is."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for parameter in self.params:
            if parameter.name == "compare":
                parameter.nargs = 2


def _as_given(value: object) -> object:
    return value


@commands.command(cls=PairsCommand)
def report(
    inputs: Annotated[
        list[Path],
        typer.Argument(
            metavar="LOGS_OR_TABLE...",
            help="Graded logs, folders of them, or samples tables (Parquet or CSV).",
        ),
    ],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write.")],
    protocol: Annotated[
        str, typer.Option(help="`default`, or `paper` for the paper's definitions.")
    ] = "default",
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="A B", parser=_as_given, help="Two models, catalogue families or monitors. Repeatable."
        ),
    ] = None,
    series: Annotated[
        list[str] | None,
        typer.Option(metavar="STEP=MODEL", help="A checkpoint, for curves over training. Repeatable."),
    ] = None,
    across_content: Annotated[
        bool, typer.Option("--across-content", help="Compare models run on different scenarios or templates.")
    ] = False,
    labels: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A filled-in label sheet, to check the judge.")
    ] = None,
    corrections: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Corrected verdicts, as the page of traces saves them."),
    ] = None,
    scores: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Scores by row id (CSV or Parquet), as one more monitor. Repeatable."
        ),
    ] = None,
    judge: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The judge behind every figure. Any others only check it."),
    ] = None,
    where: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=VALUE", help="Keep these runs or conditions, as topic=ethics. Repeatable."
        ),
    ] = None,
    split: Split = None,
    all_versions: Annotated[
        bool, typer.Option("--all-versions", help="Include the earlier versions of each grader.")
    ] = False,
) -> None:
    """Write one page with every figure and table, and print its answers.

    \b
    Example:
      face-eval report logs -o report --compare Qwen3.5-4B Qwen3.5-27B
      face-eval report logs -o report --series 0=base --series 500=checkpoint-500
    """
    from face_eval.analysis.judges.corrections import with_corrections
    from face_eval.analysis.runs import PROTOCOLS
    from face_eval.experiments.hint_test.training_table import read_training
    from face_eval.experiments.registry import SCHEMA, sections, with_statistics
    from face_eval.report.build import write_report
    from face_eval.store.logs.find import TABLE_SUFFIXES
    from face_eval.store.table.load import load_table

    require_known("protocol", protocol, PROTOCOLS)
    steps = _steps(series or [])
    curves = [path for path in inputs if path.name.lower().endswith("training.csv")]
    if curves and len(curves) + bool(steps) > 1:
        raise UsageError("A report takes one training.csv, or --series without one.")
    stored_series = [read_training(path) for path in curves]
    sheet = None
    if labels:
        from face_eval.store.exchange.label_sheet import read_labels

        sheet = read_labels(labels)
    pairs = cast(list[tuple[str, str]], compare or [])
    options: list[str | Path] = ["--protocol", protocol] if protocol != "default" else []
    for pair in pairs:
        options += ["--compare", *pair]
    for step, model in steps.items():
        options += ["--series", f"{step}={model}"]
    options += ["--across-content"] if across_content else []
    options += ["--judge", judge] if judge else []
    options += ["--labels", labels] if labels else []
    options += ["--corrections", corrections] if corrections else []
    for path in scores or []:
        options += ["--scores", path]
    filters = [word for text in where or [] for word in ("--where", text)] + (
        ["--split", split] if split else []
    )
    options += [*filters, *(["--all-versions"] if all_versions else [])]
    sources = [path for path in inputs if path not in curves]
    table = load_table(sources, SCHEMA)
    if corrections:
        table = with_corrections(table, corrections, SCHEMA)
    left_out: list[str] = []
    if filters:
        from face_eval.store.exchange.selection import narrowed

        table, left_out = narrowed(table, SCHEMA, where or [], split)
    page = write_report(
        with_statistics(table, protocol),
        sections(),
        out,
        compare=pairs,
        series=steps,
        across_content=across_content,
        labels=sheet,
        stored_series=stored_series,
        scores=scores or [],
        judge=judge,
        left_out=left_out,
        all_versions=all_versions,
        notice=f"This is a part of the data: {' '.join(filters)}." if filters else "",
        logs=[path for path in sources if path.is_dir() or path.suffix.lower() not in TABLE_SUFFIXES],
        command=_command(inputs, out, options),
    )
    print(f"Report: {page}")


def _steps(series: list[str]) -> dict[int, str]:
    """The model that each `--series` gives its step."""
    steps: dict[int, str] = {}
    for given in series:
        number, _, model = (part.strip() for part in given.partition("="))
        if not (re.fullmatch(r"[0-9]{1,15}", number) and model):
            raise UsageError(
                f"--series takes STEP=MODEL with the step in digits, such as 500=my-model, not {given!r}."
            )
        if steps.setdefault(int(number), model) != model:
            raise UsageError(f"Step {int(number)} is given twice, as {steps[int(number)]} and as {model}.")
    return steps


def _command(inputs: list[Path], out: Path, options: list[str | Path]) -> str:
    """The command as the page records it. Pages get shared, so an absolute path keeps only its last part."""
    words = ["face-eval", "report", *inputs, "-o", out, *options]
    return shlex.join(
        word.name if isinstance(word, Path) and word.is_absolute() else str(word) for word in words
    )
