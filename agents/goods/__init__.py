"""Goods and money: what can be done with them, by rules that serve both the world and a mind's guesses."""
