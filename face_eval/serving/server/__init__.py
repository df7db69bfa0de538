"""Starting a server, reaching it, and asking it about itself."""
