"""Something that a resident learns can send them somewhere, though it names no hour."""

from dataclasses import dataclass, field

from agents.cognition.regard import believes
from agents.core.clock import DAY, midnight
from agents.core.intentions import Thought
from agents.core.percepts import Claim, Mention
from agents.core.persona import first_name
from agents.core.places import Place, building_of
from agents.core.questions import AT_ONCE, Choose
from agents.language.dates import day_in
from agents.mind import Claims, Cue, Faculty, News, Surroundings, Ties, Timetable, context_for
from agents.mind.grounds import Grounds, grounds_for
from agents.mind.judging import decide, forecasts, odds, settled_by, shows
from agents.planning.appeal import appeals
from agents.planning.changes import is_direct
from agents.planning.trips import Trips
from agents.prompts import daily as prompts
from agents.prompts import hypotheses
from agents.prompts.forecasts import GOES, GOES_HOME, SEES_TO_IT, Forecast

CANDIDATES = 3  # places that one claim names, or that its grounds do
GUESSED = 2  # and the nearest in meaning, where it names none
OFFERED = 10  # to a model with a free hand
# The forecaster's chances
NAMED, UNNAMED = 0.5, 0.6  # from which they go to a place
UNBIDDEN = 0.8  # the same for an old memory, or for news that is only passed on
AT_HAND = 0.8  # and for a task where they are
AS_GOOD = 0.25  # within which two places would both do
NO_NEED = 0.2  # below which a trip is called off
NEEDED = 2.5  # the judge's log odds that they must go
DEAR = 0.35  # the goodwill for which they look for someone who is said to be there


