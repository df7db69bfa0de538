"""Following a cue, and saying so."""
