"""A run as plain tables, for questions in SQL that a model or a stranger may have written."""
