"""A resident's errands: those set for them, their own wishes, and supplies for their gatherings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from agents.core.appointment import Appointment
from agents.core.clock import HOUR, MINUTE, spoken_day, spoken_hour
from agents.core.errand import Errand, Note, Progress, Undertaking
from agents.core.intentions import Thought
from agents.core.percepts import Percept, Suggestion
from agents.core.questions import REACTION, Choose
from agents.core.verbs import Economy
from agents.core.wares import Goods
from agents.errands.beliefs import Beliefs
from agents.errands.briefing import goal
from agents.errands.wishes import Wish, wish_in
from agents.language.grammar import i_as_name
from agents.mind import Due, Faculty, News, Secrets, Surroundings
from agents.mind.judging import odds
from agents.planning.appointments import Appointments
from agents.prompts import errands as prompts
from agents.prompts import hypotheses

SUPPLIES_OFFERED = 8  # the nearest in meaning
RULED_OUT = -3.0  # the judge's log odds that goods are to be got
AMOUNTS = (1, 2, 4)
SHOPPING_TIME, IN_HAND = 3 * HOUR, 15 * MINUTE  # before a gathering: from when, and by when, to get supplies
_HOSTING = re.compile(r"\b(host|hold|throw|organi[sz]|party|picnic|feast|barbecue)", re.I)


@dataclass
class Agenda(Faculty):
    name = "agenda"
    waiting: list[Undertaking] = field(default_factory=list)  # all that have not ended
    wishes: list[tuple[int, Wish]] = field(default_factory=list)  # with their memories, until they are judged
    failed: set[int] = field(default_factory=set)  # memories of errands
    notes: list[Note] = field(default_factory=list)  # of methods, without their search trees
    provided: set[int] = field(default_factory=set)  # memories of gatherings whose supplies are settled

    @property
    def economy(self) -> Economy:
        assert self.mind.settings.economy, "there are errands only in a town with goods"
        return self.mind.settings.economy

    def perceive(self, percept: Percept) -> None:
        mind = self.mind
        if not (isinstance(percept, Suggestion) and mind.settings.economy):
            return
        memory, text = percept.memory, percept.text
        wish = wish_in(
            text, memory.created, mind.persona.name, self.economy.wares, mind.marks, mind.directory
        )
        if wish and wish.errand.by > mind.now:
            mind[Surroundings].learn_those_in(text)
            self.wishes.append((memory.id, wish))
            percept.text = wish.before

    def thinking_due(self) -> Iterator[Due]:
        if self.wishes:
            yield Due("wishes", self._weigh_wishes(), pressing=True)
        settings = self.mind.settings
        for each in self.mind[Appointments].accepted() if settings.economy and settings.planning else ():
            if not each.teller and each.memory not in self.provided and _HOSTING.search(each.what):
                yield Due("provide", self._provide_for(each), pressing=True)

    def take_on(self, errand: Errand, sources: Sequence[int] = (), leaves: int | None = None) -> Undertaking:
        text = goal(errand, errand.wants, self.economy.wares)
        deadline = f"{spoken_hour(errand.by)} {spoken_day(errand.by - 1, 0)}".replace("12 am", "midnight")
        memory = self.mind.remember(f"I have to {text} by {deadline}.", "plan", sources)
        self.waiting.append(undertaking := Undertaking(errand, text, memory.id, errand.wants, leaves=leaves))
        self.mind.journal.undertook(undertaking)
        return undertaking

    def relies_on(self) -> Iterable[int | None]:
        return (each.memory for each in self.waiting)

    def set_departure(self, undertaking: Undertaking, time: int) -> None:
        undertaking.leaves = time

    def set_missing(self, undertaking: Undertaking, missing: Goods) -> None:
        if missing != undertaking.missing:
            undertaking.missing = missing
            if missing:
                self.mark(undertaking, "begun")

    def mark(self, undertaking: Undertaking, standing: Progress) -> None:
        undertaking.standing = standing
        if standing in ("done", "failed"):
            self.waiting.remove(undertaking)
        if standing == "failed":
            self.failed.add(undertaking.memory)
        self.mind.journal.undertook(undertaking)

    def keep_note(self, note: Note) -> None:
        self.notes.append(note)
        self.mind.journal.noted(note)

    def mark_provided(self, memory: int) -> None:
        self.provided.add(memory)

    def _weigh_wishes(self) -> Thought[None]:
        """Goods may be named only to be ruled out, as in "Buy eggs, not milk"."""
        mind = self.mind
        while self.wishes:
            memory, wish = self.wishes[0]
            text, wanted = i_as_name(wish.words, mind.persona.first), {}
            for item, count in wish.errand.wants.items():
                goods = self.economy.wares.plurals[item]
                if (yield from odds(mind, text, hypotheses.MUST_GET, goods=goods)) > RULED_OUT:
                    wanted[item] = count
            yield from mind[Secrets].weigh(memory, mind[News].narrated(mind.stream[memory]))
            del self.wishes[0]
            if wanted:
                self.take_on(replace(wish.errand, wants=wanted), [memory])

    def _provide_for(self, gathering: Appointment) -> Thought[None]:
        yield from self._choose_supplies(gathering)
        self.mark_provided(gathering.memory)

    def _choose_supplies(self, gathering: Appointment) -> Thought[None]:
        """Decides what to buy for it, if anything, unless the memory of it has already said."""
        mind, plurals, by = self.mind, self.economy.wares.plurals, gathering.start - IN_HAND
        sold = {plurals[item]: item for store in mind[Beliefs].stores.values() for item in store.prices}
        settled = any(gathering.memory in mind.stream[each.memory].sources for each in self.waiting)
        if settled or not sold or by <= mind.now:
            return
        fits = dict(zip(sold, mind.similarity.to_each(gathering.what, list(sold)), strict=True))
        offered = sorted(sold, key=lambda name: -fits[name])[:SUPPLIES_OFFERED]
        occasion = i_as_name(gathering.what, mind.persona.first)
        prompt = mind.book.fill(prompts.SUPPLIES, occasion=occasion, options=", ".join(offered))
        chosen = yield Choose(prompts.SUPPLIES.name, prompt, (*offered, "nothing"), REACTION, temperature=0)
        if chosen not in sold:
            return
        prompt = mind.book.fill(prompts.AMOUNT, occasion=occasion, item=chosen)
        count = yield Choose(prompts.SUPPLIES.name, prompt, tuple(map(str, AMOUNTS)), REACTION)
        errand = Errand({sold[chosen]: int(count or 1)}, max(mind.now, by - SHOPPING_TIME), by)
        self.take_on(errand, [gathering.memory])
