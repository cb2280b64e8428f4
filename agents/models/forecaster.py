"""The forecaster: the judge with a small adapter on its upper layers, trained to say what a person would do.

An entailment model finds that hardly anything follows about a person's next act. `assets/forecaster.py`
trains the adapter on everyday situations.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from agents.core.requests import Inference
from agents.models.adapter import Adapter


class Forecaster(Adapter):
    path = Path(__file__).with_name("forecaster.safetensors")
    first_layer = 14

    def logits(self, inferences: Sequence[Inference]) -> Any:
        """Of yes, of nothing to go on, and of no."""
        texts = self.base.embedded(inferences)
        ends = zip(self.encoded(texts), texts.hypotheses, strict=True)
        return torch.stack([self.weights["head"] @ text[-length:].mean(0) for text, length in ends])
