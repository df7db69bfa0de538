"""A folder for each experiment. `face_eval.core.experiment` says what one holds."""
