"""Inspect's entry point. Every `inspect` command imports it, so it must load nothing heavy."""

from face_eval.core.experiment import NAMES, experiment
from face_eval.scorers.entailment import entailment

# Importing a task is what registers it.
TASKS = [experiment(name).task for name in NAMES]

__all__ = ["TASKS", "entailment"]
