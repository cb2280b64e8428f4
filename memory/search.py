"""Search, for questions about the past. It ignores recency and importance, and changes nothing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from memory.embedder import Vectors
from memory.keywords import Keywords, stems
from memory.records import Memory
from memory.scoring import FLAT_SPREAD, Column
from memory.stream import Stream

# Each is in standard deviations of the similarity in meaning, over the stream.
KEYWORDS = 0.5
SUBJECT = 2.0  # for a memory that opens with a name that the query has
SUBSTANCE = 0.5  # for each standard deviation of a line's length, since short lines are pleasantries
PERIOD = 4.0  # for a memory from the time that the query names
# A line takes a share of the score of the lines around it, as an answer seldom repeats its question.
CONTEXT = {-2: 0.15, -1: 0.4, 1: 0.2, 2: 0.15}
SAME_TALK = 120  # seconds, at most, from one line to the next

RERANKED = 50  # the best memories, which a reranker reads
LEAD_IN = 160  # characters of the line before, which it reads with a line
# Of each sign that a memory answers the query. `python -m benchmarks.locomo` fits them.
SIGNS = {"search": 0.2, "reranker": 0.46, "subject": 1.57, "length": 0.3, "period": 3.05}
SIGNS |= {"asks": -0.42, "answers": 0.56}

Reranker = Callable[[str, Sequence[str]], Sequence[float]]  # the log odds that each text answers a query


@dataclass(frozen=True)
class Found:
    memory: Memory
    meaning: float  # cosine similarity
    keywords: float  # BM25
    score: float


class Search:
    """Over a stream as it is now. It must not be empty."""

    def __init__(self, stream: Stream) -> None:
        self._stream, self._memories = stream, list(stream)
        self._keywords = Keywords([memory.text for memory in self._memories])
        self._rows = {memory.id: row for row, memory in enumerate(self._memories)}
        self._created = np.array([memory.created for memory in self._memories])
        openers = [re.split(r"\W", memory.text, maxsplit=1)[0] for memory in self._memories]
        self._subjects = np.array(openers)
        speech = np.array([memory.kind == "speech" for memory in self._memories])
        self._substance = np.zeros(len(speech))
        if speech.any():
            lengths = [len(memory.text) for memory in self._memories if memory.kind == "speech"]
            self._substance[speech] = _standard(np.log1p(lengths))
        goes_on = speech[1:] & speech[:-1] & (np.diff(self._created) <= SAME_TALK)
        talks, rows = np.cumsum(np.concatenate(([0], ~goes_on))), np.arange(len(speech))
        # Where a memory has no such neighbour it stands in for itself, and so loses nothing by being alone.
        near = {step: np.clip(rows + step, 0, len(rows) - 1) for step in CONTEXT}
        self._context = {
            step: np.where(talks[others] == talks, others, rows) for step, others in near.items()
        }

    def find(self, query: str, vector: Vectors, count: int, period: range | None = None) -> list[Found]:
        """The best first. `period` is when a memory of what is asked about would have been made."""
        meaning, keywords = self._stream.similarity(vector), self._keywords.scores(query)
        own = _standard(meaning) + KEYWORDS * _standard(keywords)
        total = own + sum(share * own[self._context[step]] for step, share in CONTEXT.items())
        total += SUBJECT * np.isin(self._subjects, _names(query)) + SUBSTANCE * self._substance
        if period:
            total += PERIOD * ((period.start <= self._created) & (self._created < period.stop))
        return [
            Found(self._memories[row], float(meaning[row]), float(keywords[row]), float(total[row]))
            for row in np.argsort(-total, kind="stable")[:count]
        ]

    def reranked(
        self, query: str, found: list[Found], period: range | None, reranker: Reranker
    ) -> list[Found]:
        """The first of what `find` gave are put in a new order, and still score above the rest."""
        if not (best := found[:RERANKED]):
            return []
        scores = self.signs(query, best, period, reranker) @ np.array([*SIGNS.values()])
        scores += best[-1].score - scores.min()
        order = np.argsort(-scores, kind="stable")
        return [*(replace(best[n], score=float(scores[n])) for n in order), *found[RERANKED:]]

    def signs(self, query: str, found: list[Found], period: range | None, reranker: Reranker) -> Column:
        """A row for each memory, with a column for each of `SIGNS`."""
        rows, texts = [self._rows[each.memory.id] for each in found], [each.memory.text for each in found]
        earlier = zip(rows, self._context[-1][rows], strict=True)
        before = [self._memories[other].text if other != row else "" for row, other in earlier]
        read = [f"{lead[-LEAD_IN:]} {text}".lstrip() for lead, text in zip(before, texts, strict=True)]
        columns = {
            "search": [each.score for each in found],
            "reranker": reranker(query, read),
            "subject": np.isin(self._subjects[rows], _names(query)),
            "length": np.log1p([*map(len, texts)]),
            "period": [bool(period and each.memory.created in period) for each in found],
            "asks": ['?"' in text for text in texts],
            "answers": ["?" in text for text in before],
        }
        return np.column_stack([np.array(columns[name], float) for name in SIGNS])


def _names(text: str) -> list[str]:
    """Capitalised words, other than common ones such as "The" and "What"."""
    return [word for word in re.findall(r"\w+", text) if word.istitle() and stems([word])[0]]


def _standard(values: Column) -> Column:
    return np.asarray((values - values.mean()) / max(values.std(), FLAT_SPREAD))
