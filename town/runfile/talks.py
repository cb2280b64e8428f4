"""A run's conversations, and the ties between people that they make."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass, field

from agents.core.dealings import TOOLS

SPEECH_LINGERS = 25  # simulated seconds that the last line of a conversation stays up
# The line whose act ranks highest stands for its conversation.
_ACT_RANKS = {"decide": 4, "hand": 3, "request": 3, "invite": 3, "tell": 2, "ask": 1}


@dataclass(frozen=True)
class Spoken:
    time: int
    speaker: str
    addressee: str
    listeners: tuple[str, ...]
    act: str
    text: str

    @property
    def beside(self) -> str:
        """The person beside whom it is drawn, since a tool has no figure."""
        return self.addressee if self.speaker in TOOLS else self.speaker


@dataclass(eq=False)
class RecordedTalk:
    place: str
    lines: list[Spoken] = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.lines[0].time

    def until(self, time: float) -> list[Spoken]:
        return self.lines[: bisect_right(self.lines, time, key=lambda line: line.time)]

    def people(self, time: float) -> list[str]:
        names = (name for line in self.until(time) for name in (line.speaker, *line.listeners))
        return [name for name in dict.fromkeys(names) if name not in TOOLS]

    def gist(self, time: float) -> Spoken:
        return max(self.until(time), key=lambda line: _ACT_RANKS.get(line.act, 0))


class Talks:
    def __init__(self) -> None:
        self.all: list[RecordedTalk] = []  # by their first line
        self.starts: list[int] = []
        self.line_times: list[int] = []
        # For each person, and each that they have been in a conversation with: when each of those began.
        self.ties: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self.tie_times: list[int] = []  # when each pair first met
        self._by_number: dict[int, RecordedTalk] = {}
        self._of_line: list[RecordedTalk] = []

    def add(self, number: int, place: str, line: Spoken) -> None:
        if number not in self._by_number:
            self._by_number[number] = RecordedTalk(place)
            self.all.append(self._by_number[number])
            self.starts.append(line.time)
        talk = self._by_number[number]
        met = {frozenset((said.speaker, listener)) for said in talk.lines for listener in said.listeners}
        for listener in line.listeners:
            if {line.speaker, listener} not in met and line.speaker not in TOOLS and listener not in TOOLS:
                self.tie_times += [] if self.ties[listener][line.speaker] else [line.time]
                self.ties[line.speaker][listener].append(line.time)
                self.ties[listener][line.speaker].append(line.time)
        talk.lines.append(line)
        self.line_times.append(line.time)
        self._of_line.append(talk)

    def going_on(self, time: float) -> dict[RecordedTalk, Spoken]:
        """Each with its latest line, so that a reply replaces what it answers."""
        first, last = (bisect_right(self.line_times, edge) for edge in (time - SPEECH_LINGERS, time))
        talks = sorted(dict.fromkeys(self._of_line[first:last]), key=lambda talk: talk.start)
        return {talk: talk.until(time)[-1] for talk in talks}

    def count(self, time: float) -> int:
        return bisect_right(self.starts, time)

    def next_line(self, time: float) -> int | None:
        index = bisect_right(self.line_times, time)
        return self.line_times[index] if index < len(self.line_times) else None

    def after(self, time: float) -> RecordedTalk | None:
        index = self.count(time)
        return self.all[index] if index < len(self.all) else None

    def before(self, time: float) -> RecordedTalk | None:
        index = bisect_left(self.starts, time)
        return self.all[index - 1] if index else None

    def met(self, name: str, time: float) -> dict[str, int]:
        """How many conversations someone has had with each other person."""
        counts = {other: bisect_right(times, time) for other, times in self.ties[name].items()}
        return {other: count for other, count in counts.items() if count}
