"""Makes towns: a map from places in plain words, and a cast from nothing or from a table."""