@dataclass
class Destinations(Faculty):
    name = "destinations"
    acted_on: set[int] = field(default_factory=set)  # memories, which are no reason to go again

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        claim = matter if isinstance(matter, Claim) else matter.claim
        if claim is None or not self._is_live(claim):
            return
        named = self._open_to_them(self.mind.directory.places_in(claim.text))
        if isinstance(matter, Claim):
            yield from self._weigh(claim, named)
        elif named and claim.teller not in (None, matter.other) and claim.memory.id not in self.acted_on:
            yield from self._go_to_their_aid(matter, claim, named[0])

    def _weigh(self, claim: Claim, named: list[Place]) -> Thought[None]:
        mind, direct = self.mind, is_direct(self.mind, claim)
        if direct:
            yield from self._reconsider(claim)
        here = building_of(mind[Surroundings].here or "")
        shut_out = any(each.building != here for each in mind.directory.places_in(claim.text))
        if not named and (shut_out or not direct):
            return
        sender = claim.teller if direct else None
        besides = [claim.memory.id, *self.acted_on, *mind[Claims].spent]
        grounds = grounds_for(mind, "go", claim.text, self._dear_one(claim) or sender, besides)
        place = yield from self._likeliest(claim, grounds, named)
        place = place or (yield from self._stated(claim, named))
        if place:
            yield from self._go(claim, place, grounds)
        elif direct and mind.detail.free_hand:
            yield from self._ask_where(claim)

    def _is_live(self, claim: Claim) -> bool:
        """An appointment has its own way, and so has an errand for goods."""
        mind, memory = self.mind, claim.memory
        fresh = mind.within(DAY, memory.created) and memory.id not in mind[News].withheld
        return fresh and mind.settings.planning and believes(mind, claim.teller)

    def _dear_one(self, claim: Claim) -> str | None:
        ties = self.mind[Ties]
        return next((each for each in self.mind.others_in(claim.text) if ties[each].goodwill >= DEAR), None)

    def _likeliest(self, claim: Claim, grounds: Grounds, named: list[Place]) -> Thought[Place | None]:
        """Of two places that would both do, they pick by their experience of each."""
        mind, text = self.mind, grounds.then(self.mind[Claims].note(claim).narrated)
        places = named or self._unnamed(claim, grounds, text)
        found = yield from forecasts(mind, text, *map(self._asked, places))
        least = UNBIDDEN if not is_direct(mind, claim) else NAMED if named else UNNAMED
        chances = {
            place: each.entails
            for place, each in zip(places, found, strict=True)
            if each.entails >= (AT_HAND if self._asked(place)[0] is SEES_TO_IT else least)
        }
        good = [place for place, chance in chances.items() if chance >= max(chances.values()) - AS_GOOD]
        appeal = (yield from appeals(mind, good, claim.memory.id)) if good[1:] else [0.0]
        return max(good, key=lambda place: (appeal[good.index(place)], chances[place]), default=None)

    def _go_to_their_aid(self, mention: Mention, claim: Claim, place: Place) -> Thought[None]:
        mind, tie, other = self.mind, self.mind[Ties][mention.other], first_name(mention.other)
        if tie.goodwill >= DEAR and (
            yield from shows(mind, mention.narrated, hypotheses.IN_TROUBLE, other=other)
        ):
            yield from self._go(claim, place, Grounds((), mention.other, (tie.cause or tie.words,)))

    def _stated(self, claim: Claim, named: list[Place]) -> Thought[Place | None]:
        """The forecaster can miss a need of their own that is said outright."""
        mind, text = self.mind, self.mind[Claims].note(claim).narrated
        for place in [] if claim.teller else named:
            need = yield from odds(mind, text, hypotheses.MUST_GO, place=place.building)
            if need > NEEDED and (yield from shows(mind, text, hypotheses.HAS_REASON, place=place.building)):
                return place
        return None

    def _unnamed(self, claim: Claim, grounds: Grounds, text: str) -> list[Place]:
        mind, surroundings = self.mind, self.mind[Surroundings]
        implied = [p for each in grounds.notes if each.memory for p in mind.directory.places_in(each.own)]
        on_their_way = any(
            each.not_before <= mind.now for each in mind[Trips].waiting
        )  # it may be about that
        away = self._open_to_them(implied) or self._open_to_them(
            [] if on_their_way else self._nearest(text), GUESSED
        )
        home = self._open_to_them([surroundings.places[mind.persona.home]])
        block, today = (
            mind[Timetable].current,
            (day_in(mind.marks.note(claim.text), mind.now) or 0) <= mind.now,
        )
        at_once = today and block and block.reason == "routine"  # or they would come back here for it
        here = [surroundings.places[surroundings.here]] if surroundings.here and at_once else []
        return [*{each.building: each for each in (*away, *home, *here)}.values()]

    def _asked(self, place: Place) -> tuple[Forecast, dict[str, str]]:
        mind = self.mind
        if place.building == building_of(mind[Surroundings].here or ""):
            return SEES_TO_IT, {}
        return GOES_HOME if mind.name_of(place.address) == "home" else GOES, {"place": place.building}

    def _go(self, claim: Claim, place: Place, grounds: Grounds) -> Thought[None]:
        mind, text = self.mind, self.mind[Claims].note(claim).narrated
        cue = Cue("go", notes=[text], subject=claim.text)
        if (yield from decide(mind, cue, mind.name_of(place.address), settled_by(text, *grounds.reasons))):
            day, dear = day_in(mind.marks.note(claim.text), claim.memory.created) or 0, self._dear_one(claim)
            doing = f"looking for {first_name(dear)}" if dear and claim.teller else ""
            self.acted_on.add(claim.memory.id)
            mind[Trips].add(claim.memory.id, place, doing, day if day > midnight(mind.now) else 0)

    def _reconsider(self, claim: Claim) -> Thought[None]:
        """What they were going to do may have been done."""
        mind, claims = self.mind, self.mind[Claims]
        for trip in [
            each for each in mind[Trips].waiting if each.memory in claims.known and not each.arrived
        ]:
            before = claims.note(claims.known[trip.memory or 0]).narrated
            asked = self._asked(mind[Surroundings].places[trip.place])
            (alone,) = yield from forecasts(mind, before, asked)
            (since,) = yield from forecasts(mind, f"{before} {claims.note(claim).narrated}", asked)
            if since.entails < NO_NEED < NAMED < alone.entails:
                mind[Trips].call_off(trip)

    def _ask_where(self, claim: Claim) -> Thought[None]:
        """A capable model may see what the judge does not."""
        mind, text = self.mind, self.mind[Claims].note(claim).narrated
        home = mind[Surroundings].places[mind.persona.home]
        offered = self._open_to_them([home, *self._nearest(claim.text)], OFFERED)
        places = {mind.name_of(each.address): each for each in offered}
        options = (prompts.NOWHERE, *places)
        known = context_for(mind, Cue("go", claim.teller or "", notes=[text], subject=claim.text))
        prompt = mind.book.fill(prompts.WHERE_NOW, context=known.text, options="; ".join(options))
        chosen = yield Choose(prompts.WHERE_NOW.name, prompt, options, AT_ONCE, temperature=0)
        if chosen in places:
            mind[Trips].add(claim.memory.id, places[chosen], "")

    def _nearest(self, text: str) -> list[Place]:
        """The public places, by how near they are in meaning."""
        places = reversed(self.mind[Surroundings].places.values())
        public = {each.building: each for each in places if not (each.private or each.bathroom)}
        fits = zip(self.mind.similarity.to_each(text, [*public]) if public else (), public, strict=True)
        return [public[name] for _, name in sorted(fits, reverse=True)]

    def _open_to_them(self, places: list[Place], most: int = CANDIDATES) -> list[Place]:
        mind, day = self.mind, self.mind[Timetable]
        diverted = {each.instead.building for each in day.diversions if each.instead}
        here = building_of(mind[Surroundings].here or "")
        distinct = {each.building: each for each in places if not each.barred}
        return [
            place
            for name, place in distinct.items()
            if name != here and name not in diverted and not day.diversion_from(mind.now, mind.now + 1, name)
        ][:most]
