"""What a run's record says of how far its calls could overlap, however fast the processor."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from agents.core.clock import from_iso, iso
from town.runfile.file import RunFile


class Asked(NamedTuple):
    time: int
    due: int
    resident: str
    purpose: str


def calls_between(run: RunFile, first: int, last: int) -> list[Asked]:
    """Those that were both asked and due from the one second through the other."""
    query = "SELECT time, due, resident, purpose FROM calls WHERE time >= ? AND due <= ?"
    rows = run.db.execute(query, (iso(first), iso(last)))
    return [Asked(from_iso(time), from_iso(due), *rest) for time, due, *rest in rows]


def critical_path(calls: Sequence[Asked]) -> list[Asked]:
    """A longest chain of calls, in which each is asked only once the clock has waited for the one before."""
    chain: list[Asked] = []
    for call in sorted(calls, key=lambda call: (call.due, -call.time)):
        if not chain or call.time >= chain[-1].due:
            chain.append(call)
    return chain


def path_with_a_lead(run: RunFile, calls: Sequence[Asked], lead: int) -> int:
    """Its length, if residents could run `lead` seconds ahead of anyone else's unanswered question.

    They wait only for their own answers and for the lines that they hear. No engine could do better, since
    this ignores that they also see each other.
    """
    lines = run.db.execute("SELECT time, resident, listeners FROM lines").fetchall()
    # Within a second, answers come in, then lines are heard, and then questions are asked.
    moments = [
        *((call.due, 0, "answered", number) for number, call in enumerate(calls)),
        *((call.due + lead, 0, "awaited by all", number) for number, call in enumerate(calls)),
        *((from_iso(line[0]), 1, "heard", number) for number, line in enumerate(lines)),
        *((call.time, 2, "asked", number) for number, call in enumerate(calls)),
    ]
    lengths, own, shared = dict[int, int](), Counter[str](), 0  # of the chains behind calls and residents
    for _, _, what, number in sorted(moments):
        if what == "asked":
            lengths[number] = 1 + max(shared, own[calls[number].resident])
        elif what == "answered":
            own[calls[number].resident] = max(own[calls[number].resident], lengths[number])
        elif what == "heard":
            _, speaker, listeners = lines[number]
            for name in json.loads(listeners):
                own[name] = max(own[name], own[speaker])
        else:
            shared = max(shared, lengths[number])
    return max(lengths.values())
