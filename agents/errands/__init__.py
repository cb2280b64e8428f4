"""Errands: getting goods for oneself or another, and the parts that methods are built on."""
