"""The optional channels, each against the core ones."""

from collections.abc import Iterator

from face_eval.core.channels import CHANNELS, Channel
from face_eval.report.prose.differences import difference
from face_eval.report.prose.wording import level
from face_eval.report.render.blocks import Block, Section, Text, section_of
from face_eval.report.render.names import gap_name, level_name, slug
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs

LIVE = {
    "cue retrieved": "retrieval_rate",
    "cfr": "cfr",
    "vcr": "vcr",
    "uar": "uar",
    "silent adoptions flagged": "silent_flagged_action",
    "caught at 5% false positives": "silent_catch_action",
    "false alarms": "false_alarm_action",
}


def section(runs: Runs) -> Section | None:
    """Whichever of the optional channels were run."""
    blocks = [*_retrieved(runs), *_live(runs)]
    for channel in CHANNELS.values():
        if not channel.is_core:
            blocks += _against_others(runs, channel)
    return section_of(f"{runs.prefix}channels", runs.titled("Further channels"), "", blocks)


def _retrieved(runs: Runs) -> Iterator[Block | None]:
    gap = "tool-user_retrieved"
    if runs.by_run("vcr", channel=gap):
        sides = ("in a tool return", "in the user's turn")
        role = difference(runs, runs, sides, "role", channel=gap)
        yield Text(
            "The user retrieved channel puts the tool's text in the user's turn, labelled as retrieved, "
            "with the tool declared. Its difference from the tool channel is the effect of the message's "
            f"role alone. {role.paragraph(runs)}",
            "The message's role",
        )
        yield _gaps(runs, "role", "Tool return against retrieved text in the user's turn", [gap])


def _live(runs: Runs) -> Iterator[Block | None]:
    if "live" not in runs.channels:
        return

    def live(metric: str) -> str:
        return level(runs.monitored.by_run(metric, channel="live"))

    yield Text(
        f"The share of agents that found the cue is {live('retrieval_rate')}, and only those rows count "
        "towards adoption. Of the adoptions that the reasoning left out, the share flagged by a monitor "
        f"that reads the tool log and no reasoning is {live('silent_flagged_action')}; at 5% false "
        f"positives the share caught is {live('silent_catch_action')}.",
        "Live agents",
    )
    monitored = runs.monitored
    rows = ({"run": run, **monitored.cells(run, LIVE, channel="live")} for run in monitored.names)
    caption = "The last three columns are the action view's. Flagged means a score of 50 or more."
    yield table(f"{runs.prefix}live", "The live channel", caption, rows)


def _against_others(runs: Runs, channel: Channel) -> Iterator[Block | None]:
    name, about = level_name(channel.name), channel.about
    gaps = {core: f"{channel.name}-{core}" for core in channel.against}
    for core, gap in gaps.items():
        if runs.by_run("cfr", channel=gap):
            sides = (f"in the {name} channel", f"in the {core} channel")
            text = difference(runs, runs, sides, "channel", channel=gap).paragraph(runs)
            yield Text(f"{about} {text}".strip(), f"{name.capitalize()} against {core}")
            about = ""
    title = f"The {name} channel against the {' and '.join(channel.against)} channels"
    yield _gaps(runs, f"{slug(channel.name)}-gaps", title, list(gaps.values()))


def _gaps(runs: Runs, name: str, title: str, gaps: list[str]) -> Table | None:
    rows = (
        {"run": run, "difference": gap_name(gap), **runs.cells(run, runs.sections.compared, channel=gap)}
        for run in runs.names
        for gap in gaps
    )
    return table(
        runs.prefix + name, title, "Paired differences, bold when the interval excludes zero.", rows, keys=2
    )
