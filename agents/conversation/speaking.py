"""The way of one spoken line: a faculty decides what to say, it is drafted, and a draft is picked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from agents.conversation.utterance import Wording, draft_questions, drafts, plainly
from agents.conversation.vetting import best_of, cue_for, first_of, review
from agents.core.intentions import Thought
from agents.core.percepts import Line, Manner
from agents.core.persona import first_name
from agents.core.talk import Exchange, Meaning
from agents.core.text import prose
from agents.mind import Claims, Mind, Secrets, Temperament
from agents.prompts import talk as prompts


def speak(mind: Mind, exchange: Exchange) -> Thought[Line | None]:
    """None if they have nothing to say."""
    yield from mind[Claims].understand()
    if (meaning := (yield from _decide(mind, exchange))) is None:
        return None
    return (yield from worded(mind, exchange, meaning))


def worded(mind: Mind, exchange: Exchange, meaning: Meaning) -> Thought[Line]:
    secret = mind[Secrets].holds(meaning.memory)
    line = Line(mind.persona.name, meaning.to, meaning.act, meaning.words, meaning.memory)
    hushed = meaning.hushed or secret or _answers_a_confidence(meaning, exchange)
    line = replace(line, hushed=hushed, dealing=meaning.dealing)
    if meaning.words:
        return line
    manner: Manner = "plain" if meaning.dealing else (yield from mind[Temperament].manner(meaning.to))
    # A goodbye is said aloud, and a drafted one could echo the confidence before it.
    guarded = meaning.act == "leave" and any(each.hushed for each in exchange.lines[-mind.detail.lines :])
    chosen = None if guarded else (yield from _drafted(mind, meaning, manner, exchange.lines))
    wording = chosen or plainly(mind, meaning, manner)
    line = replace(
        line,
        text=prose([meaning.lead, wording.text]) if meaning.lead else wording.text,
        point=wording.point,
        plain=not chosen,
        manner=manner,
    )
    if meaning.act == "reply":  # an answer passes a memory on only if its words carry it
        line = replace(line, act="tell") if meaning.memory and wording.point else replace(line, source=None)
    if secret and line.source:
        caution = mind.book.phrase(prompts.IN_CONFIDENCE, other=first_name(meaning.to))
        line = line if mind.book.foreign else replace(line, text=prose([caution, line.text]))
    return line


def _drafted(mind: Mind, meaning: Meaning, manner: Manner, lines: Sequence[Line]) -> Thought[Wording | None]:
    questions = draft_questions(mind, meaning, manner, lines, partial(review, mind, meaning, manner, lines))
    if questions[1:] and not cue_for(meaning, lines):
        return (yield from first_of(mind, meaning, manner, lines, questions))
    return (yield from best_of(mind, meaning, manner, lines, (yield from drafts(questions))))


def _answers_a_confidence(meaning: Meaning, exchange: Exchange) -> bool:
    last, own_subject = exchange.last, meaning.memory or meaning.dealing or meaning.act == "leave"
    return bool(last and last.hushed and last.speaker == meaning.to and not own_subject)


def _decide(mind: Mind, exchange: Exchange) -> Thought[Meaning | None]:
    for faculty in mind.faculties.values():
        meaning: Meaning | None = yield from faculty.say(exchange)
        if meaning:
            return meaning
    return None
