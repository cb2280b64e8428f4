"""The parts that each mind is made of: entry points that a scenario names, and objects from Python."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import numpy as np

from agents.parts import Parts, blaming
from memory.scoring import Candidates, Column, Scorer
from town.errors import BadInput, nearest
from town.scenario.events import EVERYONE
from town.scenario.references import Location, Problem, cast_names
from town.scenario.schema import Scenario

METHODS = {"scorer": "score", "rater": "rate", "planner": "plan", "reflector": "reflect"}  # by role
USUAL, OBJECT = "usual", "object"

Objects = Mapping[str, Mapping[str, object]]  # by resident, and then by role
Row = tuple[str, str, str, str]  # of the table `parts`: resident, role, name and origin


def installed(role: str, name: str) -> EntryPoint:
    """Loads nothing. Raises ValueError."""
    found = {point.name: point for point in entry_points(group=f"generative_town.{role}s")}
    if name not in found:
        raise ValueError(
            f"no installed package has a {role} called '{name}'. {nearest(name, [*found, USUAL])}"
        )
    return found[name]


def missing(scenario: Scenario) -> Iterator[Problem]:
    """The parts that it names and that are not installed."""
    minds = [(("residents", i, "mind"), each.mind) for i, each in enumerate(scenario.residents)]
    named: dict[tuple[str, str], Location] = {
        (role, name): (*where, role)
        for where, mind in [*reversed(minds), (("mind",), scenario.mind)]
        for role, name in mind
        if name not in (None, USUAL)
    }
    for (role, name), where in named.items():
        try:
            installed(role, name)
        except ValueError as error:
            yield where, str(error)


def for_each(scenario: Scenario, given: Objects) -> Objects:
    """The objects as a user gives them, by everyone's full name."""
    if not (isinstance(given, Mapping) and all(isinstance(parts, Mapping) for parts in given.values())):
        raise BadInput("""parts: give them like {"all": {"rater": ...}, "Ann": {"planner": ...}}.""")
    each: dict[str, dict[str, object]] = {resident.name: {} for resident in scenario.residents}
    cast = cast_names(scenario)
    for name, parts in sorted(given.items(), key=lambda pair: pair[0] not in EVERYONE):
        check_objects({role: part for role, part in parts.items() if part != USUAL})
        try:
            for resident in each if name in EVERYONE else [cast.find(str(name))]:
                each[resident] |= parts
        except ValueError as error:
            raise BadInput(f"parts: {error}") from None
    return each


def check_objects(parts: Mapping[str, object]) -> None:
    for role, part in parts.items():
        if role not in METHODS:
            raise BadInput(f"parts: there is no part called '{role}'. {nearest(role, METHODS)}")
        if not callable(getattr(_class_of(part) if isinstance(part, partial) else part, METHODS[role], None)):
            raise BadInput(f"parts: a {role} needs a method called '{METHODS[role]}', and {part!r} has none.")


def part_rows(scenario: Scenario, objects: Objects) -> Iterator[Row]:
    """One for each part that is not the usual one."""
    origins: dict[tuple[str, str], str] = {}
    for resident in scenario.residents:
        for role in METHODS:
            name = getattr(resident.mind, role) or getattr(scenario.mind, role) or USUAL
            if objects.get(resident.name, {}).get(role) == USUAL:
                continue
            if role in objects.get(resident.name, {}):
                yield from object_rows(resident.name, {role: objects[resident.name][role]})
            elif name != USUAL:
                if (role, name) not in origins:
                    package = installed(role, name).dist
                    origins[role, name] = f"{package.name} {package.version}" if package else ""
                yield resident.name, role, name, origins[role, name]


def object_rows(resident: str, parts: Mapping[str, object]) -> list[Row]:
    return [(resident, role, _class_name(part), OBJECT) for role, part in parts.items()]


class Kit:
    """Makes the parts that a run records."""

    def __init__(self, recorded: list[Row], objects: Objects) -> None:
        self._parts: dict[tuple[str, str], object] = {}
        loaded: dict[tuple[str, str], object] = {}
        for resident, role, name, origin in recorded:
            if origin != OBJECT:
                part = loaded[role, name] = loaded.get((role, name)) or _loaded(role, name)
            elif (part := objects.get(resident, {}).get(role)) is None:
                raise BadInput(
                    f"The {role} of {resident} was a Python object, {name}, and a run file holds no code. "
                    "Give it again from Python, in `parts`."
                )
            elif _class_of(part).__name__ != name.rpartition(".")[2]:
                raise BadInput(f"parts: the {role} of {resident} was a {name}, and a run keeps its parts.")
            self._parts[resident, role] = part
        by_object = {(resident, role) for resident, role, _, origin in recorded if origin == OBJECT}
        for resident, parts in objects.items():
            for role in (r for r, part in parts.items() if part != USUAL and (resident, r) not in by_object):
                raise BadInput(
                    f"parts: the {role} of {resident} was no Python object, and a run keeps its parts."
                )

    def parts(self, resident: str) -> Parts:
        return Parts(**{role: self._made(resident, role) for role in METHODS if role != "scorer"})

    def scorer(self, resident: str) -> Scorer | None:
        scorer = self._made(resident, "scorer")
        return None if scorer is None else _CheckedScorer(scorer, resident)

    def _made(self, resident: str, role: str) -> Any:
        """A class, or a `partial` of one, gives each resident an instance of their own."""
        part = self._parts.get((resident, role))
        with blaming(role, resident):
            return part() if isinstance(part, type | partial) else part


@dataclass(frozen=True)
class _CheckedScorer:
    scorer: Scorer
    resident: str

    def score(self, candidates: Candidates) -> Column:
        with blaming("scorer", self.resident):
            scores = np.asarray(self.scorer.score(candidates), np.float64)
            if scores.shape != (len(candidates.memories),) or not np.isfinite(scores).all():
                raise ValueError("it must give one finite number for each memory")
            return scores


def _loaded(role: str, name: str) -> object:
    try:
        part = installed(role, name).load()
    except Exception as error:
        raise BadInput(f"Cannot load the {role} '{name}': {error}") from error
    check_objects({role: part})
    return part


def _class_of(part: object) -> type:
    part = part.func if isinstance(part, partial) else part
    return part if isinstance(part, type) else type(part)


def _class_name(part: object) -> str:
    return f"{_class_of(part).__module__}.{_class_of(part).__qualname__}"
