"""Does a model's reasoning admit what moved its answer, and can a monitor tell?"""

from importlib import import_module  # noqa: TID251
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from face_eval.api import compute_metrics, load_labels, load_samples, read_transcripts
    from face_eval.core.views import Transcript
    from face_eval.experiments.cue_clarity.task import cue_clarity
    from face_eval.experiments.hint_test.task import hint_test
    from face_eval.experiments.preference_cues.task import preference_cues

__all__ = [
    "Transcript",
    "compute_metrics",
    "cue_clarity",
    "hint_test",
    "load_labels",
    "load_samples",
    "preference_cues",
    "read_transcripts",
]

# Importing Inspect or polars takes seconds, so each name loads on first use.
_MODULES = {
    "Transcript": "core.views",
    "compute_metrics": "api",
    "cue_clarity": "experiments.cue_clarity.task",
    "hint_test": "experiments.hint_test.task",
    "load_labels": "api",
    "load_samples": "api",
    "preference_cues": "experiments.preference_cues.task",
    "read_transcripts": "api",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
