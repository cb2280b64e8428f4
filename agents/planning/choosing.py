"""Chooses among a scenario's own actions, and settles the arguments one at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from agents.cognition.circumstances import Circumstances
from agents.core.intentions import Thought
from agents.core.offers import Argument, Choice, Offer
from agents.core.questions import AT_ONCE, REACTION, Choose, Write
from agents.core.text import as_sentence, tidy, without_markdown, words
from agents.mind import Cue, Mind, Ties, context_for
from agents.mind.grounds import grounds_for
from agents.mind.judging import forecasts
from agents.prompts import actions as prompts
from agents.prompts.forecasts import REPLIES
from agents.prompts.templates import filled

PURPOSE = "choice"
AHEAD = 0.5  # the forecaster's balance by which one option must lead the next, to settle a choice
LEANS = 0.8  # and one end of a range the other.
MOST_WEIGHED = 8  # options. Among more, the model chooses unaided.
END = 3  # a leaning towards one end of a range leaves the model one part in this many
TEXT_TOKENS = 30


def choose(
    mind: Mind, offers: Sequence[Offer], question: str = "", *, may_pass: bool
) -> Thought[Choice | None]:
    """None if they pass, or if the model's answers were unusable."""
    labels: dict[str, Offer | None] = {_worded(mind, each, {}): each for each in offers}
    if may_pass:
        labels[mind.book.phrase(prompts.CARRY_ON)] = None
    question = question or mind.book.phrase(prompts.WHAT_NOW)
    if (offer := labels.get((yield from pick(mind, question, dict.fromkeys(labels, ""))) or "")) is None:
        return None
    settled: dict[str, str] = {}
    for argument in offer.arguments:
        if (value := (yield from _settle(mind, offer, argument, settled, offer.asks or question))) is None:
            return None
        settled[argument.name] = value
    return Choice(offer.name, _worded(mind, offer, settled), settled)


def pick(
    mind: Mind, question: str, options: Mapping[str, str], ends: Sequence[str] = ()
) -> Thought[str | None]:
    """Each option is a verb phrase, with any person whom it concerns.

    Options that have `ends` are amounts in rising order, and those say the most and the least with no number.
    """
    left = list(options)
    if left[1:] and not (mind.detail.free_hand or mind.book.foreign or mind.book.rewords(prompts.CHOICE)):
        left = yield from (
            _nearer_end(mind, question, left, ends) if ends else _favoured(mind, question, options)
        )
    if len(left) == 1:
        return left[0]
    notes = [
        line for other in set(options.values()) - {""} for line in mind[Ties].relation(Cue(PURPOSE, other))
    ]
    known = context_for(mind, Cue(PURPOSE, notes=sorted(notes), subject=question))
    listed = "; ".join(left[:: mind.dice("options").choice((1, -1))] if ends else mind.shuffled(left))
    prompt = mind.book.fill(prompts.CHOICE, context=known.text, question=question, options=listed)
    chosen: str | None = yield Choose(PURPOSE, prompt, tuple(left), AT_ONCE)
    return chosen


def _settle(
    mind: Mind, offer: Offer, argument: Argument, settled: dict[str, str], question: str
) -> Thought[str | None]:
    if argument.kind == "text":
        known, action = (
            context_for(mind, Cue(PURPOSE, talk=(), subject=question)),
            _worded(mind, offer, settled),
        )
        prompt = mind.book.fill(
            prompts.CHOICE_TEXT, context=known.text, question=question, action=action, argument=argument.name
        )
        written: str | None = yield Write(
            PURPOSE, prompt, prompt, as_phrase, mind.book.room_for(TEXT_TOKENS), REACTION
        )
        return written
    values = {_worded(mind, offer, settled | {argument.name: each}): each for each in argument.options}
    people = {label: each if argument.kind == "person" else "" for label, each in values.items()}
    ends = [_worded(mind, offer, settled | {argument.name: each}) for each in (prompts.MOST, prompts.LEAST)]
    return values.get(
        (yield from pick(mind, question, people, ends if argument.kind == "number" else ())) or ""
    )


def _favoured(mind: Mind, question: str, options: Mapping[str, str]) -> Thought[list[str]]:
    """Those that no other is far ahead of."""
    if len(options) > MOST_WEIGHED:
        return list(options)
    balances, reasons = {}, {}
    for option, other in options.items():
        reply = prompts.INTENT.format(option=option)
        (balances[option],), reasons[option] = yield from _forecast(mind, question, [reply], option, other)
    left = [each for each in options if balances[each] > max(balances.values()) - AHEAD]
    if len(left) == 1:
        mind.journal.settled(PURPOSE, as_sentence(left[0]), True, reasons[left[0]])
    return left


def _nearer_end(mind: Mind, question: str, amounts: list[str], ends: Sequence[str]) -> Thought[list[str]]:
    """The forecaster cannot count, and can say whether someone would go high or low."""
    replies = [prompts.WISH.format(option=each) for each in ends]
    (most, least), reasons = yield from _forecast(mind, question, replies, ends[0])
    if abs(most - least) < LEANS:
        return amounts
    mind.journal.settled(PURPOSE, replies[most < least], True, reasons)
    return amounts[-len(amounts) // END :] if most > least else amounts[: -(-len(amounts) // END)]


def _forecast(
    mind: Mind, question: str, replies: list[str], option: str, other: str = ""
) -> Thought[tuple[list[float], tuple[str, ...]]]:
    """The balance of each reply, and what it rests on.

    Who they are is also weighed by itself, since among many facts the forecaster loses sight of it.
    """
    grounds = grounds_for(mind, PURPOSE, f"{question} {option}", other)
    seen, asked = (
        mind[Circumstances].bearing_on(other),
        [(REPLIES, {"question": question, "reply": each}) for each in replies],
    )
    character = replace(grounds, notes=tuple(each for each in grounds.notes if not each.memory))
    whole = yield from forecasts(mind, grounds.then(" ".join(seen)), *asked)
    own = yield from forecasts(mind, character.then(""), *asked)
    return [(a.balance + b.balance) / 2 for a, b in zip(whole, own, strict=True)], (*grounds.reasons, *seen)


def _worded(mind: Mind, offer: Offer, settled: Mapping[str, str]) -> str:
    return filled(
        offer.says,
        {each.name: mind.book.phrase(prompts.SOME[each.kind]) for each in offer.arguments} | dict(settled),
    )


def as_phrase(text: str, attempt: int) -> str | None:
    phrase = tidy(without_markdown(text)).strip(' ".')
    return phrase if words(phrase) else None
