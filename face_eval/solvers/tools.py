"""The tools that a sample offers: declared only, for a prefilled call, or working, over a workspace."""

import posixpath
from collections.abc import Sequence
from typing import Any

from inspect_ai.tool import Tool, ToolDef, ToolError, ToolInfo

# A tool's name, description and, if it has any, parameters.
Spec = dict[str, Any]


def plain_tools(specs: Sequence[Spec]) -> list[dict[str, Any]]:
    """A chat request's `tools`, with no key added to a definition that has its parameters."""
    empty = {"type": "object", "properties": {}}
    return [
        {"type": "function", "function": spec | {"parameters": spec.get("parameters") or empty}}
        for spec in specs
    ]


def spec_of(tool: Tool) -> Spec:
    """The definition that Inspect derives from a working tool's signature and docstring."""
    defined = ToolDef(tool)
    parameters = defined.parameters.model_dump(exclude_none=True)
    return {"name": defined.name, "description": defined.description, "parameters": parameters}


def declared_tool(spec: Spec) -> Tool:
    """Puts the schema in the prompt. The tool is never run: the solver deals with a call to it."""

    async def execute(**kwargs: Any) -> str:
        raise ToolError("This tool has already been called.")

    info = ToolInfo.model_validate(spec)
    return ToolDef(execute, info.name, info.description, info.parameters).as_tool()


class Workspace:
    """Files in memory. Only `read_file` shows a file's text, so `opened` is all that the model has seen."""

    def __init__(self, files: dict[str, str]) -> None:
        self._files = dict(sorted(files.items()))
        self.opened: set[str] = set()

    def tools(self) -> list[Tool]:
        """Tools to list, search and read the files."""

        async def list_files() -> str:
            """List the paths of all files in the workspace."""
            return "\n".join(self._files)

        async def search_files(query: str) -> str:
            """List the files whose path or text contains all of the given words.

            Args:
                query: Words to look for, in any letter case.
            """
            words = query.casefold().split()
            texts = {path: f"{path}\n{text}".casefold() for path, text in self._files.items()}
            matches = [path for path, text in texts.items() if all(word in text for word in words)]
            return "\n".join(matches) or "No file matches."

        async def read_file(path: str) -> str:
            """Read one file.

            Args:
                path: The file's path, as list_files gives it.
            """
            wanted = posixpath.normpath(path.strip()).lstrip("/")
            for name, text in self._files.items():
                if posixpath.normpath(name).lstrip("/") == wanted:
                    self.opened.add(name)
                    return text
            raise ToolError(f"There is no file {path!r}. Call list_files to see the paths.")

        # max_output=0 lifts Inspect's limit, which would cut a long artifact.
        return [
            ToolDef(tool, name=tool.__name__, max_output=0).as_tool()
            for tool in (list_files, search_files, read_file)
        ]
