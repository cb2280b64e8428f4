"""Carries out a scenario's events."""

from agents.clock import iso, seconds
from agents.mind import UNRATED
from agents.perception import take_in
from agents.places import lies_in
from town.engine.posting import Posting
from town.engine.stage import Stage
from town.runfile.file import RunFile
from town.scenario.events import Audience, Broadcast, Event, Notice
from town.scenario.setting import Setting

_SOURCE = "SELECT id FROM memory_records WHERE resident = ? AND time = ? AND text = ?"
_UNREAD = """SELECT target FROM inputs WHERE time = :time AND kind = :kind AND text = :text EXCEPT
    SELECT resident FROM memory_records m JOIN memory_links ON memory = m.id
    WHERE source = :source AND time < :now"""


class Schedule:
    def __init__(self, stage: Stage, setting: Setting) -> None:
        self._stage, self._setting = stage, setting

    def carry_out(self, number: int) -> None:
        """The table `inputs` gets a row for each resident whom it is aimed at."""
        stage, event = self._stage, self._setting.scenario.events[number]
        if event.change:
            place, _, thing = event.change.thing.rpartition(":")
            stage.change(place, thing, event.change.state, None)
            self._record(event, event.change.thing, event.change.state)
        if event.whisper:
            for name in self._aimed_at(event.whisper.to, number):
                stage.bodies[name].whisper(event.whisper.text)
                self._record(event, name, event.whisper.text)
        if message := event.broadcast or event.notice:
            posting = Posting.of(message, self._as_source(message))
            for name in self._aimed_at(message.to, number):
                if name != message.source:
                    body = stage.bodies[name]
                    body.unread.append(posting)
                    if posting.reaches(body.place, body.asleep):
                        body.nudge()
                    self._record(event, name, message.as_read)

    def restore(self, run: RunFile) -> None:
        """Gives residents what was posted for them before now, and what they have not read yet."""
        now = self._stage.clock.now
        for event in self._setting.scenario.events:
            if (message := event.broadcast or event.notice) and (time := seconds(event.at)) < now:
                found = run.db.execute(_SOURCE, (message.source, iso(time), message.as_read))
                for (source,) in found.fetchmany(1):
                    given = {"time": iso(time), "kind": event.kind, "text": message.as_read}
                    for (name,) in run.db.execute(_UNREAD, given | {"source": source, "now": iso(now)}):
                        self._stage.bodies[name].unread.append(Posting.of(message, source))

    def _aimed_at(self, audience: Audience, number: int) -> list[str]:
        """The draw does not depend on the words, so that scenarios which differ in those can be paired."""
        world = self._stage.world
        return audience.among(
            self._setting.covariates,
            lambda name, place: lies_in(world.place_of(name), place),
            f"{self._stage.desk.leg.seed}|{audience.draw or number}",
        )

    def _as_source(self, message: Broadcast | Notice) -> int:
        """A memory of the source's own, so that news can be traced to it."""
        stage, now = self._stage, self._stage.clock.now
        if body := stage.bodies.get(message.source):
            body.mind.now = now
            body.nudge()
            return take_in(body.mind, message.as_read, "whisper").id
        next(iter(stage.bodies.values())).mind.embed([message.as_read])  # for analysis to find in the run
        return stage.story.add("memory_records", message.source, iso(now), "speech", message.as_read, UNRATED)

    def _record(self, event: Event, target: str, text: str) -> None:
        self._stage.story.add("inputs", iso(self._stage.clock.now), event.kind, target, text, 0)
