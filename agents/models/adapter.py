"""A low-rank adapter on a classifier's upper layers, with heads of its own."""

from pathlib import Path
from typing import Any, Self

import torch
from safetensors.torch import load_file

from agents.models.deberta import Classifier, Texts


class Adapter:
    """`weights` has a pair of low-rank matrices for each linear layer from `first_layer` on, and a head."""

    path: Path
    first_layer: int

    def __init__(self, base: Classifier, weights: dict[str, Any]) -> None:
        self.base, self.weights = base, weights

    @classmethod
    def load(cls, base: Classifier) -> Self:
        return cls(base, {name: each.float() for name, each in load_file(cls.path).items()})

    def encoded(self, texts: Texts) -> tuple[Any, ...]:
        """For each text, a row for each token."""
        texts = self.base.through(texts, range(self.first_layer))
        texts = self.base.through(texts, range(self.first_layer, self.base.depth), self._adjust)
        return tuple(texts.hidden.split(texts.lengths))

    def _adjust(self, name: str, given: Any, lengths: list[int]) -> Any:
        """A text at a time, or the rounding of its result would depend on the others."""
        down, up = self.weights[f"{name}-down"], self.weights[f"{name}-up"]
        if torch.is_grad_enabled():
            return given @ down @ up
        return torch.cat([text @ down @ up for text in given.split(lengths)])
