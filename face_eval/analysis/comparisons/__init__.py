"""Runs against each other: prompts, models and checkpoints."""
