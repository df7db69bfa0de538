"""The preference experiment's findings and sections."""
