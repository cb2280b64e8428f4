"""The names that a scenario's expressions may use, for checking them before a run."""

import ast
from collections.abc import Callable, Collection
from functools import cached_property

from town.errors import nearest
from town.scenario import expressions
from town.scenario.schema import Scenario

CONSTANTS = {"true": True, "false": False, "yes": True, "no": False}
EVERYWHERE = ("residents", "places", "day", "hour", "hours_passed", "weekday", *CONSTANTS)
OF_A_RESIDENT = ("name", "id", "age", "home", "work", "place", "asleep", "doing", "mood", "coins")
OF_A_PLACE = ("name", "people")
OBSERVED = ("place", "asleep", "doing", "mood", "people")  # of those, what only a running town has
FUNCTIONS = (
    *("min", "max", "sum", "mean", "spread", "count", "len", "any", "all", "abs", "round", "floor", "ceil"),
    *("sqrt", "exp", "log", "chance", "uniform", "normal", "pick", "named", "holds"),
)
SUBJECTS = {"world": (), "residents": ("me", "place"), "places": ("place",)}  # what each owner makes known


class Vocabulary:
    """In each method, `given` are the names that the occasion adds, such as "me". All raise ValueError.

    `find` refuses a name that no resident or building has. `recorded` is for what is measured after a run.
    """

    def __init__(
        self, scenario: Scenario, find: Callable[[str], object] = str, *, recorded: bool = False
    ) -> None:
        self._scenario, self._state, self._find, self._recorded = scenario, scenario.state, find, recorded
        self._words = {word for each in scenario.state.values() for word in each.values}

    @cached_property
    def _members(self) -> set[str]:
        attributes = {key.casefold() for each in self._scenario.residents for key in each.attributes}
        own = (name for name, each in self._state.items() if each.of != "world")
        chosen = (name for each in self._scenario.actions for name in each.arguments)
        return {*OF_A_RESIDENT, *OF_A_PLACE, *attributes, *own, "who", "action", "text", *chosen}

    def check(self, expression: str, given: Collection[str], not_yet: Collection[str] = ()) -> None:
        """`not_yet` are values that have no start at that point."""
        if expression.casefold() in self._words:
            return
        values = (name for name, each in self._state.items() if {*SUBJECTS[each.of]} <= {*given})
        expressions.check(expression, {*EVERYWHERE, *given, *values, *self._words}, self._members, FUNCTIONS)
        for node in ast.walk(expressions.parsed(expression)):
            if (name := _name(node)) in not_yet:
                raise ValueError(f"'{name}' has no value yet. List it before this one.")
            if self._recorded and name in OBSERVED:
                raise ValueError(
                    f"'{name}' is known only while the town runs. Have a rule keep it in a value."
                )
            self._check_constants(node)

    def check_text(self, text: str, given: Collection[str]) -> None:
        for expression in expressions.blanks(text):
            self.check(expression, given)

    def _check_constants(self, node: ast.AST) -> None:
        """For what could never be true, or always would be."""
        match node:
            case ast.Call(ast.Name("chance"), [ast.Constant(int(share) | float(share))]) if share > 1:
                raise ValueError(f"a chance is from 0 to 1. For {share:g}%, write {share / 100:g}.")
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [ast.Constant(str(word))]):
                values = self._state[name].values if (name := _name(left)) in self._state else []
                if values and word.casefold() not in values:
                    raise ValueError(f"{name} is never '{word}'. {nearest(word, values)}")
                if name in ("me", "place"):
                    self._find(word)


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
