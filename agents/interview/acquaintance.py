"""Answers "Do you know so-and-so?", which has a name and nothing else for retrieval to go on."""

import re

from agents.core.persona import first_name
from agents.interview.passages import Passage
from agents.interview.retrieval import Knowledge

NOTES = 2  # passages

_TELLING = ("self", "news", "thought", "talk", "sight")  # the sorts of passage, by what they show of a person
_ASKS = re.compile(r"(?i:do you know(?: of| who)?|have you (?:met|heard of)|who is) ([^?]+?)(?: is)?\?*")


def person_asked_about(knowledge: Knowledge, question: str) -> str | None:
    """Capitals make it a name, whether or not anyone has it."""
    found = _ASKS.fullmatch(question)
    if not found:
        return None
    name, people = found[1], knowledge.directory.people_in(found[1])
    if len(people) == 1 and name in (people[0], first_name(people[0])):
        return None if people[0] == knowledge.book.persona.name else people[0]
    return name if name.istitle() and "'s" not in name and not knowledge.directory.places_in(name) else None


def passages_about(knowledge: Knowledge, person: str) -> list[Passage]:
    """The most telling first. Sharing a first name with someone is not being them."""
    ranks = {memory: rank for rank, memory in enumerate(knowledge.search(person))}

    def names_them(passage: Passage) -> bool:
        spelt_out = re.search(rf"\b{re.escape(person)}\b", passage.text)
        return bool(spelt_out) or person in knowledge.directory.people_in(passage.text)

    found = [p for p in knowledge.passages if p.sort in _TELLING and (names_them(p) or p.teller == person)]
    found.sort(key=lambda p: (not names_them(p), _TELLING.index(p.sort), ranks.get(p.memory or 0, 0)))
    return found[:NOTES]
