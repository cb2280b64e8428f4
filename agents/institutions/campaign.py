"""A campaigner's side of a campaign for coins or votes."""

from dataclasses import dataclass
from typing import Any

from agents.core.dealings import Dealing
from agents.core.intentions import Thought
from agents.core.talk import Exchange, Meaning
from agents.core.wares import COIN
from agents.institutions.affair import Affair, Dealings
from agents.institutions.asked import ANSWERS
from agents.institutions.pitch import Appeal, Pitch, so_far
from agents.mind import Mind, News, Surroundings, Timetable
from agents.prompts import institutions as prompts


@dataclass(frozen=True)
class Cause:
    name: str
    coins: int  # asked of each, or none for a vote
    vote: str | None
    meeting: str | None  # at which the vote is
    points: tuple[str, ...]
    appeals: int
    people: frozenset[str]
    start: int
    end: int


class Campaigning(Affair):
    def __init__(self, mind: Mind, cause: Cause) -> None:
        super().__init__(mind, cause.name)
        self._cause, coins = cause, self.wares.counted(COIN, cause.coins)
        if cause.vote:
            self._wish = self.phrase(prompts.TO_VOTE, option=cause.vote)
        else:
            self._wish = self.phrase(prompts.TO_GIVE, coins=coins, cause=cause.name)

    def begin(self) -> None:
        mind = self.mind
        goal = mind.remember(text := self.phrase(prompts.CAMPAIGNING, wish=self._wish), "plan")
        points = [mind.remember(each, "seed") for each in self._cause.points]
        for memory in points:
            mind[News].keep(memory, memory.text)
        self.resolve(
            "launch", text, goal=goal.id, points=[each.id for each in points], meeting=self._cause.meeting
        )

    def attend(self) -> Thought[bool]:
        if self.mind.now >= self._cause.end:
            self._count_promises()
        for name in () if self.mind[Timetable].pressed() else self.mind[Surroundings].in_sight:
            if self._to_be_asked(name) and self.may_approach(name):
                return (yield from self.approach(name))
        return False

    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        left = [name for name in exchange.company if self._to_be_asked(name)]
        greeted = exchange.lines or not self.mind.settings.chat
        if exchange.floor or exchange.invitation or not (greeted and left):
            return None
        other, cause = max(left, key=lambda name: len(self.dealings("appeal", to=name))), self._cause
        appeal = yield from self._next_appeal(other, exchange)
        terms = {"wish": self._wish, "vote": cause.vote, "meeting": cause.meeting}
        if appeal.tactic == "request":
            asking = self.dealing("request", coins=cause.coins, due=cause.end, **terms)
            return Meaning("request", other, dealing=asking, words=appeal.words)
        dealing = self.dealing("appeal", tactic=appeal.tactic, point=appeal.point, **terms)
        return Meaning("appeal", other, memory=appeal.point, dealing=dealing, words=appeal.words)

    def learn(self, dealing: Dealing) -> None:
        if dealing.matter == self.matter and dealing.kind in ANSWERS and dealing.to == self.me:
            did = {"refuse": "refused to", "give": "was willing to"}.get(dealing.kind, "promised to")
            self.think_again(dealing.by, f"{dealing.by} {did} {self._wish}.")
        elif dealing.kind == "gift":
            self._count_promises()

    def _next_appeal(self, other: str, exchange: Exchange) -> Thought[Appeal]:
        mind, (launch,), made = self.mind, self.dealings("launch"), self.dealings("appeal", to=other)
        used, heard = {each["point"] for each in made}, so_far(exchange.lines, self.me, other)
        points = [each for each in launch["points"] if each in mind[News].texts and each not in used]
        tactics = [each["tactic"] for each in made]
        pitch = Pitch(
            mind, other, self._wish, self._cause.vote, points, tactics, self._cause.appeals - len(made), heard
        )
        if pitch.tactics()[1:] and (method := mind.method_with("persuade")):
            searching: Any = method.hooks
            best: Appeal = yield from searching.persuade(
                pitch, method.budget // self._cause.appeals, launch["goal"]
            )
            return best
        tactic = yield from pitch.pick(pitch.tactics(), heard, temperature=0)
        return (yield from pitch.worded(tactic, heard, mind.dice("appeal").randrange(6)))

    def _to_be_asked(self, name: str) -> bool:
        cause = self._cause
        return (
            name in cause.people
            and cause.start <= self.mind.now < cause.end
            and not self.dealings("request", to=name)
        )

    def _count_promises(self) -> None:
        """One is kept once it is paid, and broken once it is overdue."""
        for promise in self.dealings("promise", to=self.me):
            if self.dealings("kept", "broken", person=(name := promise.by)):
                continue
            paid = self._paid(promise)
            if (kept := paid == promise["coins"]) or self.mind.now >= self._cause.end:
                text = f"{name} {'kept' if kept else 'broke'} a promise to {self._wish}."
                self.resolve("kept" if kept else "broken", text, person=name, paid=paid)
                self.think_again(name, text, news=not kept)

    def _paid(self, promise: Dealing) -> int:
        """Over all campaigns, coins go first to what was given on the spot, and then to each promise."""
        theirs = [each for each in self.mind[Dealings].known if (each.by, each.to) == (promise.by, self.me)]
        since = min(each.time for each in theirs if each.kind in ("give", "promise"))
        received = sum(
            each["goods"].get(COIN, 0) for each in theirs if each.kind == "gift" and each.time >= since
        )
        earlier = [each for each in theirs[: theirs.index(promise)] if each.kind == "promise"]
        spoken_for = sum(
            each["coins"] for each in (*earlier, *(each for each in theirs if each.kind == "give"))
        )
        return int(min(max(received - spoken_for, 0), promise["coins"]))
