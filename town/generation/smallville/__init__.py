"""Imports the files of Stanford's Smallville."""
