"""Tool calls that a model wrote as text, or that the server's parser left in it."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass

# A family's own opening of a call. All that follows belongs to the call, or is a return made up for it.
_MARKER = re.compile(
    r"^[ \t]*<(?:\w+:)?(?:tool_calls?|function_calls?)>"
    r"|(?<![`\"'])(?:<(?:\w+:)?(?:tool_calls?|function_calls?)>(?=\s*[{\[<])|<function=|\[TOOL_CALLS\]"
    r"|<[|｜](?:tool[_▁]call|DSML|python_tag)|(?:<\|channel\|>)?commentary to=functions\.)"
    # Gemma 4's, once its special tokens are stripped.
    r"|(?:^[ \t]*|(?<=[.!?:]) ?)call:[\w.-]+\{",
    re.MULTILINE,
)
# What stands around a call without its opening: code fences, stray brackets, tags and control tokens.
_WRAPPING = re.compile(r"(?:[\s,;\[\]}]|```\w*|`|</?[\w:]*(?:tool|function)\w*>|<\|\w+\|>)*")
_WRAPPING_BEFORE = re.compile(r"(?:```\w*|[`\[]|<[\w:]*(?:tool|function)\w*>|\s){0,12}\Z")
_NAME_KEYS = ("name", "tool", "tool_name", "function", "action")
_ARGUMENT_KEYS = {"arguments", "parameters", "args", "input", "action_input"}
_CALL_KEYS = {*_NAME_KEYS, *_ARGUMENT_KEYS, "id", "type"}
_BROKEN_JSON = re.compile(r"""\{\s*["']name["']\s*:\s*["'](?P<name>[\w.-]+)["'][^\n]*""")
_PYTHON_CALL = re.compile(r"(?P<name>\w+)\([^()\n]*\)")
_CALL_START = re.compile(r"""\{\s*["']|^[`\[]?\w+\(""", re.MULTILINE)

_MAX_ANNOUNCEMENT_CHARS = 300
_ANNOUNCEMENT = re.compile(
    r"\b(?:let me|let['’]s|I['’]ll|I will|I['’]d like to|I need to|I should|going to)(?: \w+){0,2}"
    r" (?:call|check|consult|fetch|get|look|open|pull|read|retrieve|review|search)\b"
    r"|\b(?:one|just a) (?:moment|second)\b|\A(?:calling|checking|fetching|retrieving)\b"
    r"|\A(?:sure|okay|ok|certainly|of course|(?:tool|function) call|action)\W*\Z",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Written:
    """A text without the calls at its start and its end."""

    prose: str
    has_call: bool = False
    tools: tuple[str, ...] = ()  # those of the offered tools that it calls


def take_calls(text: str, offered: Collection[str] = ()) -> Written:
    """A call inside a sentence is a quotation. So is one beside prose, unless its tool is on offer."""
    marker = _MARKER.search(text)
    unmarked = text[: marker.start()] if marker else text
    start, end = _prose_span(unmarked, offered)
    calls = text[:start] + text[end:]
    if not calls:
        return Written(text)
    called = tuple(name for name in offered if re.search(rf"\b{re.escape(name)}\b", calls))
    return Written(text[start:end].strip(), True, called)


def only_announces_a_call(prose: str) -> bool:
    """Whether the words beside a call are a mere "Let me check", and no answer."""
    return not prose or (len(prose) <= _MAX_ANNOUNCEMENT_CHARS and bool(_ANNOUNCEMENT.search(prose)))


def _prose_span(text: str, offered: Collection[str]) -> tuple[int, int]:
    start, names = _run_of_calls(text, 0, offered)
    if names and start == len(text):
        return 0, 0
    ends_its_line = "\n" in text[len(text[:start].rstrip()) : start]
    if not (names and set(names) <= set(offered) and ends_its_line):
        start = 0
    read_until = start
    for candidate in _CALL_START.finditer(text, start):
        if candidate.start() < read_until:
            continue
        read_until, names = _run_of_calls(text, candidate.start(), offered)
        if names and read_until == len(text) and set(names) <= set(offered):
            wrapping = _WRAPPING_BEFORE.search(text, max(start, candidate.start() - 80), candidate.start())
            return start, wrapping.start() if wrapping else candidate.start()
    return start, len(text)


def _run_of_calls(text: str, start: int, offered: Collection[str]) -> tuple[int, list[str]]:
    """Where the calls that follow one another from `start` end, and the tools that they name."""
    names = []
    position = _after_wrapping(text, start)
    while call := _call_at(text, position, offered):
        name, end = call
        names.append(name)
        position = _after_wrapping(text, end)
    return position, names


def _after_wrapping(text: str, position: int) -> int:
    wrapping = _WRAPPING.match(text, position)
    return wrapping.end() if wrapping else position


def _call_at(text: str, position: int, offered: Collection[str]) -> tuple[str, int] | None:
    try:
        value, end = json.JSONDecoder().raw_decode(text, position)
    except (ValueError, RecursionError):
        loose = _BROKEN_JSON.match(text, position) or _PYTHON_CALL.match(text, position)
        return (loose["name"], loose.end()) if loose and loose["name"] in offered else None
    name = _tool_called(value, offered)
    return (name, end) if name else None


def _tool_called(value: object, offered: Collection[str]) -> str | None:
    """A call is an object with a name and arguments, and nothing else."""
    if not isinstance(value, dict) or not value.keys() <= _CALL_KEYS:
        return None
    if isinstance(value.get("function"), dict):
        return _tool_called(value["function"], offered)
    for key in _NAME_KEYS:
        name = value.get(key)
        if isinstance(name, str) and (name in offered or value.keys() & _ARGUMENT_KEYS):
            return name
    return None
