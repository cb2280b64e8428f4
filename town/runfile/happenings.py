"""What people have written, chosen and attempted, in order of time with their conversations."""

from bisect import bisect_right, insort
from collections import defaultdict
from dataclasses import dataclass, field

from town.runfile.talks import RecordedTalk

ATTEMPT = "attempt"  # in place of an action's name, in the table `choices`
SPEECH, MESSAGES, POSTS, CHOICES = KINDS = ("Speech", "Messages", "Posts", "Choices")


@dataclass(frozen=True)
class RecordedMessage:
    start: int
    author: str
    addressee: str | None  # of a post, the author of the post that it answers
    text: str
    is_post: bool
    likes: list[int] = field(default_factory=list)  # their times

    def liked(self, time: float) -> int:
        return bisect_right(self.likes, time)


@dataclass(frozen=True)
class RecordedChoice:
    start: int
    resident: str
    text: str  # begins with a verb
    done: bool
    ruling: str | None  # the referee's, of an attempt


Happening = RecordedTalk | RecordedMessage | RecordedChoice


class Happenings:
    """Each list is in order of time."""

    def __init__(self) -> None:
        self.all: list[Happening] = []
        self.by_kind: dict[str, list[Happening]] = {kind: [] for kind in KINDS}
        self.by_person: defaultdict[str, list[RecordedMessage]] = defaultdict(list)  # from them or to them
        self._likes: defaultdict[int, list[int]] = defaultdict(list)  # a like may be read before its post

    def add_talk(self, talk: RecordedTalk) -> None:
        self._add(SPEECH, talk)

    def add_message(self, time: int, number: int, author: str, kind: str, to: str | None, text: str) -> None:
        addressee = str(to) if to else None
        message = RecordedMessage(
            time, str(author), addressee, str(text), kind == "post", self._likes[number]
        )
        self._add(POSTS if message.is_post else MESSAGES, message)
        for name in {message.author, addressee or message.author}:
            self.by_person[name].append(message)

    def add_engagement(self, time: int, act: str, message: int) -> None:
        if act == "like":
            self._likes[message].append(time)

    def add_choice(self, time: int, resident: str, text: str, done: int, ruling: str | None) -> None:
        self._add(CHOICES, RecordedChoice(time, str(resident), str(text), bool(done), ruling and str(ruling)))

    def _add(self, kind: str, happening: Happening) -> None:
        self.by_kind[kind].append(happening)
        insort(self.all, happening, key=lambda each: each.start)
