"""A person at a viewer, in the town: a body that is moved and voiced by inputs, and has no mind."""

from collections import deque
from dataclasses import dataclass, field

from agents.conversation.typed_lines import act_in
from agents.core.dealings import Dealing
from agents.core.percepts import Line, SeenPerson
from agents.core.questions import SPEECH
from agents.core.talk import Exchange
from agents.language.marks import Marks
from town.engine.clock import Process
from town.engine.stage import Group, Stage
from town.engine.talk import approach
from town.engine.walker import Walker
from town.world.atlas import Tile
from town.world.gazetteer import TownDirectory

MOST_CHASES = 6  # times that a visitor walks to where someone was, before giving up on them


@dataclass
class SavedVisitor:
    words: list[tuple[str, str]] = field(default_factory=list)
    goal: Tile | None = None
    leaving: bool = False


class Visitor:
    """Wishes are carried out in order, except that walking or leaving drops those that came before.

    A visitor goes wherever there is a way. Keys and opening hours are for residents.
    """

    asleep = False

    def __init__(self, stage: Stage, name: str) -> None:
        self.name, self.rank = name, len(stage.people)
        self.conversation: Group | None = None
        self.awaited = False  # it is their turn, and they have said nothing yet
        self._stage, self._world, self._clock = stage, stage.world, stage.clock
        self._walker = Walker(stage, name, self.rank)
        self._words: deque[tuple[str, str]] = deque()  # to whom, and what
        self._goal: Tile | None = None
        self._leaving = False
        self._alarm = self._clock.env.event()
        stage.people[name] = self
        stage.gazetteer.introduce(name)

    @property
    def present(self) -> bool:
        return self.name in self._world.tiles

    @property
    def staying(self) -> bool:
        return self.present and not self._leaving

    def save(self) -> SavedVisitor:
        return SavedVisitor([*self._words], self._goal, self._leaving)

    def restore(self, saved: SavedVisitor) -> None:
        self._words, self._goal, self._leaving = deque(saved.words), saved.goal, saved.leaving
        if self.present:
            self._walker.stand()
            self._clock.env.process(self._stay())

    def enter(self, tile: Tile) -> None:
        self._leaving = False
        if not self.present:
            self._walker.appear(tile)
            self._log("arrive", self._world.place_of(self.name))
            self._log("act", "visiting")
            self._stage.catch_eyes(self._world.in_sight(self.name))
            self._clock.env.process(self._stay())

    def walk(self, tile: Tile) -> None:
        self._drop_words("You walked away")
        self._goal = tile
        self.nudge()

    def say(self, to: str, text: str) -> None:
        self._words.append((to, text))
        self._goal = None
        self.nudge()

    def leave(self) -> None:
        self._drop_words("You left")
        self._goal, self._leaving = None, True
        self.nudge()

    def nudge(self) -> None:
        alarm, self._alarm = self._alarm, self._clock.env.event()
        alarm.succeed()

    def appearance(self) -> SeenPerson:
        return SeenPerson(self.name, "visiting", walking=bool(self._walker.path))

    def speak(self, exchange: Exchange) -> Process[Line | None]:
        if exchange.lines:  # so that the last line can be read, in a replay too
            yield self._clock.after(SPEECH, self.rank)
        while not (self._words or self._goal or self._leaving):
            self.awaited = True
            yield self._alarm
        self.awaited = False
        if not self._words or self._words[0][0] not in exchange.company:
            return None
        to, text = self._words.popleft()
        directory = TownDirectory(self._world, self._stage.gazetteer, self.name)
        act = act_in(text, self._clock.now, Marks(self._stage.marked), directory, exchange.lines)
        source = self._stage.source(self.name, text) if act in ("tell", "invite") else None
        return Line(self.name, to, act, text, source, typed=True)

    def hear(self, exchange: Exchange, line: Line) -> None:
        exchange.lines.append(line)

    def learn(self, dealing: Dealing) -> None:
        """A person goes by the words."""

    def end_talk(self, exchange: Exchange) -> None:
        self.nudge()

    def _stay(self) -> Process[None]:
        while self.conversation or not self._leaving:
            if self.conversation or not (self._words or self._goal):
                self._walker.set_out([])
                yield self._alarm
                yield self._clock.after(0, self.rank)
            elif goal := self._goal:
                yield from self._follow(self._way_to(goal))
                self._goal = None if self._goal is goal else self._goal
            else:
                yield from self._seek(self._words[0])
        self._log("leave", "leaving town")
        self._walker.vanish()

    def _seek(self, words: tuple[str, str]) -> Process[None]:
        other, tiles = self._stage.bodies[words[0]], self._world.tiles
        for _ in range(MOST_CHASES):
            in_sight = other.name in self._world.in_sight(self.name)
            if (
                other.name not in tiles
                or (in_sight and other.asleep)
                or self._stage.queues.held_by(other.name)
            ):
                break
            if in_sight and approach(self._stage, self, other):
                beside = self._world.way_beside(self.name, other.name)
                yield from self._walker.follow(beside, lambda: self.conversation)
                return
            way = self._way_to(tiles[other.name])
            yield from self._follow(way, until_seen=other.name)
            if self.conversation or not self._words or self._words[0] is not words:
                return
        cause = "washing" if self._stage.queues.held_by(other.name) else "out of reach"
        cause = "asleep" if other.asleep else cause if other.name in tiles else "not in town"
        self._drop_words(f"{other.name} is {cause}")

    def _drop_words(self, cause: str) -> None:
        while self._words:
            self._log("refused", f"{cause}, so this was not said: {self._words.popleft()[1]}")

    def _way_to(self, tile: Tile) -> list[Tile]:
        return self._world.path(self.name, tile, self._clock.now) or []

    def _follow(self, path: list[Tile], until_seen: str | None = None) -> Process[None]:
        goal = self._goal
        self._walker.set_out(path)
        while self._walker.path and self._goal is goal and not (self.conversation or self._leaving):
            if until_seen in self._world.in_sight(self.name):
                return
            yield from self._walker.step()

    def _log(self, kind: str, text: str) -> None:
        self._stage.story.event(self._clock.now, kind, self.name, self._world.place_of(self.name), text)
