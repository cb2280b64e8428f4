"""An organisation's roles and procedure, as plain records."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from agents.core.places import Place
from agents.core.verbs import Store
from agents.institutions.formulas import names_in, worked_out

Entries = Mapping[str, str]  # of documents, by field


@dataclass(frozen=True)
class Field:
    """It is chosen, worked out, or counted in the step's store."""

    name: str
    ask: str = ""
    choices: Mapping[str, int] = field(default_factory=dict)  # each with what it is worth in a formula
    first: str | None = None  # what the first draft says
    formula: str = ""
    count: str = ""  # an item


@dataclass(frozen=True)
class DocumentCheck:
    rule: str
    otherwise: str  # what is said if it fails


@dataclass(frozen=True)
class ProcedureStep:
    document: str
    author: str
    needs: tuple[str, ...] = ()
    fields: tuple[Field, ...] = ()
    checks: tuple[DocumentCheck, ...] = ()
    checker: str | None = None  # with none, the author
    get: Mapping[str, str] = field(default_factory=dict)  # a formula for each item
    store: Store | None = None
    announce: str = ""


@dataclass(frozen=True)
class Procedure:
    name: str
    steps: tuple[ProcedureStep, ...]
    start: int
    end: int
    places: tuple[Place, ...]  # that its members are told of
    board: str | None = None  # a thing's address
    meetings: tuple[tuple[Place, int, int], ...] = ()

    @property
    def fields(self) -> dict[str, Field]:
        return {each.name: each for step in self.steps for each in step.fields}

    def worth(self, formula: str, entries: Entries) -> int:
        chosen = {name: each.choices for name, each in self.fields.items() if each.choices}
        numbers = {
            name: chosen[name][text] if name in chosen else int(text) for name, text in entries.items()
        }
        return worked_out(formula, numbers)

    def failed_checks(self, step: ProcedureStep, entries: Entries) -> list[DocumentCheck]:
        return [check for check in step.checks if not self.worth(check.rule, entries)]

    def behind(self, formula: str) -> set[str]:
        """The fields that it depends on."""
        names = names_in(formula)
        return {
            *names,
            *(each for name in names if (f := self.fields[name].formula) for each in self.behind(f)),
        }

    def readers(self, step: ProcedureStep) -> list[str]:
        """Whoever writes or checks a document that needs this one."""
        later = (each for each in self.steps if step.document in each.needs)
        return list(dict.fromkeys(name for each in later for name in (each.author, each.checker) if name))
