"""The open models that face-eval knows how to serve and sample."""
