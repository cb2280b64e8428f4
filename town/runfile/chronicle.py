"""Reads a run file's story once, as it is written, into indexes that give any moment quickly."""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import chain
from typing import Any

import numpy as np

from agents.core.clock import from_iso
from town.runfile.amendments import amendment_count
from town.runfile.file import RunFile
from town.runfile.happenings import ATTEMPT, Happenings
from town.runfile.latest import Latest, numbers
from town.runfile.scene import Scene
from town.runfile.talks import Spoken, Talks
from town.runfile.value_history import ValueHistory

ROWS_AT_ONCE = 3000  # from each table, so that a window stays alive while a long run loads
_ACTIVITIES = ("act", "sleep", "walk")
_RULING = f"""(SELECT e.text FROM events e WHERE action = '{ATTEMPT}'
    AND e.resident = choices.resident AND e.kind = 'attempt' AND e.time = choices.time)"""


class Chronicle:
    def __init__(self, run: RunFile) -> None:
        self.run, self.start = run, run.time("start")
        self.clock, self.until, self.status, self.cause = self.start - 1, self.start, "", ""
        self.loaded = False  # whether everything written at the time of opening has been read
        self.names = [str(name) for (name,) in run.db.execute("SELECT name FROM residents ORDER BY id")]
        self.numbers = {name: number for number, name in enumerate(self.names)}  # visitors are added
        self.amendments = 0  # changes of life that programs and rules have made, such as adding a resident
        self.talks, self.happenings = Talks(), Happenings()
        self.values: defaultdict[str, ValueHistory] = defaultdict(ValueHistory)  # by name
        self.reflections: list[int] = []  # times
        self.wakings: list[int] = []
        self._read = Counter[str]()  # the last id, by table
        self._version: int | None = None
        self._routes, self._paces = Latest(len(self.names)), array("q")
        self._tiles, self._ends = array("q"), array("q", [0])  # every route's x and y, and where each stops
        self._activities, self._phrase_of, self._sleeps = Latest(len(self.names)), array("q"), array("q")
        self._phrases, self._phrase_numbers = [""], {"": 0}
        self._changes, self._states = Latest(0), list[tuple[tuple[str, str], str]]()
        self._things: dict[tuple[str, str], int] = {}

    @property
    def end(self) -> int:
        """The last moment that can be shown."""
        return max(self.clock, self.start)

    def refresh(self) -> None:
        """Reads some of what is new. The clock moves on once all of it has been read."""
        if self.run.follow():
            self._version = None
        if (version := self.run.db.execute("PRAGMA data_version").fetchone()[0]) == self._version:
            return
        with self.run.undamaged(), self.run.held_still():
            behind = [
                self._take("routes", "resident, seconds_per_tile, tiles", self._add_route),
                self._take("events", "kind, resident, text", self._add_event),
                self._take(
                    "lines", "conversation, place, resident, addressee, listeners, act, text", self._add_line
                ),
                self._take("thing_states", "place, thing, state", self._add_change),
                self._take("state_changes", "name, holder, number, text", self._add_value),
                self._take("messages", "id, resident, kind, addressee, text", self.happenings.add_message),
                self._take("engagements", "act, message", self.happenings.add_engagement),
                self._take("choices", f"resident, text, done, {_RULING}", self.happenings.add_choice),
            ]
            self.amendments = amendment_count(self.run.db)
            if not any(behind):
                self.clock, self.until = self.run.time("clock"), self.run.time("until")
                self.status, self.cause = str(self.run.value("status")), str(self.run.value("cause"))
                self._version, self.loaded = version, True

    def load(self) -> "Chronicle":
        while not self.loaded:
            self.refresh()
        return self

    def scene(self, time: float) -> Scene:
        count = len(self.names)
        present, spots, headings, walking = self._whereabouts(time)
        rows = self._activities.at(time, count)
        known = rows >= 0
        activities, asleep = np.zeros(count, np.int64), np.zeros(count, bool)
        activities[known], asleep[known] = (
            numbers(self._phrase_of)[rows[known]],
            numbers(self._sleeps)[rows[known]],
        )
        changes = self._changes.at(time, len(self._things))
        return Scene(
            *(time, self.names, self.numbers, present, spots, headings, walking, asleep & ~walking),
            *(activities, self._phrases, self.talks.going_on(time)),
            dict(self._states[row] for row in changes[changes >= 0]),
        )

    def _whereabouts(self, time: float) -> tuple[Any, Any, Any, Any]:
        count, rows = len(self.names), self._routes.at(time, len(self.names))
        spots, headings, walking = np.zeros((count, 2)), np.zeros((count, 2), np.int64), np.zeros(count, bool)
        ends, tiles = numbers(self._ends), numbers(self._tiles).reshape(-1, 2)
        present = (rows >= 0) & (ends[rows + 1] > ends[rows])  # an empty route is a visitor leaving
        rows = rows[present]
        first, last = ends[rows], ends[rows + 1] - 1
        reached = np.minimum(
            first + (time - numbers(self._routes.times)[rows]) / numbers(self._paces)[rows], last
        )
        behind = np.maximum(np.minimum(reached.astype(np.int64), last - 1), first)
        step = tiles[np.minimum(behind + 1, last)] - tiles[behind]
        spots[present] = tiles[behind] + step * (reached - behind)[:, None]
        headings[present], walking[present] = step, reached < last
        return present, spots, headings, walking

    def _take(self, table: str, columns: str, add: Callable[..., None]) -> bool:
        """Returns whether there may be more."""
        query = f"SELECT id, time, {columns} FROM {table} WHERE id > ? ORDER BY id LIMIT ?"
        rows = self.run.db.execute(query, (self._read[table], ROWS_AT_ONCE)).fetchall()
        for number, time, *values in rows:
            add(from_iso(time), *values)
            self._read[table] = number
        return len(rows) == ROWS_AT_ONCE

    def _number(self, name: object) -> int:
        if not str(name).strip():
            raise ValueError
        if str(name) not in self.numbers:
            self.numbers[str(name)] = len(self.names)
            self.names.append(str(name))
        return self.numbers[str(name)]

    def _add_route(self, time: int, name: str, pace: int, tiles: str) -> None:
        self._tiles.extend(chain.from_iterable((x, y) for x, y in json.loads(tiles)))
        self._ends.append(len(self._tiles) // 2)
        self._paces.append(max(pace, 1))
        self._routes.add(time, self._number(name))

    def _add_event(self, time: int, kind: str, name: str, text: str) -> None:
        if kind == "reflect":
            self.reflections.append(time)
        if kind not in _ACTIVITIES:
            return
        number = self._number(name)
        before = self._activities.now[number] if number < len(self._activities.now) else -1
        if before >= 0 and self._sleeps[before] and kind != "sleep":
            self.wakings.append(time)
        if self._phrase_numbers.setdefault(text, len(self._phrases)) == len(self._phrases):
            self._phrases.append(str(text))
        self._phrase_of.append(self._phrase_numbers[text])
        self._sleeps.append(kind == "sleep")
        self._activities.add(time, number)

    def _add_line(
        self, time: int, talk: int, place: str, speaker: str, to: str, heard: str, *said: str
    ) -> None:
        listeners = tuple(map(str, json.loads(heard)))
        if not all(str(name).strip() for name in (speaker, to, *listeners)):
            raise ValueError
        before = len(self.talks.all)
        self.talks.add(talk, str(place), Spoken(time, str(speaker), str(to), listeners, *map(str, said)))
        if len(self.talks.all) > before:
            self.happenings.add_talk(self.talks.all[-1])

    def _add_value(self, time: int, name: str, holder: str, number: float | None, text: str | None) -> None:
        self.values[name].add(time, holder, number, text)

    def _add_change(self, time: int, place: str, thing: str, state: str) -> None:
        self._states.append(((place, thing), str(state)))
        self._changes.add(time, self._things.setdefault((place, thing), len(self._things)))


def scene_at(run: RunFile, time: float) -> Scene:
    return Chronicle(run).load().scene(time)
