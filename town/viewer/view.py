"""What the person watching has chosen: the moment, the place, and whom and what to look into."""

from bisect import bisect_left
from collections import Counter, defaultdict

import numpy as np
import pygame

from agents.core.clock import DAY, HOUR, midnight
from agents.core.persona import first_name
from town.runfile.amendments import amendments
from town.runfile.chronicle import Chronicle
from town.runfile.file import RunFile
from town.runfile.head import Heads
from town.runfile.spread import Spread, spread_of
from town.runfile.talks import RecordedTalk
from town.scenario.looks import Appearance, visitor_appearance
from town.scenario.state import Owner
from town.viewer.camera import USUAL_ZOOM, Camera
from town.viewer.colouring import Colouring

# Simulated seconds per real second, at normal speed.
TALKING, VISITING, WALKING, IDLE, NIGHT = 4.0, 14.0, 22.0, 120.0, 2400.0
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0)
QUICKENS = 6.0  # times a real second; slowing down is at once
DAWN, LATEST_DAWN = 4 * HOUR, 8 * HOUR

CROWD = 8  # tiles: the side of the squares in which people are counted, to find a crowd


class Playback:
    """Which moment is on screen, and how fast it moves on."""

    def __init__(self, chronicle: Chronicle, time: int | None) -> None:
        self._chronicle = chronicle
        self.time = float(max(time or chronicle.start, chronicle.start))
        self.paused, self.speed = False, 1.0
        self._pace = TALKING

    @property
    def at_end(self) -> bool:
        return self.time >= self._chronicle.end

    def toggle(self) -> None:
        self.paused = not self.paused

    def shift_speed(self, way: int) -> None:
        beyond = [speed for speed in SPEEDS[::way] if (speed - self.speed) * way > 0]
        self.speed = beyond[0] if beyond else self.speed

    def seek(self, time: float) -> None:
        self.time, self._pace = float(min(max(time, self._chronicle.start), self._chronicle.end)), TALKING

    def skip_night(self) -> None:
        """To the first waking of the next morning."""
        dawn = midnight(int(self.time) - DAWN) + DAWN
        dawn += DAY if self._first_waking(dawn) <= self.time else 0
        self.seek(self._first_waking(dawn))

    def neighbouring_talk(self, way: int) -> RecordedTalk | None:
        talks = self._chronicle.talks
        return talks.after(self.time) if way > 0 else talks.before(self.time - 2 * TALKING)

    def advance(self, real_seconds: float, pace: float) -> None:
        """Hurrying never skips the start of a line, unless the user has asked for speed."""
        self._pace = min(pace, self._pace * QUICKENS**real_seconds)
        reached = min(self.time + self._pace * self.speed * real_seconds, self._chronicle.end)
        if self._pace > WALKING and self.speed <= 2:
            reached = min(reached, self._chronicle.talks.next_line(self.time) or reached)
        self.time = reached

    def _first_waking(self, dawn: int) -> int:
        wakings, latest = self._chronicle.wakings, dawn - DAWN + LATEST_DAWN
        index = bisect_left(wakings, dawn)
        return min(wakings[index], latest) if index < len(wakings) else latest


