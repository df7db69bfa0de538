"""The few kinds of chart that the report draws, each returned as SVG."""
