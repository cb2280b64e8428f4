"""A conversation among any number: passes the turn, and carries each line to those who hear it."""

import json
from dataclasses import replace

import simpy

from agents.core.clock import iso
from agents.core.dealings import TOOLS
from agents.core.percepts import Line
from agents.core.talk import Exchange
from agents.core.text import is_question
from town.engine.clock import Process
from town.engine.occurrences import Occurrence
from town.engine.stage import Person, Speaker, Stage

LARGEST_GROUP, LARGEST_PARTY = 4, 7  # who have been in it. The second is for someone with `autogen`.
EARSHOT, WHISPER = 4, 1  # tiles


def approach(stage: Stage, person: Person, other: Person) -> bool:
    """Starts a conversation with `other`, or joins theirs, and says whether that was possible."""
    if not (stage.can_talk(person) and stage.can_talk(other)):
        return False
    if other.name not in stage.world.in_sight(person.name):
        return False
    if other.conversation:
        return other.conversation.admit(person)
    talk = Conversation(stage)
    talk.admit(person)
    talk.admit(other)
    other.nudge()
    stage.clock.env.process(talk.run())
    return True


def consult(stage: Stage, person: Person, matter: str) -> None:
    """Starts a conversation with a matter's tool."""
    talk = Conversation(stage, matter)
    talk.admit(person, wanted=True)
    stage.clock.env.process(talk.run())


class Conversation:
    """A tool speaks only when it is spoken to, and takes no place in the order of turns."""

    def __init__(self, stage: Stage, tool: str = "") -> None:
        stage.conversations += 1
        self._stage, self._id, self._tool = stage, stage.conversations, tool
        self._exchanges: dict[Person, Exchange] = {}
        self._departures: dict[Person, simpy.Event] = {}  # of everyone who has been in it
        self._queue: list[Person] = []  # whoever has been silent longest first
        self._ending = False

    def admit(self, person: Person, *, wanted: bool = False) -> bool:
        """There is always room for a visitor, and nobody hurries away from one."""
        if (body := self._stage.bodies.get(person.name)) and not wanted:
            room = LARGEST_PARTY if body.joins_groups else LARGEST_GROUP
            if len(self._departures) >= room or person in self._departures or self._tool:
                return False
        for exchange in self._exchanges.values():
            exchange.company.append(person.name)
        self._exchanges[person] = Exchange([other.name for other in self._exchanges], [], tool=self._tool)
        self._departures[person] = self._stage.clock.env.event()
        self._queue.insert(0 if len(self._queue) > 1 else len(self._queue), person)
        person.conversation = self
        self._set_pace()
        return True

    def departure(self, person: Person) -> simpy.Event:
        return self._departures[person]

    def break_off(self) -> None:
        """After the line that is being spoken."""
        self._ending = True

    def run(self) -> Process[None]:
        line = None
        while len(self._queue) > (not self._tool) and not self._ending:
            speaker = yield from self._next_speaker(line)
            line = (said := (yield from self._turn(speaker))) or line
            if said is None or said.act == "leave":
                self._dismiss(speaker)
        self._disperse()

    def _turn(self, speaker: Person) -> Process[Line | None]:
        """Returns the last line of it, which is a tool's where one was spoken to."""
        self._queue.remove(speaker)
        self._queue.append(speaker)
        if (line := (yield from speaker.speak(self._exchanges[speaker]))) is None:
            return None
        self._deliver(speaker, speaker, line := self._as_heard(speaker, line))
        if line.to in TOOLS and line.dealing:
            tool, exchange = self._stage.tools[line.dealing.matter], Exchange([speaker.name], [line])
            while answer := (yield from tool.speak(exchange)):
                self._deliver(tool, speaker, line := answer)
                exchange.lines.append(answer)
        return line

    def _as_heard(self, speaker: Person, line: Line) -> Line:
        return line

    def _next_speaker(self, last: Line | None) -> Process[Person]:
        """Who owes an answer, or else whom the last speaker turns to, or else who has waited longest."""
        put = last and (last.act in ("greet", "ask") or is_question(last.text) or last.dealing or last.typed)
        for each in self._queue:
            if self._exchanges[each].invitation or (last and put and each.name == last.to):
                return each
        body = self._stage.bodies.get(last.speaker) if last else None
        if body and body.joins_groups and body is self._queue[-1] and len(self._queue) > 2:
            return (yield from body.call_on(self._exchanges[body], self._queue[:-1]))
        return self._queue[0]

    def _deliver(self, speaker: Speaker, beside: Person, line: Line) -> None:
        """`beside` is the speaker, or whoever is at the tool."""
        stage, now, place = self._stage, self._stage.clock.now, self._stage.world.place_of(beside.name)
        called = stage.people.get(line.to) if line.dealing else None
        if (
            called
            and not called.conversation
            and stage.can_talk(called)
            and line.to in stage.world.in_sight(beside.name)
        ):
            self.admit(called, wanted=True)
            called.nudge()
        hearers = [
            each for each in self._exchanges if not line.hushed or each.name in (line.speaker, line.to)
        ]
        tools = (
            [stage.tools[line.dealing.matter]] if line.dealing and {line.speaker, line.to} & {*TOOLS} else []
        )
        bystanders = [] if line.source is None else self._within_earshot(beside, line)
        listeners, overheard = (
            json.dumps([each.name for each in group if each is not speaker], ensure_ascii=False)
            for group in ([*hearers, *tools], bystanders)
        )
        said = (place, line.act, line.text, line.source, int(line.plain), overheard)
        stage.story.add("lines", iso(now), self._id, line.speaker, line.to, listeners, *said)
        stage.story.event(now, "say", speaker.name, place, line.text)
        for person in hearers:
            person.hear(self._exchanges[person], line)
        for person in bystanders:
            stage.bodies[person.name].overhear(line)
        if line.dealing:
            stage.deal(replace(line.dealing, by=line.speaker, to=line.to), line.text, [*hearers, *tools])
        stage.happen(Occurrence("line", line.speaker, line.to, given={"text": line.text, "act": line.act}))

    def _within_earshot(self, speaker: Person, line: Line) -> list[Person]:
        """Someone with `autogen` listens in on open talk. Anyone who stands close catches a secret."""
        if line.hushed and line.act != "tell":
            return []
        world, bodies = self._stage.world, self._stage.bodies
        near = (
            bodies[name]
            for name in world.within(WHISPER if line.hushed else EARSHOT, speaker.name)
            if name in bodies
        )
        free = (body for body in near if not body.conversation and self._stage.can_talk(body))
        return self._stage.in_order(body.name for body in free if line.hushed or body.joins_groups)

    def _dismiss(self, person: Person) -> None:
        self._queue.remove(person)
        person.conversation = None
        person.end_talk(self._exchanges.pop(person))
        for exchange in self._exchanges.values():
            exchange.company.remove(person.name)
        self._departures[person].succeed()
        self._set_pace()

    def _disperse(self) -> None:
        for person in [*self._queue]:
            self._dismiss(person)

    def _set_pace(self) -> None:
        for exchange in self._exchanges.values():
            exchange.unhurried = any(name not in self._stage.bodies for name in exchange.company)
