"""The samples table: built from logs or read from a file, and checked once."""
