"""What every source of grades has."""

from face_eval.core.errors import FaceEvalError

FAILURES_BEFORE_GIVING_UP = 20


class Source:
    """A model, an offline batch or a function.

    Attributes:
        fatal: Set once it has shown that it is set up wrongly.
        weights: A hash of what it has loaded, if it can tell.
        address: A hash of where it is reached.
    """

    fatal: FaceEvalError | None = None
    weights: str | None = None
    address: str | None = None

    async def identify(self) -> None:
        """Find out `weights`, where that takes a request."""
