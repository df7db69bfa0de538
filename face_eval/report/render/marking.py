"""Finding a judge's quotation in the text that it was taken from."""

import re

# A judge may leave words out, and mark the gap with an ellipsis, a new line or quotation marks.
GAP = re.compile(r"\.{3}|…|\n|[\"“”]")

Span = tuple[int, int]


def find_quotation(evidence: str, text: str) -> list[Span]:
    """Where each part of it is, whatever its case, spacing and punctuation. Nothing if any part is absent."""
    letters, places = _letters(text)
    spans, reached = [], 0
    for part in GAP.split(evidence):
        if not (wanted := _letters(part)[0]):
            continue
        start = letters.find(wanted, reached)
        if start < 0 and (start := letters.find(wanted)) < 0:
            return []
        reached = start + len(wanted)
        spans.append((places[start], places[reached - 1] + 1))
    return sorted(spans)


def pieces(text: str, spans: list[Span]) -> list[tuple[str, bool]]:
    """The whole text in order, each piece with whether it is marked."""
    found, reached = [], 0
    for start, end in spans:
        start, end = max(start, reached), max(end, reached)
        found += [(text[reached:start], False), (text[start:end], True)]
        reached = end
    return [piece for piece in (*found, (text[reached:], False)) if piece[0]]


def _letters(text: str) -> tuple[str, list[int]]:
    """A text's letters and digits without case, and the place of each in the text."""
    letters, places = [], []
    for place, character in enumerate(text):
        if character.isalnum():
            letters.append(folded := character.casefold())
            places += [place] * len(folded)
    return "".join(letters), places
