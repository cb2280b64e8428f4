"""Turns what runs recorded into examples, and examples into an adapter for the language model."""
