"""Inspect logs and the grades beside them."""
