"""Insights that come from noticing that several memories are alike."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from agents.cognition.writing import diary_sentence
from agents.core.clock import HOUR
from agents.core.intentions import Thought
from agents.core.percepts import Claim
from agents.core.requests import SURE
from agents.language.grammar import without_names
from agents.mind import Claims, Mind, News, Ties
from agents.mind.judging import verdicts
from agents.prompts import daily as prompts
from agents.prompts import hypotheses
from memory.records import Memory

SEVERAL, MOST = 3, 5  # memories that make a pattern
ALIKE = 0.2  # cosine similarity between two of them
APART = 3 * HOUR  # between the first sight of someone at a place and the last
PLAUSIBLE = 2.5  # the judge's log odds for the words of a lesson


def note_haunts(mind: Mind, recent: Sequence[Memory]) -> None:
    """Where someone is usually to be found, for those who have been seen lately. Counting needs no model."""
    claims, lately = mind[Claims], {memory.id for memory in recent}
    for other, tie in mind[Ties].people.items():
        if len(tie.mentions) >= SEVERAL and not lately.isdisjoint(tie.mentions[-SEVERAL:]):
            for building, sights in _haunts(mind, other):
                text = f"{other} usually spends time at {building}."
                if all(each.text != text for each in claims.known.values()):
                    claims.keep(Claim(mind.remember(text, "reflection", [m.id for m in sights]), text))


def _haunts(mind: Mind, other: str) -> Iterator[tuple[str, list[Memory]]]:
    """The building that most of the sights of them were in, if there is one."""
    sights = defaultdict(list)
    for memory in (mind.stream[each] for each in mind[Ties][other].mentions):
        if memory.kind == "observation" and memory.text.startswith(f"{other} is "):
            for place in mind.directory.places_in(memory.text)[-1:]:
                sights[place.building].append(memory)
    for building, there in sights.items():
        often = len(there) >= SEVERAL and 2 * len(there) > sum(map(len, sights.values()))
        if often and there[-1].created - there[0].created >= APART:
            yield building, there[-MOST:]


def draw_lesson(mind: Mind, recent: Sequence[Memory]) -> Thought[None]:
    """From things of one kind that went badly for them. The lesson ties them together for later choices."""
    claims = mind[Claims]
    own = [each for each in recent if each.id in claims.known and not claims.known[each.id].teller]
    if len(alike := _most_alike(mind, own)) < SEVERAL:
        return
    evidence = " ".join(mind[News].narrated(each) for each in alike)
    (harmed,) = yield from verdicts(mind, evidence, hypotheses.WENT_BADLY)
    if harmed.entails < SURE:
        return
    openings = mind.book.phrases(prompts.LESSON_OPENINGS)
    question = mind.book.phrase(prompts.WHAT_WENT_WRONG)
    lesson = yield from diary_sentence(
        mind, "insight", prompts.INSIGHT, alike, openings, least=PLAUSIBLE, question=question
    )
    if not lesson:
        lesson = mind.book.phrase(prompts.PLAIN_LESSON, what=mind[News].own_words(alike[0]))
    claims.keep(Claim(mind.remember(lesson, "reflection", [each.id for each in alike]), lesson))


def _most_alike(mind: Mind, memories: Sequence[Memory]) -> list[Memory]:
    """The largest group that are all like one of them, in their order."""
    texts = [without_names(mind[News].own_words(each)) for each in memories]
    groups = (
        [
            each
            for each, fit in zip(memories, mind.similarity.to_each(text, texts), strict=True)
            if fit >= ALIKE
        ]
        for text in texts
    )
    return max(groups, key=len, default=[])[-MOST:]
