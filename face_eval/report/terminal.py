"""The head of the page, for a terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from face_eval.report.render.blocks import Answers, Block, Text, Warnings
from face_eval.report.render.names import printable
from face_eval.report.render.results import NO_BREAK
from face_eval.report.render.tables import ShownCell, Table


def print_blocks(blocks: Iterable[Block]) -> None:
    """Print the words and tables among these blocks."""
    # Names come from users, so they are never read as rich's markup.
    console = Console(markup=False, highlight=False, emoji=False)

    def say(text: str, style: str | None = None) -> None:
        console.print(printable(text.replace(NO_BREAK, " ")), style=style)

    for block in blocks:
        match block:
            case Warnings():
                for line in block.lines:
                    say(line, "yellow")
            case Answers():
                for answer in block.answers:
                    say(f"{answer.question} {answer.verdict}", "bold")
                    say(answer.figures, "dim")
                    console.print()
                if not block.unsettled:
                    continue
                say(block.unsettled)
            case Text():
                say(
                    f"{block.lead}. {block.text}" if block.lead else block.text,
                    "dim" if block.aside else None,
                )
            case Table():
                console.print(_grid(block))
                for mark, note in block.footnotes():
                    say(f"{_mark(mark)} {note}", "dim")
            case _:
                continue
        console.print()


def _grid(table: Table) -> Grid:
    title = printable(f"{table.title} {table.subject}")
    grid = Grid(title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in table.shown_headings():
        grid.add_column(heading.text, justify="left" if heading.key else "right", overflow="fold")
    for row in table.shown_rows():
        grid.add_row(*map(_cell, row))
    return grid


def _cell(cell: ShownCell) -> str:
    return "\n".join(filter(None, [printable(cell.text) + _mark(cell.mark), cell.interval]))


def _mark(mark: str) -> str:
    return f"({mark})" if mark.isdigit() else mark
