"""Work that one resident does alone at a thing, a step at a time, and whose results only the world knows."""

from dataclasses import dataclass

from agents.core.dealings import Dealing
from agents.core.intentions import Do, Go, Operate, Outcome, Thought
from agents.core.places import Place
from agents.errands.outing import Outings
from agents.institutions.affair import TELLING, Affair
from agents.mind import Cue, Mind, News, Surroundings, Timetable, context_for
from agents.prompts import benches as prompts


@dataclass(frozen=True)
class Bench:
    name: str
    place: Place
    thing: str
    steps: int  # at most
    step_takes: int  # seconds
    start: int
    end: int


class BenchWork(Affair):
    """A step is first `begun`, which takes its time. The thing then gives its `result`."""

    def __init__(self, mind: Mind, bench: Bench, doing: str) -> None:
        """`doing` is what onlookers see."""
        super().__init__(mind, bench.name)
        self.bench, self._doing = bench, doing

    def next_step(self) -> Thought[bool]:
        """Begins one, unless there is none that is worth taking."""
        raise NotImplementedError

    def conclusion(self) -> str:
        """What they make of it all, in their own words."""
        raise NotImplementedError

    @property
    def results(self) -> list[Dealing]:
        return self.dealings("result")

    def begin_step(self, doing: str, /, **terms: object) -> None:
        self.resolve("begun", doing, doing=doing, **terms)

    def in_mind(self, subject: str) -> str:
        """What the resident recalls that bears on it."""
        return context_for(self.mind, Cue("bench", subject=subject)).text

    def attend(self) -> Thought[bool]:
        mind, bench, begun = self.mind, self.bench, self.dealings("begun")
        if mind.now < bench.start or self.dealings("finished"):
            return False
        under_way = begun[len(self.results) :]
        if mind.now >= bench.end:
            return self._finish()
        if (until := mind[Outings].free_until(bench.end)) <= mind.now:
            return False
        if bench.place.address not in mind[Surroundings].places:
            mind[Surroundings].learn(bench.place)
        if self.visit(bench.place.address, bench.thing, self._doing):
            return True
        block = mind[Timetable].current
        if not (block and block.text == self._doing and mind[Surroundings].here == block.place):
            return False
        set_out = mind.now
        if (outcome := (yield Go(block.place, bench.thing, block.end))) is not Outcome.DONE:
            return outcome is Outcome.INTERRUPTED
        if mind.now > set_out:  # after a walk, they look around first
            return True
        if under_way:
            yield from self._carry_on(under_way[0], min(block.end, until))
            return True
        return (yield from self.next_step()) or self._finish()

    def _carry_on(self, step: Dealing, until: int) -> Thought[None]:
        if self.mind.now < (due := step.time + self.bench.step_takes):
            yield Do(step["doing"], self._doing, min(due, until))
        else:
            yield Operate(step)

    def _finish(self) -> bool:
        mind = self.mind
        text = self.conclusion() if self.results else self.phrase(prompts.NEVER_BEGUN, doing=self._doing)
        self.resolve("finished", text)
        mind[News].keep(mind.remember(text, "observation", importance=TELLING), text)
        if any(each.text == self._doing for each in mind[Timetable].visits):
            mind[Timetable].set("visits", None, "the work is over")
        return True
