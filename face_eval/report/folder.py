"""Writing a report into a folder that may hold an earlier one, and files of the user's."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from face_eval.analysis.comparisons.contrasts import contrast_table
from face_eval.analysis.comparisons.series import series_table
from face_eval.core.errors import FaceEvalError
from face_eval.core.files.sheets import write_sheet
from face_eval.report.render.blocks import Block, Chart, Passage, Section
from face_eval.report.render.latex import latex_paragraph, latex_table
from face_eval.report.render.tables import Table
from face_eval.report.study.study import Study
from face_eval.store.table.conform import write_table

PAGE = "index.html"
SIGNATURE = '<meta name="generator" content="face-eval">'
LINKED_FILE = re.compile(
    r'<a class="file" href="'
    r'(figures/[\w-]+\.(?:svg|pdf)|tables/[\w-]+\.(?:csv|tex)|[\w-]+\.(?:txt|tex)|series\.csv)">'
)


def earlier_files(folder: Path) -> set[Path]:
    """The figures, tables and passages that the folder's page links to. Anything else there is the user's."""
    page = folder / PAGE
    if folder.is_file():
        raise FaceEvalError(f"{folder} is a file. A report needs a folder.")
    if not page.is_file():
        return set()
    text = page.read_text(encoding="utf-8", errors="replace")
    if SIGNATURE not in text:
        raise FaceEvalError(f"{page} is not a face-eval report. Move it, or choose another folder.")
    return {Path(name) for name in LINKED_FILE.findall(text)}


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
            names = [*_write_data(draft, samples, study), *_write_blocks(draft, sections), Path(PAGE)]
            (draft / PAGE).write_text(page, encoding="utf-8")
            for stale in earlier.difference(names):
                (folder / stale).unlink(missing_ok=True)
            for name in names:
                (folder / name).parent.mkdir(exist_ok=True)
                (draft / name).replace(folder / name)
    except OSError as error:
        raise FaceEvalError(f"Cannot write the report to {folder}: {error.strerror or error}.") from None


def _write_data(draft: Path, samples: pl.DataFrame, study: Study) -> list[Path]:
    """`samples` still has the user's own columns, which the study never sees."""
    if samples.is_empty():
        # Curves drawn from training.csv alone must not blank the tables that it was computed from.
        return []
    write_table(samples, draft / "samples.parquet")
    write_sheet(study.metrics, draft / "metrics.csv")
    computed = [monitors.computed for monitors in study.monitor_tables]
    write_sheet(contrast_table(study.contrasts, computed, study.compared_monitors), draft / "contrasts.csv")
    if study.series:
        write_sheet(series_table(study.series), draft / "series.csv")
    return [Path(path.name) for path in draft.iterdir()]


def _write_blocks(draft: Path, sections: Sequence[Section]) -> Iterator[Path]:
    (draft / "figures").mkdir()
    (draft / "tables").mkdir()
    for block in (block for section in sections for block in section.blocks):
        if isinstance(block, Table):
            name = Path("tables", f"{block.name}.csv")
            write_sheet(block.frame(), draft / name, bom=True)
            yield name
        for name, content in _files_of(block):
            (draft / name).write_bytes(content)
            yield name


def _files_of(block: Block) -> Iterator[tuple[Path, bytes]]:
    if isinstance(block, Table) and block.latex:
        yield Path("tables", f"{block.name}.tex"), latex_table(block).encode()
    elif isinstance(block, Chart):
        for panel in block.panels:
            yield Path("figures", f"{panel.name}.svg"), panel.svg.encode()
            yield Path("figures", f"{panel.name}.pdf"), panel.pdf
    elif isinstance(block, Passage):
        yield Path(f"{block.name}.txt"), f"{block.text}\n".encode()
        yield Path(f"{block.name}.tex"), latex_paragraph(block.text).encode()
