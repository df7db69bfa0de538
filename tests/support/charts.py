from unittest.mock import patch

from matplotlib.figure import Figure

_SAVE = Figure.savefig


def drawing():
    """Within this, charts are really rendered."""
    return patch.object(Figure, "savefig", _SAVE)
