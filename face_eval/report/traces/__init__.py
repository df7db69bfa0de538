"""The page of traces: replies in full, side by side, in one static file."""
