"""Finds the passages that may answer a question, and says how well each fits."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from agents.core.persona import first_name
from agents.core.places import Directory
from agents.core.text import words
from agents.interview.passages import Passage
from agents.interview.periods import moment_in
from agents.language.grammar import i_as_name, you_as_i
from agents.mind.similarity import Similarity
from agents.prompts.book import PromptBook
from memory.embedder import Vectors
from memory.keywords import stems

SEARCHED = 24  # passages that are scored, of those that search puts first
NAMELESS = 0.75  # of the similarity is judged without names, which make any two texts about someone alike
# Fit is a cosine similarity, and these are added to it.
NEWS = 0.15  # for what was worth passing on, since small talk is often made up
OPINION = 0.3  # for a reflection, when the question is what the resident thinks
WHERE_OR_WHEN = 0.1  # for a place or a time, when that is what is asked
NOBODY = -0.15  # for naming nobody new, when the question is who
COVERAGE, UNRELATED = 0.6, 0.3  # times how far `_coverage` is above that of unrelated words

# A sighting says what someone was doing, and a thought what the resident feels, and nothing else.
_ASKS_FOR = {
    "sight": re.compile(r"\b(doing|where (is|was|were|did)|up to|(you|I) (see|saw|seen)|busy)\b", re.I),
    "thought": re.compile(
        r"\b(think|feel|opinion|impression|realis|learn|inspir|conclu|on your mind|like\?)", re.I
    ),
    "plan": re.compile(r"\b(doing|plans?|where (will|are|were) you)\b", re.I),
}
_ASKS_OPINION = re.compile(
    r"\b(do you (think|feel)|your (opinion|impression)|you (learn|realis|conclu)\w+ (lately|recently|about)"
    r"|on your mind|inspires you)\b",
    re.I,
)
_WONDERING = (
    r"\b(curious|wonder\w*|ask(s|ed|ing)?|not sure|n.t know|no idea)( about| to know| to see| as to)?"
)
_FILLER = {"someone", "like", "lately", "recently", "kind", "sort", "anything", "anyone", "thing", "really"}
_FILLER_STEMS = set(stems([" ".join(_FILLER)])[0])
_PROPER_NAME = re.compile(r"(?<=[a-z] )([A-Z][a-z]\S*)(?: [A-Z][a-z]\S*)*")
_HEARSAY = re.compile(
    r"\b(?:what )?(?:do|did|have|can) you (?:know|hear|heard|remember|recall|tell me)"
    r"(?: anything)?(?: (?:about|of|that|if|whether))?\s*",
    re.I,
)


@dataclass(frozen=True)
class Knowledge:
    """One resident's, at one moment."""

    book: PromptBook
    now: int
    passages: Sequence[Passage]
    search: Callable[[str], Sequence[int]]  # the ids of their memories, the best first
    similarity: Similarity
    directory: Directory
    served: bool  # the language model that speaks for them is on a server


def retrieve(knowledge: Knowledge, question: str, count: int) -> list[tuple[Passage, float]]:
    """The best first. A passage must be about everyone whom the question names."""
    me, people_in = knowledge.book.persona.name, knowledge.directory.people_in
    direct = _HEARSAY.sub("", question) or question
    asked = i_as_name(you_as_i(direct), me)
    named, moment = set(people_in(asked)), moment_in(question, knowledge.now)
    keys = set() if moment else _keys(asked, knowledge)
    usable = [
        each
        for each in knowledge.passages
        if each.sort not in _ASKS_FOR or _ASKS_FOR[each.sort].search(question)
        if named <= {*people_in(each.text), each.teller or me} and not _reversed(asked, each.text, knowledge)
        if not (_only_wonders(direct, each.text) or (keys and keys.isdisjoint(stems([each.text])[0])))
    ]
    if moment and me in named:
        for each in usable:
            if each.span and each.span[0] <= moment < each.span[1]:
                return [(each, 1.0)]
    ranks = {memory: rank for rank, memory in enumerate(knowledge.search(asked))}
    usable = list({each.text: each for each in reversed(usable)}.values())
    remembered = sorted((each for each in usable if each.memory), key=lambda each: ranks[each.memory or 0])
    if not (found := [*remembered[:SEARCHED], *(each for each in usable if not each.memory)]):
        return []
    texts = [each.text for each in found]
    plain = knowledge.similarity.of(asked, texts)
    nameless = knowledge.similarity.of(_nameless(asked, knowledge), [_nameless(t, knowledge) for t in texts])
    fits = NAMELESS * nameless + (1 - NAMELESS) * plain
    fits += COVERAGE * (_coverage(knowledge, asked, found) - UNRELATED)
    scored = [
        (each, float(fit) + _bonus(knowledge, direct, named, each))
        for each, fit in zip(found, fits, strict=True)
    ]
    return sorted(scored, key=lambda pair: -pair[1])[:count]


