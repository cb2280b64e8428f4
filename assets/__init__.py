"""Our art, and the scripts that draw it."""
