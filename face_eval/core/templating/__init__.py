"""Template files, for prompts, artifacts and hints."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from face_eval.core.files import PACKAGE_DIR, FileProblems, read_text
from face_eval.core.paths import listed
from face_eval.core.templating import engine
from face_eval.core.templating.worker import Result, call_limited

TEMPLATE_DIR = PACKAGE_DIR / "templates"
MAX_CUE_CHARS = 20_000


class Template:
    """A template file. Its failures name the file and the line."""

    def __init__(self, path: Path, max_chars: int | None = None) -> None:
        self.path = path
        self.source = read_text(path)
        self._max_chars = max_chars
        self._is_builtin = path.is_relative_to(PACKAGE_DIR)
        self.variables = set(self._call(engine.variables_of, self.source))

    def render(self, **variables: object) -> str:
        """The text, without the white space at its ends."""
        return self._call(engine.render, self.source, variables, self._max_chars)

    def _call(self, function: Callable[..., Result], *arguments: object) -> Result:
        """The package's own templates need no limits, and are spared the worker's cost."""
        try:
            return function(*arguments) if self._is_builtin else call_limited(function, *arguments)
        except engine.TemplateFault as fault:
            line = f", line {fault.line}" if fault.line else ""
            raise FileProblems([f"{self.path}{line}: {fault.cause}"]) from None


@cache
def builtin_template(name: str) -> Template:
    """One of the package's templates, by its path under `templates/` without the suffix."""
    return Template(TEMPLATE_DIR / f"{name}.jinja")


@cache
def builtin_sources(folder: str) -> dict[str, str]:
    """The text of every template in a folder, for hashing."""
    return {path.stem: read_text(path) for path in listed(TEMPLATE_DIR / folder, "*.jinja")}