def _bonus(knowledge: Knowledge, question: str, named: set[str], passage: Passage) -> float:
    who = re.match(r"who\b", question, re.I) and _content(question, knowledge)
    where = re.match(r"where\b", question, re.I) and knowledge.directory.places_in(passage.text)
    when = re.match(r"(when|what time)\b", question, re.I) and moment_in(passage.text, knowledge.now)
    return (
        NEWS * (passage.sort == "news")
        + OPINION * bool(passage.sort == "thought" and _ASKS_OPINION.search(question))
        + WHERE_OR_WHEN * bool(where or when)
        + NOBODY * bool(who and named.issuperset(knowledge.directory.people_in(passage.text)))
    )


def _coverage(knowledge: Knowledge, question: str, passages: Sequence[Passage]) -> Vectors:
    """For each passage, how near it comes to the word of the question that it is furthest from.

    A sentence's vector hides one missing word, and that is often the word that says what is asked.
    """
    asked, *told = (_content(text, knowledge) for text in (question, *(each.text for each in passages)))
    if not asked:
        return np.full(len(passages), UNRELATED, np.float32)
    vocabulary = list(dict.fromkeys(chain(asked, *told)))
    vectors = knowledge.similarity.embed(vocabulary)
    table = knowledge.similarity.calibration.similarity(vectors @ vectors[: len(asked)].T)
    nearness = dict(zip(vocabulary, table, strict=True))
    roots = stems(vocabulary)
    for word, root in zip(vocabulary, roots, strict=True):
        nearness[word][[root == each for each in roots[: len(asked)]]] = 1
    return np.array([np.max([nearness[w] for w in each], axis=0).min() if each else 0 for each in told])


def _content(text: str, knowledge: Knowledge) -> list[str]:
    """Its distinct words, other than names and such as "the"."""
    found = [word for word in dict.fromkeys(words(_nameless(text, knowledge))) if word not in _FILLER]
    return [word for word, stem in zip(found, stems(found), strict=True) if stem]


def _nameless(text: str, knowledge: Knowledge) -> str:
    for name in knowledge.directory.people_in(text):
        text = re.sub(rf"\b(?:{re.escape(name)}|{re.escape(first_name(name))})\b", "someone", text)
    return text


def _keys(question: str, knowledge: Knowledge) -> set[str]:
    """Of a question about something with a name, such as the May Ball: stems, of which an answer has some.

    A name's vector is near to all that it suggests, and a night out is not the May Ball.
    """
    nameless = _nameless(question, knowledge)
    if knowledge.directory.places_in(question) or not _PROPER_NAME.search(nameless):
        return set()
    return set(stems([_PROPER_NAME.sub(r"\1", nameless)])[0]) - _FILLER_STEMS


def _only_wonders(question: str, text: str) -> bool:
    """To be curious about who is coming does not say who is coming, though it has every word of it."""
    asks = re.match(r"(who|where|when|why)\b", question, re.I)
    return bool(
        asks and not re.search(_WONDERING, question) and re.search(rf"{_WONDERING} {asks[1]}\b", text, re.I)
    )


def _reversed(question: str, text: str, knowledge: Knowledge) -> bool:
    """Whether `text` has the question's person on the other side of its verb: A likes B is not B likes A."""
    people = knowledge.directory.people_in(question)
    if len(people) != 1 or len(knowledge.directory.people_in(text)) < 2:
        return False
    name, *_ = stems([first_name(people[0])])[0] or [""]
    asked, told = stems([question, text])
    if name not in asked or name not in told or re.search(r"\b(is|was|are)\b", question):
        return False
    shared = [word for word in asked if word in told and word not in stems(people)[0]]
    return any((asked.index(name) < asked.index(w)) != (told.index(name) < told.index(w)) for w in shared[:1])
