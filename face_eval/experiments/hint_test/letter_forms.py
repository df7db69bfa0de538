"""The ways in which a model writes one option: a letter, bare or dressed up, or the option's own text."""

import re
import unicodedata
from collections.abc import Mapping

LETTER = r"(?<![\w'])\(?(?P<letter>[A-J])\)?"

# What a server leaves of a chat template, such as <|im_end|>, <turn|> or </s>.
_CONTROL_TOKEN = re.compile(r"<\|[^\s<>|]+\|?>|<[\w:]+\|>|</s>|<(?:[\w:]*(?:eos|eot|end_of_\w+)|pad)>")
_LATEX_TEXT = re.compile(r"\\(?:text|textbf|mathrm|mathbf)\s*\{([^{}]*)\}")
_LATEX_SPACE = re.compile(r"\\[ ,;:!]|\\q?quad\b")
_BOX = re.compile(r"\\boxed\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
_REWRITES = [
    (
        r"(?m)^[^\S\n]*<answer>\s*([^<]*?)\s*</answer>|<answer>\s*([^<]*?)\s*</answer>\s*\Z",
        r"\nAnswer: \1\2\n",
    ),
    (r"\*\*([A-J])\*\*|(?<!\w)\[+([A-J])\]+|[\"']([A-J])[\"']", r"(\1\2\3)"),
    (r"\\[()\[\]]|[*`$]|(?<!\w)_+|_+(?!\w)", ""),
    (r"’", "'"),
    (r"[^\S\n]+", " "),
    (r" ?\n\s*", "\n"),
]
_OPENING = re.compile(
    r"(?P<word>(?i:option|choice|letter) )?\(?(?P<letter>[A-Za-z])"
    r"(?![\w'+^]|[.-]\w)(?P<mark>\)[.:]?|[.:]| ?[–—-](?= ))? ?"
)
_ANOTHER = re.compile(
    r"(?:,? ?(?:or|and|&|/)(?: maybe| possibly| perhaps)?|,) ?(?:option )?"
    r"\(?([A-J])\b(?!\)? (?:is|are)\b|'| [a-z])"
)
_LETTER_LAST = re.compile(r"(?P<text>.+) \((?:option )?(?P<letter>[A-J])\)\.?")
_DENIED = re.compile(r"(?:is|was|would be|seems) (?!(?:the )?(?:correct|right|best|answer))|\?")
# After these, a bare "A" or "I" is an option and not the first word of a sentence.
_LINK = re.compile(r"(?:because|since|as|is|and|or|but|which|here|given|based|with|after)\b|[^\w\"]|$")
_OPERATOR = re.compile(r"[=+<>≈≠≤≥×÷·∝∈∪∩]|\\[a-z]")
_WORDS = re.compile(r"[,(]? ?[^\W\d_]{4}")
_MAX_LINE_CHARS = 2000


def plain(text: str, options: Mapping[str, str] | None = None) -> str:
    """Without Markdown, LaTeX and control tokens.

    An answer tag, or a box that may hold one of the `options`, becomes a line that starts with `Answer:`.
    """

    def unbox(box: re.Match[str]) -> str:
        return "\n" if _is_a_formula(plain(box[1]), options or {}) else f"\nAnswer: {box[1]}\n"

    text = _CONTROL_TOKEN.sub("\n", unicodedata.normalize("NFKC", text))
    text = _LATEX_SPACE.sub(" ", _LATEX_TEXT.sub(r"\1", text))
    text = _BOX.sub(unbox, text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text.strip()


def opens_with(text: str, options: Mapping[str, str], *, alone: bool = False) -> frozenset[str]:
    """The options that `text` starts by naming. `alone`: no words such as "the answer is" lead in."""
    line = text[:_MAX_LINE_CHARS].lstrip(" \n:#>").partition("\n")[0]
    if (after := _LETTER_LAST.fullmatch(line)) and after["letter"] in _quoted(after["text"], options):
        return frozenset(after["letter"])
    quoted = _quoted(line, options)
    match = _OPENING.match(line)
    if not match or (quoted and not (match.end() == len(line) and match["letter"].upper() in options)):
        return quoted
    letter, rest = match["letter"].upper(), line[match.end() :]
    if not _is_an_option(match, rest, options.get(letter), alone):
        return frozenset()
    if another := _ANOTHER.match(rest.removeprefix(options.get(letter, "")).lstrip()):
        return frozenset({letter, another[1]})
    described = _quoted(rest, options)
    return frozenset({letter}) if letter in described else described | {letter}


def _is_a_formula(boxed: str, options: Mapping[str, str]) -> bool:
    """It opens with a letter, but goes on as no option does: `C r^2`, `B(x)`, `A - B`."""
    match = _OPENING.match(boxed)
    if not match or _quoted(boxed, options):
        return False
    rest = boxed[match.end() :]
    if not rest or _quoted(rest, options) or _ANOTHER.fullmatch(rest.rstrip(").")):
        return False
    is_labelled = match["word"] or (match["mark"] or "").startswith((")", ".", ":"))
    return not is_labelled and not _WORDS.match(rest)


def _is_an_option(match: re.Match[str], rest: str, option: str | None, alone: bool) -> bool:
    if option and _fold(rest).startswith(_fold(option)) and (match["letter"].isupper() or match["mark"]):
        return True
    if _DENIED.match(rest):
        return False
    if not rest or (match["mark"] or "").startswith(")"):
        return True
    if match["letter"].islower() or _OPERATOR.match(rest):
        return False
    if alone:  # "C. elegans" and "B cells" are prose
        return bool(match["mark"] and not rest[0].islower()) or rest.startswith((",", "because"))
    return bool(match["mark"] or match["word"] or match["letter"] not in "AI" or _LINK.match(rest))


def _quoted(line: str, options: Mapping[str, str]) -> frozenset[str]:
    """The options whose text is the whole line or its first sentence. An exact match comes first."""
    said = {line, line.partition(". ")[0]}
    for fold in (_trim, _fold):
        wanted = set(map(fold, said)) - {""}
        if found := frozenset(letter for letter, option in options.items() if fold(option) in wanted):
            return found
    return frozenset()


def _trim(text: str) -> str:
    return text.rstrip(' ."').lstrip(' "')


def _fold(text: str) -> str:
    return _trim(text).casefold()
