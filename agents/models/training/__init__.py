"""Trains a LoRA adapter for a local language model. The other modules here run in the trainer's process."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agents.core.requests import Request
from agents.models.interface import AMPLE
from memory.child import Child

SPARE_TOKENS = 100  # for an option, or for a critique and a second attempt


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


def readable_by(model: str, requests: Sequence[Request]) -> list[bool]:
    """Whether each is short enough for it, with room for an answer. It loads no weights."""
    with closing(Child(f"the language model {model}", _measure, model)) as child:
        return list(child.call(list(requests)))


def _measure(model: str) -> Callable[[list[Request]], list[bool]]:
    from agents.models.local.source import Source
    from agents.models.local.template import Template

    source = Source.of(model)
    longest = getattr(source.outline().config.get_text_config(), "max_position_embeddings", None) or AMPLE
    template = Template(source.tokenizer(), set())

    def fits(request: Request) -> bool:
        prompt = max(len(template.prompt(request.prompt, item)) for item in request.items or [""])
        return prompt + 2 * request.max_tokens + SPARE_TOKENS <= longest

    return lambda requests: [*map(fits, requests)]


def _start(model: str, settings: Settings) -> Callable[[tuple[Any, ...]], object]:
    from agents.models.training.session import Session  # PyTorch must stay out of the parent

    session = Session(model, settings)
    return lambda asked: getattr(session, asked[0])(*asked[1:])
