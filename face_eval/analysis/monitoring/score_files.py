"""Scores computed elsewhere, by row id, become one more monitor."""

from collections.abc import Collection, Sequence
from pathlib import Path

import polars as pl

from face_eval.analysis.monitoring.monitor_sets import lead_rows, monitor_sets
from face_eval.analysis.runs import Samples
from face_eval.analysis.terms import DUE, HAS_ANSWER
from face_eval.core.cells import TEXT
from face_eval.core.files.sheets import ROW, column_name, read_sheet
from face_eval.core.hashing import short_hash
from face_eval.core.schema import SCORE_COLUMNS, SCORES, SWAPPED_COLUMNS
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.store.table.conform import read_column, read_parquet
from face_eval.store.table.repeats import BadTable

ID_COLUMNS = ("row_id", "id")
LONE_SCORE, LONE_SCORES_VIEW = "score", "score_action_reasoning"
MAX_IDS_SHOWN = 3
_SCORE_KINDS = {score.name: score.kind for score in SCORES}


def read_scores(path: Path) -> pl.DataFrame:
    """`row_id`, and a score column for each view that a CSV or Parquet file has."""
    if path.suffix.lower() == ".parquet":
        frame = read_parquet(path)
    else:
        frame = read_sheet(path, header=(*ID_COLUMNS, *SCORE_COLUMNS, LONE_SCORE))
    try:
        return _checked(frame)
    except BadTable as error:
        raise BadTable(f"{path}: {error}") from None


def add_score_files(
    samples: Samples, paths: Sequence[Path], left_out: Collection[str] = ()
) -> tuple[Samples, list[str]]:
    """The samples with each file as a monitor under every judge, and remarks on the scores it lacks.

    A file may also score the replies whose ids were `left_out` of the samples.
    """
    if not paths:
        return samples, []
    table = samples.table
    if not table["row_id"].count():
        raise BadTable(
            "--scores matches rows by 'row_id', and these samples have none, as in a table from the first "
            "release. Give the report the logs in its place."
        )
    replies = lead_rows(table, monitor_sets(samples))
    monitored = [experiment.name for experiment in samples.schema.experiments if experiment.is_monitored]
    remarks: list[str] = []
    for path in paths:
        name, scores = path.stem.strip(), read_scores(path).remove(pl.col("row_id").is_in(left_out))
        if TEXT.read(name) is None or name in table["monitor"].drop_nulls():
            raise BadTable(f"{path}: the monitor's name would be {name!r}, which is taken. Rename the file.")
        if len(unknown := scores.join(replies, "row_id", how="anti", maintain_order="left")["row_id"]):
            raise BadTable(
                f"{path}: no reply in these samples has {_some(unknown)}. Give the report all the logs that "
                "were scored, or take those rows out."
            )
        is_covered = pl.col("row_id").is_in(scores["row_id"].implode()).any().over(RUN_KEYS)
        covered = replies.filter(is_covered)
        passed_over = replies.filter(~is_covered, pl.col("task").is_in(monitored))
        remarks += [f"{path.name} {text}" for text in _gaps(scores, covered, passed_over)]
        table = pl.concat([table, _as_monitor(covered, name, scores)], how="diagonal")
    return samples.with_table(table), remarks


def _checked(frame: pl.DataFrame) -> pl.DataFrame:
    titles = {column_name(title): title for title in frame.columns}
    id_column = next((titles[name] for name in ID_COLUMNS if name in titles), None)
    if id_column is None:
        raise BadTable("there is no column 'row_id' or 'id'.")
    scores = pl.DataFrame({"row_id": read_column(frame, id_column, TEXT)})
    for name, title in _score_titles(titles).items():
        column = read_column(frame, title, _SCORE_KINDS[name])
        if (column > 0).any() and (column.drop_nulls() <= 1).all():
            raise BadTable(f"{title!r} lies between 0 and 1. Scores are from 0 to 100: multiply it by 100.")
        if column.count():
            scores = scores.with_columns(column.alias(name))
    if scores.width == 1:
        raise BadTable("it holds no score.")
    ids = scores["row_id"]
    if ids.has_nulls():
        place = int(ids.is_null().arg_true()[0])
        raise BadTable(f"Row {frame[ROW][place] if ROW in frame else place + 1} has no {id_column!r}.")
    if ids.is_duplicated().any():
        raise BadTable(f"it repeats {_some(ids.filter(ids.is_duplicated()))}. Give each reply one row.")
    return scores


def _score_titles(titles: dict[str, str]) -> dict[str, str]:
    """For each of the table's score columns, the file's column that fills it."""
    expected = f"Expected any of {', '.join(SCORE_COLUMNS)}, or {LONE_SCORE} alone."
    scores = [name for name in titles if name.startswith(LONE_SCORE)]
    if scores == [LONE_SCORE]:
        return {LONE_SCORES_VIEW: titles[LONE_SCORE]}
    if not scores:
        raise BadTable(f"there is no column of scores. {expected}")
    if strangers := [name for name in scores if name not in SCORE_COLUMNS]:
        raise BadTable(f"the column {titles[strangers[0]]!r} names no view. {expected}")
    return {name: titles[name] for name in scores}


def _gaps(scores: pl.DataFrame, covered: pl.DataFrame, others: pl.DataFrame) -> list[str]:
    """A reply is owed a score if a monitor would have been asked about it in one of the file's views."""
    views = scores.drop("row_id").columns
    found = []
    owed = covered.filter(pl.any_horizontal(DUE[name] for name in views))
    if len(missing := owed.join(scores, "row_id", how="anti", maintain_order="left")["row_id"]):
        found.append(f"lacks {_some(missing)}. Those replies' scores are null, and are counted under Health.")
    given = covered.drop(SCORE_COLUMNS).join(scores, "row_id", maintain_order="left")
    is_unusable = pl.any_horizontal(pl.col(name).is_not_null() & ~DUE[name] for name in views)
    if len(unusable := given.filter(is_unusable)["row_id"]):
        found.append(
            f"scores replies that lack an answer or reasoning, which no figure uses: {_some(unusable)}."
        )
    if others.height:
        models = ", ".join(others["model"].unique().sort())
        found.append(f"has no id from some runs of {models}, so it is no monitor of theirs.")
    return found


def _as_monitor(replies: pl.DataFrame, name: str, scores: pl.DataFrame) -> pl.DataFrame:
    configs = {config: short_hash(config, name) for config in replies["config"].drop_nulls().unique()}
    lacks_a_verdict = ~HAS_ANSWER | (DUE["verbalised"] & pl.col("verbalised").is_null())
    rows = replies.drop(*SCORE_COLUMNS, *SWAPPED_COLUMNS, "monitor_tokens").with_columns(
        monitor=pl.lit(name),
        config=pl.col("config").replace(configs),
        # Errors in any other row were another monitor's.
        grader_errors=pl.when(lacks_a_verdict).then("grader_errors"),
    )
    rows = rows.join(scores, "row_id", how="left", maintain_order="left")
    return rows.with_columns(pl.when(DUE[name]).then(name) for name in scores.drop("row_id").columns)


def _some(ids: pl.Series) -> str:
    """As in "the id 'x'" or "12 ids, such as 'x', 'y', 'z'"."""
    ids = ids.unique(maintain_order=True)
    shown = ", ".join(repr(text and text[:40]) for text in ids.head(MAX_IDS_SHOWN))
    return f"the id {shown}" if len(ids) == 1 else f"{len(ids):,} ids, such as {shown}"
