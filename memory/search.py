"""Search, for questions about the past. It ignores recency and importance, and changes nothing."""

import re
from dataclasses import dataclass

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


def _names(text: str) -> list[str]:
    """Capitalised words, other than common ones such as "The" and "What"."""
    return [word for word in re.findall(r"\w+", text) if word.istitle() and stems([word])[0]]


def _standard(values: Column) -> Column:
    return np.asarray((values - values.mean()) / max(values.std(), FLAT_SPREAD))
