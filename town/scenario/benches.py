"""What a scenario may say about experiments and machines, and how each behaves. See docs/investigating.md."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from agents.core.text import as_sentence
from agents.institutions.repair import RepairStep, with_needs
from town.errors import nearest
from town.scenario.affairs import MOST, Key, Short
from town.scenario.expressions import number_in
from town.scenario.fields import WITH_COMMAS, Name, Problem, Strict, Time

KEPT_EACH_LEVEL = 0.8  # of a recipe's score, for each level that a setting is off its best
MOST_STEPS = 200

Sentence = Annotated[Short, AfterValidator(as_sentence)]
Keys = Annotated[list[Key], WITH_COMMAS, Field(max_length=MOST)]


def _with_plain_parts(given: Any) -> Any:
    """A name with nothing after it is a part that is sound and needs nothing."""
    return {key: value or {} for key, value in given.items()} if isinstance(given, dict) else given


class BenchSpec(Strict):
    name: Short
    """Such as: the rye loaf."""
    by: Name
    """The resident who does the work."""
    at: Name
    """A thing on the map."""
    start: Time | None = None
    until: Time | None = None


class SettingSpec(Strict):
    levels: Annotated[Keys, Field(min_length=2)]
    """From the least to the most."""
    usual: Key
    best: Key
    """Nobody in town knows it."""
    too_little: Sentence | None = None
    """What is noticed of a batch with less than the best."""
    too_much: Sentence | None = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        for level in (each for n, each in enumerate(self.levels) if each in self.levels[:n]):
            raise ValueError(f"the level '{level}' is given twice.")
        amounts = [*map(number_in, self.levels)]
        if not any(isinstance(each, str) for each in amounts):
            if amounts != sorted(amounts):
                raise ValueError("give the levels from the least to the most.")
            spelled = dict(zip(amounts, self.levels, strict=True))  # 1 is 1.0
            self.usual, self.best = (spelled.get(number_in(each), each) for each in (self.usual, self.best))
        for level in (each for each in (self.usual, self.best) if each not in self.levels):
            raise ValueError(f"there is no level called '{level}'. There are {', '.join(self.levels)}.")
        for key, end in (("too_little", self.levels[0]), ("too_much", self.levels[-1])):
            if self.best != end and not getattr(self, key):
                raise ValueError(f"give '{key}', which is what is noticed of a batch at {end}.")
        return self


class ExperimentSpec(BenchSpec):
    settings: Annotated[dict[Key, SettingSpec], Field(min_length=1, max_length=MOST)]
    tries: Annotated[int, Field(ge=1, le=MOST_STEPS)] = 8
    """Batches, after one that is made as usual."""
    minutes: Annotated[int, Field(ge=1, le=1440)] = 20
    """For each batch."""

    def tasted(self, recipe: Mapping[str, str]) -> tuple[int, str]:
        """Its score out of 100, and what is noticed of the setting that is furthest off."""
        off = [
            (s.levels.index(recipe[name]) - s.levels.index(s.best), s) for name, s in self.settings.items()
        ]
        levels, worst = max(off, key=lambda each: abs(each[0]))
        remark = worst.too_much if levels > 0 else worst.too_little if levels else ""
        return round(100 * KEPT_EACH_LEVEL ** sum(abs(each) for each, _ in off)), remark or ""


class PartSpec(Strict):
    needs: Keys = []
    """Parts without which it does not work."""
    fault: Sentence | None = None
    """What an inspection shows, if it is broken."""
    fix: Keys = []
    """The repair that mends it, or several, of which any will do."""
    after: Key | None = None
    """It is sound until this other part has been worked on."""
    hidden: bool = False
    """Running the machine does not show whether it works."""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if bool(self.fault) != bool(self.fix) or (self.after and not self.fault):
            raise ValueError("a broken part has both a 'fault' and a 'fix'.")
        return self


class MachineSpec(BenchSpec):
    complaint: Sentence
    parts: Annotated[
        dict[Key, PartSpec],
        BeforeValidator(_with_plain_parts, dict[Key, PartSpec | None]),
        Field(min_length=1, max_length=MOST),
    ]
    repairs: Annotated[Keys, Field(min_length=1)] = ["clean", "oil", "replace", "tighten"]
    """What can be done to a part."""
    steps: Annotated[int, Field(ge=1, le=MOST_STEPS)] = 12
    """Inspections, repairs and test runs, at most."""
    minutes: Annotated[int, Field(ge=1, le=1440)] = 5
    """For each step."""

    def problems(self) -> Iterator[Problem]:
        """In how its parts are linked."""
        wrong = [each for name in self.parts for each in self._wrong_with(name)]
        yield from wrong
        try:
            TopologicalSorter(self.needs).prepare()
        except CycleError as error:
            circle = error.args[1]
            yield (
                ("parts", circle[0], "needs"),
                f"these parts need each other in a circle: {', '.join(circle)}.",
            )
        if not (wrong or self.broken([])):
            yield ("parts",), "nothing is wrong with it. Give a part a 'fault' and a 'fix'."

    def _wrong_with(self, name: str) -> Iterator[Problem]:
        part = self.parts[name]
        for key, kind, given, known in (
            ("needs", "part", part.needs, [*self.parts]),
            ("after", "part", [part.after], [*self.parts]),
            ("fix", "repair", part.fix, self.repairs),
        ):
            for each in (each for each in given if each is not None and each not in known):
                yield ("parts", name, key), f"there is no {kind} called '{each}'. {nearest(each, known)}"
        if part.after == name:
            yield ("parts", name, "after"), "this must be another part."

    @property
    def fewest_steps(self) -> int:
        """Each fault must be found by an inspection, and then repaired."""
        return 2 * len(self.broken([]))

    @property
    def needs(self) -> dict[str, list[str]]:
        return {name: part.needs for name, part in self.parts.items()}

    @property
    def shown(self) -> list[str]:
        """The parts that can be seen to work or not when it is run: the last of each chain."""
        open_ = [name for name, part in self.parts.items() if not part.hidden]
        inner = with_needs(self.needs, (each for name in open_ for each in self.parts[name].needs))
        return [name for name in open_ if name not in inner]

    def broken(self, repairs: Sequence[RepairStep]) -> dict[str, list[str]]:
        """The parts that are broken after those repairs, each with the repairs that would mend it.

        Repairing a part that is sound spoils it for good.
        """
        faults = {name: part.fix for name, part in self.parts.items() if part.fault and not part.after}
        touched = set[str]()
        for name, how in ((each.part, each.how) for each in repairs):
            if name not in faults:
                faults[name] = []
            elif how in faults[name]:
                del faults[name]
            upset = {n: p.fix for n, p in self.parts.items() if p.after == name and name not in touched}
            faults, touched = upset | faults, touched | {name}
        return faults

    def working(self, repairs: Sequence[RepairStep]) -> set[str]:
        broken, needs = self.broken(repairs), self.needs
        return {name for name in self.parts if with_needs(needs, [name]).isdisjoint(broken)}

    def checks(self, repairs: Sequence[RepairStep]) -> tuple[list[bool], list[bool]]:
        """Whether each part works now: those that must be fixed, and those that must be kept."""
        before, now = self.working([]), self.working(repairs)
        return [n in now for n in self.parts if n not in before], [
            n in now for n in self.parts if n in before
        ]
