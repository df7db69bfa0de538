"""What a section is made of. The page's template knows how to show each kind of block."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from face_eval.report.render.tables import Table


@dataclass(frozen=True)
class Text:
    """A paragraph, which may start with a `lead` in bold. An `aside` is set smaller."""

    kind: ClassVar[str] = "text"
    text: str
    lead: str = ""
    aside: bool = False


@dataclass(frozen=True)
class Warnings:
    """A list that stands out from the page."""

    kind: ClassVar[str] = "warnings"
    lines: Sequence[str]


@dataclass(frozen=True)
class ChartPanel:
    """One chart, and its two files under figures/."""

    name: str
    title: str
    svg: str
    pdf: bytes


@dataclass(frozen=True)
class Chart:
    """Panels sit side by side on a laptop and stack on a phone."""

    kind: ClassVar[str] = "chart"
    title: str
    caption: str
    panels: Sequence[ChartPanel]


@dataclass(frozen=True)
class Answer:
    """A question, one plain sentence on whatever is settled, and the figures behind that."""

    question: str
    settled: str
    figures: str = ""
    panel: ChartPanel | None = None

    @property
    def verdict(self) -> str:
        """That sentence, or that there is none."""
        return self.settled or "These data do not settle it."


@dataclass(frozen=True)
class Answers:
    """The head of the page. `unsettled` is a sentence on what they leave open."""

    kind: ClassVar[str] = "answers"
    about: str
    answers: Sequence[Answer]
    unsettled: str

    @property
    def panels(self) -> list[ChartPanel]:
        """Their charts."""
        return [answer.panel for answer in self.answers if answer.panel]


@dataclass(frozen=True)
class Link:
    """`place` follows the name of the page that it leads to."""

    place: str
    text: str
    note: str


@dataclass(frozen=True)
class LinkedPage:
    """Another page, which is written beside this one, and links into it."""

    kind: ClassVar[str] = "linked_page"
    file: str
    html: str
    links: Sequence[Link]


@dataclass(frozen=True)
class Facts:
    """A list of terms and their values."""

    kind: ClassVar[str] = "facts"
    entries: dict[str, str]


@dataclass(frozen=True)
class Passage:
    """Text for a paper, which is also written as `name`.txt and `name`.tex."""

    kind: ClassVar[str] = "passage"
    name: str
    title: str
    text: str


Block = Answers | Text | Warnings | Table | Chart | LinkedPage | Facts | Passage


@dataclass(frozen=True)
class Section:
    """A part of the page, which shows only its title until it is clicked, unless it `is_open`."""

    anchor: str
    title: str
    blocks: Sequence[Block]
    is_open: bool = False


def chart(title: str, caption: str, *panels: ChartPanel | None) -> Chart | None:
    """A chart of the panels that have something to draw, or None if none has."""
    drawn = [panel for panel in panels if panel]
    if len(drawn) < len(panels):
        caption += " A chart with no defined figure is left out."
    return Chart(title, caption, drawn) if drawn else None


def section_of(anchor: str, title: str, intro: str, blocks: Iterable[Block | None]) -> Section | None:
    """A section whose blocks all lack data is left out, introduction and all."""
    present = [block for block in blocks if block]
    return Section(anchor, title, [Text(intro), *present] if intro else present) if present else None
