"""Where residents live, and how people use it. The `town` command is the interface."""

__all__: list[str] = []
