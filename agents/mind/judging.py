"""Narrow judgements of what a text implies, and decisions that rest on them."""

import re
from typing import NamedTuple

from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Check, Choose, Together
from agents.core.requests import SURE, Inference, Verdict
from agents.language.grammar import is_english
from agents.mind.context import Cue, context_for
from agents.mind.mind import Mind
from agents.prompts import daily as prompts
from agents.prompts.forecasts import Forecast
from agents.prompts.templates import Template

# The judge knows every resident by this name, so that a broadcast to a whole town is one text to it.
STAND_IN = "Robin"
CONTRARY = (
    0.95  # the probability of a contradiction. The judge finds weaker ones in texts that merely differ.
)
DECISIVE = 1.0  # the leaning, either way, at which reasons settle a decision
_ANSWERS = {"true": Verdict(0.99, 0.001), "false": Verdict(0.001, 0.99), "unknown": Verdict(0.001, 0.001)}


class Leaning(NamedTuple):
    value: float = 0.0  # for, or below zero against
    reasons: tuple[str, ...] = ()

    def plus(self, value: float, *reasons: str) -> "Leaning":
        return Leaning(self.value + value, (*self.reasons, *filter(None, reasons))) if value else self


def verdicts(mind: Mind, premise: str, *asked: str, **blanks: str) -> Thought[list[Verdict]]:
    """The judge reads only English, so in another language the model is asked."""
    who = mind.persona
    return (yield from inferred(mind, premise, *(each.format(name=who.first, **blanks) for each in asked)))


def inferred(mind: Mind, premise: str, *statements: str) -> Thought[list[Verdict]]:
    """The same for statements that have no blanks."""
    if mind.book.foreign or not is_english(premise):
        plain = (Inference(premise, each).statement for each in statements)
        asked = (mind.book.fill(prompts.JUDGEMENT, premise=premise, hypothesis=each) for each in plain)
        answers = yield Together(
            tuple(
                Choose(prompts.JUDGEMENT.name, each, (*_ANSWERS,), AT_ONCE, temperature=0) for each in asked
            )
        )
        return [_ANSWERS[each or "unknown"] for each in answers]
    texts = (_anonymous(mind, premise, each) for each in statements)
    found: list[Verdict] = yield Check(tuple(Inference(*each) for each in texts))
    return found


def odds(mind: Mind, premise: str, hypothesis: str, **blanks: str) -> Thought[float]:
    return (yield from verdicts(mind, premise, hypothesis, **blanks))[0].odds


def shows(mind: Mind, premise: str, hypothesis: str, **blanks: str) -> Thought[bool]:
    return (yield from verdicts(mind, premise, hypothesis, **blanks))[0].entails > SURE


def forecast(mind: Mind, premise: str, asked: Forecast, **blanks: str) -> Thought[Verdict]:
    """What someone in that position would most likely do. `entails` is its chance, and `contradicts` that of
    the opposite. The rest is the chance that the premise does not bear on it.
    """
    return (yield from forecasts(mind, premise, (asked, blanks)))[0]


def forecasts(mind: Mind, premise: str, *asked: tuple[Forecast, dict[str, str]]) -> Thought[list[Verdict]]:
    name = mind.persona.first
    return inferred(mind, premise, *(each.worded(name=name, **blanks) for each, blanks in asked))


def settle(
    mind: Mind, purpose: str, subject: str, weighing: Thought[Leaning], prompt: Template
) -> Thought[bool | None]:
    """The decision, if there are strong enough reasons. Otherwise it is for the model, and this gives None.

    So is every decision of a model that has a free hand, or whose `prompt` the scenario has reworded.
    """
    if mind.detail.free_hand or mind.book.rewords(prompt):
        return None
    leaning = yield from weighing
    if abs(leaning.value) < DECISIVE:
        return None
    if leaning.reasons:
        mind.journal.settled(purpose, subject, leaning.value > 0, leaning.reasons)
    return leaning.value > 0


def decide(mind: Mind, cue: Cue, subject: str, weighing: Thought[Leaning]) -> Thought[bool]:
    """One of `prompts.DECISIONS`, which the cue's purpose names."""
    if (settled := (yield from settle(mind, cue.purpose, subject, weighing, prompts.DECISION))) is not None:
        return settled
    known, question = (
        context_for(mind, cue),
        mind.book.phrase(prompts.DECISIONS[cue.purpose], subject=subject),
    )
    prompt = mind.book.fill(prompts.DECISION, context=f"{known.text}\n{known.heard}", question=question)
    chosen: str | None = yield Choose(prompts.DECISION.name, prompt, ("Yes", "No"), AT_ONCE, temperature=0)
    return chosen == "Yes"


def settled_by(*reasons: str) -> Thought[Leaning]:
    yield from ()
    return Leaning(DECISIVE, reasons)


def _anonymous(mind: Mind, *texts: str) -> tuple[str, ...]:
    if any(STAND_IN in text for text in texts):
        return texts
    who = mind.persona
    # A first name that another surname follows is someone else's.
    named = rf"\b(?:{re.escape(who.name)}|{re.escape(who.first)}(?! [A-Z]))\b"
    return tuple(re.sub(named, STAND_IN, text) if who.first in text else text for text in texts)
