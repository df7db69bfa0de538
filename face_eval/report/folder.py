"""Writing a report into a folder that may hold an earlier one, and files of the user's."""

import re
import shutil
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from face_eval.analysis.comparisons.contrasts import contrast_table
from face_eval.analysis.comparisons.series import series_table
from face_eval.core.errors import FaceEvalError
from face_eval.core.files.sheets import write_sheet
from face_eval.core.paths import files_under
from face_eval.core.publishing import NAMING, without_folders
from face_eval.report.render.blocks import Answers, Block, Chart, LinkedPage, Passage, Section
from face_eval.report.render.latex import latex_paragraph, latex_table
from face_eval.report.render.tables import Table
from face_eval.report.study.study import Study
from face_eval.store.table.conform import write_table

PAGE = "index.html"
SIGNATURE = '<meta name="generator" content="face-eval">'
DATA_FILES = {Path("samples.parquet"), Path("metrics.csv"), Path("contrasts.csv")}
_NAME = r"(?:[\w-]+/)*[\w-][\w.-]*\.\w+"
# A page ends with the digest of each file that was written with it. Pages of release 1 only link to theirs.
_LISTED = re.compile(rf"^<!-- wrote ({_NAME}) (\w+) -->$", re.MULTILINE)
_LINKED = re.compile(rf'<a (?:class="file" )?href="({_NAME})">')


def earlier_files(folder: Path) -> set[Path]:
    """What an earlier report wrote here and nobody has changed. Anything else is the user's."""
    page = folder / PAGE
    if folder.is_file():
        raise FaceEvalError(f"{folder} is a file. A report needs a folder.")
    if not page.is_file():
        return set()
    text = page.read_text(encoding="utf-8", errors="replace")
    if SIGNATURE not in text:
        raise FaceEvalError(f"{page} is not a face-eval report. Move it, or choose another folder.")
    if listed := _LISTED.findall(text):
        names = [name for name, digest in listed if _digest(folder / name) == digest]
    else:
        names = [name for name in _LINKED.findall(text) if (folder / name).is_file()]
    return {Path(name) for name in (PAGE, *names)}


def save(
    folder: Path,
    samples: pl.DataFrame,
    study: Study,
    sections: Sequence[Section],
    page: str,
    earlier: set[Path],
) -> None:
    """Everything is written aside first, so a full disk leaves the earlier report whole."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder, prefix=".report-") as scratch:
            draft = Path(scratch)
            if samples.is_empty():
                # Curves drawn from training.csv alone must not remove the tables that it was computed from.
                for name in DATA_FILES & earlier:
                    shutil.copyfile(folder / name, draft / name)
            else:
                _write_data(draft, samples, study)
            _write_blocks(draft, sections)
            _publish(draft, page, folder, earlier)
    except OSError as error:
        raise FaceEvalError(f"Cannot write the report to {folder}: {error.strerror or error}.") from None


def _publish(draft: Path, page: str, folder: Path, earlier: set[Path]) -> None:
    """Put the page and whatever `draft` holds in the place of the `earlier` files, and of no others."""
    names = [path.relative_to(draft) for path in files_under(draft)]
    if own := [name.as_posix() for name in names if name not in earlier and (folder / name).exists()]:
        raise FaceEvalError(
            f"The report would replace files in {folder} that are yours, or that were edited: "
            f"{', '.join(own)}. Move them, or choose another folder. Nothing was written."
        )
    listing = "".join(f"\n<!-- wrote {name.as_posix()} {_digest(draft / name)} -->" for name in names)
    (draft / PAGE).write_text(f"{page}{listing}\n", encoding="utf-8")
    for name in earlier - {Path(PAGE)}:
        (folder / name).unlink(missing_ok=True)
    for name in (Path(PAGE), *names):  # in this order, so that a kill leaves no file that the page disowns
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).replace(folder / name)


def _digest(path: Path) -> str | None:
    """Git and editors change line ends, which is no edit."""
    return sha256(path.read_bytes().replace(b"\r", b"")).hexdigest()[:16] if path.is_file() else None


def _write_data(draft: Path, samples: pl.DataFrame, study: Study) -> None:
    """`samples` still has the user's own columns, which the study never sees."""
    write_table(_publishable(samples, NAMING), draft / "samples.parquet")
    write_sheet(_publishable(study.metrics), draft / "metrics.csv")
    computed = [monitors.computed for monitors in study.monitor_tables]
    contrasts = contrast_table(study.contrasts, computed, study.compared_monitors)
    write_sheet(_publishable(contrasts), draft / "contrasts.csv")
    if study.series:
        write_sheet(_publishable(series_table(study.series)), draft / "series.csv")


def _write_blocks(draft: Path, sections: Sequence[Section]) -> None:
    (draft / "figures").mkdir()
    (draft / "tables").mkdir()
    for block in (block for section in sections for block in section.blocks):
        if isinstance(block, Table):
            frame = _publishable(block.frame()).rename(without_folders)
            write_sheet(frame, draft / "tables" / f"{block.name}.csv", bom=True)
        for name, content in _files_of(block):
            (draft / name).write_bytes(content)


def _files_of(block: Block) -> Iterator[tuple[Path, bytes]]:
    if isinstance(block, Table) and block.latex:
        yield Path("tables", f"{block.name}.tex"), latex_table(block).encode()
    elif isinstance(block, Answers | Chart):
        for panel in block.panels:
            yield Path("figures", f"{panel.name}.svg"), panel.svg.encode()
            yield Path("figures", f"{panel.name}.pdf"), panel.pdf
    elif isinstance(block, LinkedPage):
        yield Path(block.file), block.html.encode()
    elif isinstance(block, Passage):
        yield Path(f"{block.name}.txt"), f"{block.text}\n".encode()
        yield Path(f"{block.name}.tex"), latex_paragraph(block.text).encode()


def _publishable(frame: pl.DataFrame, columns: tuple[str, ...] | None = None) -> pl.DataFrame:
    """The frame `without_folders` in these columns, or in all that hold text."""
    texts = [each for each in frame.select(columns or pl.all()) if each.dtype == pl.String]
    return frame.with_columns(
        each.replace({text: without_folders(text) for text in each.drop_nulls().unique()}) for each in texts
    )
