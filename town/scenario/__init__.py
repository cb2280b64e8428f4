"""Scenario files: their schema, and loading them with errors that name the line."""
