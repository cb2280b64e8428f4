"""How one memory travelled: who told whom, by the recorded links and nothing else."""

from dataclasses import dataclass

from agents.core.clock import from_iso
from town.runfile.file import RunFile

# Only speech passes a memory on. A reflection's sources are its evidence.
_ORIGIN = """
WITH RECURSIVE chain(id) AS (
    SELECT :memory
    UNION SELECT source FROM chain JOIN memory_records m USING (id) JOIN memory_links ON memory = m.id
    WHERE m.kind = 'speech'
)
SELECT id, resident, time, text FROM memory_records WHERE id = (SELECT min(id) FROM chain)
"""
_TELLINGS = """
WITH RECURSIVE heard(id, resident, time, teller) AS (
    SELECT id, resident, time, resident FROM memory_records WHERE id = :origin
    UNION SELECT m.id, m.resident, m.time, heard.resident
    FROM heard JOIN memory_links ON source = heard.id JOIN memory_records m ON m.id = memory
    WHERE m.kind = 'speech'
)
SELECT id, time, teller, resident FROM heard WHERE teller != resident ORDER BY id
"""


@dataclass(frozen=True)
class Telling:
    time: int
    teller: str
    listener: str
    first: bool  # that the listener heard of it


@dataclass(frozen=True)
class Spread:
    origin: str
    since: int
    text: str
    tellings: list[Telling]  # in order, over the whole run

    def until(self, time: float) -> list[Telling]:
        return [telling for telling in self.tellings if telling.time <= time]

    def knowers(self, time: float) -> set[str]:
        return (
            {self.origin, *(telling.listener for telling in self.until(time))}
            if time >= self.since
            else set()
        )


def spread_of(run: RunFile, memory: int) -> Spread | None:
    """From where the memory began, which may be in someone else's head."""
    with run.undamaged():
        if (origin := run.db.execute(_ORIGIN, {"memory": memory}).fetchone()) is None:
            return None
        tellings, knowers = [], {origin[1]}
        for _, time, teller, listener in run.db.execute(_TELLINGS, {"origin": origin[0]}):
            tellings.append(Telling(from_iso(time), str(teller), str(listener), listener not in knowers))
            knowers.add(listener)
        return Spread(str(origin[1]), from_iso(origin[2]), str(origin[3]), tellings)
