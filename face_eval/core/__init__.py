"""What every layer shares: the schema, channels, views, and reading files."""
