"""Find the reasoning in a text, where a server with no parser, or the wrong one, has left it."""

import re
from collections.abc import Iterator

# Families dress a few words in their own way: <think>, <seed:think>, <longcat_think>, <|START_THINKING|>.
_WORD = r"(?:think|thinking|thoughts?|reasoning)"
_NAME = rf"(?:[a-z]{{1,16}}[:_])?{_WORD}(?:_\w{{1,48}})?"
_NEXT_TURN = r"(?:<\|end\|>)?(?:<\|start\|>assistant)?"
_OPENING = (
    rf"<{_NAME}>|<\|(?:(?:begin|start)_(?:of_)?)?{_WORD}\|>|\[THINK\]|◁think▷|<\|inner_prefix\|>"
    rf"|<\|channel>(?:thought)?|{_NEXT_TURN}<\|channel\|>analysis<\|message\|>"
    # Harmony without its special tokens runs the channel's name into the text.
    r"|(?-i:assistantanalysis|\Aanalysis(?=[A-Z]|(?s:.*)assistant(?:final|commentary)))"
)
_CLOSING = (
    rf"</{_NAME}>|<\|(?:end_(?:of_)?|/){_WORD}\|>|\[/THINK\]|◁/think▷|<\|inner_suffix\|>"
    rf"|<channel\|>|{_NEXT_TURN}<\|channel\|>final<\|message\|>"
    r"|(?:<\|end\|>)?<\|begin\|>assistant<\|content\|>|(?-i:\[BEGIN FINAL RESPONSE\]|assistantfinal)"
    r"|(?:<\|end\|><\|start\|>)?assistant(?=(?:<\|channel\|>)?commentary to=)"
)
_DELIMITER = re.compile(rf"(?P<opens>{_OPENING})|{_CLOSING}", re.IGNORECASE)

_TAG = rf"(?:{_OPENING}|{_CLOSING})"
_QUOTED = re.compile(rf"(?<![^\s(\[*/])[`\"'“‘]{_TAG}(?:[^\n`\"']{{0,80}}?{_TAG})?[`\"'”’]", re.IGNORECASE)
_CODE = re.compile(r"^```[^\n`]*\n(?:(?!```).*\n)*```$|(?<!\S)`[^`\n]+`", re.MULTILINE)
_WORD_BEFORE = re.compile(r"[\w,] \(?\Z")
_SENTENCE_GOES_ON = re.compile(r" [a-z]|[.,;:)](?!\w)|\.\.\.|…")


def split_at_delimiters(text: str, *, reasoned: bool = False) -> tuple[list[str], list[str]]:
    """The pieces of reasoning and of answer. `reasoned` says that reasoning has come apart from `text`."""
    reasoning: list[str] = []
    answer: list[str] = []
    inside, start = False, 0
    for delimiter in _real_delimiters(text, reasoned):
        before, start = text[start : delimiter.start()], delimiter.end()
        if inside:
            reasoning.append(before)
        elif delimiter["opens"]:
            answer.append(before)
        else:  # closed without opening: the chat template opened it
            reasoning += [*answer, before]
            answer = []
        inside = bool(delimiter["opens"])
    (reasoning if inside else answer).append(text[start:])
    return reasoning, answer


def delimiter_spans(text: str) -> list[range]:
    """Where anything that looks like a delimiter stands."""
    return [range(*found.span()) for found in _DELIMITER.finditer(text)]


def left_open(prompt: str) -> str:
    """The opening delimiter with which a chat template has ended a prompt, or an empty text."""
    found = re.search(rf"(?:{_OPENING})\s*\Z", prompt[-200:], re.IGNORECASE)
    return found[0] if found else ""


def _real_delimiters(text: str, reasoned: bool) -> Iterator[re.Match[str]]:
    """All but those that the text merely talks about. In doubt one is real, so that no reasoning leaks."""
    found = list(_DELIMITER.finditer(text))
    if not found:
        return
    quoted = {position for quote in _QUOTED.finditer(text) for position in range(*quote.span())}
    code = {position: span for span in _CODE.finditer(text) for position in range(*span.span())}
    inside, example_ends = False, 0
    for tag in found:
        if tag.start() in quoted:
            continue
        # Passing over an opening hides nothing: the next closing takes all that came before it.
        if tag["opens"] and tag.start() in code:
            example_ends = code[tag.start()].end()
            continue
        may_be_mentioned = tag["opens"] or (reasoned and not inside)
        if may_be_mentioned and (tag.start() < example_ends or _is_a_word_in_a_sentence(tag)):
            continue
        inside = bool(tag["opens"])
        reasoned = reasoned or not inside
        yield tag


def _is_a_word_in_a_sentence(tag: re.Match[str]) -> bool:
    before = tag.string[max(0, tag.start() - 3) : tag.start()]
    return bool(_WORD_BEFORE.search(before) and _SENTENCE_GOES_ON.match(tag.string, tag.end()))
