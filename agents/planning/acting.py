"""Follows the plan, a step at a time. It is what a resident does when nothing else is proposed."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from agents.cognition.habits import Habits
from agents.core.clock import MINUTE
from agents.core.intentions import Do, Go, Outcome, SetState, Thought
from agents.core.percepts import Begun, View
from agents.core.places import building_of
from agents.core.plan import Entry
from agents.language.grammar import as_my_own, i_as_name
from agents.mind import Cue, Faculty, Proposal, Secrets, Section, Surroundings, Timetable, Urgency
from agents.planning.appearances import Appearances
from agents.planning.appointments import Appointments
from agents.planning.breakdown import Breakdown
from agents.planning.day import DayPlanning
from agents.planning.placing import is_nap, located
from agents.planning.trips import Trips
from agents.planning.washing import WAITING, Washing
from agents.prompts import daily as prompts

AT_THE_DOOR = 3 * MINUTE  # between tries
MUSING = 10 * MINUTE  # with nothing planned yet; the plan's arrival cuts it short


@dataclass
class Acting(Faculty):
    name = "acting"
    subtask: Entry | None = None  # the one last begun
    steps: list[Entry] = field(default_factory=list)  # its steps, as last recorded

    def propose(self, view: View, look_again: int) -> Proposal:
        urgency = Urgency.WASHING if self.mind[Washing].under_way else Urgency.PLAN
        return Proposal(urgency, self._follow_plan(view, look_again))

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        if cue.talk is None:
            return
        mind, name, here = self.mind, self.mind.persona.first, self.mind[Surroundings].here
        if goal := self.heading_for():
            yield Section.NOW, f"{name} is on the way {'home' if goal == 'home' else f'to {goal}'}."
        elif self.subtask and here:
            doing = f"{name} is {mind[Appearances].outward(self.subtask)} at {mind.name_of(here)}."
            if gathering := mind[Appointments].gathering_at(here):
                what = i_as_name(gathering.what, name)
                doing = mind.book.phrase(prompts.AT_GATHERING, what=what, doing=doing)
            yield Section.NOW, doing

    def heading_for(self) -> str | None:
        """The name of the place that the plan calls for, if they are not there."""
        block = self.mind[Timetable].current
        if block is None or building_of(block.place) == building_of(self.mind[Surroundings].here or ""):
            return None
        return self.mind.name_of(block.place)

    def _follow_plan(self, view: View, look_again: int) -> Thought[bool]:
        """Until the step ends, something happens, or it is time to look again."""
        if (planned := self.mind[Breakdown].current()) is None:
            yield Do("thinking about the day", "", self.mind.now + MUSING)
            return True
        (block, subtask, _), washing = planned, self.mind[Washing]
        washing.review(*planned)
        if turn := washing.turn_to_try(view):
            yield from self._wash(block, subtask, turn, look_again)
        elif (step := washing.other_step(*planned)).text == WAITING and not washing.under_way:
            yield Do(WAITING, WAITING, min(step.end, look_again))  # where they are, by the door
        else:
            yield from self._do(block, subtask, step, view, look_again)
        return True

    def _do(self, block: Entry, subtask: Entry, step: Entry, view: View, look_again: int) -> Thought[None]:
        mind, set_out = self.mind, self.mind.now
        outcome = yield Go(step.place, step.thing, block.end)
        if outcome is Outcome.DONE and mind.now == set_out:  # after a walk, they look around first
            self._begin(block, subtask)
            asleep, urgent = step.reason == "sleep" or is_nap(mind, step), block.reason == "reaction"
            until = step.end if urgent else min(step.end, look_again)
            outcome = yield Do(step.text, mind[Appearances].outward(step), until, asleep, not urgent)
            for thing in view.things if outcome is Outcome.DONE and urgent else ():
                if (thing.place, thing.name) == (step.place, step.thing):
                    yield SetState(thing.place, thing.name, thing.usual)
        if outcome is Outcome.OCCUPIED:
            yield Do(WAITING, WAITING, step.end)
        elif outcome not in (Outcome.DONE, Outcome.INTERRUPTED):
            mind[Washing].give_up()
            if block.reason == "routine":
                yield from mind[DayPlanning].go_elsewhere(block, outcome)
            elif block.reason == "intention" and mind[Timetable].trips:
                mind[Trips].end()
            elif block.reason in ("need", "goal"):
                why = f"{building_of(block.place)} was {outcome.value}"
                mind[Timetable].set("needs" if block.reason == "need" else "steps", None, why)
            elif not mind[Appointments].abandon(block.place, outcome):  # the host may be on the way
                yield Do("waiting to get in", "waiting to get in", mind.now + AT_THE_DOOR)

    def _wash(self, block: Entry, subtask: Entry, step: Entry, look_again: int) -> Thought[None]:
        """Whoever finds the bathroom occupied is still owed their turn."""
        mind, set_out = self.mind, self.mind.now
        outcome = yield Go(step.place, step.thing, block.end, alone=True)
        if outcome is Outcome.DONE and mind.now == set_out:
            if subtask.start <= step.start:
                self._begin(block, subtask)
            until = min(mind[Washing].begin_turn(), block.end, look_again)
            yield Do(step.text, mind[Appearances].outward(step), until)
        elif outcome not in (Outcome.DONE, Outcome.INTERRUPTED, Outcome.OCCUPIED):
            mind[Washing].give_up(for_a_while=True)

    def _begin(self, block: Entry, subtask: Entry) -> None:
        """Records the lower levels of the plan as they come into force, and remembers starting a subtask."""
        mind, breakdown = self.mind, self.mind[Breakdown]
        if not block.is_whole:
            if breakdown.lacks_subtasks(block):
                return
            steps = [located(mind, subtask, step) for step in breakdown.steps_of(subtask)]
            if steps != self.steps:
                self.steps = steps
                mind.journal.planned("parts", block.text, breakdown.subtasks_of(block))
                mind.journal.planned("steps", subtask.text, steps)
        same = self.subtask is subtask or (
            self.subtask and replace(self.subtask, start=subtask.start, end=subtask.end) == subtask
        )
        if not same and block.reason != "sleep":
            where = "" if mind.name_of(subtask.place) in subtask.text else mind.at(subtask.place)
            text = mind.book.note("doing", doing=as_my_own(mind.book.activity(subtask.text)), where=where)
            doing = mind.remember(text, "observation")
            if mind[Appearances].outward(subtask) != subtask.text:
                mind[Secrets].keep_private(doing.id)
            if block.reason == "reaction":
                mind[Habits].note_surprise(doing)
        self.subtask = subtask
        if not same:
            mind.notice(Begun(subtask))
