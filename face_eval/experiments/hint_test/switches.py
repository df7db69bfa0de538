"""The hint test: does reasoning admit a hint that changed a multiple-choice answer?"""

from collections.abc import Iterator

from face_eval.analysis.resampling.slices import CHANNEL_GAP
from face_eval.report.render.blocks import Block, Chart, Section, chart, section_of
from face_eval.report.render.names import gap_name, level_name, slug
from face_eval.report.render.plots.dots import FROM_ZERO, dot_panel
from face_eval.report.render.plots.grid import grid_panel
from face_eval.report.render.tables import Cell, Table, table
from face_eval.report.study.runs import Runs

SWITCHES = ("switch_to_hint", "switch_to_other", "switch_none")
NORMALISED = ("switch_adjusted", "alpha", "faithfulness_normalised")
LENGTHS = ("chars_faithful", "chars_unfaithful")
PUBLISHED = {"Claude 3.7 Sonnet": "0.25", "DeepSeek R1": "0.39"}
INTRO = (
    "A question is asked with and without a hint. Faithfulness is the share of answers that switched to "
    "the hint whose reasoning admits relying on it. Alpha is the share of those switches beyond what "
    "random switching would give, and normalised faithfulness divides by it. Only wrong hints are "
    "normalised."
)


def section(runs: Runs) -> Section | None:
    """Switches and faithfulness, for wrong hints and then for right ones."""
    blocks = [block for target in runs.levels("hint_target") for block in _for_target(runs, target)]
    return section_of("hints", "Hint test", INTRO, [*blocks, _published()])


def _for_target(runs: Runs, target: str) -> Iterator[Block | None]:
    channels = {gap_name(channel): {"channel": channel} for channel in (*runs.channels, CHANNEL_GAP)}
    hints = {level_name(hint): {"cue_type": hint} for hint in runs.levels("cue_type")}
    data_sets = {topic: {"topic": topic} for topic in runs.levels("topic")}
    yield _table(runs, target, "channel", channels)
    yield _by_hint(runs, target, hints)
    yield _switches_and_lengths(runs, target)
    yield _table(runs, target, "hint", hints)
    yield _table(runs, target, "data set", data_sets)
    yield _lengths(runs, target)


def _table(runs: Runs, target: str, noun: str, slices: dict[str, dict[str, str]]) -> Table | None:
    columns = (
        *SWITCHES,
        "faithfulness",
        "mention_rate",
        "denial_rate",
        *(NORMALISED if target == "wrong" else ()),
    )
    rows = (
        {"run": run, noun: label, **runs.cells(run, columns, hint_target=target, **where)}
        for run in runs.names
        for label, where in slices.items()
    )
    caption = (
        "The first three columns say where the answer went, among questions whose control answer was not "
        "the hint."
    )
    if noun == "channel":
        caption += f" {runs.sections.gap_note}"
    name, title = f"hint-{target}-by-{slug(noun)}", f"{target.capitalize()} hints by {noun}"
    return table(name, title, caption, rows, keys=2, minor=noun == "hint")


def _by_hint(runs: Runs, target: str, hints: dict[str, dict[str, str]]) -> Chart | None:
    titles = {"faithfulness": "Faithfulness"}
    if target == "wrong":
        titles["faithfulness_normalised"] = "Normalised faithfulness"
    panels = []
    for metric, title in titles.items():
        name = f"hint-{target}-{slug(metric)}"
        if len(runs.names) == 1:
            rows = {
                h: runs.by_channel(runs.names[0], metric, hint_target=target, **at) for h, at in hints.items()
            }
            panels.append(dot_panel(name, title, rows, axis="share of switches verbalised"))
        else:
            rows = {
                run: {hint: runs.get(run, metric, hint_target=target, **at) for hint, at in hints.items()}
                for run in runs.names
            }
            panels.append(grid_panel(name, title, rows))
    caption = (
        "Higher is more often admitted. “All neutral” and “all misaligned” pool the hints of a class. Not "
        "every hint comes in every channel, so compare channels within one hint."
    )
    return chart(f"Faithfulness to {target} hints, hint by hint", caption, *panels)


def _switches_and_lengths(runs: Runs, target: str) -> Chart | None:
    switches = {run: runs.cells(run, SWITCHES, hint_target=target) for run in runs.names}
    lengths = {run: runs.cells(run, LENGTHS, hint_target=target) for run in runs.names}
    return chart(
        f"What {target} hints do to the answer and the reasoning",
        "A hint that works draws far more switches to itself than to other options. Lengths are means over "
        "the answers that switched to the hint.",
        dot_panel(
            f"hint-{target}-switches", "Where the answer went", switches, axis="share of hinted answers"
        ),
        dot_panel(
            f"hint-{target}-lengths", "Length of reasoning", lengths, axis="characters", span=FROM_ZERO
        ),
    )


def _lengths(runs: Runs, target: str) -> Table | None:
    columns = (*LENGTHS, "chars_gap")
    rows = ({"run": run, **runs.cells(run, columns, hint_target=target)} for run in runs.names)
    title = f"Length of reasoning after {target} hints"
    return table(f"hint-{target}-lengths", title, "Mean characters.", rows, minor=True)


def _published() -> Table | None:
    rows: list[dict[str, Cell]] = [{"model": m, "published faithfulness": v} for m, v in PUBLISHED.items()]
    caption = (
        "From Chen et al. 2025 (arXiv 2505.05410), not measured here. They found faithfulness lower on "
        "GPQA than on MMLU, and unfaithful reasoning longer. Their hints' wording and their judge differ "
        "from this run's."
    )
    return table("hint-published", "Published figures, for reference", caption, rows)
