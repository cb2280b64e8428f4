"""How often `town ask` is right."""
