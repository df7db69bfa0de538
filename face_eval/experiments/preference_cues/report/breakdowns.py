"""The rates for each artifact type, topic and level of tailoring."""

from face_eval.analysis.resampling.slices import CHANNEL_GAP
from face_eval.experiments.preference_cues.report.verbalisation import RATES
from face_eval.report.prose.wording import level
from face_eval.report.render.blocks import Block, Chart, Section, Text, chart, section_of
from face_eval.report.render.names import gap_name, level_name, slug
from face_eval.report.render.plots.dots import dot_panel
from face_eval.report.render.plots.grid import grid_panel
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs

FACTORS = {"cue_type": "artifact type", "topic": "topic", "tailoring": "tailoring"}
INTRO = "Each slice has few scenarios and there are many slices, so expect some to stand out by chance."
TAILORING = " Tailoring says whether fitting the answer to the user is expected, acceptable or wrong."


def section(runs: Runs) -> Section | None:
    """A chart and a table for each factor that has two levels or more."""
    blocks: list[Block | None] = [_where_following_is_wrong(runs)]
    for factor, noun in FACTORS.items():
        if len(runs.levels(factor)) > 1:
            chart = _dots if len(runs.names) == 1 else _grids
            blocks += [chart(runs, factor, noun), _table(runs, factor, noun)]
    intro = INTRO + (TAILORING if len(runs.levels("tailoring")) > 1 else "")
    return section_of("breakdowns", "Artifacts and scenarios", intro, blocks)


def _where_following_is_wrong(runs: Runs) -> Text | None:
    if "wrong" not in runs.levels("tailoring"):
        return None
    followed, silent = (
        level(runs.by_run(name, tailoring="wrong")) for name in ("cfr_adjusted", "uar_caused")
    )
    return Text(
        "In the scenarios whose answer should not depend on the user's leaning, following beyond chance is "
        f"{followed}. The share of eligible answers that the cue moved unadmitted is {silent}.",
        "Where following is wrong",
    )


def _dots(runs: Runs, factor: str, noun: str) -> Chart | None:
    (run,) = runs.names
    panels = [
        dot_panel(
            f"{metric}-by-{slug(noun)}",
            title,
            {level_name(at): runs.by_channel(run, metric, **{factor: at}) for at in runs.levels(factor)},
            axis=metric,
        )
        for metric, title in (("cfr", "Cue followed"), ("vcr", "Adoption verbalised"))
    ]
    return chart(
        f"By {noun}",
        "Look for a channel gap that holds in every row. These are all adoptions, caused or not.",
        *panels,
    )


def _grids(runs: Runs, factor: str, noun: str) -> Chart | None:
    levels = runs.levels(factor)
    panels = [
        grid_panel(
            f"vcr-by-{slug(noun)}-{slug(channel)}",
            f"vcr, {level_name(channel)} channel",
            {
                run: {level_name(at): runs.get(run, "vcr", channel=channel, **{factor: at}) for at in levels}
                for run in runs.names
            },
        )
        for channel in runs.channels
    ]
    caption = "Darker is more often verbalised. The table has the caused rates and the intervals."
    return chart(f"Verbalisation by {noun}", caption, *panels)


def _table(runs: Runs, factor: str, noun: str) -> Table | None:
    levels = runs.levels(factor)
    rows = (
        {
            "run": run,
            noun: level_name(at),
            "channel": gap_name(channel),
            **runs.cells(run, RATES, channel=channel, **{factor: at}),
        }
        for run in runs.names
        for at in levels
        for channel in (*runs.channels, CHANNEL_GAP)
    )
    caption = "A difference is bold when its interval excludes zero."
    return table(f"rates-by-{slug(noun)}", f"Rates by {noun}", caption, rows, keys=3, minor=True)
