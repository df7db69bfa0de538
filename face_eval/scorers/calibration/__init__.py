"""Checks on graders, against transcripts with known labels."""
