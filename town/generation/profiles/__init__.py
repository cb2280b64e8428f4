"""Imports people from TinyTroupe, character cards, OASIS and interviews. docs/personas.md is the guide."""
