"""How well monitors do."""
