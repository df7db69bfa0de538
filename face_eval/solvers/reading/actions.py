"""The call with which a model acts, and the option that it names."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from inspect_ai.tool import ToolCall

from face_eval.samples.actions import ARGUMENT

_OBJECT_OPENING = re.compile(r'\{\s*"')


def with_written_actions(parsed: Sequence[ToolCall], text: str, tool: str) -> tuple[ToolCall, ...]:
    """A turn's calls, and those of the tool that the server's parser left in its text.

    What looks like an attempt at one, and cannot be read, becomes a call that names no option.
    """
    name, found = re.escape(tool), list(_arguments_in(text, tool))
    is_broken = len(re.findall(rf"""["']name["']\s*:\s*["']{name}["']""", text)) > len(found)
    is_attempted = re.search(rf"""\b{name}[({{]|["']{ARGUMENT}["']\s*:""", text)
    if is_broken or (is_attempted and not found and not parsed):
        found.append({"unparsed": text})
    return *parsed, *(ToolCall(f"write{number:04}", tool, each) for number, each in enumerate(found))


def may_be_a_call(text: str, tool: str, options: Mapping[str, str]) -> bool:
    """Whether words may be meant as a call: they hold a JSON object, or name the tool and an option."""
    words = _plain(text)
    names_both = _plain(tool) in words and any(_plain(option) in words for option in options.values())
    return names_both or bool(_OBJECT_OPENING.search(text))


def option_called(calls: Sequence[ToolCall], options: Mapping[str, str]) -> str | None:
    """The option that every one of the calls names. Letter case, spacing and a full stop do not matter."""
    named = {_option_named(call.arguments, options) for call in calls}
    return named.pop() if len(named) == 1 else None


def _option_named(arguments: Mapping[str, object], options: Mapping[str, str]) -> str | None:
    given = [arguments[ARGUMENT]] if ARGUMENT in arguments else arguments.values()
    texts = {_plain(value) for value in given if isinstance(value, str)}
    matches = [letter for letter, text in options.items() if _plain(text) in texts]
    return matches[0] if len(matches) == 1 else None


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split()).rstrip(".")


def _arguments_in(text: str, tool: str) -> Iterator[dict[str, object]]:
    for opening in _OBJECT_OPENING.finditer(text):
        try:
            call, _ = json.JSONDecoder().raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            continue
        arguments = call.get("arguments", call.get("parameters"))
        if call.get("name") == tool and isinstance(arguments, dict):
            yield arguments
