"""Checks the names and expressions in a scenario's state, rules, actions and feed."""

from collections.abc import Collection
from typing import Any

from agents.core.clock import seconds
from town.errors import nearest
from town.scenario import effects
from town.scenario.document import problems_of
from town.scenario.economy import verb_names
from town.scenario.event_references import resolve_event
from town.scenario.events import Event
from town.scenario.expressions import number_in
from town.scenario.media import KNOWN_IN_A_RANKING, RANKINGS
from town.scenario.names import Finder
from town.scenario.rules import KNOWN_ON, ActionSpec, RuleSpec
from town.scenario.state import ValueSpec
from town.scenario.times import next_time
from town.scenario.vocabulary import EVERYWHERE, OF_A_PLACE, OF_A_RESIDENT, SUBJECTS

TAKEN = {*EVERYWHERE, *OF_A_RESIDENT, *OF_A_PLACE, "me", "now", "town", "dice", "given", "random"}
TAKEN |= {*KNOWN_IN_A_RANKING, *(name for names in KNOWN_ON.values() for name in names)}


def resolve_rules(finder: Finder) -> None:
    scenario = finder.scenario
    for name, spec in scenario.state.items():
        with finder.within("state", name):
            _value(finder, name, spec)
    for i, action in enumerate(scenario.actions):
        with finder.within("actions", i):
            _action(finder, action)
    for i, rule in enumerate(scenario.rules):
        with finder.within("rules", i):
            _rule(finder, rule)
    if scenario.feed and scenario.feed.ranking.casefold() not in RANKINGS:
        with finder.within("feed", "ranking"):
            try:
                finder.vocabulary.check(scenario.feed.ranking, ("me", "place", *KNOWN_IN_A_RANKING))
            except ValueError as error:
                raise ValueError(f"{error} The usual rankings are {', '.join(RANKINGS)}.") from None


def _value(finder: Finder, name: str, spec: ValueSpec) -> None:
    given, state = SUBJECTS[spec.of], finder.scenario.state
    listed = (each for each in spec.values if each not in ("yes", "no", "true", "false"))
    for each in (each for each in (name, *listed) if each in TAKEN):
        finder.refuse(f"'{each}' has a meaning in expressions already. Pick another name.")
    if any(name in each.values for each in state.values()):
        finder.refuse(f"'{name}' is also one of a state's 'values'. Pick another name.")
    later = [*state][[*state].index(name) :]
    with finder.within("start"):
        finder.vocabulary.check(spec.start, given, later)
        if isinstance(number := number_in(spec.start), int | float) and spec.kept(number) != number:
            raise ValueError("this is outside its 'min' and 'max'.")
    starts, spec.start_for = spec.start_for, {}
    for holder, start in starts.items():
        with finder.within("start_for", holder):
            if spec.of == "world":
                raise ValueError("this is a value of the world. Give 'of: residents' or 'of: places'.")
            finder.vocabulary.check(start, given, later)
            spec.start_for[(finder.cast if spec.of == "residents" else finder.buildings).find(holder)] = start
    for words in spec.words.values():
        with finder.within("words"):
            finder.vocabulary.check_text(words, given)


def _action(finder: Finder, action: ActionSpec) -> None:
    before, scenario = SUBJECTS["residents"], finder.scenario
    if action.name in verb_names(scenario):
        finder.refuse(
            f"this is one of the verbs {', '.join(verb_names(scenario))}. Pick another name.", "name"
        )
    if action.at:
        action.at = (
            finder.things.exactly(action.at)
            if not finder.places.exactly(action.at) and finder.things.exactly(action.at)
            else finder.reachable(action.at, "at")
        )
    with finder.within("if"):
        finder.vocabulary.check(action.condition, before)
    with finder.within("asks"):
        finder.vocabulary.check_text(action.asks, before)
    for name, argument in action.arguments.items():
        with finder.within("arguments", name):
            if name in scenario.state or name in TAKEN - {"amount", "item", "other", "text"}:
                raise ValueError(f"'{name}' has a meaning in expressions already. Pick another name.")
            for bound in (argument.low, argument.high, argument.step) if argument.high else ():
                finder.vocabulary.check(bound, before)
    after = (*before, *action.arguments)
    _effects(finder, action.do, after)
    with finder.within("result"):
        finder.vocabulary.check_text(action.result, after)


def _rule(finder: Finder, rule: RuleSpec) -> None:
    scenario, owner = finder.scenario, rule.each
    if rule.value:
        finder.among("value", [rule.value], scenario.state, "value")
        owner = scenario.state[rule.value].of if rule.value in scenario.state else "residents"
    elif rule.when and rule.when != "decided":
        owner = "residents"
    names = [each.name for each in scenario.actions] + (verb_names(scenario) if rule.when == "action" else [])
    finder.among("action", [rule.action], names, "action")
    if rule.when == "message" and not (scenario.messages or scenario.feed):
        finder.refuse("this town has no 'messages' and no 'feed'.", "when")
    if rule.at and next_time(rule.at, start := seconds(scenario.start) - 1) <= start:
        finder.refuse("this is before the scenario's start.", "at")
    if rule.place:
        rule.place = finder.find(finder.places, rule.place, "in")
        if owner == "world":
            finder.refuse("this rule is about nobody. Give it 'for: residents'.", "in")
    own = [
        name
        for each in scenario.actions
        if (each.name, "action") == (rule.action, rule.when)
        for name in each.arguments
    ]
    given = (*SUBJECTS[owner], *(KNOWN_ON[rule.when] if rule.when else ()), *own)
    with finder.within("if"):
        finder.vocabulary.check(rule.condition, given)
    _effects(finder, rule.do, given)


def _effects(finder: Finder, listed: list[dict[str, Any]], given: Collection[str]) -> None:
    for n, effect in enumerate(listed):
        with finder.within("do", n):
            _effect(finder, {str(key).casefold(): each for key, each in effect.items()}, given)


def _effect(finder: Finder, effect: dict[str, Any], given: Collection[str]) -> None:
    """What is in a blank is known only later, so any fault that is found there is let pass."""
    for key in (key for key in effects.TIMING if key in effect):
        raise ValueError(f"an effect happens at once, and so has no '{key}'.")
    with finder.within("if"):
        finder.vocabulary.check(str(effect.get("if", "true")), given)
    open_parts, before = set[tuple[str | int, ...]](), len(finder.problems)
    for where, text in effects.texts_in(
        {key: each for key, each in effect.items() if key not in ("set", "if")}
    ):
        with finder.within(*where):
            finder.vocabulary.check_text(text, given)
            if "{" in text or text.casefold() in given:
                open_parts |= {
                    where[:2],
                    where[:1] if where[1:] == () or isinstance(where[1], int) else where[:2],
                }
            elif text.casefold() in ("me", "other") and not {*where} & {*effects.FREE_TEXT}:
                raise ValueError(
                    f"there is no '{text}' here. {nearest(text, given) if given else 'Name someone.'}"
                )
    if finder.problems[before:]:
        return
    sample = effects.as_event(effect, finder.scenario.start, lambda _: effects.SAMPLE, {})
    event, found = problems_of(Event, sample)
    if event:
        found = finder.tried(lambda: resolve_event(finder, event, given))
    for where, cause in found:
        if not ({where[:1], where[:2]} & open_parts):
            finder.refuse(cause, *where)
