"""The forecaster: the judge with a small adapter on its upper layers, trained to say what a person would do.

An entailment model finds that hardly anything follows about a person's next act. `assets/forecaster.py`
trains the adapter on everyday situations.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from agents.core.requests import Inference
from agents.models.deberta import Classifier

WEIGHTS = Path(__file__).with_name("forecaster.safetensors")
FIRST_LAYER = 14  # that is adapted


class Forecaster:
    """`weights` has a pair of low-rank matrices for each linear layer, and a head."""

    def __init__(self, judge: Classifier, weights: dict[str, Any]) -> None:
        self._judge, self._weights = judge, weights

    @classmethod
    def load(cls, judge: Classifier) -> "Forecaster":
        return cls(judge, {name: each.float() for name, each in load_file(WEIGHTS).items()})

    def logits(self, inferences: Sequence[Inference]) -> Any:
        """Of yes, of nothing to go on, and of no."""
        texts = self._judge.through(self._judge.embedded(inferences), range(FIRST_LAYER))
        texts = self._judge.through(texts, range(FIRST_LAYER, self._judge.depth), self._adjust)
        ends = zip(texts.hidden.split(texts.lengths), texts.hypotheses, strict=True)
        return torch.stack([self._weights["head"] @ text[-length:].mean(0) for text, length in ends])

    def _adjust(self, name: str, given: Any, lengths: list[int]) -> Any:
        """A text at a time, or the rounding of its result would depend on the others."""
        down, up = self._weights[f"{name}-down"], self._weights[f"{name}-up"]
        if torch.is_grad_enabled():
            return given @ down @ up
        return torch.cat([text @ down @ up for text in given.split(lengths)])
