"""What a resident can look up exactly, from what they believe: hours, the way, and prices."""

from agents.core.clock import MINUTE, midnight, spoken_hour
from agents.core.places import Place
from agents.core.wares import COIN
from agents.methods.own_task import OwnTask


def places_of(task: OwnTask) -> dict[str, Place]:
    """By building. Those that bear on the errand come first."""
    known = task.now.outlook.places
    places: dict[str, Place] = {}
    for place in (*(known[action.place] for action in task.now.options), *known.values()):
        places.setdefault(place.building, place)
    return places


def items_of(task: OwnTask) -> dict[str, str]:
    """By their plurals."""
    now = task.now
    sold = (item for store in now.outlook.stores.values() for item in store.prices)
    return {
        now.outlook.economy.wares.plurals[item]: item for item in (COIN, *now.missing, *now.carrying, *sold)
    }


def hours_of(task: OwnTask, place: Place) -> str:
    if not place.hours:
        return f"{place.building} is always open."
    opens, closes = place.hours.on(midnight(task.now.time))
    hours = f"open from {spoken_hour(opens)} to {spoken_hour(closes)}" if opens < closes else "closed today"
    return f"{place.building} is {hours}."


def minutes_to(task: OwnTask, address: str) -> int:
    return -(-task.now.outlook.walk(task.now.here, address) // MINUTE)


def way_to(task: OwnTask, place: Place) -> str:
    return f"{place.building} is a {minutes_to(task, place.address)} minute walk away."


def lowest_price(task: OwnTask, item: str) -> int | None:
    stores = task.now.outlook.stores.values()
    return min((store.prices[item] for store in stores if item in store.prices), default=None)


def ledger_on(task: OwnTask, item: str) -> str:
    now, wares, cheapest = task.now, task.now.outlook.economy.wares, lowest_price(task, item)
    cost = "" if cheapest is None else f" The lowest price is {wares.counted(COIN, cheapest)}."
    return f"{task.name} has {wares.counted(item, now.carrying.get(item, 0))}.{cost}"
