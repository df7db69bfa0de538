"""Reading a reply: its reasoning, its answer and its status."""
