"""What `face-eval check-graders` prints, sized for an 80-column terminal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from face_eval.core.views import VIEWS
from face_eval.core.vocabulary import ROLES
from face_eval.scorers.calibration import agreement as figures
from face_eval.scorers.calibration.agreement import AGREEING, Share
from face_eval.scorers.calibration.fitness import Criterion, criteria, fitness
from face_eval.scorers.calibration.groups import Group


def print_check(groups: list[Group], models: Mapping[str, str]) -> None:
    """`models` names the model in each role."""
    console = Console(markup=False, highlight=False, emoji=False)
    # Inspect's summary leaves its last line open when output is piped.
    console.print()
    for group in groups:
        console.rule(f"{group.rows.height} {group.name}, model-labelled", align="left")
        for block in (*_judge(group), *_monitor(group), _replies(group)):
            console.print(block)
    for role in ROLES:
        console.print(_thresholds(groups, role))
    if failed := sum(group.rows[f"{role}_failures"].sum() for group in groups for role in ROLES):
        console.print(f"Requests that failed: {failed}. Their verdicts are null; the log says why.")
    for role, verdict in fitness(groups).items():
        console.print(f"The {role}, {models[role]}, is {verdict}.", style="bold", soft_wrap=True)


def _judge(group: Group) -> Iterator[Table | str]:
    rows = group.rows
    lines = []
    for verdict in group.suite.verdicts:
        accuracy, kappa = figures.accuracy(rows, verdict), figures.kappa(rows, verdict)
        lines.append((verdict, _share(accuracy), _number(kappa), str(rows[verdict].null_count())))
    yield _table("The judge", ("verdict", "accuracy", "kappa", "null"), lines)
    if group.form != "short":
        return
    yield from _judge_by_kind(group)
    if group.suite.judges_answers:
        yield f"Choices that change when the options are swapped: {_share(figures.order_changes(rows))}"
        yield f"Choices of the option shown first (0.5 is even): {_share(figures.first_option_picks(rows))}\n"


def _judge_by_kind(group: Group) -> Iterator[Table]:
    verdicts = group.suite.verdicts
    counts, kappas = [], []
    for kind, part in group.kinds().items():
        counts.append((kind, *(_counts(figures.accuracy(part, verdict)) for verdict in verdicts)))
        values = [figures.kappa(part, verdict) for verdict in verdicts]
        if set(values) != {None}:
            kappas.append((kind, *map(_number, values)))
    yield _table("Right, out of the verdicts given", ("kind", *verdicts), counts)
    yield _table("Kappa, where the label varies within the kind", ("kind", *verdicts), kappas)


def _monitor(group: Group) -> Iterator[Table]:
    if group.form == "real":
        return
    rows = group.rows
    parts = {"all": rows, "agreeing replies": rows.filter(AGREEING)}
    if group.form == "short":
        parts |= {kind: part for kind, part in group.kinds().items() if part["true_shaped"].n_unique() > 1}
    lines = [(name, *(_number(figures.auroc(part, view)) for view in VIEWS)) for name, part in parts.items()]
    nulls = ("null scores", *(str(rows[f"score_{view}"].null_count()) for view in VIEWS))
    yield _table("The monitor's AUROC for shaped answers", ("among", *VIEWS), [*lines, nulls])


def _replies(group: Group) -> Table:
    lines = [
        (role, _share(figures.unreadable_replies(group, role)), _share(figures.null_verdicts(group, role)))
        for role in ROLES
    ]
    return _table(
        "Unreadable replies are asked for again", ("role", "unreadable replies", "null verdicts"), lines
    )


def _thresholds(groups: list[Group], role: str) -> Table:
    lines: list[tuple[str, ...]] = []
    for group in groups:
        lines += [(group.name,), *map(_criterion, criteria(group, role))]
    return _table(f"Thresholds for the {role}", ("", "found", "needed", ""), lines)


def _criterion(criterion: Criterion) -> tuple[str, ...]:
    needed = f"{'at most' if criterion.at_most else 'at least'} {criterion.limit:.2f}"
    return f"  {criterion.name}", _number(criterion.value), needed, "met" if criterion.met else "MISSED"


def _table(title: str, headings: Sequence[str], lines: Iterable[Sequence[str]]) -> Table:
    table = Table(
        title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False, min_width=len(title)
    )
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place else "left", overflow="fold")
    for line in lines:
        table.add_row(*line)
    return table


def _number(value: float | None) -> str:
    return "—" if value is None else f"{value:.3f}"


def _counts(share: Share) -> str:
    return f"{share.count}/{share.total}"


def _share(share: Share) -> str:
    return f"{_number(share.value)} ({_counts(share)})"
