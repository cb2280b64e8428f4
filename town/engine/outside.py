"""Brings inputs into the story at their second: the scenario's events, and what people and programs send."""

from bisect import insort
from collections.abc import Callable
from dataclasses import astuple, dataclass
from math import inf

from agents.core.clock import from_iso, iso, seconds
from town.engine.clock import OUTSIDE, Process
from town.engine.events import Events
from town.engine.stage import Stage
from town.engine.trade import Trade
from town.engine.visitor import Visitor
from town.runfile.amendments import Sent, sent_by_program
from town.runfile.file import RunFile
from town.runfile.inbox import Input

Given = int | Sent | Input  # the number of a scheduled event, or what a program or a person has sent


@dataclass(frozen=True)
class _Stamped:
    time: int
    given: Given

    @property
    def order(self) -> tuple[int, bool, bool]:
        return self.time, isinstance(self.given, Input), isinstance(self.given, Sent)


class Outside:
    """A live input, once stamped, goes the same way as the recorded one will, so a run with them repeats."""

    def __init__(
        self, stage: Stage, trade: Trade | None, run: RunFile, events: Events, take: Callable[[Sent], None]
    ) -> None:
        self._stage, self._trade, self._events, self._take = stage, trade, events, take
        self.visitors: dict[str, Visitor] = {}
        self._coming: list[_Stamped] = []
        for number, event in enumerate(stage.setting.first.scenario.events):
            for time in event.times:
                if time >= stage.clock.now:
                    self.add(time, number)
        typed = "SELECT time, kind, target, text FROM inputs WHERE live AND time >= ? ORDER BY id"
        with run.undamaged():
            for sent in sent_by_program(run.db, stage.clock.now):
                self.add(seconds(sent.event.at), sent)
            for stamp, *given in run.db.execute(typed, (iso(stage.clock.now),)):
                self.add(from_iso(stamp), Input(*map(str, given)))

    @property
    def upcoming(self) -> float:
        return self._coming[0].time if self._coming else inf

    def add(self, time: int, given: Given) -> None:
        insort(self._coming, _Stamped(time, given), key=lambda each: each.order)

    def bring(self, second: int) -> None:
        """Call it just before `second` is run."""
        if self.upcoming == second:
            self._stage.clock.env.process(self._arrive(second))

    def _arrive(self, second: int) -> Process[None]:
        yield self._stage.clock.after(second - self._stage.clock.now, OUTSIDE)
        while self.upcoming == second:
            if isinstance(given := self._coming.pop(0).given, int):
                self._events.carry_out(given)
            elif isinstance(given, Sent):
                self._take(given)
            elif self._apply(given):
                self._stage.story.add("inputs", iso(second), *astuple(given), 1, None, None)

    def _apply(self, given: Input) -> bool:
        """False for an input that makes no sense now, such as a step by a visitor who has left."""
        stage, (place, _, thing) = self._stage, given.target.rpartition(":")
        visitor, tile = self.visitors.get(given.target), given.tile and stage.world.ground_near(given.tile)
        if given.kind == "whisper" and given.target in stage.bodies:
            stage.bodies[given.target].whisper(given.text)
        elif given.kind == "change" and (place, thing) in stage.world.states:
            stage.change(place, thing, given.text, None)
        elif given.kind == "enter" and tile and given.target.strip() and given.target not in stage.bodies:
            self.visitor(given.target).enter(tile)
            if self._trade and stage.tools:
                self._trade.welcome(given.target)
        elif visitor is None or not visitor.staying:
            return False
        elif given.kind == "walk" and tile:
            visitor.walk(tile)
        elif given.kind == "say" and given.addressee in stage.bodies and given.words:
            visitor.say(given.addressee, given.words)
        elif given.kind == "leave":
            visitor.leave()
        else:
            return False
        return True

    def visitor(self, name: str) -> Visitor:
        if name not in self.visitors:
            self.visitors[name] = Visitor(self._stage, name)
        return self.visitors[name]
