"""What went wrong in a run, and how much it could matter."""
