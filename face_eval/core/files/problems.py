"""What is wrong with users' files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from face_eval.core.errors import FaceEvalError

MAX_PROBLEMS_SHOWN = 20


class FileProblems(FaceEvalError):
    """Everything that is wrong with one or more files, a line each."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = list(problems)


class ProblemList:
    """Gathers problems across files, so that one pass reports them all."""

    def __init__(self) -> None:
        self.found: list[str] = []

    @contextmanager
    def gathering(self, where: str = "") -> Iterator[None]:
        """Keep the problems that the block raises, each after `where` if that is given."""
        try:
            yield
        except FileProblems as error:
            self.found += [f"{where}: {problem}" if where else problem for problem in error.problems]

    def raise_any(self) -> None:
        """Raise every problem, once each."""
        if self.found:
            raise FileProblems(list(dict.fromkeys(self.found)))

    def raise_first(self) -> None:
        """Raise the first few and count the rest, since a fault in a column is one in thousands of rows."""
        shown, rest = self.found[:MAX_PROBLEMS_SHOWN], self.found[MAX_PROBLEMS_SHOWN:]
        if shown:
            raise FileProblems([*shown, f"and {len(rest):,} more"] if rest else shown)
