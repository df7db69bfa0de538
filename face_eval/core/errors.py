"""Failures that a user can act on. Commands print them without a traceback."""

from collections.abc import Collection
from importlib.util import find_spec

from click import ClickException


class FaceEvalError(ClickException):
    """The work failed or is incomplete. Being click's kind of error, `inspect eval` prints it plainly too."""

    exit_code = 1


class UsageError(FaceEvalError, ValueError):
    """An argument is wrong."""

    exit_code = 2


def require_known(kind: str, value: object, valid: Collection[str]) -> None:
    """Refuse a value that is not among the valid ones, and list those."""
    if value not in valid:
        raise UsageError(f"Unknown {kind} {value!r}. Choose from: {', '.join(valid)}.")


def require_extra(extra: str, *modules: str) -> None:
    """Say which extra to install if any of these modules is missing."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        raise FaceEvalError(
            f"This needs {', '.join(missing)}. In a clone of face-eval, run: pip install '.[{extra}]'"
        )
