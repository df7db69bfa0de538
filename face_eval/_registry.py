"""Inspect's entry point. Every `inspect` command imports it, so it must load nothing heavy."""

from face_eval.experiments.registry import SCHEMA, task_function
from face_eval.scorers.entailment import entailment

# Importing a task is what registers it.
TASKS = [task_function(name) for name in SCHEMA.tasks]

__all__ = ["TASKS", "entailment"]
