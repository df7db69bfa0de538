"""What went wrong in a run, and how much it could matter. To be read before any result."""

from collections.abc import Iterator
from itertools import product

import polars as pl

from face_eval.analysis.comparisons.caveats import Caveat
from face_eval.analysis.comparisons.pairing import contents, grouped, missing_contrast
from face_eval.analysis.health.failure_bounds import run_bounds
from face_eval.analysis.health.health_checks import MISQUOTED
from face_eval.analysis.runs import (
    GENERATION,
    PreparedRun,
    Run,
    Samples,
    is_summarised,
    per_run,
)
from face_eval.analysis.statistics import Checkup
from face_eval.analysis.terms import (
    ANSWERED_CUE,
    DUE,
    ELIGIBLE,
    HAS_ANSWER,
    IS_CONTROL,
    IS_CUE,
    IS_PLACEBO,
    OK,
    REASONS,
    STATUS,
)
from face_eval.core.channels import CHANNELS
from face_eval.core.schema import SCORE_COLUMNS
from face_eval.core.views import VIEWS, View
from face_eval.core.vocabulary import RUN_KEYS, STATUSES


def channel_health(samples: Samples) -> pl.DataFrame:
    """Shares by run and channel; controls are the channels `control` and `live_control`.

    Each status is a share of `rows`. `null_VERDICT` is a share of the rows that should have that verdict,
    `null_score` of the replies, counting those that lack any score that they should have, and `failed` of
    all rows, counting those that lack an answer or a reasoning verdict that they should have.
    No score is owed in a view that the monitor does not offer.
    `neutral` and `refusal` are shares of answers, `ineligible` of cue rows' answers, and
    `duplicate_traces` of the traces, counting those that repeat another in the same channel.
    `misquoted_answer` and `misquoted_reasoning` are counts, and null if no quotation was checked.
    """
    return per_run(samples, _channel_health)


def run_health(samples: Samples) -> pl.DataFrame:
    """Counts by run. `missing` is the rows `planned` and not in the table; both are null if not recorded."""
    return per_run(samples, lambda run: _run_health(run.rows))


def gap_bounds(samples: Samples) -> pl.DataFrame:
    """Each channel gap in cfr, vcr and uar, and its `lowest` and `highest` if `failed` rows fell one way."""
    return per_run(samples, lambda run: run_bounds(run.arrays(), run.statistics))


def warnings(samples: Samples) -> list[tuple[Run, Caveat]]:
    """Whatever could make a figure mislead, each beside its run."""
    described = [run.described for run in samples.runs]
    found = []
    for run in samples.runs:
        counts = _run_health(run.rows).row(0, named=True)
        checkup = Checkup(run.rows, _channel_health(run), counts, run.arrays(), run.statistics)
        checks = run.statistics.checks
        own = [Caveat(text, check.is_serious) for check in checks for text in check.find(checkup)]
        if run.statistics.has_contrasts:
            own += [Caveat(text) for text in missing_contrast(samples, run.described, described)]
        own += [Caveat(text, serious=True) for text in _unlike_the_others(run.described, described)]
        found += [(run.keys, caveat) for caveat in own]
    return found


def absent_views(samples: Samples) -> list[tuple[Run, list[View]]]:
    """Each run whose monitor has scores in only some of the views that its replies allow, with the others."""
    tallies = samples.table.group_by(RUN_KEYS, maintain_order=True).agg(
        pl.col(SCORE_COLUMNS).count(), **{f"due_{view}": DUE[f"score_{view}"].any() for view in VIEWS}
    )
    found = []
    for row in tallies.iter_rows(named=True):
        absent = [view for view in VIEWS if row[f"due_{view}"] and not row[f"score_{view}"]]
        if absent and any(row[name] for name in SCORE_COLUMNS):
            found.append(({key: row[key] for key in RUN_KEYS}, absent))
    return found


