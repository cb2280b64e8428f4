"""Reading and rewriting text: grammar, dates, routines and appointments."""
