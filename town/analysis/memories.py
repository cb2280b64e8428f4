"""One resident's memories as of a moment: listed, searched, or scored as recall would."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from agents.core.clock import from_iso, iso
from agents.interview.periods import period_in
from memory.records import Memory
from memory.scoring import Scorer, Weights
from memory.search import Reranker, Search
from memory.stream import Stream
from town.analysis.tables import Row
from town.inference.embeddings import Embeddings
from town.runfile.file import RunFile
from town.runfile.head import Heads

_SOURCES = """
SELECT m.id, s.id, s.resident FROM memory_records m
JOIN memory_links ON memory = m.id JOIN memory_records s ON s.id = source WHERE m.resident = :name
"""
_ACCESSES = """
SELECT memory, max(time) FROM recalls JOIN recalled ON recall = recalls.id
WHERE resident = :name AND time <= :now GROUP BY memory
"""
_FORGOTTEN = "SELECT memory, time FROM forgotten WHERE resident = :name AND time <= :now"


@dataclass(frozen=True)
class Filter:
    kind: str | None = None
    since: int | None = None
    importance: int = 0  # at least

    def lets(self, row: Row) -> bool:
        recent = self.since is None or from_iso(row["time"]) >= self.since
        return recent and self.kind in (None, row["kind"]) and row["importance"] >= self.importance


class Memories:
    def __init__(
        self,
        run: RunFile,
        name: str,
        now: int,
        vectors: Embeddings,
        weights: Weights,
        *,
        forgotten: bool = True,
    ) -> None:
        """`forgotten` is whether to include what they have forgotten."""
        self._now, self._vectors, self._weights = now, vectors, weights
        given = {"name": name, "now": iso(now)}
        sources, tellers = defaultdict(list), {}
        for memory, source, owner in run.db.execute(_SOURCES, given):
            sources[memory].append(source)
            tellers[memory] = None if owner == name else owner
        accessed = dict(run.db.execute(_ACCESSES, given))
        lost = dict(run.db.execute(_FORGOTTEN, given))
        with run.undamaged():
            self.rows: dict[int, Row] = {
                each.id: vars(each)
                | {
                    "time": iso(each.time),
                    "last_access": iso(from_iso(accessed[each.id]) if each.id in accessed else each.time),
                    "sources": sources[each.id],
                    "told_by": tellers.get(each.id),
                    "forgotten": lost.get(each.id),
                }
                for each in Heads(run, now).memories(name)
                if forgotten or each.id not in lost
            }

    def search(self, query: str, wanted: Filter | None = None, reranker: Reranker | None = None) -> list[Row]:
        """All that are wanted, the best first."""
        if not self.rows:
            return []
        period = period_in(query, self._now)
        found = self._search.find(query, self._vectors([query])[0], len(self.rows), period)
        found = [each for each in found if not wanted or wanted.lets(self.rows[each.memory.id])]
        found = self._search.reranked(query, found, period, reranker) if reranker else found
        return [
            self.rows[f.memory.id] | _rounded(score=f.score, meaning=f.meaning, keywords=f.keywords)
            for f in found
        ]

    def recall(self, query: str, scorer: Scorer | None) -> list[Row]:
        """In the order that the resident would think of them, had this been their cue."""
        (stream := self._stream(scorer)).forget([n for n, row in self.rows.items() if row["forgotten"]])
        found = stream.recall(self._vectors([query])[0], self._now, len(self.rows), cue=query)
        return [
            self.rows[f.memory.id]
            | _rounded(
                score=f.score, recency=f.recency, scaled_importance=f.importance, relevance=f.relevance
            )
            for f in found
        ]

    @cached_property
    def records(self) -> list[Memory]:
        return [
            Memory(row["id"], row["text"], row["kind"], from_iso(row["time"]), tuple(row["sources"]))
            for row in self.rows.values()
        ]

    @cached_property
    def _search(self) -> Search:
        return Search(self._stream())

    def _stream(self, scorer: Scorer | None = None) -> Stream:
        stream, rows = Stream(self._vectors, self._weights, scorer), self.rows.values()
        accessed = [from_iso(row["last_access"]) for row in rows]
        stream.extend(self.records, [row["importance"] for row in rows], accessed)
        return stream


def _rounded(**scores: float) -> Row:
    return {name: round(score, 4) for name, score in scores.items()}
