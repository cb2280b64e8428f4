"""The part of the migration in `rebuilding` that brings one resident's saved faculties up to date.

It knows the faculties whose state shows in the record's tables. A new faculty needs nothing here.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from agents.cognition.importance import Importance
from agents.cognition.reflection import Reflection, is_experience
from agents.conversation.sociability import Sociability
from agents.core.appointment import Appointment
from agents.core.clock import from_iso, midnight, spoken_hour
from agents.core.dealings import TOOLS, Dealing
from agents.core.errand import TREE_KINDS, Errand, Note, Undertaking
from agents.core.percepts import Claim
from agents.core.persona import first_name
from agents.core.plan import Entry
from agents.core.text import words
from agents.core.verbs import Store
from agents.errands.agenda import Agenda
from agents.errands.beliefs import Beliefs
from agents.errands.outing import Outings
from agents.institutions.affair import Dealings
from agents.language.grammar import i_as_name
from agents.language.quoting import teller_of
from agents.mind import Claims, Faculty, News, Secrets, Surroundings, Ties, Timetable
from agents.planning.appearances import Appearances
from agents.planning.appointments import Appointments, as_blocks
from agents.planning.day import DayPlanning
from memory.records import Memory
from town.engine.casting import first_places
from town.runfile.file import RunFile
from town.runfile.moments import counts_before
from town.runfile.streams import StoredStream
from town.scenario.economy import store_of
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.world.gazetteer import TownDirectory

F = TypeVar("F", bound=Faculty)


class Rows:
    """Those that were written from the second `since` until before the second `time`."""

    def __init__(self, run: RunFile, since: int, time: int) -> None:
        self._db, self.time = run.db, time
        self.before, self._last = counts_before(run.db, since), counts_before(run.db, time)
        self._grouped: dict[tuple[str, ...], dict[tuple[object, ...], list[Any]]] = {}

    def select(self, table: str, columns: str, **equal: object) -> list[Any]:
        """A table is read once for all residents."""
        if (key := (table, columns, *equal)) not in self._grouped:
            query = f"SELECT {', '.join((*equal, columns))} FROM {table} WHERE id > ? AND id <= ? ORDER BY id"
            groups = self._grouped[key] = {}
            for row in self._db.execute(query, (self.before[table], self._last[table])):
                groups.setdefault(row[: len(equal)], []).append(row[len(equal) :])
        return self._grouped[key].get(tuple(equal.values()), [])

    def column(self, table: str, column: str, **equal: object) -> list[Any]:
        return [value for (value,) in self.select(table, column, **equal)]

    @cached_property
    def dealings(self) -> list[tuple[Dealing, list[str]]]:
        """Each with those who know of it."""
        rows = self.select("dealings", "matter, kind, terms, resident, addressee, time, known_to")
        return [
            (Dealing(matter, kind, dict(json.loads(terms)), by, to, from_iso(time)), json.loads(knowers))
            for matter, kind, terms, by, to, time, knowers in rows
        ]

    @cached_property
    def lines(self) -> dict[str, list[Any]]:
        """By person present: each line's time, conversation, people, words and source."""
        found: dict[str, list[Any]] = {}
        columns = "time, conversation, resident, listeners, text, source"
        for time, conversation, speaker, listeners, text, source in self.select("lines", columns):
            for name in (present := (speaker, *json.loads(listeners))):
                found.setdefault(name, []).append((from_iso(time), conversation, present, str(text), source))
        return found


