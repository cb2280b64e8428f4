"""A broadcast or a notice on its way to a resident."""

from dataclasses import dataclass

from agents.core.clock import seconds
from agents.core.percepts import Announcement
from agents.core.places import lies_in
from town.scenario.events import Broadcast, Notice


@dataclass(frozen=True)
class Posting:
    kind: str
    announcement: Announcement
    place: str | None = None  # where a notice is
    until: int | None = None

    @classmethod
    def of(cls, message: Broadcast | Notice, memory: int) -> "Posting":
        announcement = Announcement(message.source, message.as_read, memory)
        if isinstance(message, Broadcast):
            return cls("broadcast", announcement)
        return cls("notice", announcement, message.place, seconds(message.until) if message.until else None)

    def reaches(self, address: str, asleep: bool) -> bool:
        return self.place is None or (lies_in(address, self.place) and not asleep)
