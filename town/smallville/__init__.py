"""Imports the files of the original generative-agents project."""