class RebuiltMind:
    def __init__(
        self, saved: Mapping[str, Any], rows: Rows, directory: TownDirectory, stream: StoredStream
    ) -> None:
        self._saved, self._rows, self._directory, self._stream = saved, rows, directory, stream
        self._name, self._memories = directory.resident, {memory.id: memory for memory in stream.memories}
        self._faculties: dict[str, Any] = {}

    def __getitem__(self, kind: type[F]) -> F:
        faculty: F = self._faculties.get(kind.name) or kind.restored(self._saved.get(kind.name, {}))
        self._faculties[kind.name] = faculty
        return faculty

    def save(self, setting: Setting, resident: ResidentSpec) -> dict[str, Any]:
        self._places(resident)
        self._stream_since(remembers=setting.scenario.memory)
        self._appointments(plans=setting.scenario.planning)
        self._news()
        self._ties_and_secrets(resident)
        self._conversations()
        self._day()
        if setting.economy:
            stores = (store_of(each, setting.economy.wares) for each in setting.scenario.stores)
            self._goods({store.address: store for store in stores})
        self[Dealings].known += [each for each, knowers in self._rows.dealings if self._name in knowers]
        return {**self._saved, **{name: faculty.save() for name, faculty in self._faculties.items()}}

    def _own(self, table: str, columns: str, **equal: object) -> list[Any]:
        return self._rows.select(table, columns, resident=self._name, **equal)

    def _places(self, resident: ResidentSpec) -> None:
        world, places = self._directory.world, self[Surroundings].places
        visited = {
            place for (place,) in self._own("events", "place", kind="arrive")
        } & world.atlas.by_address.keys()
        known = [place for (place,) in self._own("known_places", "place")] + sorted(visited)
        learned = (
            world.access.place(world.atlas.by_address[a], self._name, seen=a in visited) for a in known
        )
        for place in (*first_places(resident, self._directory), *learned):
            if place.things or place.address not in places:
                places[place.address] = place

    def _stream_since(self, *, remembers: bool) -> None:
        ties, reflection, rated = self[Ties], self[Reflection], self._stream.importance
        opinions, unrated = self._own("views", "other, memory"), dict[str, list[Memory]]()
        for other, memory in opinions:
            ties[other].opinion, ties[other].opinion_is_stale = self._memories[memory].id, False
        for memory in self._stream.memories:
            if remembers and memory.id not in rated:
                unrated.setdefault(memory.text, []).append(memory)
            if memory.id <= self._rows.before["memory_records"]:
                continue
            for name in (name for name in self._directory.people_in(memory.text) if name != self._name):
                ties[name].mentions.append(memory.id)
                ties[name].old |= memory.kind == "seed"
            reflection.unreflected += rated.get(memory.id, 0) if is_experience(memory) else 0
            if memory.kind == "reflection" and all(memory.id != each for _, each in opinions):
                reflection.unreflected, reflection.reflected = 0, memory.created
        self[Importance].unrated = unrated

    def _appointments(self, *, plans: bool) -> None:
        known = {(each.memory, each.start): each for each in self[Appointments].known}
        hushed = {memory for (memory,) in self._own("private_appointments", "memory")}
        for standing, place, start, end, what, number in self._own(
            "commitments", "standing, place, starts, ends, text, memory"
        ):
            memory = self._memories[number]
            each = Appointment(place, from_iso(start), from_iso(end), what, number, teller_of(memory))
            if memory.kind == "plan" or (each.teller and number in hushed):  # a summons, or a confidence
                each.private = True  # the rest are judged again
            key = (number, each.start)
            known[key] = replace(known.get(key, each), standing=standing, end=each.end)
        self[Appointments].known = [*known.values()]
        self[News].withheld |= {memory for memory, _ in known}
        self[Agenda].provided |= {memory for memory, _ in known}
        self[Timetable].appointed = as_blocks(known.values(), self._rows.time) if plans else []

    def _news(self) -> None:
        """An appointment that was still undecided is read again from its claim."""
        for number, text in self._own("news", "memory, text"):
            memory, self[News].texts[number] = self._memories[number], text
            self[Claims].take_up(Claim(memory, text, teller_of(memory), passed_on=memory.kind == "speech"))
            if memory.kind != "speech":  # the record does not say which of these the day's plan drew on
                self[Appearances].today.update(words(text))

    def _ties_and_secrets(self, resident: ResidentSpec) -> None:
        """Their own secrets are judged again."""
        ties, secrets = self[Ties], self[Secrets]
        ended = self._own("intentions", "memory, standing")
        self[Claims].spent |= {memory for memory, standing in ended if memory and standing != "formed"}
        ties.counted |= {memory for (memory,) in self._own("ties", "memory") if memory}
        for other, kind, closeness, feeling in self._own("ties", "other, kind, closeness, feeling"):
            ties[other].kind, ties[other].closeness, ties[other].feeling = kind or "", closeness, feeling
        for other, given in resident.ties.items():
            fields = {"kind": given.word or None, "closeness": given.closeness, "feeling": given.feeling}
            ties[other].given = tuple(name for name, value in fields.items() if value is not None)
            ties[other].words = ties[other].words or i_as_name(given.sentence(other), first_name(self._name))
        for memory, fate, other in self._own("secrets", "memory, fate, other"):
            if fate == "secret" and other:
                secrets.entrusted[memory] = other
            elif fate == "released":
                secrets.entrusted.pop(memory, None)

    def _conversations(self) -> None:
        heard = {m.sources[0]: m.id for m in self._stream.memories if teller_of(m) and m.sources}
        lines, sociability = self._rows.lines.get(self._name, []), self[Sociability]
        for time, _, present, text, source in lines:
            told, ahead = source if present[0] == self._name else heard.get(source), self[Appointments].known
            named = {
                (a.place, a.start)
                for a in ahead
                if a.memory == told or (a.start > time and spoken_hour(a.start) in text)
            }
            for tie in (self[Ties][name] for name in present if name not in (self._name, *TOOLS)):
                tie.talked = sociability.talked = time
                tie.shared += [self._memories[told].id] if told else []
                tie.invited |= named
        sociability.talks += len({number for time, number, *_ in lines if time >= midnight(self._rows.time)})

    def _day(self) -> None:
        """With no bedtime, the day is outlined again around the blocks that it has."""
        for (entries,) in self._own("plans", "entries", level="day")[-1:]:
            times = (
                {"start": from_iso(each["start"]), "end": from_iso(each["end"])}
                for each in json.loads(entries)
            )
            blocks = [Entry(**each | span) for each, span in zip(json.loads(entries), times, strict=True)]
            timetable, day = self[Timetable], self[DayPlanning]
            timetable.usual = [
                each for each in blocks if each.reason == "routine" and each.end > self._rows.time
            ]
            timetable.urgent = [each for each in blocks if each.reason == "reaction"]
            timetable.visits, timetable.errands, day.bedtime, day.unplanned = [], [], None, []
            day.planner_from, day.aim_from, day.to_propose = None, None, False
            if any(
                each.place not in self[Surroundings].places for each in (*timetable.usual, *timetable.urgent)
            ):
                raise ValueError("a place is planned for, and not known")

    def _goods(self, stores: Mapping[str, Store]) -> None:
        """An errand that has gone further since the checkpoint is begun again, from what is still missing."""
        agenda, beliefs = self[Agenda], self[Beliefs]
        for time, store, holds in self._own("beliefs", "time, store, holds"):
            beliefs.contents[store], beliefs.seen[store] = dict(json.loads(holds)), from_iso(time)
        errands = {each.memory: each for each in agenda.waiting}
        columns = "memory, standing, text, wants, missing, starts, due, person, place, thing, steps"
        for memory, standing, text, wants, missing, start, by, *terms in self._own("errands", columns):
            errand = Errand(dict(json.loads(wants)), from_iso(start), from_iso(by), *terms)
            leaves = errand.start if standing == "begun" else None
            errands[memory] = Undertaking(errand, text, memory, dict(json.loads(missing)), standing, leaves)
        agenda.waiting = [each for each in errands.values() if each.standing in ("open", "begun")]
        agenda.failed |= {memory for memory, each in errands.items() if each.standing == "failed"}
        if notes := [Note(*row) for row in self._own("thoughts", "errand, method, kind, text")]:
            agenda.notes += [note for note in notes if note.method and note.kind not in TREE_KINDS]
            self[Outings].attempt = None
        seen = {place.address for place in self[Surroundings].places.values() if place.things}
        told = {f"{each.errand.place}:{each.errand.thing}" for each in agenda.waiting}
        beliefs.stores |= {key: each for key, each in stores.items() if each.place in seen or key in told}
