"""`face-eval run`: every model in turn, then the grading pass, then the report."""
