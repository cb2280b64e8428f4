"""Trials: seeded episodes in the real engine, which measure a method against its control."""
