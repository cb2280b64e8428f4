"""Toolformer's examples: a sampled look-up is kept only where its result makes what follows much likelier."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from agents.core.requests import Request
from agents.models.training import Example
from town.learning.examples import Lesson
from town.learning.learner import Learner

SAMPLES = 5  # of a look-up, for each passage
SAMPLING = 3.0  # their temperature. An untrained model would hardly ever try some of the tools.
GAIN = 1.0  # that a result must take off the weighted loss
DECAY = 0.2  # of a token's weight, with each that comes before it


@dataclass(frozen=True)
class Passage:
    """A question and its answer, with each way to get from the one to the other."""

    deciding: Request  # Its first option is to look nothing up.
    with_result: dict[str, Request]  # by option
    without_result: dict[str, Request]
    answer: str


def lesson_in(learner: Learner, model: str, passages: Sequence[Passage]) -> Lesson:
    draws = [
        replace(
            each.deciding, options=each.deciding.options[1:], temperature=SAMPLING, seed=number * SAMPLES + n
        )
        for number, each in enumerate(passages)
        for n in range(SAMPLES)
    ]
    drawn = iter(learner.ask(model, draws, "Sampling look-ups"))
    sampled = [[*dict.fromkeys(next(drawn) for _ in range(SAMPLES))] for _ in passages]
    groups = [[*_ways(*each)] for each in zip(passages, sampled, strict=True)]
    lesson, found = Lesson(), learner.losses(model, groups, "Weighing look-ups")
    for passage, steps, losses in zip(passages, sampled, found, strict=True):
        plain, *others = map(weighted_loss, losses)
        best = _most_useful(steps, plain, *others)
        if not best and plain >= GAIN:
            # The right look-up may not have been sampled. To teach none here would be to teach guessing.
            lesson.add("left out")
            continue
        step = best or passage.deciding.options[0]
        examples = Example(passage.deciding, step), Example(passage.with_result[step], passage.answer)
        lesson.add("with a look-up" if best else "with none", *examples)
    return lesson


def _ways(passage: Passage, steps: list[str]) -> Iterator[Example]:
    """To the answer: with no look-up, and then each step with its result and without."""
    yield Example(passage.with_result[passage.deciding.options[0]], passage.answer)
    for step in steps:
        yield from (
            Example(way[step], passage.answer) for way in (passage.with_result, passage.without_result)
        )


def _most_useful(steps: list[str], plain: float, *losses: float) -> str | None:
    """A result is weighed against the better of no look-up, and that look-up with no result."""
    gains = {step: min(plain, losses[2 * n + 1]) - losses[2 * n] for n, step in enumerate(steps)}
    return max((step for step in steps if gains[step] >= GAIN), key=gains.__getitem__, default=None)


def weighted_loss(losses: Sequence[float]) -> float:
    weights = [max(0, 1 - DECAY * number) for number in range(len(losses))]
    return sum(weight * loss for weight, loss in zip(weights, losses, strict=True)) / (sum(weights) or 1)
