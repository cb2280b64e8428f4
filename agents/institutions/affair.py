"""One resident's side of some business with others, and what all such business shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from agents.core.clock import MINUTE
from agents.core.dealings import Dealing
from agents.core.intentions import Talk, Thought
from agents.core.percepts import Percept, View
from agents.core.places import Place
from agents.core.plan import Entry
from agents.core.talk import Exchange, Meaning
from agents.errands.agenda import Agenda
from agents.mind import Faculty, Mind, News, Proposal, Surroundings, Ties, Timetable, Urgency
from agents.planning.appointments import Appointments
from agents.prompts import institutions as prompts
from memory.records import Memory

TRY_AGAIN = 10 * MINUTE  # after going up to someone
LONGEST_VISIT = 30 * MINUTE
TELLING = 7  # the importance of a deed that changes an opinion, so that it is recalled for the new one


@dataclass
class Dealings(Faculty):
    name = "dealings"
    known: list[Dealing] = field(default_factory=list)  # that have reached them, and their own
    approached: dict[str, int] = field(
        default_factory=dict
    )  # when they last went up to someone, on an affair

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Dealing):
            self.known.append(percept)

    def add_private(self, dealing: Dealing, text: str) -> None:
        self.known.append(dealing)
        self.mind.journal.resolved(dealing, text)

    def note_approach(self, key: str) -> None:
        self.approached[key] = self.mind.now


class Affair:
    """It keeps no state of its own: all that it goes by is in the resident's `Dealings`."""

    def __init__(self, mind: Mind, matter: str = "") -> None:
        self.mind, self.matter, self.me = mind, matter, mind.persona.name
        self.wares, self.phrase = mind[Agenda].economy.wares, mind.book.phrase

    def begin(self) -> None:
        """At the start of a run."""

    def attend(self) -> Thought[bool]:
        """Does anything that is due outside a conversation, and says whether it did."""
        yield from ()
        return False

    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        """What to say about it now, if anything."""
        yield from ()
        return None

    def learn(self, dealing: Dealing) -> None:
        """Of a dealing that has just reached the resident, their own included."""

    def dealings(self, *kinds: str, **having: object) -> list[Dealing]:
        """Those known on this matter. `having` holds fields or terms."""
        return [
            each
            for each in self.mind[Dealings].known
            if each.matter == self.matter and each.kind in kinds
            if all(each.terms.get(key, getattr(each, key, None)) == value for key, value in having.items())
        ]

    def put_to_me(self, exchange: Exchange, *kinds: str) -> Dealing | None:
        """The last line's dealing, if it is of one of these kinds and is for this resident to answer."""
        line = exchange.last
        if not (line and line.dealing and line.to == self.me and line.dealing.kind in kinds):
            return None
        return replace(line.dealing, by=line.speaker) if self.matter in ("", line.dealing.matter) else None

    def dealing(self, kind: str, /, **terms: Any) -> Dealing:
        return Dealing(self.matter, kind, terms)

    def resolve(self, kind: str, text: str, /, **terms: Any) -> None:
        """Settles something in private."""
        self.mind[Dealings].add_private(
            Dealing(self.matter, kind, terms, self.me, self.me, self.mind.now), text
        )

    def expect(self, meeting: str, place: Place, start: int, end: int) -> None:
        what, doing = (self.phrase(each, meeting=meeting) for each in (prompts.SUMMONS, prompts.ATTENDING))
        self.mind[Appointments].summon(what, doing, place, start, end)

    def may_approach(self, name: str, rest: int = TRY_AGAIN) -> bool:
        return not self.mind.within(rest, self.mind[Dealings].approached.get(self._key(name)))

    def approach(self, name: str, tool: bool = False) -> Thought[bool]:
        self.mind[Dealings].note_approach(self._key(name))
        if self.mind[Timetable].visits:
            self.mind[Timetable].set("visits", None, "a visit is over")
        yield Talk(name, self.matter if tool else "")
        return True

    def visit(self, place: str, thing: str | None, doing: str) -> bool:
        """Sets out, unless something else is pressing or the place is known to be closed."""
        mind = self.mind
        block = mind[Timetable].current
        if block and block.reason != "routine":  # it would hide the visit, even at a gathering
            return False
        if not mind[Surroundings].places[place].open_during(mind.now, mind.now + TRY_AGAIN):
            return False
        mind[Timetable].set(
            "visits", Entry(mind.now, mind.now + LONGEST_VISIT, doing, place, thing, "errand"), doing
        )
        return True

    def think_again(self, other: str, text: str, news: bool = False) -> None:
        """What someone did changes the resident's opinion of them."""
        memory = self.mind.remember(text, "observation", importance=TELLING)
        self.mind[Ties].mark_opinion(other, stale=True)
        if news:
            self.mind[News].keep(memory, text)

    def concerns(self, cue: str, count: int) -> list[Memory]:
        """What it brings to mind of the resident's own, and not of what they were told."""
        mind = self.mind
        return mind.recall(
            "dealing", cue, count, [each for each in mind[News].texts if mind.stream[each].kind != "speech"]
        )

    def pledges(self, meeting: str) -> dict[str, str]:
        """For each of its options that the resident was asked to vote for, a note of what they answered."""
        notes = {"pledge": prompts.PLEDGED, "refuse": prompts.UNPLEDGED}
        return {
            each["vote"]: self.phrase(notes[each.kind], option=each["vote"])
            for each in self.mind[Dealings].known
            if each.by == self.me and each.kind in notes and each["meeting"] == meeting
        }

    def _key(self, name: str) -> str:
        return f"{name}, for {self.matter}"


@dataclass
class Affairs(Faculty):
    """The resident's side of each affair, which they `join` whenever the town is set up."""

    name = "affairs"

    def __post_init__(self) -> None:
        self.sides: Sequence[Affair] = ()

    def join(self, sides: Iterable[Affair]) -> None:
        self.sides = tuple(sides)

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Dealing):
            for side in self.sides:
                side.learn(percept)

    def propose(self, view: View, look_again: int) -> Proposal | None:
        block = self.mind[Timetable].current if self.sides else None
        free = block and block.reason not in ("sleep", "reaction")
        return Proposal(Urgency.DUTY, self._attend()) if free else None

    def say(self, exchange: Exchange) -> Thought[Meaning | None]:
        for side in self.sides:
            if meaning := (yield from side.turn(exchange)):
                return meaning
        return None

    def _attend(self) -> Thought[bool]:
        for side in self.sides:
            if (yield from side.attend()):
                return True
        return False
