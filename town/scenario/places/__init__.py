"""Builds a map from a scenario's `places`."""
