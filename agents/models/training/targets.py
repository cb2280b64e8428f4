"""What an example asks of the network's next-token scores. It mirrors how `Runtime` reads them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch

from agents.models.local.reader import Tokens
from agents.models.local.template import Template
from agents.models.training import Example

USUAL_TEXT = 8  # tokens, which weigh as much as a choice
RATING_ERROR = 3.0  # the points by which a rating is out when its loss is 1


@dataclass(frozen=True)
class Target:
    """One prediction, after the tokens `before`."""

    before: Tokens
    wanted: int  # a token, or a rating
    among: Tokens = ()  # the only tokens that the runtime looks at, if not all
    is_rating: bool = False

    def loss(self, logits: Any) -> Any:
        if not self.among:
            return -logits.log_softmax(-1)[self.wanted]
        scores = logits[list(self.among)]
        if not self.is_rating:
            return -scores.log_softmax(-1)[self.among.index(self.wanted)]
        expected = scores.softmax(-1) @ torch.linspace(1, 10, len(self.among), device=scores.device)
        return ((expected - self.wanted) / RATING_ERROR) ** 2


def targets_of(example: Example, template: Template) -> list[Target]:
    request = example.request
    if request.kind == "rate":
        words = tuple(template.following(word)[0] for word in request.options)
        rated = zip(request.items, example.answer.split(","), strict=True)
        return [Target(template.prompt(request.prompt, item), int(n), words, True) for item, n in rated]
    prompt = template.prompt(request.prompt)
    if request.kind == "choose":
        return [*_partings(prompt, template.options(request), example.answer)]
    answer = template.following(example.answer)
    return [Target(prompt + answer[:n], token) for n, token in enumerate(answer)]


def _partings(prompt: Tokens, left: dict[str, Tokens], chosen: str) -> Iterator[Target]:
    for depth, token in enumerate(own := left[chosen]):
        left = {option: tokens for option, tokens in left.items() if tokens[:depth] == own[:depth]}
        branches = tuple(sorted({tokens[depth] for tokens in left.values() if depth < len(tokens)}))
        if branches[1:]:
            yield Target(prompt + own[:depth], token, branches)


def weighted(example: Example, losses: Any) -> Any:
    """Every token of a text weighs the same. By their mean, a model would learn to end a line at once.

    A text to avoid costs less and less as it grows unlikely, so that pushing on it ends by itself.
    """
    if example.weight < 0:
        return example.weight * torch.log1p(-torch.exp(-losses.mean()).clamp(max=0.99))
    return example.weight * (losses.sum() / USUAL_TEXT if example.request.kind == "write" else losses.mean())
