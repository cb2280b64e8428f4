"""Generative Town. These names are the whole of its Python interface: docs/analysis.md describes them."""

from town.analysis.run import Run, open_run
from town.errors import BadInput, Stopped

__all__ = ["BadInput", "Run", "Stopped", "open_run"]
