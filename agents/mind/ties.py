"""What a resident keeps about each other person."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from agents.core.appointment import Appointment
from agents.core.clock import DAY, HOUR
from agents.core.kinship import KINDS
from agents.core.percepts import Forgotten, Percept, Remembered
from agents.core.persona import first_name
from agents.core.places import familiar
from agents.mind.context import Cue, Section
from agents.mind.faculty import Faculty
from agents.mind.news import News
from agents.mind.secrets import Secrets
from agents.mind.surroundings import Surroundings
from agents.prompts import daily as prompts

FOND, WARY, AVOIDED, BITTER = 0.35, -0.2, -0.3, -0.5  # feelings
STRONG = 0.3  # a change of feeling whose cause is kept in mind
KNOWN = 0.2  # the closeness of someone from before the story began
TALK, BY_TALK = 0.03, 0.6  # the closeness that a conversation adds, and the most that talk alone can bring


@dataclass(slots=True)
class Tie:
    """Times are when it last happened."""

    kind: str = ""  # what they are to the resident, as one of `KINDS`
    words: str = ""  # the sentence that says so, in the third person
    stated: int | None = None  # the memory that it is from, unless that is the persona
    closeness: float = 0.0  # from 0 to 1
    feeling: float = 0.0  # from -1 to 1. It is the resident's alone.
    cause: str = ""  # the latest strong reason for that feeling, in the third person
    caused: int | None = None  # the memory that it is from
    last_talk: int | None = None  # the memory of what came of it
    seen_at: str = ""  # the address of a room
    mentions: list[int] = field(default_factory=list)  # memories that name them
    shared: list[int] = field(default_factory=list)  # news that has passed between the two
    invited: set[tuple[str, int]] = field(default_factory=set)  # place and start of appointments discussed
    old: bool = False  # they were known before the story began
    opinion: int | None = None  # the memory that holds the current opinion of them
    opinion_is_stale: bool = False
    seen_doing: str = ""
    noted: int | None = None
    considered: int | None = None  # as someone to talk to
    talked: int | None = None
    given: tuple[str, ...] = ()  # the fields that the scenario sets

    @property
    def goodwill(self) -> float:
        """Being close counts for someone, unless there is bad blood."""
        return self.feeling + self.closeness / 2 * min(1, max(0, 1 - self.feeling / BITTER))


@dataclass
class Ties(Faculty):
    name = "ties"
    people: dict[str, Tie] = field(default_factory=dict)
    last_seeded: int = 0  # the last memory that the scenario gave, if it gives any tie
    counted: set[int] = field(default_factory=set)  # memories that moved a feeling before an upgrade

    def __getitem__(self, other: str) -> Tie:
        return self.people.get(other) or self.people.setdefault(other, Tie())

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Remembered):
            for name in self.mind.others_in(percept.memory.text):
                self[name].mentions.append(percept.memory.id)
                self[name].old |= percept.memory.kind == "seed"
        elif isinstance(percept, Forgotten):
            for tie in self.people.values():
                tie.mentions = [each for each in tie.mentions if each not in percept.memories]
                tie.shared = [each for each in tie.shared if each not in percept.memories]
                tie.invited = {each for each in tie.invited if each[1] > self.mind.now - DAY}

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        if cue.other:
            yield from ((Section.OTHER, line) for line in self._standing(cue))
        if cue.purpose == "greet" and (doing := self.busy_with(cue.other)):
            yield Section.RECALLED, f"{first_name(cue.other)} is {doing}."

    def relies_on(self) -> Iterable[int | None]:
        return (
            m for tie in self.people.values() for m in (tie.stated, tie.caused, tie.opinion, tie.last_talk)
        )

    def save(self) -> Any:
        """Most of a large town has only been glimpsed, and has left nothing to keep."""
        blank = Tie()
        return Faculty.save(replace(self, people={name: t for name, t in self.people.items() if t != blank}))

    def knows_well(self, other: str) -> bool:
        return self[other].old or self[other].closeness >= KNOWN

    def knows(self, other: str) -> bool:
        """Seeing someone or hearing of them is not enough."""
        return self[other].talked is not None or self.knows_well(other)

    def busy_with(self, other: str) -> str:
        """What they were lately seen doing, unless this is the street."""
        tie = self[other]
        return tie.seen_doing if self.mind[Surroundings].here and self.mind.within(HOUR, tie.noted) else ""

    def relate(self, other: str, kind: str, words: str, memory: int | None) -> None:
        """With no `kind`, it says only that they know each other."""
        tie = self[other]
        if (kind or not tie.words) and not self._stands(tie, "kind", memory):
            tie.kind, tie.words, tie.stated = kind, words, memory
            if not self._stands(tie, "closeness", memory):
                tie.closeness = max(tie.closeness, KINDS[kind].closeness if kind else KNOWN)
            self._record(other, memory)

    def give(self, other: str, closeness: float | None, feeling: float | None) -> None:
        """After the last seeded memory. These, and any kind that the tie has, outweigh what those imply."""
        tie, self.last_seeded = self[other], max((each.id for each in self.mind.stream), default=0)
        values = {
            "kind": tie.kind or None,
            "words": tie.words or None,
            "closeness": closeness,
            "feeling": feeling,
        }
        tie.given, tie.old = tuple(name for name, value in values.items() if value is not None), True
        if closeness is not None or feeling is not None:
            tie.closeness = max(tie.closeness, KNOWN) if closeness is None else closeness
            tie.feeling = feeling or 0.0
            self._record(other, None)

    def feel(
        self, other: str, towards: float, weight: float, cause: str = "", memory: int | None = None
    ) -> None:
        """Moves the feeling that share of the way, so that what is recent counts for most."""
        tie = self[other]
        if cause and (memory in self.counted or self._stands(tie, "feeling", memory)):
            if towards * tie.feeling > 0:
                tie.cause, tie.caused = cause, memory
            return
        tie.feeling = round(tie.feeling + (towards - tie.feeling) * weight, 3)
        if cause and abs(towards) * weight >= STRONG:
            tie.cause, tie.caused = cause, memory
        self._record(other, memory)

    def note_sight(self, other: str, doing: str, place: str | None) -> None:
        tie = self[other]
        tie.seen_doing, tie.noted, tie.seen_at = doing, self.mind.now, place or tie.seen_at

    def note_considered(self, other: str) -> None:
        self[other].considered = self.mind.now

    def note_talk(self, other: str, outcome: int | None) -> None:
        tie = self[other]
        tie.talked, tie.last_talk = self.mind.now, outcome
        if tie.feeling > WARY and tie.closeness < BY_TALK:
            tie.closeness = round(tie.closeness + TALK, 3)
            self._record(other, outcome)

    def note_shared(self, other: str, memory: int) -> None:
        self[other].shared.append(memory)

    def note_discussed(self, other: str, appointment: Appointment) -> None:
        self[other].invited.add((appointment.place, appointment.start))

    def mark_opinion(self, other: str, *, stale: bool) -> None:
        self[other].opinion_is_stale = stale

    def hold_opinion(self, other: str, memory: int) -> None:
        self[other].opinion = memory
        self.mind.journal.viewed(other, memory)

    def relation(self, cue: Cue) -> Iterator[str]:
        """How the two are related, and how the resident feels."""
        mind, tie = self.mind, self[cue.other]
        other = familiar(cue.other, mind.directory)
        if tie.words and self._may_show(cue, tie.stated):
            yield tie.words
        elif cue.other in mind.directory.people_in(cue.other):
            yield mind.book.phrase(
                prompts.ACQUAINTED if self.knows(cue.other) else prompts.STRANGER, other=other
            )
        if not WARY < tie.feeling < FOND:
            feeling = (
                prompts.FOND if tie.feeling > 0 else prompts.BITTER if tie.feeling <= BITTER else prompts.WARY
            )
            yield mind.book.phrase(feeling, other=other)

    def _standing(self, cue: Cue) -> Iterator[str]:
        """That, why they feel so, and how their last talk went."""
        mind, tie = self.mind, self[cue.other]
        yield from self.relation(cue)
        if not WARY < tie.feeling < FOND and self._may_show(cue, tie.caused):
            yield tie.cause
        if tie.last_talk and self._may_show(cue, tie.last_talk):
            yield mind.book.phrase(prompts.LAST_TALK, what=mind[News].narrated(mind.stream[tie.last_talk]))

    def _may_show(self, cue: Cue, memory: int | None) -> bool:
        return not (cue.aloud and self.mind[Secrets].hides(memory))

    def _stands(self, tie: Tie, given: str, memory: int | None) -> bool:
        """Whether the scenario has set that, and `memory` is from the start, as the persona is."""
        return given in tie.given and (
            memory is None or memory <= self.last_seeded or self.mind.stream[memory].kind == "seed"
        )

    def _record(self, other: str, memory: int | None) -> None:
        tie = self[other]
        self.mind.journal.tied(other, tie.kind, tie.closeness, tie.feeling, memory)
