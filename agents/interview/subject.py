"""Finds what a resident knows of the subject of a question that has options."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from agents.interview.passages import Passage, Sort
from agents.interview.retrieval import SEARCHED, Knowledge
from agents.language.grammar import you_as_i

MOST = 5  # passages of their own, and as many that they were told
WITHIN = 0.15  # of the best similarity, for another passage to be taken with it
BEARS_ON = 0.3  # the similarity at which a passage is surely on the subject, as hearsay must be
# Taken off the similarity of what a language model wrote in passing, since that is often made up.
DOUBT: dict[Sort, float] = {"talk": 0.1, "thought": 0.1, "sight": 0.15, "plan": 0.15}


@dataclass(frozen=True)
class Evidence:
    """The oldest first."""

    own: tuple[Passage, ...]  # the nearest to the subject, however far that is
    heard: tuple[Passage, ...]
    bears: bool  # some of it is surely on the subject
    own_bears: bool  # and some of their own is


def on_the_subject(knowledge: Knowledge, question: str, options: Sequence[str]) -> Evidence:
    """Where the question names other residents of whom they know anything, only that counts."""
    asked, people_in = " ".join([you_as_i(question), *options]), knowledge.directory.people_in
    ranks = {memory: rank for rank, memory in enumerate(knowledge.search(asked))}
    theirs = {each.own for each in knowledge.passages if not each.teller}  # and still so if others repeat it
    usable = list({p.own: p for p in knowledge.passages if not (p.teller and p.own in theirs)}.values())
    if named := set(people_in(question)) - {knowledge.book.persona.name}:
        usable = [each for each in usable if named & {*people_in(each.text), each.teller}] or usable

    def best(passages: list[Passage], least: float) -> dict[Passage, float]:
        remembered = sorted(
            (each for each in passages if each.memory), key=lambda each: ranks[each.memory or 0]
        )
        found = [*remembered[:SEARCHED], *(each for each in passages if not each.memory)]
        likeness = knowledge.similarity.of(asked, [each.own for each in found])
        fits = {each: float(fit) - DOUBT.get(each.sort, 0) for each, fit in zip(found, likeness, strict=True)}
        nearest = max(fits.values(), default=0)
        enough = max(least, nearest - WITHIN) if nearest >= BEARS_ON else least
        kept = sorted((each for each in found if fits[each] >= enough), key=lambda each: -fits[each])[:MOST]
        return {each: fits[each] for each in sorted(kept, key=lambda each: each.memory or 0)}

    own = best([each for each in usable if not each.teller], -math.inf)
    heard = best([each for each in usable if each.teller], BEARS_ON)
    own_bears = any(fit >= BEARS_ON for fit in own.values())
    return Evidence(tuple(own), tuple(heard), own_bears or bool(heard), own_bears)
