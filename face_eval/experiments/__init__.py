"""A folder for each experiment. `registry.py` says what one holds."""
