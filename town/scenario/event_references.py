"""Checks the names in one event, and gives each its proper spelling."""

from collections.abc import Collection
from typing import Any

from town.errors import nearest
from town.scenario.document import problems_of
from town.scenario.events import Event
from town.scenario.goods import NO_GOODS
from town.scenario.names import Finder, Names
from town.scenario.vocabulary import SUBJECTS


def resolve_event(finder: Finder, event: Event, given: Collection[str] = ()) -> None:
    """`given` are the names that a rule or an action adds to its expressions."""
    with finder.within(event.kind):
        _of_a_life(finder, event)
        _of_the_town(finder, event)
        _of_the_rules(finder, event)
        if event.audience:
            finder.audience(event.audience, "to")
        if (order := event.errand) and order.person and order.to.people == [order.person]:
            finder.refuse("nobody delivers to themselves. Take 'for' out.", "for")
    if event.set:
        _set(finder, event, given)


def checked_event(finder: Finder, given: dict[str, Any], names: Collection[str]) -> Event | None:
    """One that a rule sends. A move of no goods is None. Raises ValueError."""
    event, problems = problems_of(Event, given)
    if problems and all(cause == NO_GOODS and where[0] == "move" for where, cause in problems):
        return None
    for where, cause in problems or (
        finder.tried(lambda: resolve_event(finder, event, names)) if event else []
    ):
        raise ValueError(": ".join([*map(str, where), cause]))
    return event


def _of_a_life(finder: Finder, event: Event) -> None:
    event.move_in = event.move_in and finder.resident(event.move_in)
    event.move_away = event.move_away and finder.resident(event.move_away)
    if job := event.job:
        job.who, job.work = finder.resident(job.who, "who"), job.work and finder.reachable(job.work, "work")
        finder.routine(job.routine_parts, job.work)
    if edit := event.persona:
        edit.who = finder.resident(edit.who, "who")
        work = next((each.work for each in finder.scenario.residents if each.name == edit.who), None)
        finder.routine(edit.routine_parts, work)


def _of_the_town(finder: Finder, event: Event) -> None:
    if event.change:
        event.change.thing = finder.find(finder.things, event.change.thing, "thing")
    if event.notice:
        event.notice.place = finder.reachable(event.notice.place, "place")
        if event.notice.until and event.notice.until <= event.at:
            finder.refuse("this must be after 'at'.", "until")
    if signed := event.notice or event.broadcast or event.post:
        signed.source = finder.cast.exactly(signed.source) or signed.source  # it need not be a resident
    if order := event.errand:
        order.person = order.person and finder.resident(order.person, "for")
        order.at = order.at and finder.reachable(order.at, "at")
        order.into = order.into and finder.store(order.into, "into")
    if move := event.move:
        move.giver = move.giver and finder.holder(move.giver, "from")
        move.to = move.to and finder.holder(move.to, "to")
    if event.request:
        counters = Names("counter", (each.name for each in finder.scenario.counters))
        event.request.at = finder.find(counters, event.request.at, "at")
    if event.shut:
        event.shut.place = finder.find(finder.places, event.shut.place, "place")


def _of_the_rules(finder: Finder, event: Event) -> None:
    scenario = finder.scenario
    if event.decide:
        finder.among("action", event.decide.among, (each.name for each in scenario.actions), "among")
    if event.post and not scenario.feed:
        finder.refuse("this town has no 'feed'.")
    if survey := event.survey:
        if survey.questionnaire and not survey.questions:
            finder.refuse(
                "only one of the scenario's 'events' can name a file. Give 'questions'.", "questionnaire"
            )
        own = (name for name, each in scenario.state.items() if each.of == "residents")
        finder.among("value of residents", survey.into, own, "into")
        ids = [
            *(str(each.id) for each in survey.questions),
            *(each.total for each in survey.questions if each.total),
        ]
        finder.among("question or total", survey.into.values(), ids, "into")
        for name, source in (each for each in survey.into.items() if each[0] in scenario.state):
            item = next((each for each in survey.questions if each.id == source and not each.scale), None)
            with finder.within("into"):
                for answer in (item.choices or ["an answer"]) if item else [1]:
                    scenario.state[name].kept(answer)


def _set(finder: Finder, event: Event, given: Collection[str]) -> None:
    state, owners = finder.scenario.state, set[str]()
    for key in event.set or ():
        owner, _, name = key.rpartition(".")
        if name not in state:
            finder.refuse(f"there is no value called '{name}'. {nearest(name, state)}", "set", key)
        elif not owner:
            owners.add(state[name].of)
    if holders := event.holders:
        if "places" in owners and "residents" not in owners:
            holders.people = [finder.find(finder.buildings, each, "for") for each in holders.people]
        else:
            finder.audience(holders, "for")
        given = (*given, *SUBJECTS["places" if owners - {"world"} == {"places"} else "residents"])
    for key, expression in (event.set or {}).items():
        with finder.within("set", key):
            if key in state and not {*SUBJECTS[state[key].of]} <= {*given}:
                raise ValueError(f"each of the {state[key].of} has one. Say whose, with 'for'.")
            if key.rpartition(".")[2] in state:
                finder.vocabulary.check(key, given)
            finder.vocabulary.check(expression, given)
