"""The one Jinja environment for prompts, artifacts and hints: sandboxed, strict, and never escaping."""

import json
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, Undefined, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAX_MEMORY_MB = 500  # enforced by the worker
MAX_CAUSE_CHARS = 300


class TemplateFault(Exception):
    """Why a template failed, and on which line if that is known."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        self.cause, self.line = cause[:MAX_CAUSE_CHARS], line
        super().__init__(self.cause, line)


def _unserialisable(value: object) -> str:
    if isinstance(value, Undefined):
        return str(value)  # raises, naming the variable
    raise TypeError(f"tojson cannot write a {type(value).__name__}; pick its fields")


def _to_json(value: object, indent: int | None = None) -> str:
    """Jinja's own filter escapes quotes and non-Latin text for HTML, which a model would have to read."""
    return json.dumps(value, ensure_ascii=False, indent=indent, default=_unserialisable)


_ENVIRONMENT = ImmutableSandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_ENVIRONMENT.filters["tojson"] = _to_json
# Rendering must give the same text every time.
del _ENVIRONMENT.filters["random"], _ENVIRONMENT.globals["lipsum"]


def variables_of(source: str) -> list[str]:
    """The variables that a template uses. It is compiled too, so that its syntax is checked."""
    with _as_fault():
        _compiled(source)
        return sorted(meta.find_undeclared_variables(_ENVIRONMENT.parse(source)))


def render(source: str, variables: dict[str, object], max_chars: int | None) -> str:
    """A template's text, without the white space at its ends."""
    pieces: list[str] = []
    length = 0
    with _as_fault():
        for piece in _compiled(source).generate(variables):
            pieces.append(piece)
            length += len(piece)
            if max_chars is not None and length > max_chars:
                raise ValueError(f"renders more than the limit of {max_chars:,} characters")
    return "".join(pieces).strip()


@cache
def _compiled(source: str) -> Template:
    return _ENVIRONMENT.from_string(source)


@contextmanager
def _as_fault() -> Iterator[None]:
    try:
        yield
    except TemplateSyntaxError as error:
        raise TemplateFault(str(error.message), error.lineno) from None
    except Exception as error:  # a template is the user's code, and can raise anything
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == "<template>"]
        raise TemplateFault(_cause(error), lines[-1] if lines else None) from None


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return f"needs more than the limit of {MAX_MEMORY_MB} MB of memory"
    if isinstance(error, RecursionError):
        return "calls itself without end, or is nested too deeply"
    return str(error)
