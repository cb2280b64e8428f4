"""A conversation among any number: passes the turn, and carries each line to those who are in it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import simpy

from agents import conversation
from agents.clock import iso
from agents.conversation import Exchange
from agents.percepts import Line
from town.engine.clock import Process
from town.engine.stage import Stage

if TYPE_CHECKING:
    from town.engine.body import Body

LARGEST_GROUP = 4


def approach(stage: Stage, body: Body, other: Body) -> bool:
    """Starts a conversation with `other`, or joins theirs, and says whether that was possible."""
    if other.asleep or other.name not in stage.world.in_sight(body.name):
        return False
    if other.conversation:
        return other.conversation.admit(body)
    talk = Conversation(stage)
    talk.admit(body)
    talk.admit(other)
    other.nudge()
    stage.clock.env.process(talk.run())
    return True


class Conversation:
    def __init__(self, stage: Stage) -> None:
        stage.conversations += 1
        self._stage, self._id = stage, stage.conversations
        self._exchanges: dict[Body, Exchange] = {}
        self._departures: dict[Body, simpy.Event] = {}  # of everyone who has been in it
        self._queue: list[Body] = []  # whoever has been silent longest first

    def admit(self, body: Body) -> bool:
        if len(self._departures) >= LARGEST_GROUP or body in self._departures:
            return False
        for exchange in self._exchanges.values():
            exchange.company.append(body.name)
        self._exchanges[body] = Exchange([other.name for other in self._exchanges], [])
        self._departures[body] = self._stage.clock.env.event()
        self._queue.insert(0 if len(self._queue) > 1 else len(self._queue), body)
        body.conversation = self
        return True

    def departure(self, body: Body) -> simpy.Event:
        return self._departures[body]

    def run(self) -> Process[None]:
        line = None
        while len(self._queue) > 1:
            speaker = self._next_speaker(line)
            self._queue.remove(speaker)
            self._queue.append(speaker)
            line = yield from speaker.thinker.think(
                conversation.speak(speaker.mind, self._exchanges[speaker])
            )
            self._deliver(speaker, line)
            if line.act == "leave":
                self._dismiss(speaker)
        self._dismiss(self._queue[0])

    def _next_speaker(self, last: Line | None) -> Body:
        """Whoever owes an answer, or else whoever has waited longest."""
        put_to = last.to if last and (last.act in ("greet", "ask") or last.text.endswith("?")) else None
        owing = (body for body in self._queue if self._exchanges[body].invitation or body.name == put_to)
        return next(owing, self._queue[0])

    def _deliver(self, speaker: Body, line: Line) -> None:
        now = self._stage.clock.now
        listeners = json.dumps(self._exchanges[speaker].company, ensure_ascii=False)
        said = (speaker.place, line.act, line.text, line.source, int(line.plain))
        self._stage.story.add("lines", iso(now), self._id, line.speaker, line.to, listeners, *said)
        speaker.log("say", line.text)
        for body, exchange in self._exchanges.items():
            body.mind.now = now
            conversation.hear(body.mind, exchange, line)

    def _dismiss(self, body: Body) -> None:
        self._queue.remove(body)
        conversation.part(body.mind, self._exchanges.pop(body))
        for exchange in self._exchanges.values():
            exchange.company.remove(body.name)
        body.conversation = None
        self._departures[body].succeed()
