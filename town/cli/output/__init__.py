"""How results read in a terminal. A command imports these only when it runs."""
