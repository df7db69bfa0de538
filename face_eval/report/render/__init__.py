"""The blocks that a page is made of, and their files."""
