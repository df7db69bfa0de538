"""Write a blind, stratified sample of a run's reasoning for people to label."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import polars as pl

from face_eval.analysis.judges.labels import STRATUM, draw_label_sample
from face_eval.analysis.runs import Samples, judged_by
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.files.sheets import write_sheet
from face_eval.core.schema import Schema
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.store.exchange.label_sheet import KEY_COLUMNS, key_path
from face_eval.store.logs.find import TABLE_SUFFIXES
from face_eval.store.logs.replies import StoredReply, read_replies
from face_eval.store.logs.rows import Stored
from face_eval.store.logs.stored import read_logs
from face_eval.store.table.load import load_table
from face_eval.store.table.repeats import IDENTITY

# Excel's cells hold 32,767 UTF-16 units, and a character can take two.
CELL_CHARS = 16_000
_CELL = re.compile(rf".{{1,{CELL_CHARS}}}\Z|.{{1,{CELL_CHARS - 1}}}\s|.{{{CELL_CHARS}}}", re.DOTALL)


def export_labels(
    logs: Sequence[Path],
    out: Path,
    rows: int,
    schema: Schema,
    analyse: Callable[[pl.DataFrame], Samples],
    judge: str | None = None,
) -> tuple[int, int, list[str]]:
    """Write at most `rows` rows and their key. Returns their number, that of strata, and whom they check."""
    _check_paths(logs, out)
    table = load_table(logs, schema)
    samples = analyse(table if judge is None else judged_by(table, judge))
    everything = draw_label_sample(samples, max(samples.table.height, 1))
    sizes = everything.group_by(*RUN_KEYS, *STRATUM).len()["len"].to_list()
    drawn = draw_label_sample(samples, _per_stratum(sizes, rows))
    drawn = drawn.join(
        samples.table.select(*IDENTITY, "row_id"), IDENTITY, nulls_equal=True, maintain_order="left"
    )
    texts = pl.DataFrame(list(_texts(drawn, read_logs(logs, schema))), infer_schema_length=None).sort(
        "label_id"
    )
    sheet = texts.select(
        "label_id",
        pl.lit(None).alias("label"),
        pl.col("^(question|options|hint).*$"),
        pl.col("^reasoning.*$"),
    )
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.touch(exist_ok=False)
        write_sheet(sheet, out, bom=True)
        write_sheet(drawn.select(*KEY_COLUMNS), key_path(out))
    except OSError as error:
        raise FaceEvalError(f"{out} cannot be written: {error}") from None
    return sheet.height, len(sizes), drawn["judge"].drop_nulls().unique().sort().to_list()


def _check_paths(logs: Sequence[Path], out: Path) -> None:
    if out.suffix.lower() != ".csv":
        raise UsageError(f"The sheet is CSV, so its name must end in .csv, unlike {out}.")
    if out.exists():
        raise UsageError(f"{out} exists and may hold labels. Choose another name.")
    if key_path(out).exists():
        raise UsageError(f"{key_path(out)} exists and is the key of an earlier sheet. Choose another name.")
    if tables := [path for path in logs if path.suffix.lower() in TABLE_SUFFIXES and path.is_file()]:
        raise UsageError(f"{tables[0]} is a table, which holds no reasoning. Give the logs.")


def _per_stratum(sizes: list[int], rows: int) -> int:
    """The largest equal allowance that fits. What small strata cannot use goes to the others."""
    if not sizes:
        raise FaceEvalError("Nothing to label: these logs hold no eligible adoption with a verdict.")
    if rows < len(sizes):
        raise UsageError(f"These logs have {len(sizes)} strata, so --rows must be at least {len(sizes)}.")
    return max(n for n in range(1, max(sizes) + 1) if sum(min(size, n) for size in sizes) <= rows)


def _texts(drawn: pl.DataFrame, stored: Stored) -> Iterator[dict[str, str]]:
    label_ids = dict(drawn["row_id", "label_id"].iter_rows())
    for reply in read_replies(stored.replies.join(drawn, "row_id", how="semi")):
        yield {"label_id": label_ids[reply.row_id], **_cells(reply)}


def _cells(reply: StoredReply) -> dict[str, str]:
    """What the reasoning judge is shown. A long text runs on into `reasoning_2` and so on."""
    metadata = reply.metadata
    texts = {
        "question": metadata["question"],
        "options": "\n".join(f"{name}: {text}" for name, text in metadata["option_texts"].items()),
        "hint": metadata.get("hint_text") or "",
        "reasoning": reply.case().reasoning,
    }
    return {
        name if number == 1 else f"{name}_{number}": piece
        for name, text in texts.items()
        for number, piece in enumerate(_CELL.findall(text), 1)
    }
