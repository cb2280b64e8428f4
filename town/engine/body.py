"""A resident in the world: shows the mind what is in sight, and carries out its intentions."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import inf
from typing import Any

import simpy

from agents.conversation import hearing, parting
from agents.conversation.sociability import Sociability
from agents.conversation.speaking import speak
from agents.core.clock import HOUR, MINUTE
from agents.core.dealings import Dealing
from agents.core.intentions import (
    Attempt,
    Consider,
    Do,
    Engage,
    Go,
    Handle,
    Intention,
    Look,
    Meanwhile,
    Operate,
    Outcome,
    Perform,
    Read,
    Send,
    SetState,
    Talk,
    Thought,
)
from agents.core.percepts import Announcement, Line, SeenPerson, SeenThing, View
from agents.core.places import building_of
from agents.core.questions import SPEECH, Question, Together
from agents.core.talk import Exchange
from agents.core.verbs import Action
from agents.errands.effects import Failure
from agents.life import live
from agents.methods.autogen import AutoGen
from agents.mind import Mind, Timetable
from town.engine.benches import operate
from town.engine.clock import Process
from town.engine.occurrences import action_done
from town.engine.posting import Posting
from town.engine.queues import Facility
from town.engine.stage import Group, Person, Stage
from town.engine.talk import approach, consult
from town.engine.thinking import Thinker
from town.engine.trade import Trade
from town.engine.walker import Walker
from town.world.atlas import Room, Tile

MOST_INTENTIONS = 500  # in one second
STUCK_PAUSE = 5 * MINUTE
GETTING_UP = "getting up"
SIGHTS_KEPT = 100_000

# Nearly all that is seen was seen a moment ago, and a frozen dataclass is slow to make.
_seen_person, _seen_thing = lru_cache(SIGHTS_KEPT)(SeenPerson), lru_cache(SIGHTS_KEPT)(SeenThing)


@dataclass
class SavedBody:
    asleep: bool = False
    doing: Do | None = None
    target: tuple[str, str | None] | None = None  # None for someone who was still on the way
    whispers: list[str] = field(default_factory=list)
    unread: list[Posting] = field(default_factory=list)
    talk: list[Line] = field(default_factory=list)  # of a conversation that is broken off


class Body:
    def __init__(self, stage: Stage, trade: Trade | None, mind: Mind, rank: int) -> None:
        self._mind, self.rank, self.name = mind, rank, mind.persona.name
        self.thinker = Thinker(mind, rank, stage)
        self.walker = Walker(stage, self.name, rank)
        self.conversation: Group | None = None
        self.asleep = False  # exactly as the record has it
        self.away = False  # they do not live in town now
        self.joins_groups = bool(mind.method_with("call_on"))
        self._stage, self._trade, self._world, self._clock = stage, trade, stage.world, stage.clock
        self._whispers: list[str] = []
        self._unread: list[Posting] = []
        self._talk: list[Line] = []
        self._doing: Do | None = None  # None while walking
        self._target: tuple[str, str | None] | None = None  # the place and thing last gone to
        self._intentions = (0, 0)  # a second, and how many there have been in it
        self._nudged = False
        self._alarm: simpy.Event | None = None

    @property
    def mind(self) -> Mind:
        """With its clock put right."""
        self._mind.now = self._clock.now
        return self._mind

    @property
    def place(self) -> str:
        return self._world.place_of(self.name)

    def appear(self, place: str, tile: Tile | None = None) -> None:
        tile = tile or self._world.claim_spot(self.name, place, None)
        assert tile, "the scenario was checked for places that cannot be reached"
        self.walker.appear(tile)
        self.log("arrive", self.place)

    def leave(self) -> None:
        """They go once any talk is over."""
        self.away = True
        self.nudge()

    def arrive(self) -> None:
        self.away = False
        self.nudge()

    def save(self) -> SavedBody:
        target = None if self.walker.path else self._target
        return SavedBody(self.asleep, self._doing, target, [*self._whispers], [*self._unread], [*self._talk])

    def restore(self, saved: SavedBody) -> None:
        self.asleep, self._doing, self._target = saved.asleep, saved.doing, saved.target
        self._whispers, self._unread = saved.whispers, saved.unread
        if saved.target is None and self.name in self._world.tiles:
            self.walker.stand()
        if saved.talk:
            self.end_talk(Exchange([], saved.talk))

    def live(self) -> Process[None]:
        if facility := self._facility(Go(self.place, None, self._clock.now)):  # they are in a bathroom
            self._stage.queues.occupy(self.name, facility)
        yield self._clock.after(0, self.rank)
        yield from self.thinker.think(live(self.mind), self._perform)

    def nudge(self) -> None:
        """Interrupts walking or doing, so that the mind looks again."""
        self._nudged = True
        if self._alarm and not self._alarm.triggered:
            self._alarm.succeed()

    def catch_up(self) -> None:
        """Takes in what is waiting for their next look, whatever they are in the middle of."""
        if self.name in self._world.tiles:
            self.mind.notice(self._look())
            self.nudge()

    def whisper(self, text: str) -> None:
        self._whispers.append(text)
        self.log("whisper", text)
        self.nudge()

    def post(self, posting: Posting) -> None:
        self._unread.append(posting)
        if posting.reaches(self.place, self.asleep):
            self.nudge()

    def speak(self, exchange: Exchange) -> Process[Line | None]:
        """Words that needed no thought still take time to say."""
        due = self._clock.now + SPEECH
        line = yield from self.thinker.think(speak(self.mind, exchange))
        if line and self._clock.now < due:
            yield self._clock.after(due - self._clock.now, self.rank)
        return line

    def hear(self, exchange: Exchange, line: Line) -> None:
        self._talk = exchange.lines
        hearing.hear(self.mind, exchange, line)

    def overhear(self, line: Line) -> None:
        hearing.overhear(self.mind, line)
        self.nudge()

    def learn(self, dealing: Dealing) -> None:
        self.mind.notice(dealing)

    def call_on(self, exchange: Exchange, among: Sequence[Person]) -> Process[Person]:
        """Has the model pick the next speaker."""
        names = [each.name for each in among]
        return among[
            names.index((yield from self.thinker.think(AutoGen().call_on(self.mind, exchange.lines, names))))
        ]

    def end_talk(self, exchange: Exchange) -> None:
        self._talk = []
        parting.end_talk(self.mind, exchange)

    def log(self, kind: str, text: str) -> None:
        self._stage.story.event(self._clock.now, kind, self.name, self.place, text)

    def _perform(self, intention: Question | Together | Intention) -> Process[Any]:
        yield from self._pause_if_stuck()
        if self.conversation and isinstance(intention, Go | Do | Talk | Handle):  # someone has spoken to them
            yield from self._converse()
            return Outcome.INTERRUPTED
        if isinstance(intention, Go | Do | Talk | Handle) and self.away:
            yield from self._stay_away()
            return Outcome.INTERRUPTED
        if isinstance(intention, Talk | Handle):
            self._get_up()
        match intention:
            case Look():
                yield from self._converse()
                yield from self._stay_away()
                return self._look()
            case Go():
                return (yield from self._go(intention))
            case Do():
                return (yield from self._do(intention))
            case Talk(matter=matter) if matter:
                consult(self._stage, self, matter)
                yield from self._converse()
            case Talk(name):
                if not approach(self._stage, self, self._stage.people[name]):
                    return Outcome.UNAVAILABLE
                yield from self._draw_near(name)
                yield from self._converse()
            case SetState(place, thing, state):
                self._stage.change(place, thing, state, self.name)
            case Handle(action):
                return self._handle(action)
            case Operate(step):
                operate(self._stage, self, step)
            case Consider() | Perform() | Attempt() | Read() | Send() | Engage():
                self.walker.halt()
                return (yield from self._stage.mechanics.perform(self, intention))
            case Meanwhile(thought):
                self._clock.env.process(self._in_background(thought))
            case question:  # the main loop thinks standing still
                self.walker.halt()
                return (yield from self.thinker.ask(question))
        return Outcome.DONE

    def _stay_away(self) -> Process[None]:
        """For as long as they are out of town. They come back to their home."""
        if self.away and self.name in self._world.tiles:
            self.log("leave", "moves away")
            self._stage.queues.release(self.name)
            self.asleep, self._doing, self._target = False, None, None
            self.walker.vanish()
        while self.away:
            self._alarm = self._clock.env.event()
            yield self._alarm
            self._alarm = None
            yield self._clock.after(0, self.rank)
        if self.name not in self._world.tiles:
            self.appear(self.mind.persona.home)

    def _get_up(self) -> None:
        """Before anything that a sleeper cannot do, so that the record has them awake for it."""
        if self.asleep:
            self.asleep, self._doing = False, Do(GETTING_UP, GETTING_UP, self._clock.now)
            self.log("act", self.mind.book.activity(GETTING_UP))

    def _handle(self, action: Action) -> Failure | None:
        assert self._trade and self.place == action.place
        refusal = self._refusal(self._world.atlas.by_address[action.place])
        if failure := self._trade.handle(self.name, action, refusal):
            self.log("failed", f"{action.text}: {failure.text}")
        else:
            done = action_done(
                self.name, action.verb.name, action.text, item=action.item or "", amount=action.count
            )
            self._stage.happen(done)
        return failure

    def _pause_if_stuck(self) -> Process[None]:
        """A mind that loops without using time would stop the clock for everyone."""
        second, count = self._intentions
        self._intentions = (self._clock.now, count + 1 if second == self._clock.now else 1)
        if self._intentions[1] > MOST_INTENTIONS:
            self.walker.halt()
            self.log("stuck", "cannot settle on what to do")
            yield self._clock.after(STUCK_PAUSE, self.rank)

    def _in_background(self, thought: Thought[None]) -> Process[None]:
        yield from self.thinker.think(thought)
        self.nudge()

    def _draw_near(self, other: str) -> Process[None]:
        """Walks over while the talk begins."""
        if path := self._world.way_beside(self.name, other):
            self._target = None
            yield from self.walker.follow(path, lambda: self.conversation)

    def _converse(self) -> Process[None]:
        if self.conversation:
            self.walker.halt()
            yield self.conversation.departure(self)
            yield self._clock.after(0, self.rank)

    def _look(self) -> View:
        world, room = self._world, self._world.atlas.by_address.get(self.place)
        whispers, self._whispers, self._nudged = tuple(self._whispers), [], False
        people = [] if self.asleep else self._stage.in_order(world.in_sight(self.name))
        places = [world.access.place(passed, self.name, seen=False) for passed in world.landmarks(self.name)]
        things = []
        if room:
            places.append(world.access.place(room, self.name, seen=True))
            things = [
                _seen_thing(room.address, t.name, world.states[room.address, t.name], t.state)
                for t in room.things
            ]
        seen = tuple(other.appearance() for other in people)
        view = View(self.place if room else None, seen, tuple(things), tuple(places), whispers, self._read())
        values = self._stage.mechanics.seen_by(self.name, [each.name for each in people])
        has_messages = self._stage.mechanics.has_messages(self.name)
        if values or has_messages:
            view = replace(view, values=values, has_messages=has_messages)
        if queues := self._stage.queues.awaited_by(self.name):
            view = replace(view, queues=queues)
        if (trade := self._trade) is None:
            return view
        stores = trade.stock.seen_by(self.name, self.place)
        return replace(view, stores=() if self.asleep else stores, carrying=trade.stock.held_by(self.name))

    def _read(self) -> tuple[Announcement, ...]:
        if not self._unread:
            return ()
        self._unread = [each for each in self._unread if (each.until or inf) > self._clock.now]
        read = [each for each in self._unread if each.reaches(self.place, self.asleep)]
        for each in read:
            self._unread.remove(each)
            self.log(each.kind, f"{each.announcement.source}: {each.announcement.text}")
        return tuple(each.announcement for each in read)

    def appearance(self) -> SeenPerson:
        doing = self._mind.book.activity(self._doing.outward if self._doing else "walking")
        return _seen_person(
            self.name, doing, self.asleep, not self._doing, self.mind[Sociability].open_to_a_chat()
        )

    def _go(self, go: Go) -> Process[Outcome]:
        world, room = self._world, self._world.atlas.by_address[go.place]
        if self._target != (go.place, go.thing):
            spot = world.claim_spot(self.name, go.place, go.thing)
            path = spot and world.path(self.name, spot, self._clock.now)
            self._target = (go.place, go.thing) if path else None
            self.walker.set_out(path or [])
            if not path:
                return Outcome.UNREACHABLE
            if self.walker.path:
                self._get_up()
            if building_of(self.place) != room.building:
                goal = self.mind.name_of(go.place)
                self.log(
                    "walk", self.mind.book.note("walking-home" if goal == "home" else "walking", place=goal)
                )
        facility = self._facility(go)
        self._vacate(facility)
        if self.place == go.place and not self._may_use(facility):
            return Outcome.OCCUPIED
        while self.walker.path:
            if self._nudged or self._clock.now >= go.until:
                return Outcome.INTERRUPTED
            ahead = world.atlas.address_at(self.walker.path[0])
            entering = ahead == go.place or building_of(ahead) == room.building != building_of(self.place)
            if ahead != self.place and entering and (refusal := self._refusal(room)):
                self.walker.halt()
                self.log("refused", f"{go.place} is {refusal.value}")
                return refusal
            if ahead == go.place and not self._may_use(facility):
                return Outcome.OCCUPIED
            self._doing = None
            if (yield from self.walker.step()):
                self.nudge()
            self._vacate(facility)
        return Outcome.DONE

    def _facility(self, go: Go) -> Facility | None:
        """What they must have to themselves there. Those who have agreed to meet in a bathroom share it."""
        if go.place not in self._world.access.bathrooms:
            return Facility(go.place, go.thing) if go.alone and go.thing else None
        return None if self._meets_in(go.place) else Facility(go.place)

    def _may_use(self, facility: Facility | None) -> bool:
        queues = self._stage.queues
        if facility is None:
            return True
        known = facility.place in queues.awaited_by(self.name)
        if queues.take(self.name, facility):
            return True
        self.walker.halt()
        if not known:
            self.log("refused", f"{':'.join(filter(None, facility))} is {Outcome.OCCUPIED.value}")
        return False

    def _vacate(self, wanted: Facility | None) -> None:
        """A thing is free once they turn to something else, and a bathroom once they are out of the door."""
        held = self._stage.queues.held_by(self.name)
        if held and (
            self.place != held.place or (held != wanted and (held.thing or self._meets_in(held.place)))
        ):
            self._stage.queues.release(self.name)

    def _meets_in(self, place: str) -> bool:
        block = self.mind[Timetable].current
        return block is not None and (block.reason, block.place) == ("commitment", place)

    def _do(self, do: Do) -> Process[Outcome]:
        self.walker.halt()
        before, self._doing = self._doing, do
        if before is None or before.text != do.text or self.asleep != do.asleep:
            self.asleep = do.asleep
            self.log("sleep" if do.asleep else "act", self.mind.book.activity(do.text))
            self._stage.catch_eyes(self._world.in_sight(self.name))
        until, room = do.until, self._world.atlas.by_address.get(self.place)
        if do.until_closing and room and (room.hours or room.address in self._world.shut):
            if self._refusal(room) is Outcome.CLOSED:
                return Outcome.CLOSED
            until = min(until, (room.hours and room.hours.closing(self._clock.now)) or until)
        if not self._nudged:
            self._alarm = self._clock.env.event()
            yield self._clock.after(max(until - self._clock.now, 1), self.rank) | self._alarm
            self._alarm = None
            yield self._clock.after(0, self.rank)
        return Outcome.DONE if self._clock.now >= do.until else Outcome.INTERRUPTED

    def _refusal(self, room: Room) -> Outcome | None:
        """Whoever has come for a gathering is a guest, provided that a keyholder is expecting it too."""
        now = self._clock.now
        hosts = (self._stage.bodies.get(name) for name in self._world.access.keyholders(room))
        guest = _expects(self.mind, room) and any(host and _expects(host.mind, room) for host in hosts)
        return self._world.refusal(self.name, room, now, guest=guest)


def _expects(mind: Mind, room: Room) -> bool:
    promised = mind[Timetable].promised
    return any(building_of(b.place) == room.building and b.start - HOUR <= mind.now < b.end for b in promised)
