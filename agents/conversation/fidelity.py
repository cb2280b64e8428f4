"""Checks that a line's words really carry what the speaker meant to pass on."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from agents.core.intentions import Thought
from agents.core.percepts import Act
from agents.core.persona import first_name
from agents.core.requests import SURE
from agents.core.text import is_question, prose, sentences, words
from agents.language.dates import when_in
from agents.language.grammar import i_as_name, you_as_i
from agents.mind import Mind
from agents.mind.judging import inferred

BELONGS = 0.4  # cosine similarity to a sentence of the fact, at which a sentence of the line is about it

# These stand for listeners' names, since a pattern for each pair would be compiled afresh in a large town.
_MARKS = "\x01\x02"
_ADDRESSING = re.compile(
    rf"^(?:(?:Hi|Hey|Hello|Oh|Well|So|Listen|By the way|Guess what|You know|[{_MARKS}])[,!?.]? )+"
    rf"|, [{_MARKS}](?=[,.!?])"
)


class Point(NamedTuple):
    """The sentences of a line that are about a fact."""

    spoken: str
    words: str  # without what only addresses the listener


def carried_by(mind: Mind, listener: str, fact: str, line: str, invites: bool) -> Thought[Point | None]:
    """None unless they have the fact's people, places and time, and each text implies the other.

    An invitation may say more than the fact, since it also asks.
    """
    parts = sentences(fact)
    if invites:
        spoken = _invitation_in(mind, listener, fact, line)
    else:
        spoken = prose(each for each in sentences(line) if mind.similarity.closest(each, parts)[1] >= BELONGS)
    point = _unaddressed(spoken, [listener])
    if not (point and _names_it_all(mind, listener, fact, point)):
        return None
    said, meant = narrated(mind, listener, point), i_as_name(fact, mind.persona.first)
    # In a text of several sentences, the judge can overlook one that has been added.
    claims = sentences(said) if len(sentences(said)) > len(parts) else [said]
    for premise, statement in [(said, meant), *((meant, each) for each in claims if not invites)]:
        if (
            words(premise) != words(statement)
            and (yield from inferred(mind, premise, statement))[0].entails < SURE
        ):
            return None
    return Point(spoken, point)


def _invitation_in(mind: Mind, listener: str, fact: str, line: str) -> str:
    """A small model gives the listener what is the host's, and invents more once it has said it all."""
    if mind.detail.free_hand:
        return line
    theirs, room, kept = first_name(listener) in fact or "your" in words(fact), len(sentences(fact)), []
    for sentence in sentences(line):
        said = words(sentence)
        asks = "you" in said or is_question(sentence)
        if (theirs or "your" not in said) and (asks or room > 0):
            kept.append(sentence)
            room -= not asks or _names_it_all(mind, listener, fact, sentence)
    return prose(kept)


def narrated(mind: Mind, listener: str, line: str) -> str:
    """With the speaker and the listener by name."""
    text = i_as_name(_unaddressed(line, [listener]), mind.persona.first)
    return i_as_name(you_as_i(text), first_name(listener)) if {"you", "your"} & {*words(text)} else text


def point_of(text: str, act: Act, listeners: Iterable[str]) -> str:
    """What a listener could repeat of a line: all of an invitation, or else what it states of others."""
    text = re.sub(r"\bI\b[^.!?]{0,30} invite you to (my |our )?", _inviting, _unaddressed(text, listeners))
    statements = [s for s in sentences(text) if len(words(s)) > 3 and (act == "invite" or not is_question(s))]
    return prose(s for s in statements if act == "invite" or "you" not in words(s))


def _unaddressed(text: str, listeners: Iterable[str]) -> str:
    names = sorted({first_name(name) for name in listeners}, key=lambda name: (-len(name), name))
    for mark, name in zip(_MARKS, names, strict=False):
        text = text.replace(name, mark)
    text = _ADDRESSING.sub("", text).translate(dict(zip(map(ord, _MARKS), names, strict=False)))
    text = re.sub(r"^Did you know that (.*?)[?.!]", r"\1.", text)
    return prose(s[0].upper() + s[1:] for s in sentences(text))


def _names_it_all(mind: Mind, listener: str, fact: str, line: str) -> bool:
    directory = mind.directory
    if not set(mind.others_in(fact)) <= {listener, *directory.people_in(line)}:
        return False
    if not {p.building for p in directory.places_in(fact)} <= {p.building for p in directory.places_in(line)}:
        return False
    meant = when_in(mind.marks.note(fact), mind.now, "plan")
    said = meant and when_in(mind.marks.note(line), mind.now, "plan")
    return not meant or (said is not None and said.start == meant.start)


def _inviting(found: re.Match[str]) -> str:
    return f"I am inviting everyone to {'a ' if found[1] else ''}"
