"""Tables and text as LaTeX. The output is ASCII, so any engine and font encoding reads it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from unicodedata import normalize

from face_eval.report.render.names import printable, without_paths
from face_eval.report.render.tables import Cell, ShownCell, Table

SYMBOLS = {
    **{sign: f"\\{sign}" for sign in "_&%#${}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\`{}",
    "−": "$-$",
    "×": r"$\times$",
    "±": r"$\pm$",
    "·": r"$\cdot$",
    "†": r"$\dagger$",
    "κ": r"$\kappa$",
    "α": r"$\alpha$",
    "²": r"\textsuperscript{2}",
    "—": r"\textemdash{}",
    "–": r"\textendash{}",
    "…": r"\dots{}",
    "’": "'",
    "ß": r"\ss{}",
    "ø": r"\o{}",
}
# The combining accents, with the command for each.
ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))
# TeX would join each such pair into a dash or a quotation mark.
DOUBLED = re.compile(r"([-',])(?=\1)")

HEADING_WIDTH, CELL_WIDTH = 11, 26  # in characters
MOST_LINES = 32  # in one float, which leaves a page room for its caption and notes
FLOATS_AT_ONCE = 4  # LaTeX stops with an error when dozens wait for a page
PACKAGES = "% Needs \\usepackage{booktabs,graphicx}.\n"
# Scaled down only if it is wider than the column.
FITTED = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"


def escape(text: str) -> str:
    """Text that TeX prints and never obeys. A letter that pdflatex lacks shows as its code point."""
    letters = normalize("NFC", printable(without_paths(text)))
    escaped = DOUBLED.sub(r"\1{}", "".join(map(_letter, letters)))
    # After the end of a row or a rule, these would be read as its argument.
    return f"{{{escaped}}}" if escaped.lstrip().startswith(("[", "*")) else escaped


def latex_paragraph(text: str) -> str:
    """Loosely set, since a model's name cannot be hyphenated."""
    return f"\\begin{{sloppypar}}\n{escape(text)}\n\\end{{sloppypar}}\n"


def latex_table(table: Table) -> str:
    """A booktabs float labelled `tab:NAME`, or several if the rows would overrun a page."""
    parts = _parts(table)
    lines: list[str] = []
    for number, part in enumerate(parts, 1):
        title = table.title + (f", part {number} of {len(parts)}" if len(parts) > 1 else "")
        if part.subject:
            title += f" ({part.subject})"
        caption = f"{title}. {table.caption}" if number == 1 else f"{title}."
        lines += _float(part, caption, table.name + (f":{number}" if number > 1 else ""))
        if number % FLOATS_AT_ONCE == 0:
            lines.append(r"\clearpage")
    return PACKAGES + "\n".join(lines) + "\n"


def _parts(table: Table) -> list[Table]:
    groups: list[list[Sequence[Cell]]] = [[]]
    used = 0
    for row, shown in zip(table.rows, table.shown_rows(), strict=True):
        height = max(len(_lines(cell)) for cell in shown)
        if groups[-1] and used + height > MOST_LINES:
            groups.append([])
            used = 0
        groups[-1].append(row)
        used += height
    return [replace(table, rows=rows) for rows in groups]


def _letter(letter: str) -> str:
    if letter in SYMBOLS or letter.isascii():
        return SYMBOLS.get(letter, letter)
    base, *accents = list(normalize("NFD", letter))
    if base.isascii() and base.isalpha() and len(accents) == 1 and accents[0] in ACCENTS:
        return f"\\{ACCENTS[accents[0]]}{{{base}}}"
    return f"[U+{ord(letter):04X}]"


def _float(table: Table, caption: str, label: str) -> Iterator[str]:
    headings = table.shown_headings()
    yield r"\begin{table}[htbp]"
    yield rf"\caption{{{escape(caption)}}}\label{{tab:{label}}}"
    yield r"\smallskip\centering\small\setlength{\tabcolsep}{4pt}"
    yield FITTED
    yield rf"\begin{{tabular}}{{{''.join(map(_alignment, headings))}}}"
    yield r"\toprule"
    yield _row([_stacked(_wrapped(each.text, HEADING_WIDTH), "b", each) for each in headings])
    yield r"\midrule"
    for row in table.shown_rows():
        yield _row([_stacked(_lines(cell), "t", cell) for cell in row])
        if any(cell.interval for cell in row):
            yield r"\addlinespace[2pt]"
    yield r"\bottomrule"
    yield r"\end{tabular}}"
    yield r"\par\smallskip\raggedright\footnotesize"
    for mark, note in table.footnotes():
        yield rf"{_raised(mark)} {escape(note)}\par"
    if any(cell.strong for row in table.shown_rows() for cell in row):
        yield r"The interval of a difference in bold excludes zero.\par"
    yield r"\end{table}"


def _row(cells: Sequence[str]) -> str:
    return " & ".join(cells) + r" \\"


def _alignment(cell: ShownCell) -> str:
    return "l" if cell.key else "r"


def _lines(cell: ShownCell) -> list[str]:
    """An interval goes under its figure, which halves a table's width."""
    lines = _wrapped(cell.text, CELL_WIDTH) or [""]
    if cell.strong:
        lines = [rf"\textbf{{\boldmath {line}}}" for line in lines]
    if cell.mark:
        lines[-1] += _raised(cell.mark)
    if cell.interval:
        lines.append(rf"{{\scriptsize {escape(cell.interval)}}}")
    return lines


def _wrapped(text: str, width: int) -> list[str]:
    """A word is broken only if it would not fit a cell."""
    longest_word = min(max(map(len, text.split()), default=0), CELL_WIDTH)
    return [escape(line) for line in textwrap.wrap(without_paths(text), max(width, longest_word))]


def _stacked(lines: Sequence[str], anchor: str, cell: ShownCell) -> str:
    body = r" \\ ".join(lines)
    if len(lines) < 2:
        return body
    return rf"\begin{{tabular}}[{anchor}]{{@{{}}{_alignment(cell)}@{{}}}}{body}\end{{tabular}}"


def _raised(mark: str) -> str:
    return rf"\textsuperscript{{{escape(mark)}}}"
