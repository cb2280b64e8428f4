"""The SimPy engine, which gives minds a body, a clock and a model."""
