"""The pass that grades stored replies."""
