"""Turns what is in sight into memories. Only change is noticed."""

import re
from collections.abc import Sequence

from agents.core.clock import HOUR
from agents.core.percepts import Announcement, SeenThing, View
from agents.core.places import building_of
from agents.errands.sources import notice_wish
from agents.language.grammar import i_as_name, in_first_person
from agents.language.quoting import as_heard
from agents.mind.mind import Mind
from agents.planning.appointments import notice_appointment
from memory.records import Kind, Memory

ATTENTION = 3  # people noted at one glance
NOTE_AGAIN_AFTER = 2 * HOUR  # or a day in company would bury everything else


def perceive(mind: Mind, view: View) -> list[SeenThing]:
    """Remembers what is new, and returns the things that have gone out of their usual state."""
    mind.here, mind.in_sight = view.place, tuple(each.name for each in view.people if not each.asleep)
    for place in view.places:
        mind.learn(place)
    if mind.agenda:
        mind.agenda.beliefs.see(view, mind.now, mind.journal)
    for text in view.whispers:
        take_in(mind, text, "whisper")
    for announcement in view.announcements:
        _hear(mind, announcement)
    where = f"at {mind.name_of(view.place)}" if view.place else "outside"
    fresh = [
        person
        for person in view.people
        if person.doing
        and not (person.asleep or person.walking or person.doing == mind.ties[person.name].seen_doing)
        and not mind.within(NOTE_AGAIN_AFTER, mind.ties[person.name].noted)
    ]
    for person in fresh[:ATTENTION]:
        tie = mind.ties[person.name]
        tie.seen_doing, tie.noted = person.doing, mind.now
        sight = mind.remember(f"{person.name} is {person.doing} {where}.", "observation")
        if any(thing.state != thing.usual for thing in view.things):
            mind.habits.surprises.add(sight.text)
    return [thing for thing in view.things if _changed(mind, thing, view) and thing.state != thing.usual]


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
    if kind in ("seed", "whisper"):
        rest = notice_wish(mind, memory, own := in_first_person(text))
        if rest.strip():  # a bare errand is soon over, and would be told long after
            mind.keep_as_news(memory, own)
        notice_appointment(mind, memory, rest)
    elif kind == "speech":
        notice_appointment(mind, memory, text)
    return memory


def _hear(mind: Mind, heard: Announcement) -> None:
    """It is hearsay, like any speech, and is passed on with its source."""
    memory = mind.remember(as_heard(heard.source, heard.text), "speech", [heard.memory])
    claim = f"{heard.source}: {heard.text}" if mind.book.foreign else i_as_name(heard.text, heard.source)
    source = re.sub(r"^(An?|The) (?=[a-z])", lambda article: article[0].lower(), heard.source)
    claim = re.sub(r"^(An?|The|There) ", lambda article: article[0].lower(), claim)
    mind.keep_as_news(memory, claim if heard.source in claim else f"According to {source}, {claim}")
    notice_appointment(mind, memory, i_as_name(heard.text, heard.source), heard.source)
    if heard.source in mind.directory.people_in(heard.source):
        mind.ties[heard.source].shared.append(memory.id)


def _changed(mind: Mind, thing: SeenThing, view: View) -> bool:
    before = mind.states.get((thing.place, thing.name), thing.usual)
    if thing.state == before:
        return False
    mind.states[thing.place, thing.name] = thing.state
    subject = f"The {thing.name} at {building_of(thing.place)}"
    if thing.state == thing.usual:
        mind.remember(f"{subject} is no longer {before}.", "observation")
    else:
        memory = mind.remember(f"{subject} is {thing.state}.", "observation")
        mind.keep_as_news(memory, f"{subject} was {thing.state}.")
        for person in view.people:  # it is no news to them
            mind.ties[person.name].shared.append(memory.id)
    return True
