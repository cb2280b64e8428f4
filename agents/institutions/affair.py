"""One resident's side of some business with others, and what all such business shares."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from agents.conversation.utterance import Meaning
from agents.core.clock import MINUTE
from agents.core.dealings import Dealing
from agents.core.intentions import Talk, Thought
from agents.core.places import Place
from agents.core.plan import Entry
from agents.errands.agenda import Agenda
from agents.mind.mind import Mind
from agents.planning.appointments import schedule, summon
from agents.prompts import institutions as prompts
from memory.records import Memory

if TYPE_CHECKING:
    from agents.conversation.turns import Exchange

TRY_AGAIN = 10 * MINUTE  # after going up to someone
LONGEST_VISIT = 30 * MINUTE
TELLING = 7  # the importance of a deed that changes a view, so that it is recalled for the new one


class Affair:
    """It keeps no lasting state of its own, so that a mind's dealings are all that has to be restored."""

    def __init__(self, mind: Mind, matter: str = "") -> None:
        assert mind.agenda
        self.mind, self.matter, self.me = mind, matter, mind.persona.name
        self.agenda: Agenda = mind.agenda
        self.wares, self.phrase = mind.agenda.rules.wares, mind.book.phrase
        self._tried: dict[str, int] = {}

    def begin(self) -> None:
        """At the start of a run."""

    def attend(self) -> Thought[bool]:
        """Does anything that is due outside a conversation, and says whether it did."""
        yield from ()
        return False

    def turn(self, exchange: "Exchange") -> Thought[Meaning | None]:
        """What to say about it now, if anything."""
        yield from ()
        return None

    def learn(self, dealing: Dealing) -> None:
        """Of a dealing that has just reached the resident, their own included."""

    def dealings(self, *kinds: str, **having: object) -> list[Dealing]:
        """Those known on this matter. `having` holds fields or terms."""
        return [
            each
            for each in self.mind.dealings
            if each.matter == self.matter and each.kind in kinds
            if all(each.terms.get(key, getattr(each, key, None)) == value for key, value in having.items())
        ]

    def put_to_me(self, exchange: "Exchange", *kinds: str) -> Dealing | None:
        """The last line's dealing, if it is of one of these kinds and is for this resident to answer."""
        line = exchange.last
        if not (line and line.dealing and line.to == self.me and line.dealing.kind in kinds):
            return None
        return replace(line.dealing, by=line.speaker) if self.matter in ("", line.dealing.matter) else None

    def dealing(self, kind: str, /, **terms: Any) -> Dealing:
        return Dealing(self.matter, kind, terms)

    def resolve(self, kind: str, text: str, /, **terms: Any) -> None:
        """Settles something in private."""
        self.mind.dealings.append(own := Dealing(self.matter, kind, terms, self.me, self.me, self.mind.now))
        self.mind.journal.resolved(own, text)

    def expect(self, meeting: str, place: Place, start: int, end: int) -> None:
        what, doing = (self.phrase(each, meeting=meeting) for each in (prompts.SUMMONS, prompts.ATTENDING))
        summon(self.mind, what, doing, place, start, end)

    def may_approach(self, name: str, rest: int = TRY_AGAIN) -> bool:
        return not self.mind.within(rest, self._tried.get(name))

    def approach(self, name: str, tool: bool = False) -> Thought[bool]:
        self._tried[name] = self.mind.now
        if self.mind.plan.visits:
            self.mind.plan.visits = []
            schedule(self.mind, "a visit is over")
        yield Talk(name, self.matter if tool else "")
        return True

    def visit(self, place: str, thing: str | None, doing: str) -> bool:
        """Sets out, unless something else is pressing or the place is known to be closed."""
        mind = self.mind
        block = mind.plan.block_at(mind.now)
        if block and block.reason != "routine":  # it would hide the visit, even at a gathering
            return False
        if not mind.places[place].open_during(mind.now, mind.now + TRY_AGAIN):
            return False
        mind.plan.visits = [Entry(mind.now, mind.now + LONGEST_VISIT, doing, place, thing, "errand")]
        schedule(mind, doing)
        return True

    def think_again(self, other: str, text: str, news: bool = False) -> None:
        """What someone did changes the resident's view of them."""
        memory = self.mind.remember(text, "observation", importance=TELLING)
        self.mind.ties[other].view_is_stale = True
        if news:
            self.mind.keep_as_news(memory, text)

    def concerns(self, cue: str, count: int) -> list[Memory]:
        """What it brings to mind of the resident's own, and not of what they were told."""
        mind = self.mind
        return mind.recall(
            "dealing", cue, count, [each for each in mind.news if mind.stream[each].kind != "speech"]
        )

    def pledges(self, meeting: str) -> dict[str, str]:
        """For each of its options that the resident was asked to vote for, a note of what they answered."""
        notes = {"pledge": prompts.PLEDGED, "refuse": prompts.UNPLEDGED}
        return {
            each["vote"]: self.phrase(notes[each.kind], option=each["vote"])
            for each in self.mind.dealings
            if each.by == self.me and each.kind in notes and each["meeting"] == meeting
        }


def see_to_affairs(mind: Mind) -> Thought[bool]:
    block = mind.plan.block_at(mind.now) if mind.affairs else None
    for affair in mind.affairs if block and block.reason not in ("sleep", "reaction") else ():
        if (yield from affair.attend()):
            return True
    return False


def take_note(mind: Mind, dealing: Dealing) -> None:
    mind.dealings.append(dealing)
    for affair in mind.affairs:
        affair.learn(dealing)
