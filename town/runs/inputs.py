"""`--whisper` and `--change`, as events."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from pydantic import ValidationError

from town.errors import BadInput, reported_at
from town.scenario.events import Change, Event, Whisper
from town.scenario.fields import LONGEST_TEXT
from town.scenario.names import cast_names, thing_names
from town.scenario.setting import Setting


def inputs(setting: Setting, at: datetime, whispers: list[str], changes: list[str]) -> list[Event]:
    events = []
    for argument in whispers:
        with _explained("--whisper", "NAME: TEXT"):
            name, _, text = argument.partition(":")
            whisper = Whisper.model_validate({"to": name, "text": text})
            whisper.to.people = [cast_names(setting.scenario).find(each) for each in whisper.to.people]
            events.append(Event(at=at, whisper=whisper))
    for argument in changes:
        with _explained("--change", "THING: STATE"):
            # A thing's address has colons of its own, with no space after them.
            thing, _, state = argument.partition(": ") if ": " in argument else argument.rpartition(":")
            change = Change(thing=thing, state=state)
            change.thing = thing_names(setting.atlas).find(change.thing)
            events.append(Event(at=at, change=change))
    return events


@contextmanager
def _explained(flag: str, form: str) -> Iterator[None]:
    with reported_at(flag):
        try:
            yield
        except ValidationError:
            raise BadInput(f'{flag} takes "{form}", of at most {LONGEST_TEXT:,} characters.') from None
