"""A conversation among any number: passes the turn, and carries each line to those who are in it."""

import json

import simpy

from agents.clock import iso
from agents.conversation import Exchange
from agents.percepts import Line
from agents.voice import is_question
from town.engine.clock import Process
from town.engine.stage import Person, Stage

LARGEST_GROUP = 4


def approach(stage: Stage, person: Person, other: Person) -> bool:
    """Starts a conversation with `other`, or joins theirs, and says whether that was possible."""
    if other.asleep or other.name not in stage.world.in_sight(person.name):
        return False
    if other.conversation:
        return other.conversation.admit(person)
    talk = Conversation(stage)
    talk.admit(person)
    talk.admit(other)
    other.nudge()
    stage.clock.env.process(talk.run())
    return True


class Conversation:
    def __init__(self, stage: Stage) -> None:
        stage.conversations += 1
        self._stage, self._id = stage, stage.conversations
        self._exchanges: dict[Person, Exchange] = {}
        self._departures: dict[Person, simpy.Event] = {}  # of everyone who has been in it
        self._queue: list[Person] = []  # whoever has been silent longest first

    def admit(self, person: Person) -> bool:
        """There is always room for a visitor, and nobody hurries away from one."""
        visitor = person.name not in self._stage.bodies
        if not visitor and (len(self._departures) >= LARGEST_GROUP or person in self._departures):
            return False
        for exchange in self._exchanges.values():
            exchange.company.append(person.name)
        self._exchanges[person] = Exchange([other.name for other in self._exchanges], [])
        self._departures[person] = self._stage.clock.env.event()
        self._queue.insert(0 if len(self._queue) > 1 else len(self._queue), person)
        person.conversation = self
        self._set_pace()
        return True

    def departure(self, person: Person) -> simpy.Event:
        return self._departures[person]

    def run(self) -> Process[None]:
        line = None
        while len(self._queue) > 1:
            speaker = self._next_speaker(line)
            self._queue.remove(speaker)
            self._queue.append(speaker)
            if said := (yield from speaker.speak(self._exchanges[speaker])):
                self._deliver(speaker, line := said)
            if said is None or said.act == "leave":
                self._dismiss(speaker)
        self._dismiss(self._queue[0])

    def _next_speaker(self, last: Line | None) -> Person:
        """Whoever owes an answer, or else whoever has waited longest."""
        put_to = last.to if last and (last.act in ("greet", "ask") or is_question(last.text)) else None
        owing = (each for each in self._queue if self._exchanges[each].invitation or each.name == put_to)
        return next(owing, self._queue[0])

    def _deliver(self, speaker: Person, line: Line) -> None:
        story, now, place = self._stage.story, self._stage.clock.now, self._stage.world.place_of(speaker.name)
        listeners = json.dumps(self._exchanges[speaker].company, ensure_ascii=False)
        said = (place, line.act, line.text, line.source, int(line.plain))
        story.add("lines", iso(now), self._id, line.speaker, line.to, listeners, *said)
        story.event(now, "say", speaker.name, place, line.text)
        for person, exchange in self._exchanges.items():
            person.hear(exchange, line)

    def _dismiss(self, person: Person) -> None:
        self._queue.remove(person)
        person.conversation = None
        person.part(self._exchanges.pop(person))
        for exchange in self._exchanges.values():
            exchange.company.remove(person.name)
        self._departures[person].succeed()
        self._set_pace()

    def _set_pace(self) -> None:
        for exchange in self._exchanges.values():
            exchange.unhurried = any(name not in self._stage.bodies for name in exchange.company)
