"""One resident's memory stream, which FAISS scans."""

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from memory.coarse import Coarse
from memory.embedder import Vectors
from memory.records import Memory, Recalled
from memory.scoring import FLAT_SPREAD, Candidates, Column, Scorer, Weights, score

MANY = 4096  # memories, from which a stream keeps their vectors, and a coarse scan rules out most of them

Rows = NDArray[np.intp]


class Stream:
    """Memories in the order they were added."""

    def __init__(
        self, embed: Callable[[Sequence[str]], Vectors], weights: Weights, scorer: Scorer | None = None
    ) -> None:
        """`embed` gives vectors of unit length, and should have a cache. `scorer` replaces the weighted sum.

        A short stream asks for its vectors at each recall, so that a town holds each text's vector once.
        """
        self._embed, self._weights, self._scorer = embed, weights, scorer
        self._index: Any = None  # made once there are `MANY` memories
        self._coarse = Coarse()
        self._memories: list[Memory] = []
        self._rows: dict[int, int] = {}
        self._importance = array("d")
        self._accessed = array("d")
        self._forgotten: dict[int, tuple[Memory, int]] = {}  # each with its importance

    def __len__(self) -> int:
        return len(self._memories)

    def __iter__(self) -> Iterator[Memory]:
        return iter(self._memories)

    def __getitem__(self, memory_id: int) -> Memory:
        """It may be one that is forgotten."""
        row = self._rows.get(memory_id)
        return self._forgotten[memory_id][0] if row is None else self._memories[row]

    def add(self, memory: Memory, importance: int) -> None:
        self.extend([memory], [importance], [memory.created])

    def extend(self, memories: Sequence[Memory], importance: Iterable[int], accessed: Iterable[int]) -> None:
        """Nothing is embedded until the next recall, so a long stream is quick to load."""
        self._rows |= {memory.id: row for row, memory in enumerate(memories, len(self._memories))}
        self._memories += memories
        self._importance.extend(importance)
        self._accessed.extend(accessed)

    def copy(self) -> "Stream":
        """Of what is not forgotten."""
        copy = Stream(self._embed, self._weights, self._scorer)
        copy.extend(self._memories, map(int, self._importance), map(int, self._accessed))
        return copy

    def importance(self, memory_id: int) -> int:
        row = self._rows.get(memory_id)
        return self._forgotten[memory_id][1] if row is None else int(self._importance[row])

    def accessed(self, memory_id: int) -> int:
        """When it was last recalled, or else made."""
        return int(self._accessed[self._rows[memory_id]])

    def forget(self, memory_ids: Collection[int]) -> None:
        """They are no longer listed or recalled."""
        self._forgotten |= {each: (self[each], self.importance(each)) for each in memory_ids}
        kept = [row for row, each in enumerate(self._memories) if each.id not in self._forgotten]
        self._memories = [self._memories[row] for row in kept]
        self._rows = {each.id: row for row, each in enumerate(self._memories)}
        self._importance = array("d", (self._importance[row] for row in kept))
        self._accessed = array("d", (self._accessed[row] for row in kept))
        self._index, self._coarse = None, Coarse()

    def rate(self, memory_id: int, importance: int) -> None:
        self._importance[self._rows[memory_id]] = importance

    def since(self, time: int) -> list[Memory]:
        """The latest run of memories made at or after `time`, oldest first."""
        first = len(self._memories)
        while first and self._memories[first - 1].created >= time:
            first -= 1
        return self._memories[first:]

    def similarity(self, query: Vectors) -> Column:
        """Of every memory to `query`, in the order they were added."""
        (vectors, query), products, at = self._beside(query), np.empty(len(self), np.float32), faiss.swig_ptr
        faiss.fvec_inner_products_ny(at(products), at(query), at(vectors), len(query), len(self))
        return np.asarray(products, np.float64)

    def recall(
        self, query: Vectors, now: int, count: int, among: Collection[int] | None = None, cue: str = ""
    ) -> list[Recalled]:
        """The best `count` memories, best first and the newer of equals first; refreshes their last access.

        Every memory is scored, since cutting by similarity first would lose the important memory that
        is not similar. `among` limits which ids may be returned, not the scaling. `cue` is the query's text.
        """
        if not self._memories:
            return []
        idle, ratings = now - np.frombuffer(self._accessed), np.array(self._importance)
        held = [self._rows[each] for each in among or () if each in self._rows]
        rows = np.arange(len(self)) if among is None else np.array(held, int)
        if len(self) < MANY or self._scorer:
            similarity = self.similarity(query)
        else:
            similarity, rows = self._shortlist(query, idle, ratings, rows, count)
        recency, importance, relevance, total = score(idle, ratings, similarity, self._weights)
        if self._scorer:
            candidates = Candidates(cue, tuple(self._memories), idle / 3600, ratings, similarity)
            total = np.asarray(self._scorer.score(candidates), np.float64)
        rows = _within_reach(total, rows, count, 0)
        best = rows[np.lexsort((-rows, -total[rows]))][:count].tolist()
        for row in best:
            self._accessed[row] = now
        return [
            Recalled(self._memories[row], *(float(c[row]) for c in (recency, importance, relevance, total)))
            for row in best
        ]

    def _shortlist(
        self, query: Vectors, idle: Column, ratings: Column, rows: Rows, count: int
    ) -> tuple[Column, Rows]:
        """Those of `rows` that could be among the best, and similarities that are exact where it matters.

        That is for those rows, and for any that could be the least or most similar and so set the scale.
        """
        vectors, query = self._beside(query)
        if len(self._coarse) < len(self):
            self._coarse.extend(vectors[len(self._coarse) :])
        similarity, error = self._coarse.similarity(query)
        ends = np.flatnonzero(
            (similarity >= similarity.max() - 2 * error) | (similarity <= similarity.min() + 2 * error)
        )
        similarity[ends] = np.einsum("ij,j->i", vectors[ends], query)  # BLAS would not tie equal rows
        doubt = abs(self._weights.relevance) * error / max(np.ptp(similarity[ends]), FLAT_SPREAD)
        rows = _within_reach(score(idle, ratings, similarity, self._weights)[-1], rows, count, 2 * doubt)
        similarity[rows] = np.einsum("ij,j->i", vectors[rows], query)
        return similarity, rows

    def _beside(self, query: Vectors) -> tuple[Vectors, Vectors]:
        """Every memory's vector, and `query`, as FAISS takes them."""
        vectors = self._vectors_of(self._memories) if len(self) < MANY else self._indexed()
        if len(query) != vectors.shape[1]:
            raise ValueError("the query's vector is not of the memories' size")
        return vectors, np.ascontiguousarray(query, np.float32)

    def _indexed(self) -> Vectors:
        """A view of the index, which is brought up to date first."""
        if new := self._memories[self._index.ntotal if self._index else 0 :]:
            added = self._vectors_of(new)
            self._index = self._index or faiss.IndexFlatIP(added.shape[1])
            self._index.add(added)
        vectors: Vectors = faiss.rev_swig_ptr(self._index.get_xb(), len(self) * self._index.d)
        return vectors.reshape(len(self), -1)

    def _vectors_of(self, memories: Sequence[Memory]) -> Vectors:
        return np.ascontiguousarray(self._embed([memory.text for memory in memories]), np.float32)


def _within_reach(total: Column, rows: Rows, count: int, reach: float) -> Rows:
    """The best `count` of `rows`, and any whose total is within `reach` of theirs."""
    if not len(rows) > count > 0:
        return rows
    totals = total[rows]
    return rows.compress(totals >= np.partition(totals, -count)[-count] - reach)
