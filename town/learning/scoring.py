"""Scores a model on questions that it was not trained on, by the engine's own checks."""

from collections.abc import Sequence

from town.learning.learner import Learner
from town.learning.reviewing import Reviewed
from town.learning.traces import Trace


def first_attempts(traces: Sequence[Trace]) -> list[Trace]:
    return [each for each in traces if each.is_text and not each.attempt]


def attempts_of(learner: Learner, model: str, traces: Sequence[Trace]) -> list[Reviewed]:
    """What the checks make of this model's own answers."""
    answers = learner.ask(model, [each.request for each in traces], "Trying the model")
    return learner.review([*zip(traces, answers, strict=True)])
