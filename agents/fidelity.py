"""Rule 5's check: do a line's words really carry what the speaker meant to pass on?"""

from agents.dates import when_in
from agents.mind import Mind
from agents.voice import negated, sentences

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
    pieces = [*sentences(line), line]
    best, likeness = mind.closest(fact, pieces)
    # Embeddings hardly tell a claim from its denial.
    return likeness >= CLOSE and negated(pieces[best]) == negated(fact)
