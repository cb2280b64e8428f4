"""The one error that crosses the boundary to a model of any kind."""


class ModelError(Exception):
    """A model could not be loaded or reached. This is never an answer, and never becomes a default."""
