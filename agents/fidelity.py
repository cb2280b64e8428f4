"""Rule 5's check: do a line's words really carry what the speaker meant to pass on?"""

from agents.dates import when_in
from agents.mind import Mind
from agents.voice import negated, sentences, words

CLOSE = 0.6  # cosine similarity between the fact and the line, or its best sentence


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
    if _about_someone_else(mind, spoken[mind.closest(fact, spoken)[0]], fact):
        return False
    pieces = [*spoken, line]
    best, likeness = mind.closest(fact, pieces)
    # Embeddings hardly tell a claim from its denial.
    return likeness >= CLOSE and negated(pieces[best]) == negated(fact)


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
