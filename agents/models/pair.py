"""Two language models: one for everyday questions, and a larger one for the weighty."""

from collections.abc import Sequence

from agents.core.questions import WEIGHTY
from agents.core.requests import Request
from agents.models.interface import Model, Reply


class Pair:
    """To whoever does not ask `model_for`, it is the everyday model."""

    def __init__(self, everyday: Model, weighty: Model) -> None:
        self.everyday, self.weighty = everyday, weighty
        self.name, self.batched = everyday.name, everyday.batched

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return self.everyday.answer(requests)

    def close(self) -> None:
        self.everyday.close()
        self.weighty.close()


def members(model: Model) -> tuple[Model, ...]:
    return (model.everyday, model.weighty) if isinstance(model, Pair) else (model,)


def model_for(model: Model, purpose: str) -> Model:
    return members(model)[-1 if purpose in WEIGHTY else 0]


def paired(models: Sequence[Model]) -> Model:
    """The reverse of `members`."""
    return Pair(*models) if models[1:] else models[0]
