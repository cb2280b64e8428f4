"""A mechanic's side of repairing a machine: the complaint, the diagram, and what they have seen of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol, cast

from agents.core.dealings import Dealing
from agents.core.intentions import Thought
from agents.core.text import series
from agents.institutions.bench import Bench, BenchWork
from agents.mind import Mind
from agents.prompts import benches as prompts


@dataclass(frozen=True)
class RepairStep:
    act: Literal["inspect", "repair", "run"]
    part: str = ""
    how: str = ""


class RepairMethod(Protocol):
    def repair(self, job: "Repairing") -> Thought[RepairStep | None]:
        """The next step, or None if no step is worth taking."""


def with_needs(needs: Mapping[str, Iterable[str]], parts: Iterable[str]) -> set[str]:
    """Those parts, and all that they cannot work without."""
    found, waiting = set[str](), [*parts]
    while waiting:
        if (part := waiting.pop()) not in found:
            found.add(part)
            waiting += needs[part]
    return found


def repairs_in(dealings: Iterable[Dealing]) -> list[RepairStep]:
    done = (each for each in dealings if each.kind == "result" and each["act"] == "repair")
    return [RepairStep("repair", each["part"], each["how"]) for each in done]


class Repairing(BenchWork):
    """A result has the parts that were seen `working` and `failing`, and any `fault` that was found."""

    def __init__(
        self,
        mind: Mind,
        bench: Bench,
        complaint: str,
        needs: Mapping[str, list[str]],
        repairs: list[str],
        method: RepairMethod,
    ) -> None:
        """`method` serves a resident who has none of their own."""
        super().__init__(mind, bench, mind.book.phrase(prompts.REPAIRING, machine=bench.name))
        self.complaint, self.needs, self.repairs = complaint, needs, repairs
        self._method = cast(RepairMethod, own.hooks) if (own := mind.method_with("repair")) else method

    @property
    def repairs_done(self) -> list[RepairStep]:
        return repairs_in(self.results)

    @property
    def lately(self) -> list[Dealing]:
        """The results since the last repair, which may have upset anything."""
        last = max((n for n, each in enumerate(self.results) if each["act"] == "repair"), default=-1)
        return self.results[last + 1 :]

    def working(self) -> set[str]:
        return with_needs(self.needs, (part for each in self.lately for part in each["working"]))

    def failing(self) -> list[str]:
        return [*dict.fromkeys(part for each in self.lately for part in each["failing"])]

    def next_step(self) -> Thought[bool]:
        if not self.results:
            text = self.phrase(prompts.COMPLAINT, machine=self.matter, complaint=self.complaint)
            self.mind.remember(text, "observation")
        if len(self.results) >= self.bench.steps or not (step := (yield from self._method.repair(self))):
            return False
        doing = self.phrase(prompts.REPAIR_STEPS[step.act], machine=self.matter, part=step.part, how=step.how)
        self.begin_step(doing, **vars(step))
        return True

    def learn(self, dealing: Dealing) -> None:
        if (dealing.matter, dealing.kind) == (self.matter, "result") and dealing["fault"]:
            found = self.phrase(prompts.FOUND, machine=self.matter, **dealing.terms)
            self.mind.remember(found, "observation")

    def conclusion(self) -> str:
        """They claim only what they have seen."""
        parts = series(dict.fromkeys(f"the {each.part}" for each in self.repairs_done))
        if self.failing() or len(self.lately) == len(self.results):
            sound = self.working() and not self.failing()
            return self.phrase(prompts.NOTHING_WRONG if sound else prompts.NOT_REPAIRED, machine=self.matter)
        tested = any(each["act"] == "run" for each in self.lately)
        return self.phrase(prompts.REPAIRED if tested else prompts.UNTESTED, machine=self.matter, parts=parts)
