"""Answering an interviewer."""
