"""Plain values: persona, time, places, percepts, intentions and questions."""