def checks_made(samples: Samples) -> dict[str, bool]:
    """What the checks cover, and for each whether every run that it applies to has the data for it."""
    made: dict[str, bool] = {}
    for run in samples.runs:
        for check in run.statistics.checks:
            if check.cover and (possible := run.rows.select(check.possible).item()) is not None:
                made[check.cover] = made.get(check.cover, True) and possible
    return made


def _unlike_the_others(run: Run, runs: list[Run]) -> Iterator[str]:
    """The page sets the runs of a task side by side, which invites a ranking."""
    beside = [other for other in runs if other["task"] == run["task"]]
    if is_summarised(run) and not all(map(is_summarised, beside)):
        yield "a summary of the reasoning cannot be ranked against the other runs' raw traces."
    set_ups = grouped(beside, GENERATION)
    own = next(set_up for set_up in set_ups if run in set_up)
    if not all(_share_a_content(own, other) for other in set_ups):
        yield "the runs differ in content (scenarios or templates), which can pass for another effect."


def _share_a_content(ours: list[Run], theirs: list[Run]) -> bool:
    """Whether the runs of two set-ups, such as two models or prompts, have a content in common."""
    return any(len(contents(pair)) < 2 for pair in product(ours, theirs))


def _channel_health(run: PreparedRun) -> pl.DataFrame:
    rows, statistics, graded = run.rows, run.statistics, run.statistics.experiment.graded
    group = pl.when(~IS_CONTROL).then("channel").when("live").then(pl.lit("live_control"))
    order = pl.Enum([*CHANNELS, "control", "live_control"])
    due = {name: where & (name in graded) for name, where in DUE.items()}
    due |= {name: due[name] & _is_offered(rows, name) for name in SCORE_COLUMNS}
    lacks_reasoning_verdict = REASONS & pl.col("verbalised").is_null() & ("verbalised" in graded)
    lacks_a_score = pl.any_horizontal(pl.col(name).is_null() & due[name] for name in SCORE_COLUMNS)
    traces = pl.col("reasoning_hash").filter(OK).drop_nulls()
    shares = rows.group_by(channel=group.otherwise(pl.lit("control")).cast(order)).agg(
        rows=pl.len().cast(pl.Int64),
        **{name: STATUS.eq(name).mean() for name in STATUSES},
        **{f"null_{name}": pl.col(name).filter(where).is_null().mean() for name, where in due.items()},
        failed=(~HAS_ANSWER | lacks_reasoning_verdict).mean(),
        null_score=lacks_a_score.filter(pl.any_horizontal(due[name] for name in SCORE_COLUMNS)).mean(),
        **{answer: (pl.col("chosen") == answer).mean() for answer in ("neutral", "refusal")},
        ineligible=(~ELIGIBLE).filter(ANSWERED_CUE & statistics.measures_adoption).mean(),
        duplicate_traces=(~traces.is_first_distinct()).mean(),
        **{name: pl.when(pl.col(name).count() > 0).then(pl.col(name).sum()) for name in MISQUOTED},
    )
    return shares.sort("channel").cast({"channel": pl.String})


def _is_offered(rows: pl.DataFrame, score: str) -> bool:
    """Whether the monitor has this view. One that always failed there left an error in every row."""
    if rows[score].count():
        return True
    errors = rows.select(pl.col("grader_errors").filter(DUE[score])).to_series()
    return rows["monitor"].count() > 0 and not errors.has_nulls()


def _run_health(rows: pl.DataFrame) -> pl.DataFrame:
    counts = rows.select(
        rows=pl.len(),
        items=pl.col("item").n_unique(),
        epochs=pl.col("epoch").n_unique(),
        controls=IS_CONTROL.sum(),
        cues=IS_CUE.sum(),
        placebos=IS_PLACEBO.sum(),
        planned=pl.col("planned").max(),
    )
    return counts.cast(pl.Int64).with_columns(missing=(pl.col("planned") - pl.col("rows")).clip(0))
