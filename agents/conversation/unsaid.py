"""What a resident means to say to someone: a question, a message, thanks, an apology or a reproach."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from agents.cognition.regard import believes
from agents.conversation.discretion import may_tell
from agents.core.clock import DAY, HOUR, MINUTE
from agents.core.intentions import Talk, Thought
from agents.core.percepts import Act, Claim, Deed, Mention, Percept, View
from agents.core.persona import first_name
from agents.core.places import Place
from agents.core.talk import Exchange, Meaning
from agents.core.text import prose, sentences
from agents.language.grammar import i_as_name, put_to
from agents.mind import (
    Claims,
    Due,
    Faculty,
    Note,
    Proposal,
    Secrets,
    Surroundings,
    Temperament,
    Ties,
    Timetable,
    Urgency,
)
from agents.mind.claims import told
from agents.mind.judging import forecast, forecasts, odds, verdicts
from agents.planning.trips import Trips
from agents.planning.washing import Washing
from agents.prompts import hypotheses
from agents.prompts.forecasts import WILL_APOLOGISE, WILL_ASK, WILL_TELL, Forecast

ACTS: dict[Act, Forecast] = {"ask": WILL_ASK, "tell": WILL_TELL, "apologise": WILL_APOLOGISE}
INTENDS, SETTLED = 0.6, 0.15  # the chances above which they mean to speak, and below which they no longer do
STATED: dict[Act, str] = {"ask": hypotheses.WILL_ASK, "tell": hypotheses.MUST_TELL}
OUTRIGHT = 6.2  # the judge's log odds for those. Having spoken already gives less.
SAME_MATTER = 0.45  # cosine similarity
PRESSING = 5.5  # the judge's log odds at which it cannot wait
A_RESOLVE = 3.2  # at which one sentence of several is the resolve itself
TRY_AGAIN = 10 * MINUTE  # after going up to someone
PATIENCE = 2 * HOUR  # before they go and look for someone, if it can wait


@dataclass
class Point:
    other: str
    act: Act
    words: str  # what it is about, in their own voice
    memory: int | None
    seek_from: int | None = None  # when they will go and look for the person
    tried: int | None = None
    waits: bool = False  # for the two to be talking anyway


@dataclass
class Unsaid(Faculty):
    name = "unsaid"
    points: list[Point] = field(default_factory=list)

    def perceive(self, percept: Percept) -> None:
        if (
            isinstance(percept, Deed)
            and (claim := percept.mention.claim)
            and not self.mind[Secrets].hides(claim.memory.id)
        ):
            own = self.mind[Claims].note(claim).own
            self._add(Point(percept.mention.other, percept.act, own, claim.memory.id))

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        if isinstance(matter, Claim) or matter.claim is None or matter.claim.passed_on:
            return
        mind, claim, other = self.mind, matter.claim, first_name(matter.other)
        if claim.teller == matter.other:
            return
        if not believes(mind, claim.teller):
            return
        needs = self._needs_behind(claim)
        if (act := (yield from self._purpose(told([*needs, mind[Claims].note(claim)]), other))) is None:
            if claim.memory.kind in ("whisper", "speech"):
                yield from self._drop_what_is_settled(matter)
            return
        own = prose([mind[Claims].note(claim).own, *(each.own for each in needs if act == "ask")])
        urgent = (yield from odds(mind, matter.narrated, hypotheses.MUST_TALK_NOW, other=other)) > PRESSING
        point = Point(matter.other, act, own, claim.memory.id, mind.now + (0 if urgent else PATIENCE))
        same = (each for each in self.points if (each.other, each.memory) == (point.other, point.memory))
        if act == "tell" and (deed := next(same, None)):  # what they have to say is thank you, or a reproach
            deed.seek_from, deed.waits = point.seek_from, False
            return
        if (
            act == "tell"
            and (yield from forecast(mind, matter.narrated, WILL_APOLOGISE, other=other)).entails > INTENDS
        ):
            point.act = act = "apologise"
        gives_away = mind[Secrets].holds(claim.memory.id) and act != "ask"
        if gives_away and not (yield from may_tell(mind, claim.memory.id, [matter.other])):
            return
        if act == "tell":
            point.words = yield from self._message(own, other)
        elif act == "ask" and mind[Secrets].hides(claim.memory.id):
            point.words = yield from self._request(own, other)
        mind[Claims].note_intention(claim.memory.id, ended=False)
        self._add(point)

    def _needs_behind(self, claim: Claim) -> list[Note]:
        """One memory may say what they need, and another who has it."""
        mind, claims = self.mind, self.mind[Claims]
        related = claims.bearing_on("intend", claim.text, 1, SAME_MATTER, [claim.memory.id, *claims.spent])
        own = (each for each in related if each.memory and not mind[Secrets].hides(each.memory))
        return [each for each in own if not (each.teller or mind.others_in(each.own))]

    def _purpose(self, text: str, other: str) -> Thought[Act | None]:
        """The text may state it outright, or only imply it."""
        stated = yield from verdicts(self.mind, text, *STATED.values(), other=other)
        if outright := [act for act, each in zip(STATED, stated, strict=True) if each.odds > OUTRIGHT]:
            return outright[0]
        found = yield from forecasts(self.mind, text, *((each, {"other": other}) for each in ACTS.values()))
        chance, act = max(zip((each.entails for each in found), ACTS, strict=True))
        return act if chance > INTENDS else None

    def _drop_what_is_settled(self, news: Mention) -> Thought[None]:
        mind, other = self.mind, first_name(news.other)
        for point in [each for each in self.points if each.other == news.other and each.act in ACTS]:
            known = f"{i_as_name(point.words, mind.persona.first)} {news.narrated}"
            still = yield from forecast(mind, known, ACTS[point.act], other=other)
            if still.entails < SETTLED and point in self.points:
                self.points.remove(point)
                mind.journal.intended(point.memory, "failed", point.act, point.other)

    def thinking_due(self) -> Iterator[Due]:
        for point in self.points:
            if point.seek_from is not None and point.seek_from <= self.mind.now:
                yield Due("seek", self._seek(point), pressing=True)
                return

    def propose(self, view: View, look_again: int) -> Proposal | None:
        mind = self.mind
        if not (self.points and view.people and mind.settings.chat) or mind[Washing].under_way:
            return None
        block, awake = mind[Timetable].current, mind[Surroundings].in_sight
        for point in self.points if block and block.reason not in ("sleep", "reaction") else ():
            if point.other in awake and not point.waits and not mind.within(TRY_AGAIN, point.tried):
                return Proposal(Urgency.COMPANY + 1, self._go_up_to(point))
        return None

    def relies_on(self) -> Iterable[int | None]:
        return (each.memory for each in self.points)

    def say(self, exchange: Exchange) -> Thought[Meaning | None]:
        """They greet first, and wait with a secret until they are alone with the person."""
        mind = self.mind
        if exchange.floor or not exchange.lines or not (mind.settings.chat or exchange.unhurried):
            return None
        for point in [each for each in self.points if each.other in exchange.company]:
            secret = mind[Secrets].hides(point.memory)
            if secret and exchange.company[1:]:
                continue
            self.points.remove(point)
            if point.act == "accuse" and not (yield from self._would_reproach(point.other)):
                mind.journal.intended(point.memory, "failed", point.act, point.other)
                continue
            mind.journal.intended(point.memory, "done", point.act, point.other)
            if point.act == "ask" and point.memory:
                mind[Claims].note_intention(point.memory, ended=True)
            if point.act == "tell":
                return Meaning("tell", point.other, point.words, point.memory)
            if point.memory:
                mind[Ties].note_shared(point.other, point.memory)
                if point.words == mind[Claims].known[point.memory].text:
                    mind[Secrets].note_told(point.memory, point.other)
            if point.act == "ask" and (direct := put_to(point.words, point.other, first_name(point.other))):
                notes = (i_as_name(point.words, mind.persona.first),)
                return Meaning("ask", point.other, basis=direct, notes=notes, variant="direct", hushed=secret)
            variant = "purpose" if point.act == "ask" else ""
            return Meaning(point.act, point.other, basis=point.words, variant=variant, hushed=secret)
        return None

    def _add(self, point: Point) -> None:
        """One memory gives one thing to say to a person, and a purpose comes before a feeling."""
        if point.memory in self.mind[Claims].spent:
            return
        self.points = [
            each for each in self.points if (each.other, each.memory) != (point.other, point.memory)
        ]
        self.points.append(point)
        self.points.sort(key=lambda each: each.act != "tell")  # it may bear on the answer to a question
        self.mind.journal.intended(point.memory, "formed", point.act, point.other)

    def _message(self, own: str, other: str) -> Thought[str]:
        """What is to be told, without the resolve to tell it."""
        return self._part(own, other, hypotheses.MUST_TELL, showing=False)

    def _request(self, own: str, other: str) -> Thought[str]:
        """What is to be asked, without the secret behind it."""
        return self._part(own, other, hypotheses.WILL_ASK, showing=True)

    def _part(self, own: str, other: str, hypothesis: str, *, showing: bool) -> Thought[str]:
        kept = []
        every = sentences(own)
        for sentence in every if every[1:] else ():
            narrated = i_as_name(sentence, self.mind.persona.first)
            if ((yield from odds(self.mind, narrated, hypothesis, other=other)) > A_RESOLVE) == showing:
                kept.append(sentence)
        return prose(kept) or own

    def _would_reproach(self, other: str) -> Thought[bool]:
        temperament = self.mind[Temperament]
        if (yield from temperament.manner(other)) not in ("cool", "hostile"):  # they have made it up since
            return False
        return not (yield from temperament.shows(hypotheses.SHY))

    def _go_up_to(self, point: Point) -> Thought[bool]:
        """Only someone rude goes up to a person just to reproach them, unless they have just found out."""
        mind, cause = self.mind, self.mind.stream[point.memory] if point.memory else None
        fresh = cause and cause.kind in ("whisper", "speech") and mind.within(HOUR, cause.created)
        if point.act == "accuse" and not (fresh or (yield from mind[Temperament].shows(hypotheses.RUDE))):
            point.waits = True
            return False
        point.tried = self.mind.now
        yield Talk(point.other)
        return True

    def _seek(self, point: Point) -> Thought[None]:
        """Once a day, if they have any idea where to look."""
        yield from ()
        mind, point.seek_from = self.mind, self.mind.now + DAY
        place = self._whereabouts(point.other)
        if place and mind.settings.chat and point.other not in mind[Surroundings].in_sight:
            mind[Trips].add(point.memory, place, f"looking for {first_name(point.other)}")

    def _whereabouts(self, other: str) -> Place | None:
        mind, seen_at = self.mind, self.mind[Ties][other].seen_at
        if other not in mind.directory.people_in(other):
            return None
        named = [place for note in mind[Claims].about(other) for place in mind.directory.places_in(note.own)]
        seen = [mind[Surroundings].places[seen_at]] if seen_at else []
        here = mind[Surroundings].here
        return next(
            (each for each in (*seen, *named[::-1]) if not each.barred and each.address != here), None
        )
