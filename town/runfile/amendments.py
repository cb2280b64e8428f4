"""The events that a program or a rule has sent. Those that change a life amend the run's scenario."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from agents.core.clock import iso
from town.runfile.database import Database
from town.scenario.events import LIFE_KINDS, Event
from town.scenario.plugins import Objects, part_rows
from town.scenario.schema import ResidentSpec, Scenario

SENT_EVENTS = "id INTEGER PRIMARY KEY, time TEXT, sender TEXT, kind TEXT, event TEXT, newcomer TEXT"
PROGRAM = "program"  # the sender of what does not follow from the scenario
_OF_A_LIFE = f"kind IN {LIFE_KINDS}"


class Sent(NamedTuple):
    """By a program."""

    event: Event
    newcomer: ResidentSpec | None = None  # who moves in by it, and whom the scenario does not have


def as_stored(event: Event, newcomer: ResidentSpec | None) -> tuple[str, str, str | None]:
    own = event.model_dump_json(include={"at", event.kind, "holders"})
    return event.kind, own, newcomer.model_dump_json() if newcomer else None


def amendments(db: Database, before: int | None) -> tuple[list[Event], list[ResidentSpec]]:
    """Raises ValueError if they are damaged."""
    found = [*_read(db, f"{_OF_A_LIFE} AND time < ?", "9" if before is None else iso(before))]
    return [event for event, _ in found], [each for _, each in found if each]


def amendment_count(db: Database) -> int:
    return int(db.execute(f"SELECT count(*) FROM sent_events WHERE {_OF_A_LIFE}").fetchone()[0])


def sent_by_program(db: Database, since: int) -> Iterator[Sent]:
    return _read(db, "sender = ? AND time >= ?", PROGRAM, iso(since))


def enrol(db: Database, scenario: Scenario, objects: Objects, *, goods: bool) -> None:
    """Lists its residents, with the parts of their minds."""
    for each in scenario.residents:
        row = (
            each.name,
            each.id,
            each.age,
            each.home,
            each.work,
            json.dumps(each.attributes, ensure_ascii=False),
        )
        db.execute("INSERT INTO residents VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
    db.executemany("INSERT INTO parts VALUES (?, ?, ?, ?)", part_rows(scenario, objects, goods=goods))


def strike_off(db: Database, since: int) -> None:
    """Takes out of those lists whoever was added from that second on."""
    for name in [each.name for _, each in sent_by_program(db, since) if each]:
        db.execute("DELETE FROM residents WHERE name = ?", (name,))
        db.execute("DELETE FROM parts WHERE resident = ?", (name,))


def _read(db: Database, condition: str, *values: object) -> Iterator[Sent]:
    if not db.execute("SELECT 1 FROM pragma_table_info('sent_events')").fetchone():  # an earlier format
        return
    for event, newcomer in db.execute(
        f"SELECT event, newcomer FROM sent_events WHERE {condition} ORDER BY id", values
    ):
        yield Sent(Event.model_validate_json(event), newcomer and ResidentSpec.model_validate_json(newcomer))
