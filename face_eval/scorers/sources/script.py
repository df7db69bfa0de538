"""A user's Python file, with imports of its own: two files may each have a `utils.py` beside them."""

import ast
import asyncio
import inspect
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from face_eval.core.errors import UsageError
from face_eval.core.files import read_text
from face_eval.core.hashing import short_hash

# An entry for each call in progress, all of one script, since a process has only one `sys.modules`.
_calls: list["Script"] = []


class Script:
    """Its own folders and modules can be imported only while its code runs.

    `packages` is a hash of all the code that it loaded from its folder.
    """

    def __init__(self, path: Path, source: str) -> None:
        self._folders = [str(path.parent)]
        self._modules: dict[str, ModuleType] = {}
        spec = spec_from_file_location(f"face_eval_monitor_{short_hash(str(path))}", path)
        assert spec is not None
        self.module = sys.modules[spec.name] = module_from_spec(spec)
        self._enter()
        try:
            exec(compile(source, path, "exec"), vars(self.module))
        except (Exception, SystemExit) as error:  # the user's code can raise anything
            raise UsageError(f"{path} cannot be imported:\n{traceback.format_exc(limit=-1)}") from error
        finally:
            self._leave()
        files = [Path(vars(module).get("__file__") or "") for _, module in sorted(self._modules.items())]
        own = [file for file in files if file.suffix == ".py" and file.is_relative_to(path.parent)]
        self.packages = short_hash([read_text(file) for file in own])

    async def call(self, function: Callable[[Any], Any], argument: object) -> object:
        """What one of its functions returns, awaited if need be."""
        while _calls and _calls[0] is not self:
            await asyncio.sleep(0.01)
        if not _calls:
            self._enter()
        _calls.append(self)
        try:
            returned = function(argument)
            return await returned if inspect.isawaitable(returned) else returned
        finally:
            _calls.pop()
            if not _calls:
                self._leave()

    def _enter(self) -> None:
        self._outside = list(sys.path), set(sys.modules), sys.dont_write_bytecode
        sys.path[:0] = self._folders
        sys.modules.update(self._modules)
        sys.dont_write_bytecode = True  # cached bytecode can miss a quick edit

    def _leave(self) -> None:
        folders, modules, sys.dont_write_bytecode = self._outside
        added = [folder for folder in sys.path if folder not in folders]
        # An installed library may extend the path too, and every script shares that library.
        shared = [folder for folder in added if "site-packages" in Path(folder).parts]
        self._folders = [folder for folder in dict.fromkeys(added + self._folders) if folder not in shared]
        new = sys.modules.keys() - modules
        own = {name for name in new if "." not in name and (name in self._modules or self._holds(name))}
        self._modules = {name: sys.modules.pop(name) for name in new if name.partition(".")[0] in own}
        sys.path[:] = folders + shared

    def _holds(self, name: str) -> bool:
        spec = getattr(sys.modules[name], "__spec__", None)
        places = (spec.submodule_search_locations or [spec.origin]) if spec else []
        folders = {Path(folder).resolve() for folder in self._folders}
        return any(Path(place).parent.resolve() in folders for place in places if place)


@cache
def load_script(path: Path, sources: tuple[str, ...]) -> Script:
    """Runs the first of `sources` itself, which is what was hashed, once while they are unchanged."""
    return Script(path, sources[0])


def with_neighbours(path: Path) -> tuple[str, ...]:
    """The text of a file, and of each module in its folder that it imports, however indirectly."""
    sources, waiting = {}, [path]
    while waiting:
        file = waiting.pop()
        if file in sources or not file.is_file():
            continue
        sources[file] = read_text(file)
        try:
            tree = ast.parse(sources[file], file)
        except SyntaxError:
            raise UsageError(f"{path} cannot be imported:\n{traceback.format_exc(limit=0)}") from None
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                waiting += [path.parent / f"{alias.name}.py" for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                waiting.append(path.parent / f"{node.module}.py")
    return tuple(sources.values())
