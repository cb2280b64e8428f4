"""A situation in words, for a prompt."""

from collections.abc import Iterable, Iterator, Sequence

from agents.core.clock import spoken_hour
from agents.core.errand import Errand
from agents.core.persona import first_name
from agents.core.text import series
from agents.core.verbs import Action
from agents.core.wares import COIN, Goods, Wares, less
from agents.errands.situation import LATE, Situation, Step
from agents.language.grammar import i_as_name

STEPS_TOLD = 4  # the latest
PLACES_TOLD = 5  # the nearest


def goal(errand: Errand, goods: Goods, wares: Wares) -> str:
    """As "get 2 eggs for Walter"."""
    target = first_name(errand.person) if errand.person else errand.thing and f"the {errand.thing}"
    return f"get {wares.listed(goods)}" + (f" for {target}" if target else "")


def told(step: Step) -> str:
    """In the first person."""
    if step.failure:
        return f"I tried to {step.action.text}, but {step.failure.text}."
    return f"I went to {step.action.text}."


def in_turn(plan: Iterable[Action]) -> str:
    return ", then ".join(action.text for action in plan) or "do nothing"


def story(now: Situation) -> str:
    name = first_name(now.outlook.me)
    return " ".join(i_as_name(told(step), name) for step in now.steps[-STEPS_TOLD:])


def account(now: Situation) -> str:
    """What has happened, and what is left to do."""
    return " ".join(filter(None, (story(now), _left(now))))


def prospects(now: Situation) -> str:
    """What they would have, and what they could no longer get, for the judge of an imagined plan."""
    known, name = now.outlook, first_name(now.outlook.me)
    got = less(known.errand.wants, now.missing)
    hopes = {action.item for action in now.options if not _hopeless(now, action)}
    lost = {item: count for item, count in now.missing.items() if not hopes & {item, None}}
    left, listed = less(now.missing, lost), known.economy.wares.listed
    sentences = [f"{name} has {'everything' if now.done else listed(got)}."] if got else []
    sentences += [f"{name} can still get {listed(left)}."] if left else []
    return " ".join([*sentences, *(f"{name} fails to get {listed(dict([each]))}." for each in lost.items())])


def briefing(now: Situation, options: Sequence[Action] | None = None) -> str:
    """An account, with the time, their means and what is known of the places that could help."""
    if now.done:
        return account(now)
    known, name = now.outlook, first_name(now.outlook.me)
    facts = _facts(now, now.options if options is None else options)
    means = [known.economy.wares.named(item, count) for item, count in now.carrying.items()][:PLACES_TOLD]
    has = f", and {name} has {series(means)}" if means else ""
    return "\n".join(filter(None, (story(now), *facts, f"It is {spoken_hour(now.time)}{has}.", _left(now))))


def why_not(now: Situation) -> str:
    """Why an errand has failed, as a clause in the first person."""
    known = now.outlook
    if now.time >= known.errand.by:
        return LATE.text
    got = {step.action.item for step in now.steps if not step.failure} - {None, *now.missing}
    past = (step.failure for step in reversed(now.steps) if step.action.item not in got)
    failures = (*map(now.obstacle, now.options), *past)
    sold_out = (
        f"{known.places[store.place].building} has run out of {known.economy.wares.plurals[item]}"
        for store in known.stores.values()
        for item in now.missing
        if item in store.prices and not now.holdings.get(store.address, {}).get(item)
    )
    return next((each.text for each in failures if each), None) or next(sold_out, "I found no way to")


def _hopeless(now: Situation, action: Action) -> bool:
    """No step that comes first will make it work."""
    obstacle = now.obstacle(action)
    return bool(obstacle and (obstacle.kind in ("closed", "late") or COIN in now.shortfall(action)))


def _left(now: Situation) -> str:
    known, name = now.outlook, first_name(now.outlook.me)
    if now.done:
        return f"{name} has everything."
    return f"{name} has to {goal(known.errand, now.missing, known.economy.wares)}."


def _facts(now: Situation, options: Sequence[Action]) -> Iterator[str]:
    known = now.outlook
    for address in list(dict.fromkeys(action.place for action in options))[:PLACES_TOLD]:
        place, wares = known.places[address], known.economy.wares
        offers = [
            f"{wares.named(action.item, action.count)} for {wares.counted(COIN, price * action.count)}"
            for action in options
            if action.place == address and action.item and (store := known.stores.get(action.address))
            if action.address != known.target and (price := store.price(action.item, known.me))
        ]
        clauses = [f"sells {series(offers)}"] if offers else []
        if place.hours and (closes := place.hours.closing(now.time)) is None:
            in_time = place.hours.opening(now.time) < known.errand.by
            clauses.append("is closed" + f" until {spoken_hour(place.hours.opening(now.time))}" * in_time)
        elif place.hours and closes and closes < known.errand.by:
            clauses.append(f"closes at {spoken_hour(closes)}")
        if clauses:
            yield f"{place.building} {', and '.join(clauses)}."
