"""Trains a LoRA adapter for a local language model. The other modules here run in the trainer's process."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agents.core.requests import Request
from memory.child import Child


@dataclass(frozen=True)
class Example:
    """A request, and the reply that the model should give to it.

    With a `weight` below zero, it is a text that the model should not write.
    """

    request: Request
    answer: str
    weight: float = 1.0


@dataclass(frozen=True)
class Settings:
    rank: int = 16
    layers: float = 0.5  # the share that is adapted, from the top. The rest needs no backward pass.
    rate: float = 5e-4  # the learning rate at its peak
    seed: int = 1


class Trainer:
    """`model` is what `--model` takes. If that is an adapter, training goes on from it."""

    def __init__(self, model: str, settings: Settings) -> None:
        self._child = Child(f"the trainer for {model}", _start, model, settings)

    def step(self, examples: Sequence[Example], rate: float) -> tuple[float, int]:
        """One update. Gives the loss before it, and the tokens that were read."""
        loss, tokens = self._child.call(("step", list(examples), rate))
        return loss, tokens

    def losses(self, examples: Sequence[Example]) -> list[list[float]]:
        """Unweighted, for each token of a text, each token at which options part, or each rating."""
        return list(self._child.call(("losses", list(examples))))

    def save_state(self, file: Path) -> None:
        """The adapter and the optimiser, from which `load_state` goes on exactly."""
        self._child.call(("save_state", file))

    def load_state(self, file: Path) -> None:
        self._child.call(("load_state", file))

    def save_adapter(self, folder: Path) -> str:
        """In the layout of `peft`. Gives the name of its base model."""
        return str(self._child.call(("save_adapter", folder)))

    def close(self) -> None:
        self._child.close()


def _start(model: str, settings: Settings) -> Callable[[tuple[Any, ...]], object]:
    from agents.models.training.session import Session  # PyTorch must stay out of the parent

    session = Session(model, settings)
    return lambda asked: getattr(session, asked[0])(*asked[1:])
