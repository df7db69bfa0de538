"""How a metric is defined, cut into slices and given an interval."""
