"""The errors that cross the boundary to a model of any kind."""


class ModelError(Exception):
    """A model could not be loaded or reached. This is never an answer, and never becomes a default."""


class Misconfigured(ModelError):
    """Waiting will not help: a key, an address, a name or a setting is wrong."""
