"""The run file: one SQLite database that holds everything about a run."""
