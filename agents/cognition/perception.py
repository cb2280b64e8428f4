"""Turns what is in sight, and what comes from outside the town, into memories. Only change is noticed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from agents.cognition.habits import Habits
from agents.core.clock import HOUR
from agents.core.percepts import Announcement, Claim, Percept, SeenThing, Suggestion, View
from agents.core.places import building_of
from agents.language.grammar import i_as_name, in_first_person
from agents.language.quoting import as_heard
from agents.mind import Faculty, Mind, News, Ties
from memory.records import Kind, Memory

ATTENTION = 3  # people noted at one glance
NOTE_AGAIN_AFTER = 2 * HOUR  # or a day in company would bury everything else
TOLD = ("seed", "whisper")  # the kinds of memory that are not a resident's own history


@dataclass
class Perception(Faculty):
    name = "perception"
    states: dict[str, str] = field(default_factory=dict)  # of things as last seen, by address

    def perceive(self, percept: Percept) -> None:
        if not isinstance(percept, View):
            return
        for text in percept.whispers:
            take_in(self.mind, text, "whisper")
        for announcement in percept.announcements:
            self._hear(announcement)
        self._see_people(percept)
        for thing in percept.things:
            self._see_thing(thing, percept)

    def _hear(self, heard: Announcement) -> None:
        """It is hearsay, like any speech, and is passed on with its source."""
        mind, reported = self.mind, i_as_name(heard.text, heard.source)
        memory = mind.remember(
            as_heard(heard.source, heard.text, mind.book.foreign), "speech", [heard.memory]
        )
        claim = f"{heard.source}: {heard.text}" if mind.book.foreign else reported
        source = re.sub(r"^(An?|The) (?=[a-z])", lambda article: article[0].lower(), heard.source)
        claim = re.sub(r"^(An?|The|There) ", lambda article: article[0].lower(), claim)
        mind[News].keep(
            memory, claim if heard.source in claim else mind.book.note("hearsay", other=source, what=claim)
        )
        mind.notice(Claim(memory, reported, heard.source))
        if heard.source in mind.directory.people_in(heard.source):
            mind[Ties].note_shared(heard.source, memory.id)

    def _see_people(self, view: View) -> None:
        mind, ties = self.mind, self.mind[Ties]
        fresh = [
            person
            for person in view.people
            if person.doing
            and not (person.asleep or person.walking or person.doing == (tie := ties[person.name]).seen_doing)
            and not mind.within(NOTE_AGAIN_AFTER, tie.noted)
        ]
        for person in fresh[:ATTENTION]:
            ties.note_sight(person.name, person.doing, view.place)
            where = mind.at(view.place) if view.place else mind.book.note("outside")
            doing = person.doing.removesuffix(f" {where}")  # a step of an errand names its place
            sight = mind.remember(
                mind.book.note("sight", other=person.name, doing=doing, where=where), "observation"
            )
            if any(thing.state != thing.usual for thing in view.things):
                mind[Habits].note_surprise(sight)

    def _see_thing(self, thing: SeenThing, view: View) -> None:
        mind, address = self.mind, f"{thing.place}:{thing.name}"
        if thing.state == (before := self.states.get(address, thing.usual)):
            return
        self.states[address] = thing.state
        note = partial(mind.book.note, thing=thing.name, place=building_of(thing.place))
        if thing.state == thing.usual:
            mind.remember(note("thing-mended", state=before), "observation")
            return
        memory = mind.remember(note("thing", state=thing.state), "observation")
        mind[News].keep(memory, note("thing-was", state=thing.state))
        for person in view.people:  # it is no news to them
            mind[Ties].note_shared(person.name, memory.id)
        mind.notice(thing)


def take_in(
    mind: Mind,
    text: str,
    kind: Kind,
    sources: Sequence[int] = (),
    *,
    created: int | None = None,
    importance: int | None = None,
) -> Memory:
    """A memory from outside the town: seeded or whispered, and perhaps addressed to the resident as "you"."""
    memory = mind.remember(text, kind, sources, created=created, importance=importance)
    if kind in TOLD:
        mind.notice(suggestion := Suggestion(memory, own := in_first_person(text)))
        if suggestion.text.strip():  # a bare errand is soon over, and would be told long after
            mind[News].keep(memory, own)
        mind.notice(Claim(memory, suggestion.text))
    else:
        mind.notice(Claim(memory, text))
    return memory
