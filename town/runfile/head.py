"""What was in one resident's head at a moment: plans, commitments, memories and recalls."""

import json
from dataclasses import dataclass
from typing import Any

from agents.core.clock import from_iso, iso
from agents.core.plan import Entry
from town.runfile.file import RunFile

# Importance is as it stood at :now, which is before any rating that came later.
_MEMORIES = """
SELECT m.id, m.resident, m.time, m.kind, m.text, coalesce(r.importance, m.provisional),
    EXISTS (SELECT 1 FROM forgotten f WHERE f.memory = m.id AND f.time <= :now)
FROM memory_records m LEFT JOIN ratings r ON r.memory = m.id AND r.time <= :now
"""
_MATCHING = (
    "m.resident = :name AND m.time <= :now AND :kind IN ('', m.kind) "
    "AND (:words = '' OR holds(m.text, :words))"
)


@dataclass(frozen=True)
class RecordedMemory:
    id: int
    resident: str
    time: int
    kind: str
    text: str
    importance: int
    forgotten: bool = False


@dataclass(frozen=True)
class Commitment:
    standing: str
    place: str
    start: int
    text: str
    memory: int


@dataclass(frozen=True)
class Scored:
    memory: RecordedMemory
    recency: float
    importance: float
    relevance: float
    score: float


@dataclass(frozen=True)
class Recall:
    time: int
    purpose: str
    query: str
    found: list[Scored]


class Heads:
    """Everything is as of the second `now`."""

    def __init__(self, run: RunFile, now: int = 0) -> None:
        self.run, self.now = run, now

    def plan(self, name: str, level: str) -> list[Entry]:
        """The latest revision of one level."""
        query = "SELECT entries FROM plans WHERE resident = :name AND level = :level AND time <= :now"
        with self.run.undamaged():
            return [
                Entry(
                    from_iso(each["start"]),
                    from_iso(each["end"]),
                    str(each["text"]),
                    str(each["place"]),
                    reason=each["reason"],
                )
                for (entries,) in self._rows(
                    f"{query} ORDER BY time DESC, id DESC LIMIT 1", name=name, level=level
                )
                for each in json.loads(entries)
            ]

    def commitments(self, name: str) -> list[Commitment]:
        """As each now stands, the latest start first."""
        query = "SELECT standing, place, starts, text, memory FROM commitments WHERE resident = :name"
        with self.run.undamaged():
            latest = {
                (memory, start): Commitment(str(standing), str(place), from_iso(start), str(text), memory)
                for standing, place, start, text, memory in self._rows(
                    f"{query} AND time <= :now ORDER BY time, id", name=name
                )
            }
        return sorted(latest.values(), key=lambda each: -each.start)

    def views(self, name: str) -> dict[str, RecordedMemory]:
        query = "SELECT other, max(memory) FROM views WHERE resident = :name AND time <= :now GROUP BY other"
        return {
            other: found for other, number in self._rows(query, name=name) if (found := self.memory(number))
        }

    def count(self, name: str, kind: str = "", words: str = "") -> int:
        query = f"SELECT count(*) FROM memory_records m WHERE {_MATCHING}"
        return int(self._rows(query, name=name, kind=kind, words=words)[0][0])

    def stream(self, name: str, rows: range, kind: str = "", words: str = "") -> list[RecordedMemory]:
        """Newest first."""
        order = "ORDER BY m.time DESC, m.id DESC LIMIT :count OFFSET :skip"
        return self._memories(
            f"{_MATCHING} {order}", name=name, kind=kind, words=words, count=len(rows), skip=rows.start
        )

    def memories(self, name: str) -> list[RecordedMemory]:
        """In the order in which they were stored."""
        return self._memories("m.resident = :name AND m.time <= :now ORDER BY m.id", name=name)

    def memory(self, number: int) -> RecordedMemory | None:
        """Also one that is formed later."""
        return next(iter(self._memories("m.id = :number", number=number)), None)

    def sources(self, number: int) -> list[RecordedMemory]:
        cited = "SELECT source FROM memory_links WHERE memory = :number AND source < memory"
        return self._memories(f"m.id IN ({cited}) ORDER BY m.id", number=number)

    def recall(self, name: str, back: int = 0) -> Recall | None:
        """The latest, or the one that many before it. Its memories have the importance that they had then."""
        query = "SELECT id, time, purpose, query FROM recalls WHERE resident = :name AND time <= :now"
        scores = "SELECT memory, recency, importance, relevance, score FROM recalled WHERE recall = :number"
        with self.run.undamaged():
            for number, time, *asked in self._rows(
                f"{query} ORDER BY time DESC, id DESC LIMIT 1 OFFSET :back", name=name, back=back
            ):
                found = [
                    Scored(memory, *map(float, each))
                    for recalled, *each in self._rows(f"{scores} ORDER BY id", number=number)
                    for memory in self._memories("m.id = :number", number=recalled, now=time)
                ]
                return Recall(from_iso(time), str(asked[0]), str(asked[1]), found)
        return None

    def _memories(self, condition: str, **values: object) -> list[RecordedMemory]:
        with self.run.undamaged():
            return [
                RecordedMemory(
                    number, str(name), from_iso(time), str(kind), str(text), int(importance), bool(lost)
                )
                for number, name, time, kind, text, importance, lost in self._rows(
                    f"{_MEMORIES} WHERE {condition}", **values
                )
            ]

    def _rows(self, query: str, **values: object) -> list[Any]:
        return self.run.db.execute(query, {"now": iso(self.now)} | values).fetchall()
