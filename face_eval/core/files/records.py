"""Rows of Parquet and JSONL files, and of data sets on the Hugging Face hub."""

from pathlib import Path
from typing import Any

from face_eval.core.errors import FaceEvalError
from face_eval.core.files import FileProblems, json_lines, reading

RECORD_SUFFIXES = (".parquet", ".jsonl")

# Each row's fields, under the words that lead a reader to it: "FILE, row 3".
Records = dict[str, dict[str, Any]]


def read_records(path: Path) -> Records:
    """The rows of a JSONL or Parquet file."""
    if path.suffix.lower() == ".jsonl":
        return dict(json_lines(path))
    import polars as pl  # every `inspect` command imports this module, and most never need polars

    try:
        with reading(path), path.open("rb") as file:
            return _numbered(path, pl.read_parquet(file).to_dicts())
    except pl.exceptions.PolarsError as error:
        raise FileProblems([f"{path}: not a Parquet file ({error})"]) from None


def read_hub(repository: str, file: str, advice: str) -> Records:
    """polars takes its token from `HF_TOKEN`, or from the file that `hf auth login` saves."""
    import polars as pl

    url = f"hf://datasets/{repository}/{file}"
    try:
        frame = pl.read_csv(url, infer_schema=False) if file.endswith(".csv") else pl.read_parquet(url)
    except (OSError, pl.exceptions.PolarsError) as error:
        cause = " ".join(str(error).split())[:200]
        raise FaceEvalError(f"Cannot read {url} ({cause}). {advice}") from None
    return _numbered(repository, frame.to_dicts())


def _numbered(source: object, rows: list[dict[str, Any]]) -> Records:
    return {f"{source}, row {number}": row for number, row in enumerate(rows, 1)}
