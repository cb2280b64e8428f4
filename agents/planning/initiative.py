"""Takes up a scenario's own actions when the routine allows, and tries things that no rule covers."""

from dataclasses import dataclass, field

from agents.core.clock import HOUR, MINUTE
from agents.core.intentions import Attempt, Consider, Do, Go, Outcome, Perform, Thought
from agents.core.offers import Choice, Offer
from agents.core.percepts import View
from agents.core.places import building_of
from agents.core.questions import AT_ONCE, REACTION, Choose, Write
from agents.language.grammar import as_activity
from agents.mind import Cue, Faculty, Proposal, Timetable, Urgency, context_for
from agents.planning.choosing import as_phrase, choose
from agents.planning.day import DayPlanning
from agents.planning.washing import Washing
from agents.prompts import actions as prompts

BETWEEN_ATTEMPTS = 3 * HOUR
LONGEST_WAY = HOUR  # to an action's place, with whatever holds them up
ATTEMPT_TOKENS = 24
ATTEMPT_CUE = "what I want, and what troubles me"


@dataclass
class Undertaken:
    offer: Offer
    choice: Choice
    since: int
    until: int | None = None  # once they are at its place


@dataclass
class Initiative(Faculty):
    name = "initiative"
    considered: dict[str, int] = field(default_factory=dict)  # when, by action
    attempted: int | None = None
    under_way: Undertaken | None = None

    def propose(self, view: View, look_again: int) -> Proposal | None:
        mind = self.mind
        if not (mind.settings.actions or (mind.settings.attempts and mind.detail.free_hand)):
            return None
        block = mind[Timetable].current
        if not block or block.reason not in ("routine", "goal") or mind[Washing].under_way:
            if self.under_way and not mind[Washing].under_way:
                self._give_up(self.under_way)
            return None
        return Proposal(
            Urgency.ERRAND - 1, self._go_on(self.under_way) if self.under_way else self._look_for(view)
        )

    def _look_for(self, view: View) -> Thought[bool]:
        mind, free = self.mind, self.mind[DayPlanning].is_free(self.mind.now)
        if not view.place:
            return False
        due = [
            name
            for name, pause in mind.settings.actions.items()
            if not mind.within(pause, self.considered.get(name))
        ]
        offers: list[Offer] = (yield Consider(tuple(due))) if due else []
        here = building_of(view.place)
        if offers := [each for each in offers if free or building_of(each.place or here) == here]:
            choice = yield from choose(mind, offers, "" if offers[1:] else offers[0].asks, may_pass=True)
            self.considered |= {each.name: mind.now for each in offers}
            if choice:
                offer = next(each for each in offers if each.name == choice.name)
                self.under_way = Undertaken(offer, choice, mind.now)
            return True
        may_try = mind.settings.attempts and mind.detail.free_hand and mind[DayPlanning].is_off_duty(mind.now)
        return (
            (yield from self._attempt(view))
            if may_try and not mind.within(BETWEEN_ATTEMPTS, self.attempted)
            else False
        )

    def _go_on(self, work: Undertaken) -> Thought[bool]:
        mind, offer = self.mind, work.offer
        if offer.place and work.until is None:
            outcome = yield Go(offer.place, offer.thing, work.since + LONGEST_WAY)
            if outcome is not Outcome.DONE:
                if outcome is not Outcome.INTERRUPTED or mind.now >= work.since + LONGEST_WAY:
                    self._give_up(work)
                return True
        work.until = work.until or mind.now + offer.minutes * MINUTE
        doing = work.choice.text if mind.book.foreign else as_activity(work.choice.text)
        if mind.now >= work.until or (yield Do(doing, doing, work.until)) is Outcome.DONE:
            self.under_way = None
            yield Perform(work.choice)
        return True

    def _give_up(self, work: Undertaken) -> None:
        self.under_way = None
        self.mind.remember(self.mind.book.note("could-not", action=work.choice.text), "observation")

    def _attempt(self, view: View) -> Thought[bool]:
        mind = self.mind
        names = [each.name for each in view.people] + [each.name for each in view.things]
        around = ", ".join(names) or mind.book.phrase(prompts.NOTHING)
        known = context_for(mind, Cue("attempt", talk=(), subject=ATTEMPT_CUE))
        whether, what = (
            mind.book.fill(each, context=known.text, around=around)
            for each in (prompts.TEMPTED, prompts.ATTEMPT)
        )
        tempted = (yield Choose("attempt", whether, ("Yes", "No"), AT_ONCE)) == "Yes"
        most = mind.book.room_for(ATTEMPT_TOKENS)
        tried = tempted and (yield Write("attempt", what, what, as_phrase, most, REACTION, ("\n", ".", ",")))
        self.attempted = mind.now
        if tried:
            yield Attempt(tried)
        return True
