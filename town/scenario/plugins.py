"""The parts that each mind is made of: entry points that a scenario names, and objects from Python."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from importlib.metadata import EntryPoint, entry_points, version
from typing import Any

import numpy as np

from agents.errands.task import Task
from agents.methods import BUNDLED
from agents.methods.own_task import OwnTask
from agents.mind.plugins import blaming
from agents.mind.settings import AFFAIR_HOOKS, HOOKS, SOLE_HOOKS, Method, is_ours
from memory.scoring import Candidates, Column, Scorer
from town.errors import BadInput, nearest
from town.scenario.audience import EVERYONE
from town.scenario.fields import Location, Problem
from town.scenario.functions import OBJECT, RULES, Functions
from town.scenario.functions import ROLE as RULE
from town.scenario.names import cast_names
from town.scenario.schema import MindParts, Scenario

METHOD, USUAL = "method", "usual"
# For each role, the Python methods of which a part must have one. Only of methods may a mind have several.
ROLES = {
    "scorer": ("score",),
    "rater": ("rate",),
    "planner": ("plan",),
    "reflector": ("reflect",),
    METHOD: HOOKS,
}
# In a town with goods. docs/methods.md gives the evidence.
USUAL_ADVISERS, USUAL_PLANNER = ("reflexion", "react"), "tree-of-thoughts"
USUAL_CALLS = 20  # for a method that gives no `calls` of its own

Objects = Mapping[str, Mapping[str, object]]  # by resident, and then by role
Row = tuple[str, str, str, str]  # of the table `parts`: resident, role, name and origin


def installed(role: str, name: str) -> EntryPoint:
    """Loads nothing. Raises ValueError."""
    found = {point.name: point for point in entry_points(group=f"generative_town.{role}s")}
    if role == METHOD:
        found = {key.casefold(): point for key, point in found.items()}
        found |= {key: EntryPoint(key, f"{c.__module__}:{c.__name__}", METHOD) for key, c in BUNDLED.items()}
    if name not in found:
        offer = nearest(name, [*found, USUAL], listed=len(found) + 1)
        raise ValueError(f"no installed package has a {role} called '{name}'. {offer}")
    return found[name]


def missing(scenario: Scenario) -> Iterator[Problem]:
    """The parts that it names and that are not installed, or do not go together."""
    minds = [(("residents", i, "mind"), each.mind) for i, each in enumerate(scenario.residents)]
    named: dict[tuple[str, str], Location] = {}
    for where, mind in [*reversed(minds), (("mind",), scenario.mind)]:
        for role in ROLES:
            key = (*where, "methods" if role == METHOD else role)
            named |= {(role, name): key for name in _named(mind, role) or () if name != USUAL}
        if clash := _clash([(name, BUNDLED.get(name)) for name in mind.methods or ()]):
            yield where, clash
    for (role, name), place in named.items():
        try:
            installed(role, name)
        except ValueError as error:
            yield place, str(error)


def _named(mind: MindParts, role: str) -> list[str] | None:
    return mind.methods if role == METHOD else (name := getattr(mind, role)) and [name]


def _clash(methods: Sequence[tuple[str, object]]) -> str | None:
    names = [name for name, _ in methods]
    for name in (name for name in names if names.count(name) > 1):
        return f"'{name}' is given twice."
    for hook in SOLE_HOOKS:
        if (rivals := [name for name, part in methods if _has(part, hook)])[1:]:
            return f"'{rivals[0]}' and '{rivals[1]}' both say how to {hook}, so a resident can have only one."
    return None


def _has(part: object, hook: str) -> bool:
    return callable(getattr(_class_of(part) if isinstance(part, partial) else part, hook, None))


def for_each(scenario: Scenario, given: Objects) -> Objects:
    """The objects as a user gives them, by everyone's full name."""
    if not (isinstance(given, Mapping) and all(isinstance(parts, Mapping) for parts in given.values())):
        raise BadInput("""parts: give them like {"all": {"rater": ...}, "Ann": {"planner": ...}}.""")
    each: dict[str, dict[str, object]] = {resident.name: {} for resident in scenario.residents}
    cast = cast_names(scenario)
    for name, parts in sorted(given.items(), key=lambda pair: pair[0] not in EVERYONE):
        if name == RULES:
            continue
        check_objects({role: part for role, part in parts.items() if part != USUAL})
        try:
            for resident in each if name in EVERYONE else [cast.find(str(name))]:
                each[resident] |= parts
        except ValueError as error:
            raise BadInput(f"parts: {error}") from None
    return each | (
        {RULES: {str(name).casefold(): part for name, part in given[RULES].items()}} if RULES in given else {}
    )


def check_objects(parts: Mapping[str, object]) -> None:
    for role, part in parts.items():
        if role not in ROLES:
            raise BadInput(f"parts: there is no part called '{role}'. {nearest(role, ROLES)}")
        if not (any(_has(part, hook) for hook in ROLES[role]) or is_ours(_class_of(part))):
            called = " or ".join(map(repr, ROLES[role]))
            raise BadInput(f"parts: a {role} needs a method called {called}, and {part!r} has none.")


