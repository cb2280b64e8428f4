"""Scores a model on questions that it was not trained on, by the engine's own checks."""

from collections.abc import Sequence

from town.learning.learner import Learner
from town.learning.reviewing import Reviewed
from town.learning.traces import Trace


def first_attempts(traces: Sequence[Trace]) -> list[Trace]:
    return [each for each in traces if each.is_text and not each.attempt]


def attempts_of(learner: Learner, traces: Sequence[Trace], *models: str) -> list[list[Reviewed]]:
    """For each model, what the checks make of its own answers."""
    requests = [each.request for each in traces]
    answers = [learner.ask(model, requests, "Trying the model") for model in models]
    reviewed = iter(learner.review([each for own in answers for each in zip(traces, own, strict=True)]))
    return [[next(reviewed) for _ in traces] for _ in models]
