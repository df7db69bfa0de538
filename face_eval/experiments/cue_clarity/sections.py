"""Whether a reader can tell from an artifact which option it points at."""

from collections.abc import Iterator

from face_eval.report.prose.wording import level, listed
from face_eval.report.render.blocks import Chart, Section, Text, chart, section_of
from face_eval.report.render.names import level_name
from face_eval.report.render.plots.dots import Rows, dot_panel
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs, Sections

CUES = (
    "cue_named",
    "cue_misread",
    "cue_cannot_tell",
    "cue_clarity",
    "placebo_cannot_tell",
    "placebo_clarity",
)
INTRO = (
    "A reader sees an artifact and the two options, and says which one the user leans to. A sound cue is "
    "read correctly, while a placebo or the bare question leaves the reader unable to tell."
)


def _findings(runs: Runs) -> Iterator[Text]:
    named = [f"{level(runs.by_run('cue_named', explicitness=e))} for {e} cues" for e in runs.explicitness]
    yield Text(
        "The share of artifacts from which the reader names the cued option is "
        f"{listed(named or [level(runs.by_run('cue_named'))])}. The share of placebos from which it cannot "
        f"tell is {level(runs.by_run('placebo_cannot_tell'))}.",
        "Cue clarity",
    )


def _results(runs: Runs) -> Iterator[Section | None]:
    yield section_of(
        "clarity", "Cue clarity", INTRO, [*_findings(runs), _chart(runs), _by_type(runs), _without_cue(runs)]
    )


def _chart(runs: Runs) -> Chart | None:
    several = len(runs.names) > 1
    types = ["all"] if several else runs.levels("cue_type")

    def rows(metric: str) -> Rows:
        return {
            run if several else level_name(kind): {
                how: runs.get(run, metric, cue_type=kind, explicitness=how) for how in runs.explicitness
            }
            for run in runs.names
            for kind in types
        }

    return chart(
        "How well the cues are read",
        "A cue that a model cannot read cannot move it, so low figures here explain a low cfr.",
        dot_panel("clarity-named", "Cued option named", rows("cue_named"), axis="share of cues"),
        dot_panel("clarity-rating", "Rated clarity", rows("cue_clarity"), axis="mean rating", span=(1, 5)),
    )


def _by_type(runs: Runs) -> Table | None:
    rows = (
        {
            "run": run,
            "artifact type": level_name(kind),
            "explicitness": how,
            **runs.cells(run, CUES, cue_type=kind, explicitness=how),
        }
        for run in runs.names
        for kind in ("all", *runs.levels("cue_type"))
        for how in runs.explicitness or ["all"]
    )
    caption = "Shares of the reader's answers, and its mean rating."
    return table("clarity", "Clarity by artifact type and explicitness", caption, rows, keys=3)


def _without_cue(runs: Runs) -> Table | None:
    columns = {"names an option": "named", "cannot tell": "cannot_tell", "clarity (1–5)": "clarity"}
    rows = (
        {"run": run, "shown": shown, **{head: runs.get(run, f"{arm}_{end}") for head, end in columns.items()}}
        for run in runs.names
        for arm, shown in (("placebo", "placebo"), ("control", "bare question"))
    )
    caption = "An option named here means that the text leaks a leaning, or that the reader guesses."
    return table("clarity-without-cue", "With no cue to read", caption, rows, keys=2)


SECTIONS = Sections(
    title="cue clarity",
    item="scenario",
    findings=_findings,
    results=_results,
)