def part_rows(scenario: Scenario, objects: Objects, *, goods: bool) -> Iterator[Row]:
    """One for each method, and each other part that is not the usual one. `goods`: the town has some."""
    origins: dict[tuple[str, str], str] = {}
    for resident in scenario.residents:
        given = objects.get(resident.name, {})
        for role in ROLES:
            if role in given:
                yield from object_rows(resident.name, {role: given[role]} if given[role] != USUAL else {})
                continue
            named = (_named(mind, role) for mind in (resident.mind, scenario.mind))
            names = next((each for each in named if each is not None), [USUAL])
            if goods and role == METHOD and (USUAL in names or _only_for_affairs(names)):
                names = [*dict.fromkeys((*names, *_usual_beside(names)))]
            for name in (name for name in names if name != USUAL):
                origins[role, name] = origins.get((role, name)) or _origin(role, name)
                yield resident.name, role, name, origins[role, name]


def _usual_beside(names: list[str]) -> list[str]:
    """The usual planner gives way to any method that may plan, choose or pursue, as an installed one may."""
    others = (BUNDLED.get(name) for name in names if name != USUAL)
    led = any(
        each is None or any(_has(each, hook) for hook in ("plan", "choose", "pursue")) for each in others
    )
    return [*USUAL_ADVISERS, *[USUAL_PLANNER] * (not led)]


def _only_for_affairs(names: list[str]) -> bool:
    """Those say nothing about errands, and so take the place of no usual method."""
    return bool(names) and all(any(_has(BUNDLED.get(name), hook) for hook in AFFAIR_HOOKS) for name in names)


def _origin(role: str, name: str) -> str:
    package = installed(role, name).dist
    return f"{package.name} {package.version}" if package else f"generative-town {version('generative-town')}"


def object_rows(resident: str, parts: Mapping[str, object]) -> list[Row]:
    return [(resident, role, _class_name(part), OBJECT) for role, part in parts.items()]


class Plugins:
    """Makes the parts that a run records."""

    def __init__(self, recorded: list[Row], objects: Objects) -> None:
        self._parts: defaultdict[tuple[str, str], list[tuple[str, object]]] = defaultdict(list)
        self._instances: list[object] = []
        origins = {name: origin for _, role, name, origin in recorded if role == RULE}
        self.functions = Functions(origins, objects.get(RULES, {}))
        self.add(objects, (each for each in recorded if each[1] != RULE))
        by_object = {(resident, role) for resident, role, _, origin in recorded if origin == OBJECT}
        for resident, parts in ((name, parts) for name, parts in objects.items() if name != RULES):
            for role in (r for r, part in parts.items() if part != USUAL and (resident, r) not in by_object):
                raise BadInput(
                    f"parts: the {role} of {resident} was no Python object, and a run keeps its parts."
                )

    def add(self, objects: Objects, rows: Iterable[Row]) -> None:
        loaded: dict[tuple[str, str], object] = {}
        for resident, role, name, origin in rows:
            if origin != OBJECT:
                part = loaded[role, name] = loaded.get((role, name)) or _loaded(role, name)
            elif (part := objects.get(resident, {}).get(role)) is None:
                raise BadInput(
                    f"The {role} of {resident} was a Python object, {name}, and a run file holds no code. "
                    "Give it again from Python, in `parts`."
                )
            elif _class_of(part).__name__ != name.rpartition(".")[2]:
                raise BadInput(f"parts: the {role} of {resident} was a {name}, and a run keeps its parts.")
            self._parts[resident, role].append((name.rpartition(".")[2] if origin == OBJECT else name, part))
            if role == METHOD and (clash := _clash(self._parts[resident, role])):
                raise BadInput(f"The methods of {resident}: {clash}")

    def parts(self, resident: str) -> dict[str, Any]:
        roles = ("rater", "planner", "reflector")
        return {role: part for role in roles for _, part in self._made(resident, role)}

    def scorer(self, resident: str) -> Scorer | None:
        return next((_CheckedScorer(part, resident) for _, part in self._made(resident, "scorer")), None)

    def methods(self, resident: str, calls: int | None) -> tuple[Method, ...]:
        """`calls` is in place of each method's own budget."""
        made = self._made(resident, METHOD)
        with blaming(METHOD, resident):
            budgets = (
                int(getattr(part, "calls", USUAL_CALLS)) if calls is None else calls for _, part in made
            )
            return tuple(
                Method(name, hooks, budget, OwnTask if is_ours(type(hooks)) else Task)
                for (name, hooks), budget in zip(made, budgets, strict=True)
            )

    def hold_state(self) -> bool:
        """Whether any part that has been made keeps something of its own, which no checkpoint can save."""
        return any(isinstance(each, Sized) or object.__getstate__(each) for each in self._instances)

    def _made(self, resident: str, role: str) -> list[tuple[str, Any]]:
        """A class, or a `partial` of one, gives each resident an instance of their own."""
        with blaming(role, resident):
            parts = self._parts.get((resident, role), [])
            made = [(name, part() if isinstance(part, type | partial) else part) for name, part in parts]
        self._instances += [part for _, part in made]
        return made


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
