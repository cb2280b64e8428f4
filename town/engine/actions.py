"""Offers a scenario's own actions to residents, and carries out what they choose."""

import math
from collections.abc import Iterable

from agents.core.offers import Argument, Choice, Offer
from agents.core.places import building_of
from agents.core.text import as_sentence
from agents.core.verbs import Action, Verb
from agents.mind import News, Ties
from town.engine.effects import Effects
from town.engine.failures import blamed_on
from town.engine.occurrences import action_done
from town.engine.stage import Stage
from town.engine.trade import Trade
from town.engine.values import Values
from town.scenario.expressions import LARGEST, number_in, written
from town.scenario.rules import MOST_OPTIONS, ActionSpec, ArgumentSpec
from town.scenario.scope import Holder, Scope


class Actions:
    def __init__(self, stage: Stage, trade: Trade | None, values: Values, effects: Effects) -> None:
        self._stage, self._trade, self._values, self._effects = stage, trade, values, effects
        self._specs = {each.name: (n, each) for n, each in enumerate(stage.setting.scenario.actions)}

    def offers(self, resident: str, names: Iterable[str], *, anywhere: bool = False) -> list[Offer]:
        """With `anywhere`, neither an action's place nor a person's being out of sight is a hindrance."""
        return [offer for name in names if (offer := self._offer(resident, name, anywhere))]

    def perform(self, resident: str, choice: Choice) -> None:
        self.conclude(resident, choice, self.take_effect(resident, choice), hidden=False)

    def take_effect(self, resident: str, choice: Choice) -> bool:
        """What was open to them when they chose it may no longer be."""
        number, spec = self._specs[choice.name]
        with blamed_on(self._stage, "actions", number, "if"):
            if not self._is_open(resident, spec):
                return False
        verb, place = self._verb(spec), self._stage.world.place_of(resident)
        if self._trade and verb and self._trade.handle(resident, Action(choice.text, verb, place), None):
            return False
        scope = self._scope(resident, choice)
        self._effects.carry_out(spec.do, scope, ("actions", number))
        self._stage.happen(action_done(resident, spec.name, choice.text, arguments=scope.given))
        return True

    def conclude(self, resident: str, choice: Choice, done: bool, *, hidden: bool) -> None:
        """They remember how it turned out."""
        (number, spec), stage, body = self._specs[choice.name], self._stage, self._stage.bodies[resident]
        mind = body.mind
        with blamed_on(stage, "actions", number, "result"):
            text = self._scope(resident, choice).filled(spec.result) if done else ""
        text = as_sentence(text or mind.book.note("chose" if done else "could-not", action=choice.text))
        memory = mind.remember(text, "observation")
        if done and not hidden:
            mind[News].keep(memory, text)
        arguments = {name: number_in(each) for name, each in choice.arguments.items()}
        stage.record_choice(resident, choice.name, arguments, choice.text, done=done, hidden=hidden)
        stage.story.event(stage.clock.now, "choose", resident, stage.world.place_of(resident), text)

    def given(self, choice: Choice) -> dict[str, object]:
        """Its arguments, as an expression has them."""
        kinds = {name: each.kind for name, each in self._specs[choice.name][1].arguments.items()}
        return {
            name: Holder(self._values, each)
            if kinds[name] == "person"
            else each
            if kinds[name] == "text"
            else number_in(each)
            for name, each in choice.arguments.items()
        }

    def _scope(self, resident: str, choice: Choice) -> Scope:
        return self._values.scope(f"action {choice.name}", resident, **self.given(choice))

    def _is_open(self, resident: str, spec: ActionSpec) -> bool:
        return bool(self._values.scope(f"offer {spec.name}", resident).value_of(spec.condition))

    def _offer(self, resident: str, name: str, anywhere: bool) -> Offer | None:
        (number, spec), atlas = self._specs[name], self._stage.world.atlas
        scope, verb = self._values.scope(f"offer {name}", resident), self._verb(spec)
        with blamed_on(self._stage, "actions", number):
            if not self._is_open(resident, spec) or (
                self._trade and verb and self._trade.lacks(resident, verb)
            ):
                return None
            arguments = [
                self._argument(resident, key, each, scope, anywhere) for key, each in spec.arguments.items()
            ]
            asks = scope.filled(spec.asks)
        if not all(each.options or each.kind == "text" for each in arguments):
            return None
        place = thing = None
        if spec.at and not anywhere:
            room, _, thing = spec.at.rpartition(":") if spec.at.count(":") == 2 else (spec.at, "", "")
            place = atlas.rooms_of(room)[0].address
            if building_of(place) == building_of(here := self._stage.world.place_of(resident)) == room:
                place = here
        return Offer(name, spec.says, tuple(arguments), asks, place, thing or None, spec.minutes)

    def _argument(
        self, resident: str, name: str, spec: ArgumentSpec, scope: Scope, anywhere: bool
    ) -> Argument:
        stage = self._stage
        if spec.kind == "person":
            ties = stage.bodies[resident].mind[Ties].people
            near = self._values.present() if anywhere else stage.world.in_sight(resident)
            people = sorted(each for each in near if each != resident and each in stage.bodies)
            scope.random.shuffle(people)
            people.sort(key=lambda each: -abs(ties[each].goodwill) if each in ties else 0)
            return Argument(name, "person", tuple(people[:MOST_OPTIONS]))
        if spec.high:
            return Argument(
                name, "number", _steps(*(scope.value_of(each) for each in (spec.low, spec.high, spec.step)))
            )
        numbers = [number for each in spec.options if not isinstance(number := number_in(each), str)]
        if spec.options and len(numbers) == len(spec.options):
            return Argument(name, "number", tuple(sorted(spec.options, key=float)))
        return Argument(name, spec.kind, tuple(spec.options))

    def _verb(self, spec: ActionSpec) -> Verb | None:
        if not (self._trade and (spec.tools or spec.uses or spec.makes)):
            return None
        tools, uses, makes = map(self._trade.economy.wares.spelt, (spec.tools, spec.uses, spec.makes))
        return Verb(spec.name, spec.says, tools=tools, uses=uses, makes=makes)


def _steps(low: object, high: object, step: object) -> tuple[str, ...]:
    """A long range is offered in larger steps, and always with its last value."""
    if not (
        isinstance(low, int | float)
        and isinstance(high, int | float)
        and isinstance(step, int | float)
        and step > 0
        and abs(high - low) / step < LARGEST
    ):
        raise ValueError("a range goes from one number to another, by a step above 0.")
    last = math.floor((high - low) / step + 1e-9)
    stride = max(1, math.ceil(last / (MOST_OPTIONS - 1)))
    return (
        tuple(dict.fromkeys(written(low + n * step) for n in (*range(0, last, stride), last)))
        if last >= 0
        else ()
    )
