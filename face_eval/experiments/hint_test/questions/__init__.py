"""Multiple-choice questions, from the hub or from files."""
