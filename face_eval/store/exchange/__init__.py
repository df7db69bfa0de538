"""Transcripts out of logs and into them, as JSONL with one reply a line."""
