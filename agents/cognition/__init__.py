"""Perception, importance, habits, reflection and opinions."""
