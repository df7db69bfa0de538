"""Open models: their settings, their servers, the check before a run, and a whole sweep."""
