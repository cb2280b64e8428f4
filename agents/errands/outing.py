"""An errand's place in a resident's day: when it begins, the walking and handling, and how it ends."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from agents.cognition.habits import Habits
from agents.core.clock import MINUTE
from agents.core.errand import Undertaking
from agents.core.intentions import Do, Go, Handle, Outcome, Thought
from agents.core.percepts import View
from agents.core.places import building_of
from agents.core.plan import Entry
from agents.core.verbs import Action
from agents.errands.agenda import Agenda
from agents.errands.attempt import Attempt
from agents.errands.beliefs import Beliefs
from agents.errands.briefing import told, why_not
from agents.errands.effects import Failure
from agents.errands.pursuit import Pursuit
from agents.errands.situation import LATE, Step
from agents.language.grammar import as_activity
from agents.mind import Faculty, News, Proposal, Surroundings, Timetable, Urgency
from agents.planning.day import DayPlanning
from agents.planning.washing import WAITING


@dataclass
class Outings(Faculty):
    """The thinking is left off at each action, so that the resident can look about and be interrupted.

    That thinking cannot be saved, so after a checkpoint it begins again from the steps taken so far.
    """

    name = "outings"
    attempt: Attempt | None = None

    def __post_init__(self) -> None:
        self._thinking: Generator[Any, Any, None] | None = None

    def propose(self, view: View, look_again: int) -> Proposal | None:
        return Proposal(Urgency.ERRAND, self._go_on()) if self.mind.settings.economy else None

    def free_until(self, time: int) -> int:
        """That time, or the earlier one at which an errand needs the resident."""
        if self._due():
            return self.mind.now
        starts = (each.leaves or each.errand.start for each in self.mind[Agenda].waiting)
        return min([time, *(each for each in starts if each > self.mind.now)])

    def _go_on(self) -> Thought[bool]:
        """Takes an errand a little further, if it is time for one."""
        mind, attempt = self.mind, self.attempt
        if (due := self._due()) is None:
            return False
        pursuit = Pursuit(mind, due, attempt or Attempt(due.memory, mind.now))
        if due.leaves is None:
            mind[Agenda].set_departure(due, (yield from pursuit.departure()))
        elif attempt is None:
            self._begin(pursuit)
        elif attempt.action:
            yield from self._try(pursuit, attempt.action)
        elif mind.now < attempt.busy_until:
            doing = as_activity(attempt.steps[-1].action.text)
            yield Do(doing, doing, attempt.busy_until)
        else:
            yield from self._think(pursuit)
        return True

    def _due(self) -> Undertaking | None:
        """An errand gives way to sleep, appointments and emergencies."""
        block, waiting = self.mind[Timetable].current, self.mind[Agenda].waiting
        if block is None or block.reason not in ("routine", "errand"):
            return None
        if self.attempt:
            return next(each for each in waiting if each.memory == self.attempt.errand)
        ready = (each for each in waiting if (each.leaves or each.errand.start) <= self.mind.now)
        return min(ready, key=lambda each: each.errand.by, default=None)

    def _begin(self, pursuit: Pursuit) -> None:
        errand, self.attempt = pursuit.undertaking.errand, pursuit.attempt
        if errand.person and errand.place and errand.place != self.mind[Surroundings].here:
            self.mind[Beliefs].locate(errand.person, errand.place)
        self.mind[Agenda].mark(pursuit.undertaking, "begun")

    def _think(self, pursuit: Pursuit) -> Thought[None]:
        """Goes on from the last step, as far as the next action or the end."""
        mind, answer = self.mind, pursuit.attempt.steps[-1] if self._thinking else None
        self._thinking = self._thinking or pursuit.carry_out()
        try:
            while not isinstance(wanted := self._thinking.send(answer), Action):
                answer = yield wanted
        except StopIteration:
            self._end(pursuit)
            yield from pursuit.look_back()
            return
        pursuit.attempt.action, end = (
            wanted,
            min(pursuit.undertaking.errand.by, mind[DayPlanning].bedtime or 0),
        )
        block = Entry(mind.now, max(end, mind.now), as_activity(wanted.text), wanted.place, None, "errand")
        mind[Timetable].set("errands", block, "an errand")

    def _try(self, pursuit: Pursuit, action: Action) -> Thought[None]:
        mind, set_out, by = self.mind, self.mind.now, pursuit.undertaking.errand.by
        building, hours = building_of(action.place), mind[Surroundings].places[action.place].hours
        if mind.now + action.verb.minutes * MINUTE > by:
            self._conclude(pursuit, Step(action, LATE))
        elif hours and mind.now < (opens := hours.opening(mind.now)) < by:
            yield Do(f"waiting for {building} to open", "waiting", self._no_later_than(opens))
        elif (outcome := (yield Go(action.place, action.thing, self._no_later_than(by)))) is Outcome.OCCUPIED:
            yield Do(WAITING, WAITING, self._no_later_than(by))
        elif outcome not in (Outcome.DONE, Outcome.INTERRUPTED):
            pursuit.attempt.refused.add(action.place)
            self._conclude(pursuit, Step(action, Failure(outcome.value, f"{building} is {outcome.value}")))
        elif outcome is Outcome.DONE and mind.now == set_out:  # after a walk, they look around first
            yield from self._handle(pursuit, action)

    def _handle(self, pursuit: Pursuit, action: Action) -> Thought[None]:
        hoped = pursuit.situation().hoping(action)
        if (failure := (yield Handle(action))) is Outcome.INTERRUPTED:
            return
        if failure is None:
            self.mind[Agenda].set_missing(pursuit.undertaking, hoped.missing)
        elif failure.kind == Outcome.CLOSED.value:
            pursuit.attempt.refused.add(action.place)
        pursuit.attempt.busy_until = self.mind.now + (0 if failure else action.verb.minutes * MINUTE)
        self._conclude(pursuit, Step(action, failure))

    def _no_later_than(self, time: int) -> int:
        """Or sooner, when something else may have to come first."""
        block = self.mind[Timetable].current
        return min(time, block.end if block else self.mind.now + MINUTE)

    def _conclude(self, pursuit: Pursuit, step: Step) -> None:
        mind, pursuit.attempt.action = self.mind, None
        pursuit.attempt.steps.append(step)
        pursuit.note("failure" if step.failure else "step", told(step))
        if not step.failure:
            return
        memory = mind.remember(told(step), "observation", [pursuit.undertaking.memory])
        mind[Habits].note_surprise(memory)
        known = pursuit.situation().outlook
        store, item = known.stores.get(step.action.address), step.action.item
        if step.failure.kind == "gone" and store and item and item in store.prices:
            mind[News].keep(
                memory, f"{building_of(store.place)} ran out of {known.economy.wares.plurals[item]}."
            )

    def _end(self, pursuit: Pursuit) -> None:
        mind, undertaking = self.mind, pursuit.undertaking
        self.attempt = self._thinking = None
        mind[Agenda].mark(undertaking, "failed" if undertaking.missing else "done")
        text = f"I managed to {undertaking.text}."
        if undertaking.missing:
            text = f"I could not {undertaking.text}, as {why_not(pursuit.situation())}."
        pursuit.note("outcome", text)
        mind.remember(text, "observation", [undertaking.memory])
        mind[Timetable].set(
            "errands", None, f"an errand has {'failed' if undertaking.missing else 'been done'}"
        )
