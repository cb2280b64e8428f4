"""One resident's memory stream, over a FAISS index."""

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

MANY = 4096  # memories, from which a coarse scan first rules out most of them

Rows = NDArray[np.intp]


class Stream:
    """Memories in the order they were added. Vectors must have unit length."""

    def __init__(self, weights: Weights, scorer: Scorer | None = None) -> None:
        """`scorer` replaces the weighted sum."""
        self._weights, self._scorer = weights, scorer
        self._index: Any = None  # made on first use, when the vectors' size is known
        self._unindexed: list[Callable[[], Vectors]] = []
        self._coarse = Coarse()
        self._memories: list[Memory] = []
        self._rows: dict[int, int] = {}
        self._importance = array("d")
        self._accessed = array("d")

    def __len__(self) -> int:
        return len(self._memories)

    def __iter__(self) -> Iterator[Memory]:
        return iter(self._memories)

    def __getitem__(self, memory_id: int) -> Memory:
        return self._memories[self._rows[memory_id]]

    def add(self, memory: Memory, vector: Vectors, importance: int) -> None:
        self.extend([memory], lambda: vector.reshape(1, -1), [importance], [memory.created])

    def extend(
        self,
        memories: Sequence[Memory],
        vectors: Callable[[], Vectors],
        importance: Iterable[int],
        accessed: Iterable[int],
    ) -> None:
        """`vectors` is called at the next recall, so a long stream is quick to load."""
        self._unindexed.append(vectors)
        self._rows.update((memory.id, row) for row, memory in enumerate(memories, len(self._memories)))
        self._memories += memories
        self._importance.extend(importance)
        self._accessed.extend(accessed)

    def importance(self, memory_id: int) -> int:
        return int(self._importance[self._rows[memory_id]])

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
        query, products, at = self._ready_for(query), np.empty(len(self), np.float32), faiss.swig_ptr
        faiss.fvec_inner_products_ny(at(products), at(query), self._index.get_xb(), len(query), len(self))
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
        rows = np.arange(len(self)) if among is None else np.array([self._rows[m] for m in among], int)
        if len(self) < MANY or self._scorer:
            similarity = self.similarity(query)
        else:
            similarity, rows = self._shortlist(self._ready_for(query), idle, ratings, rows, count)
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
        vectors = faiss.rev_swig_ptr(self._index.get_xb(), len(self) * len(query)).reshape(len(self), -1)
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

    def _ready_for(self, query: Vectors) -> Vectors:
        """Brings the index up to date first."""
        if self._unindexed:
            vectors, self._unindexed = np.concatenate([fetch() for fetch in self._unindexed]), []
            if self._index is None:
                self._index = faiss.IndexFlatIP(vectors.shape[1])
            self._index.add(vectors)
        if len(query) != self._index.d:
            raise ValueError("the query's vector is not of the memories' size")
        return np.ascontiguousarray(query, np.float32)


def _within_reach(total: Column, rows: Rows, count: int, reach: float) -> Rows:
    """The best `count` of `rows`, and any whose total is within `reach` of theirs."""
    if not len(rows) > count > 0:
        return rows
    totals = total[rows]
    return rows.compress(totals >= np.partition(totals, -count)[-count] - reach)
