"""What an action does, or why it cannot be done. The world and a mind's lookahead both ask here."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from agents.core.persona import first_name
from agents.core.places import building_of
from agents.core.verbs import ITEM, PRICE, Action, Store
from agents.core.wares import COIN, Goods, Wares

Holdings = Mapping[str, Goods]  # by a resident's name or a store's address


@dataclass(frozen=True)
class Transfer:
    """With no giver, goods are made or come into town. With no taker, they are used up or leave it."""

    item: str
    count: int
    giver: str | None
    taker: str | None


@dataclass(frozen=True)
class Failure:
    """`kind` is a verb's need, a door's refusal such as "closed", or gone, lacking, absent or late."""

    kind: str
    text: str  # a clause in the first person


def transfers(action: Action, me: str, store: Store | None) -> list[Transfer]:
    """What would change hands, whether or not it can."""
    verb, found = action.verb, []
    owner = (store and store.owner) or building_of(action.place)
    parties = {"me": me, "thing": action.address, "person": action.person, "owner": owner}
    price = store and store.price(action.item, me)
    for move in verb.moves:
        amounts = {ITEM: (action.item or "", action.count), PRICE: (COIN, (price or 0) * action.count)}
        item, count = amounts.get(move.what, (move.what, move.count))
        found.append(Transfer(item, count, parties[move.giver], parties[move.taker]))
    found += [Transfer(item, count, me, None) for item, count in verb.uses.items()]
    found += [Transfer(item, count, None, me) for item, count in verb.makes.items()]
    return [each for each in found if each.count and each.giver != each.taker]


def outlay(action: Action, giver: str, me: str, store: Store | None) -> Counter[str]:
    """What `giver` must have for it."""
    needed = Counter(action.verb.tools if giver == me else {})
    for each in transfers(action, me, store):
        needed[each.item] += each.count * (each.giver == giver)
    return +needed


def obstacles(
    action: Action,
    me: str,
    store: Store | None,
    holdings: Holdings,
    opened: Collection[str],
    company: Collection[str],
    wares: Wares,
) -> Iterator[Failure]:
    """Everything that stands in the way of someone who is at the action's place."""
    if action.person and action.person not in company:
        yield Failure("absent", f"{first_name(action.person)} is not there")
    shut = store is not None and store.lid and store.address not in opened
    priced = store is not None and store.price(action.item, me) is not None
    item = wares.named(action.item, action.count) if action.item else "it"
    unmet = {
        "open": shut and f"the {action.thing} is shut",
        "shut": not shut and f"the {action.thing} is not shut",
        "for sale": not priced and f"nobody sells {item} there",
        "not for sale": priced and f"{item} must be paid for",
    }
    yield from (Failure(need, why) for need in action.verb.needs if (why := unmet[need]))
    for giver, kind, has in ((action.address, "gone", f"the {action.thing} has"), (me, "lacking", "I have")):
        for name, count in outlay(action, giver, me, store).items():
            if (held := holdings.get(giver, {}).get(name, 0)) < count:
                yield Failure(kind, f"{has} {'only ' * bool(held)}{wares.counted(name, held)}")


def moved(holdings: Holdings, moves: Sequence[Transfer]) -> dict[str, dict[str, int]]:
    """The holdings that `moves` change, as they are afterwards. None falls below nothing."""
    changed: dict[str, Counter[str]] = {}
    for each in moves:
        for holder, sign in ((each.giver, -1), (each.taker, 1)):
            if holder:
                changed.setdefault(holder, Counter(holdings.get(holder, {})))[each.item] += sign * each.count
    return {holder: dict(+goods) for holder, goods in changed.items()}
