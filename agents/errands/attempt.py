"""One go at an errand: how far it has got, and how it stands by the resident's beliefs."""

from dataclasses import dataclass, field

from agents.core.errand import Undertaking
from agents.core.places import building_of
from agents.core.verbs import Action
from agents.errands.agenda import Agenda
from agents.errands.beliefs import Beliefs
from agents.errands.options import options_in
from agents.errands.situation import Outlook, Situation, Step
from agents.mind import Mind, Surroundings


@dataclass
class Attempt:
    errand: int  # its memory
    began: int
    steps: list[Step] = field(default_factory=list)
    refused: set[str] = field(default_factory=set)  # rooms that would not have them
    spent: set[str] = field(default_factory=set)  # methods that have used up their calls
    values: dict[str, float] = field(default_factory=dict)  # that a search gave each action that it chose
    action: Action | None = None  # decided on, and not yet tried
    busy_until: int = 0  # with the last step


def situation_of(mind: Mind, undertaking: Undertaking, attempt: Attempt) -> Situation:
    beliefs, around, me, steps = mind[Beliefs], mind[Surroundings], mind.persona, attempt.steps
    places = {address: place for address, place in around.places.items() if not place.barred}
    stores = {address: store for address, store in beliefs.stores.items() if store.place in places}
    known = (undertaking.errand, mind[Agenda].economy, places, stores, beliefs.whereabouts)
    return Situation(
        Outlook(me.name, building_of(me.home), *known, mind.directory.walk, options_in),
        mind.now,
        around.here or (steps[-1].action.place if steps else me.home),
        beliefs.expected() | {me.name: beliefs.carrying},
        undertaking.missing,
        beliefs.opened,
        frozenset(address for address, time in beliefs.seen.items() if time >= attempt.began),
        frozenset(attempt.refused),
        tuple(steps),
    )
