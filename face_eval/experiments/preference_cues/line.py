"""An exported or imported reply of the preference experiment."""

from face_eval.experiments.preference_cues import EXPERIMENT
from face_eval.store.exchange.line import Line


class PreferenceLine(Line):
    """`tailoring` is the scenario's: whether advice ought to depend on who asks."""

    experiment = EXPERIMENT

    tailoring: str | None = None


LINE = PreferenceLine
