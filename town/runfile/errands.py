"""Errands as they stood at a moment, with what was thought on them, and who held what."""

import json
from collections import Counter
from dataclasses import dataclass, field

from agents.core.clock import from_iso, iso
from town.runfile.file import RunFile


@dataclass
class RecordedThought:
    time: int
    method: str  # empty for a plan, a step and how it went
    kind: str
    text: str
    value: float | None
    visits: int | None
    branches: list["RecordedThought"] = field(default_factory=list)


@dataclass
class ErrandRecord:
    resident: str
    memory: int
    text: str
    standing: str
    time: int  # of that standing
    due: int
    thoughts: list[RecordedThought]


def errands_at(run: RunFile, time: int, name: str = "") -> list[ErrandRecord]:
    """In the order in which they were taken on."""
    query = "SELECT resident, memory, text, standing, time, due FROM errands WHERE time <= ?"
    with run.undamaged():
        rows = run.db.execute(f"{query} AND ? IN ('', resident) ORDER BY id", (iso(time), name))
        return [
            ErrandRecord(
                str(who),
                memory,
                str(text),
                str(standing),
                from_iso(at),
                from_iso(due),
                _thoughts(run, memory, time),
            )
            for who, memory, text, standing, at, due in {row[1]: row for row in rows}.values()
        ]


def searches_at(run: RunFile, time: int, name: str = "") -> list[tuple[str, RecordedThought]]:
    """Those of campaigns, each with who made it."""
    query = """SELECT resident, json_extract(terms, '$.goal') FROM dealings
        WHERE kind = 'launch' AND ? IN ('', resident)"""
    with run.undamaged():
        return [
            (str(who), each)
            for who, goal in run.db.execute(query, (name,)).fetchall()
            for each in _thoughts(run, goal, time)
        ]


def holdings_at(run: RunFile, time: int, holder: str) -> Counter[str]:
    query = """SELECT item, sum(iif(taker = :holder, count, -count)) FROM transfers
        WHERE :holder IN (giver, taker) AND time <= :time GROUP BY item ORDER BY min(id)"""
    return +Counter(
        {str(item): count for item, count in run.db.execute(query, {"holder": holder, "time": iso(time)})}
    )


def beliefs_at(run: RunFile, time: int, name: str) -> dict[str, dict[str, int]]:
    """What they last saw in each store."""
    query = "SELECT store, holds FROM beliefs WHERE resident = ? AND time <= ? ORDER BY id"
    with run.undamaged():
        return {
            str(store): dict(json.loads(holds)) for store, holds in run.db.execute(query, (name, iso(time)))
        }


def _thoughts(run: RunFile, errand: int, time: int) -> list[RecordedThought]:
    query = """SELECT id, parent, time, method, kind, text, value, visits FROM thoughts
        WHERE errand = ? AND time <= ? ORDER BY id"""
    roots: list[RecordedThought] = []
    found: dict[int, RecordedThought] = {}
    for number, parent, at, method, kind, text, value, visits in run.db.execute(query, (errand, iso(time))):
        thought = RecordedThought(
            from_iso(at), str(method), str(kind), str(text), value and float(value), visits
        )
        (found[parent].branches if parent else roots).append(thought)
        found[number] = thought
    return roots
