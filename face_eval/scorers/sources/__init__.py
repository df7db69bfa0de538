"""What answers a grader's questions: a model, an offline batch or a function."""
