"""The way of one spoken line: a faculty decides what to say, and it is worded in its context and checked."""

from functools import partial

from agents.conversation.fidelity import is_faithful, subject_of
from agents.conversation.utterance import follows_up, plainly, utter
from agents.core.intentions import Thought
from agents.core.percepts import Line
from agents.core.talk import Exchange, Meaning
from agents.mind import Cue, Mind, context_for
from agents.mind.news import is_secret


def speak(mind: Mind, exchange: Exchange) -> Thought[Line | None]:
    """None if they have nothing to say."""
    if (meaning := (yield from _decide(mind, exchange))) is None:
        return None
    act, to, lines = meaning.act, meaning.to, exchange.lines
    text: str | None = meaning.words
    if not text:
        cue = Cue("follow-up" if act == "ask" and follows_up(lines) else act, to, lines)
        about, check = subject_of(mind, meaning.fact), partial(is_faithful, mind, meaning)
        text = yield from utter(mind, meaning, lines, context_for(mind, cue), about, check)
    hushed = meaning.hushed or (meaning.memory is not None and is_secret(mind.stream[meaning.memory]))
    said = text or plainly(mind, meaning)
    return Line(mind.persona.name, to, act, said, meaning.memory, not text, hushed, meaning.dealing)


def _decide(mind: Mind, exchange: Exchange) -> Thought[Meaning | None]:
    for faculty in mind.faculties.values():
        meaning: Meaning | None = yield from faculty.say(exchange)
        if meaning:
            return meaning
    return None
