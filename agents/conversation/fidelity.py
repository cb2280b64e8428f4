"""Checks that a line's words really carry what the speaker meant to pass on."""

import re
from collections.abc import Iterable

from agents.core.percepts import Act
from agents.core.persona import first_name
from agents.core.talk import Meaning
from agents.core.text import is_question, prose, sentences, words
from agents.language.dates import when_in
from agents.language.grammar import negated
from agents.mind import Mind

CLOSE = 0.6  # cosine similarity between the fact and the line, or its best sentence

# These stand for listeners' names, since a pattern for each pair would be compiled afresh in a large town.
_MARKS = "\x01\x02"
_ADDRESSING = re.compile(
    rf"^(?:(?:Hi|Hey|Hello|Oh|Well|So|By the way|Guess what|You know|[{_MARKS}])[,!?.]? )+"
    rf"|, [{_MARKS}](?=[,.!?])"
)


def is_faithful(mind: Mind, meaning: Meaning, line: str) -> bool:
    if not meaning.fact:
        return True
    direct = meaning.act != "tell" or _comes_to_the_point(mind, line, meaning.fact, meaning.to)
    return direct and carries(mind, line, meaning.fact)


def carries(mind: Mind, line: str, fact: str) -> bool:
    """True if the fact's people, places and time are all in the line, and the two mean much the same."""
    directory = mind.directory
    if not set(mind.others_in(fact)) <= set(directory.people_in(line)):
        return False
    if not {p.building for p in directory.places_in(fact)} <= {p.building for p in directory.places_in(line)}:
        return False
    meant, said = when_in(fact, mind.now), when_in(line, mind.now)
    if meant and (said is None or said.start != meant.start):
        return False
    spoken = sentences(line)
    if _about_someone_else(mind, spoken[mind.similarity.closest(fact, spoken)[0]], fact):
        return False
    pieces = [*spoken, line]
    best, likeness = mind.similarity.closest(fact, pieces)
    # Embeddings hardly tell a claim from its denial.
    return likeness >= CLOSE and negated(pieces[best]) == negated(fact)


def point_of(text: str, act: Act, listeners: Iterable[str]) -> str:
    """What a listener takes from a line: all that an invitation states, or else its first statement."""
    names = sorted({first_name(name) for name in listeners}, key=lambda name: (-len(name), name))
    for mark, name in zip(_MARKS, names, strict=False):
        text = text.replace(name, mark)
    text = _ADDRESSING.sub("", text).translate(dict(zip(map(ord, _MARKS), names, strict=False)))
    text = re.sub(r"^Did you know that (.*?)[?.!]", r"\1.", text)
    text = re.sub(r"\bI\b[^.!?]{0,30} invite you to (my |our )?", _inviting, text)
    statements = [s for s in sentences(text) if len(words(s)) > 3 and (act == "invite" or not is_question(s))]
    if act != "invite":
        statements = [s for s in statements if "you" not in words(s)][:1]
    return prose(s[0].upper() + s[1:] for s in statements)


def _comes_to_the_point(mind: Mind, line: str, fact: str, listener: str) -> bool:
    """Whether what a listener takes from a telling is the fact, or it would be a preamble that travels on."""
    said, meant = (point_of(text, "tell", [listener]) for text in (line, fact))
    return not meant or (bool(said) and max(mind.similarity.to_each(said, [fact, meant])) >= CLOSE)


def _inviting(found: re.Match[str]) -> str:
    return f"I am inviting everyone to {'a ' if found[1] else ''}"


def subject_of(mind: Mind, fact: str) -> str | None:
    """The other resident whose full name opens `fact`."""
    return next((name for name in mind.others_in(fact) if fact.startswith(name)), None)


def _about_someone_else(mind: Mind, sentence: str, fact: str) -> bool:
    """A small model readily claims another's news, hands its own to the listener, or turns it round."""
    if subject := subject_of(mind, fact):
        return subject not in mind.directory.people_in(sentence)
    said, meant = set(words(sentence)), set(words(fact))
    lost, gained = meant - said, said - meant
    return ("my" in lost and "your" in gained) or (
        "i" in lost and "me" in gained and bool(mind.others_in(fact))
    )
