"""Taking turns in a bathroom.

A step of washing becomes a turn, which is owed until it has been had, even if its time in the plan has gone
by. While the bathroom is taken, and once the turn is over, the resident gets on with the other steps.
"""

from dataclasses import dataclass, field, replace

from agents.core.clock import HOUR, MINUTE
from agents.core.percepts import View
from agents.core.places import building_of
from agents.core.plan import IDLING, Entry
from agents.mind import Faculty, Surroundings, Timetable
from agents.planning.breakdown import Breakdown
from agents.planning.placing import located, places_to_wash, seated, use_of

LONGEST_VISIT = 20 * MINUTE  # after which nothing more is begun in there
STAYS_FRESH = 3 * HOUR  # before the same step is done again
LATEST = 30 * MINUTE  # that waiting may make someone for bed, or for their next place
WAITING = "waiting for the bathroom"


@dataclass
class WashingTurn:
    """A step of washing that is owed or under way."""

    step: Entry
    entered: int | None = None  # when this visit to the bathroom began
    ends: int | None = None  # None until it has begun

    def holds_up(self, block: Entry) -> bool:
        return block.reason == "sleep" or building_of(block.place) != building_of(self.step.place)


@dataclass
class Washing(Faculty):
    name = "washing"
    turn: WashingTurn | None = None
    washed: dict[str, int] = field(default_factory=dict)  # when each step of washing was last begun

    @property
    def under_way(self) -> bool:
        """From the start of a turn until they are out of the bathroom, unless they have business there."""
        if self.turn and self.turn.ends is not None:
            return True
        around = self.mind[Surroundings]
        if not (around.here and around.places[around.here].bathroom):
            return False
        block = self.mind[Timetable].current
        return block is not None and block.place != around.here

    def review(self, block: Entry, subtask: Entry, step: Entry) -> None:
        """Ends a turn that is over or has to be given up, and takes up the next that the plan calls for."""
        mind, here, entered = self.mind, self.mind[Surroundings].here, None
        if (turn := self.turn) and turn.ends is not None and mind.now >= turn.ends:
            self.turn, entered = None, turn.entered
        elif turn and self._must_give_up(turn, block):
            self.turn = None
        if (
            self.turn
            or block.reason != "routine"
            or block.is_whole
            or building_of(here or "") != building_of(block.place)
        ):
            return
        for each in self._steps_from(subtask, step):
            if not places_to_wash(mind, each):
                return
            if entered is not None and not mind.within(LONGEST_VISIT, entered):
                self.washed[each.text] = mind.now
            if not mind.within(STAYS_FRESH, self.washed.get(each.text)):
                self.turn = WashingTurn(each, entered)
                return

    def turn_to_try(self, view: View) -> Entry | None:
        """The turn that is owed, in a bathroom that is not known to be taken."""
        if self.turn is None:
            return None
        free = [spot for spot in places_to_wash(self.mind, self.turn.step) if spot.place not in view.queues]
        spot = min(free, key=lambda spot: spot.place != view.place, default=None)
        return replace(self.turn.step, place=spot.place, thing=spot.thing) if spot else None

    def begin_turn(self) -> int:
        """Returns when it ends. After an interruption it goes on."""
        turn, now = self.turn, self.mind.now
        use = turn and use_of(self.mind, turn.step.text)
        assert turn and use
        if turn.ends is None:
            turn.ends, self.washed[turn.step.text] = now + use.turn, now
            turn.entered = now if turn.entered is None else turn.entered
        return turn.ends

    def give_up(self, *, for_a_while: bool = False) -> None:
        if self.turn and for_a_while:
            self.washed[self.turn.step.text] = self.mind.now
        self.turn = None

    def other_step(self, block: Entry, subtask: Entry, step: Entry) -> Entry:
        """What to do outside the bathroom, and where: this step, or else the next one that is not washing."""
        mind, turn = self.mind, self.turn
        if turn and turn.holds_up(block):
            return seated(mind, replace(turn.step, text=WAITING, end=min(block.end, block.start + LATEST)))
        if block.is_whole:
            return step
        for other in self._steps_from(subtask, step):
            if not places_to_wash(mind, other):
                return located(mind, subtask, step if other is step else replace(step, text=other.text))
        return seated(mind, replace(step, text=WAITING if turn else IDLING))

    def _steps_from(self, subtask: Entry, step: Entry) -> list[Entry]:
        """The subtask's steps, from this one round to the one before."""
        steps = self.mind[Breakdown].steps_of(subtask)
        first = steps.index(step)
        return steps[first:] + steps[:first]

    def _must_give_up(self, turn: WashingTurn, block: Entry) -> bool:
        mind, here = self.mind, self.mind[Surroundings].here
        gone = here is not None and building_of(here) != building_of(turn.step.place)
        late = turn.ends is None and turn.holds_up(block) and mind.now >= block.start + LATEST
        return gone or late or block.reason not in ("routine", "sleep") or not places_to_wash(mind, turn.step)
