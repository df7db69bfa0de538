"""What is kept on disk: logs, their grades, the samples table, and files for other tools."""
