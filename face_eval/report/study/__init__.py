"""The results that sections draw on, as they look them up."""
