"""The one place that builds what a prompt says of a resident, from the lines that their faculties offer."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from agents.core.percepts import Line
from agents.core.persona import first_name
from agents.mind.mind import Mind


class Section(IntEnum):
    """In the order of a prompt: from what seldom changes to what is fresh, so that caches work."""

    SELF = 0  # who they are, beyond the persona that opens every prompt
    NOW = 1  # the time, the place, what they are doing, and anything pressing
    OTHER = 2  # what they think of the person whom it concerns
    RECALLED = 3  # what has come to mind


@dataclass(frozen=True)
class Cue:
    """What a context is for."""

    purpose: str  # "plan", "attend", "approach" or "dealing". For speech, the act or "follow-up".
    other: str = ""  # the person whom it concerns
    talk: Sequence[Line] | None = None  # the conversation so far, if it is for speech
    notes: Sequence[str] = ()  # what the asker has in mind already


@dataclass(frozen=True)
class Context:
    sections: dict[Section, list[str]]
    heard: str  # the lines that are being answered

    @property
    def lines(self) -> list[str]:
        return [line for lines in self.sections.values() for line in lines]

    @property
    def text(self) -> str:
        return " ".join(self.lines)


def context_for(mind: Mind, cue: Cue) -> Context:
    sections: dict[Section, list[str]] = {section: [] for section in Section}
    for faculty in mind.faculties.values():
        for section, line in faculty.context(cue):
            sections[section] += [line] if line else []
    sections[Section.RECALLED] += cue.notes
    heard = (f'"{line.text}" said {first_name(line.speaker)}.' for line in _answered(cue))
    return Context(sections, "\n".join(heard))


def _answered(cue: Cue) -> Sequence[Line]:
    """A small model loses its way in more than a line or two."""
    lines = cue.talk or ()
    if cue.purpose in ("accept", "decline"):
        return [line for line in lines if line.act == "invite"][-1:]
    return lines[-2:] if cue.purpose == "reply" else lines[-1:]