class ViewState:
    def __init__(self, run: RunFile, time: int | None) -> None:
        self.setting, self.chronicle, self.heads = run.setting(), Chronicle(run), Heads(run)
        self.playback = Playback(self.chronicle, time)
        self.camera = Camera(self.setting.atlas.width, self.setting.atlas.height)
        self.scene = self.chronicle.scene(self.playback.time)
        self.touring = True  # the camera goes where something is happening
        self.following: str | None = None
        self.selected: str | None = None
        self.visitor: str | None = None  # whom the person watching is playing
        self.thing: tuple[str, str] | None = None
        self.memory: int | None = None
        self.spread: Spread | None = None  # of that memory
        self.network = False
        self.one_day = False  # is all that the timeline shows
        self.panel: str | None = "Talk"  # or "Cast", "Resident" or "Memory"
        self.talk: RecordedTalk | None = None  # whose lines the feed shows
        self._destination: pygame.Vector2 | None = None
        self._spread_as_of = self._amended_as_of = 0
        self.colouring: Colouring | None = None
        self.value_names = defaultdict[Owner, list[str]](list)
        for name, spec in self.setting.scenario.state.items():
            self.value_names[spec.of].append(name)
        self._list_cast()

    @property
    def knowers(self) -> set[str]:
        return self.spread.knowers(self.scene.time) if self.spread else set()

    def look_of(self, name: str) -> Appearance:
        return self.setting.looks.get(name) or visitor_appearance(name)

    def short_name(self, name: str) -> str:
        return name if self._namesakes[first_name(name)] > 1 else first_name(name)

    def values_of(self, owner: Owner, holder: str) -> list[tuple[str, str]]:
        """Each name, with its value as of the moment on screen."""
        values, time = self.chronicle.values, self.scene.time
        found = ((name, values[name].shown(holder, time)) for name in self.value_names[owner])
        return [(name, value) for name, value in found if value is not None]

    def colour_by(self, name: str | None) -> None:
        specs = self.setting.scenario.state
        self.colouring = Colouring(name, specs[name], self.chronicle.values[name]) if name else None

    def cycle_colouring(self) -> None:
        """To the next value of residents, and after the last to none."""
        names = [*self.value_names["residents"], None]
        self.colour_by(names[names.index(self.colouring.name) + 1 if self.colouring else 0])

    def select(self, name: str | None) -> None:
        self.selected, self.thing = name, None
        self.panel = "Resident" if name else "Cast" if self.panel == "Resident" else self.panel

    def find(self, name: str) -> None:
        self.select(name)
        self.follow(name)

    def follow(self, name: str | None) -> None:
        self.steer()
        self.following = name
        if name and self.camera.fitted:
            self.camera.zoom_to(USUAL_ZOOM)

    def steer(self) -> None:
        """Stops the camera from moving by itself, since the user is moving it."""
        self.touring, self.following, self._destination = False, None, None

    def tour(self) -> None:
        touring = self.touring
        self.steer()
        self.touring = not touring
        if self.touring and self.camera.fitted:
            self.camera.zoom_to(USUAL_ZOOM)

    def zoom(self, notches: int, about: tuple[int, int]) -> None:
        """About the pointer, unless the camera is following someone."""
        if not self.following:
            self.steer()
        self.camera.zoom(notches, self.camera.frame.center if self.following else about)

    def toggle_day(self) -> None:
        self.one_day = not self.one_day

    def toggle_network(self) -> None:
        self.network = not self.network

    def toggle_panel(self) -> None:
        self.panel = None if self.panel else "Resident" if self.selected else "Talk"

    def catch_up(self) -> None:
        self.playback.seek(self.chronicle.end)

    def fit(self) -> None:
        self.steer()
        self.camera.fit()

    def pick(self, memory: int | None) -> None:
        self.memory = memory
        self._trace()
        if memory is not None:
            self.panel = "Memory"
        elif self.panel == "Memory":
            self.panel = "Resident" if self.selected else "Talk"

    def go_to(self, time: float, name: str) -> None:
        """Shows where someone was at a moment."""
        self.playback.seek(time)
        self.scene = self.chronicle.scene(self.playback.time)
        self.follow(name)
        self.following, self._destination = None, self._spot([name])

    def go_to_talk(self, talk: RecordedTalk | None) -> None:
        if talk:
            self.talk = talk
            self.go_to(talk.start, talk.people(talk.start)[-1])

    def advance(self, real_seconds: float, playing: bool = True) -> None:
        self.chronicle.refresh()
        if self._amended_as_of != self.chronicle.amendments:
            self._amend()
        if self.chronicle.loaded:
            self.playback.time = min(self.playback.time, self.chronicle.end)
            if playing and not self.playback.paused:
                self.playback.advance(real_seconds, self._pace())
        self.scene = self.chronicle.scene(self.playback.time)
        self.heads.now = int(self.playback.time)
        if self.memory is not None and self._spread_as_of != len(self.chronicle.talks.line_times):
            self._trace()
        self.aim(real_seconds)

    def aim(self, real_seconds: float) -> None:
        if self.following:
            self._destination = self._spot([self.following])
        elif self.touring and (sight := self._next_sight()) is not None:
            self._destination = sight
        if self._destination is not None:
            haste = max(self.playback.speed, 1) if self.following else 0.6
            self.camera.glide_to(self._destination, real_seconds * haste)

    def _amend(self) -> None:
        run, self._amended_as_of = self.chronicle.run, self.chronicle.amendments
        with run.undamaged():
            self.setting = self.setting.first.amended(*amendments(run.db, None))
        self._list_cast()

    def _list_cast(self) -> None:
        self.residents = {each.name: each for each in self.setting.scenario.residents}
        self._namesakes = Counter(first_name(name) for name in self.residents)

    def _trace(self) -> None:
        self.spread = None if self.memory is None else spread_of(self.chronicle.run, self.memory)
        self._spread_as_of = len(self.chronicle.talks.line_times)

    def _pace(self) -> float:
        """Slow for talk that is on screen, and quick through quiet, so that a day can be watched."""
        scene, area = self.scene, self.camera.tiles_in_view()
        seen = scene.inside(*area.topleft, *area.bottomright)
        speakers = (scene.numbers.get(line.beside) for line in scene.talks.values())
        if any(number is not None and (seen[number] or self.touring) for number in speakers):
            return TALKING
        if self.visitor:
            return VISITING
        return WALKING if (seen & scene.walking).any() else NIGHT if scene.all_asleep else IDLE

    def _next_sight(self) -> pygame.Vector2 | None:
        """A conversation, if none is in view; or else the largest crowd, if there is nobody up in view."""
        scene, area = self.scene, self.camera.tiles_in_view()
        middle = area.inflate(-area.width // 4, -area.height // 4)
        seen = scene.inside(*area.topleft, *area.bottomright)
        spots = [self._spot([line.speaker, line.addressee]) for line in scene.talks.values()]
        if talks := [spot for spot in spots if spot is not None]:
            nearest = min(talks, key=(self._destination or self.camera.centre).distance_to)
            return None if middle.collidepoint(nearest) and self._destination is not None else nearest
        wanted = scene.present & (scene.all_asleep | ~scene.asleep)
        if not wanted.any() or ((seen & wanted).any() and self._destination is not None):
            return None
        _, square, counts = np.unique(
            scene.spots[wanted] // CROWD, axis=0, return_inverse=True, return_counts=True
        )
        return pygame.Vector2(scene.spots[wanted][square == counts.argmax()].mean(axis=0).tolist())

    def _spot(self, names: list[str]) -> pygame.Vector2 | None:
        spots = [pygame.Vector2(f.x + 0.5, f.y) for name in names if (f := self.scene.figure(name))]
        return sum(spots, pygame.Vector2()) / len(spots) if spots else None
