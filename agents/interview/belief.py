"""Whether a resident believes a claim: the latest account of it that they credit stands.

A small model cannot follow a negation, and says that it believes a claim of which it has heard only the
denial. So it is asked only whether the resident believes each teller, and what follows is worked out here.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.core.intentions import Thought
from agents.core.places import familiar
from agents.core.questions import AT_ONCE, Choose
from agents.core.text import clip
from agents.interview import survey
from agents.interview.answering import Answer
from agents.interview.passages import LONGEST, Passage
from agents.interview.retrieval import Knowledge
from agents.prompts import daily as prompts

BELIEVES, DOUBTS, REJECTS = BELIEFS = ("believes it", "doubts it", "rejects it")
WEIGHED = 4  # accounts, the latest


@dataclass(frozen=True)
class Testimony:
    """Something that the resident has heard, or knows at first hand, for or against the claim."""

    words: str
    teller: str | None
    affirms: bool
    memory: int | None


def belief(knowledge: Knowledge, claim: str, accounts: Sequence[Testimony]) -> Thought[Answer]:
    """`accounts` are in the order in which they came."""
    book = knowledge.book
    if book.foreign:  # for and against are told apart by English words
        return (
            yield from survey.choose(knowledge, book.phrase(prompts.BELIEF, claim=claim), BELIEFS, cue=claim)
        )
    latest = {account.teller: account for account in accounts}
    weighed: list[Passage] = []
    for account in [each for each in reversed(accounts) if latest[each.teller] is each][:WEIGHED]:
        words = clip(account.words, LONGEST)
        weighed.append(Passage("news", words, words, account.memory, account.teller))
        if account.teller:
            other = familiar(account.teller, knowledge.directory)
            prompt = book.fill(prompts.CREDENCE, other=other, words=words)
            if (yield Choose("survey", prompt, ("believes", "doubts"), AT_ONCE, temperature=0)) != "believes":
                continue
        return Answer(BELIEVES if account.affirms else REJECTS, tuple(weighed))
    return Answer(DOUBTS, tuple(weighed))
