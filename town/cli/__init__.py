"""The `town` command."""
