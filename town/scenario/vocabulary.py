"""The names that a scenario's expressions may use, for checking them before a run."""

from collections.abc import Collection
from functools import cached_property

from town.scenario import expressions
from town.scenario.schema import Scenario
from town.scenario.scope import EVERYWHERE, FUNCTIONS, OF_A_PLACE, OF_A_RESIDENT

SUBJECTS = {"world": (), "residents": ("me", "place"), "places": ("place",)}  # what each owner makes known


class Vocabulary:
    """In each method, `given` are the names that the occasion adds, such as "me". All raise ValueError."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._state = scenario, scenario.state
        self._words = {word for each in scenario.state.values() for word in each.values}

    @cached_property
    def _members(self) -> set[str]:
        attributes = {key.casefold() for each in self._scenario.residents for key in each.attributes}
        own = (name for name, each in self._state.items() if each.of != "world")
        chosen = (
            "who",
            "action",
            "text",
            *(name for each in self._scenario.actions for name in each.arguments),
        )
        return {*OF_A_RESIDENT, *OF_A_PLACE, *attributes, *own, *chosen}

    def check(self, expression: str, given: Collection[str]) -> None:
        if expression.casefold() not in self._words:
            values = (name for name, each in self._state.items() if {*SUBJECTS[each.of]} <= {*given})
            expressions.check(
                expression, {*EVERYWHERE, *given, *values, *self._words}, self._members, FUNCTIONS
            )

    def check_text(self, text: str, given: Collection[str]) -> None:
        for expression in expressions.blanks(text):
            self.check(expression, given)
