"""What one resident knew at a moment, read from a run file without running anything."""

import json
from collections import defaultdict
from typing import Any

from agents.core.appointment import Appointment
from agents.core.clock import from_iso
from agents.core.dealings import Dealing
from agents.core.errand import TREE_KINDS, Errand, Note, Undertaking
from agents.core.plan import Entry
from agents.errands.agenda import Agenda
from agents.errands.effects import Transfer
from agents.language.quoting import teller_of
from agents.recollection import Past, Said, Stored
from memory.records import Memory
from town.runfile.file import RunFile


class Record:
    """The story up to the ids in `counts`."""

    def __init__(self, run: RunFile, counts: dict[str, int]) -> None:
        self._db, self._counts = run.db, counts

    def rows(self, table: str, columns: str, **equal: object) -> list[Any]:
        conditions = "".join(f" AND {column} = ?" for column in equal)
        query = f"SELECT {columns} FROM {table} WHERE id <= ?{conditions} ORDER BY id"
        return self._db.execute(query, (self._counts[table], *equal.values())).fetchall()

    def pasts(self, cast: list[str]) -> dict[str, Past]:
        memories, lines = self._memories(), self._lines()
        return {
            name: Past(
                memories[name],
                dict(self.rows("news", "memory, text", resident=name)),
                dict(self.rows("views", "other, memory", resident=name)),
                self._appointments(name, memories[name]),
                self._blocks(name),
                lines[name],
            )
            for name in cast
        }

    def transfers(self) -> list[Transfer]:
        return [Transfer(*row) for row in self.rows("transfers", "item, count, giver, taker")]

    def dealings(self) -> list[tuple[Dealing, list[str]]]:
        """Each with those who know of it."""
        rows = self.rows("dealings", "matter, kind, terms, resident, addressee, time, known_to")
        return [
            (Dealing(matter, kind, dict(json.loads(terms)), by, to, from_iso(time)), json.loads(knowers))
            for matter, kind, terms, by, to, time, knowers in rows
        ]

    def refill(self, agenda: Agenda, name: str) -> None:
        """An errand that was under way is begun again, from what is still missing."""
        for time, store, holds in self.rows("beliefs", "time, store, holds", resident=name):
            agenda.beliefs.contents[store], agenda.beliefs.seen[store] = (
                dict(json.loads(holds)),
                from_iso(time),
            )
        columns = "memory, standing, text, wants, missing, starts, due, person, place, thing, steps"
        for memory, standing, text, wants, missing, start, by, *terms in {
            row[0]: row for row in self.rows("errands", columns, resident=name)
        }.values():
            if standing in ("open", "begun"):
                errand = Errand(dict(json.loads(wants)), from_iso(start), from_iso(by), *terms)
                leaves = errand.start if standing == "begun" else None
                agenda.waiting.append(
                    Undertaking(errand, text, memory, dict(json.loads(missing)), leaves=leaves)
                )
        notes = (Note(*row) for row in self.rows("thoughts", "errand, method, kind, text", resident=name))
        agenda.notes = [note for note in notes if note.method and note.kind not in TREE_KINDS]
        agenda.provided = {memory for (memory,) in self.rows("commitments", "memory", resident=name)}

    def _memories(self) -> defaultdict[str, list[Stored]]:
        sources = defaultdict(list)
        for memory, source in self.rows("memory_links", "memory, source"):
            sources[memory].append(source)
        ratings = dict(self.rows("ratings", "memory, importance"))
        times = dict(self.rows("recalls", "id, time"))
        accessed = {memory: times[recall] for memory, recall in self.rows("recalled", "memory, recall")}
        found = defaultdict(list)
        for number, resident, time, kind, text in self.rows(
            "memory_records", "id, resident, time, kind, text"
        ):
            memory = Memory(number, str(text), kind, from_iso(time), tuple(sources[number]))
            found[resident].append(Stored(memory, ratings.get(number), from_iso(accessed.get(number, time))))
        return found

    def _lines(self) -> defaultdict[str, list[Said]]:
        found = defaultdict(list)
        columns = "time, conversation, resident, listeners, text, source"
        for time, conversation, speaker, listeners, text, source in self.rows("lines", columns):
            said = Said(from_iso(time), conversation, (speaker, *json.loads(listeners)), str(text), source)
            for name in said.present:
                found[name].append(said)
        return found

    def _appointments(self, name: str, memories: list[Stored]) -> list[Appointment]:
        tellers = {stored.memory.id: teller_of(stored.memory) for stored in memories}
        latest = {}
        summonses = {stored.memory.id for stored in memories if stored.memory.kind == "plan"}
        private = summonses | {
            m for (m,) in self.rows("private_appointments", "memory", resident=name) if tellers[m]
        }
        columns = "standing, place, starts, ends, text, memory"
        for standing, place, starts, ends, text, memory in self.rows("commitments", columns, resident=name):
            teller = tellers[memory]
            latest[memory] = Appointment(
                place, from_iso(starts), from_iso(ends), text, memory, teller, standing
            )
            latest[memory].private = True if memory in private else None  # the rest are judged again
        return list(latest.values())

    def _blocks(self, name: str) -> list[Entry]:
        revisions = self.rows("plans", "entries", resident=name, level="day")
        return [
            Entry(**entry | {"start": from_iso(entry["start"]), "end": from_iso(entry["end"])})
            for entry in (json.loads(revisions[-1][0]) if revisions else ())
        ]
