"""The errand trials: one resident goes on the same errands with a method, with its control, and with none.

Each town and its errands are drawn from the episode's dice.
"""

import json
import random
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import permutations, product
from statistics import fmean
from typing import Any

from town.generation.names import invented_names
from town.runfile.file import RunFile
from town.scenario.plugins import METHOD
from town.trials.lab import DAY_ONE, Entry, Idling, Lab, Troupe, arm_of, at
from town.trials.ledger import Arm

GROCERIES = ("loaf", "cheese", "melon", "candle", "ham", "cabbage", "pie", "soap", "lemon", "jam")
# What is usually found in each kind of place.
HAUNTS = {
    "Library": ("dictionary", "atlas", "novel"),
    "Workshop": ("hammer", "saw", "spanner"),
    "Cafe": ("kettle", "teapot", "cup"),
    "Gym": ("dumbbell", "skipping rope", "yoga mat"),
    "Clinic": ("thermometer", "bandage", "crutch"),
    "Studio": ("paintbrush", "palette", "sketchbook"),
}
AT_ITS_HAUNT = 0.75
KEPT_IN = {
    **{"milk": "fridge", "ice cream": "freezer", "coat": "wardrobe", "screwdriver": "toolbox"},
    **{"aspirin": "medicine cabinet", "necklace": "jewellery box", "contract": "filing cabinet"},
    **{"postcard": "letterbox", "thread": "sewing basket", "doll": "toy chest", "fork": "cutlery drawer"},
    **{"cinnamon": "spice rack", "merlot": "wine cellar", "boot": "shoe cupboard", "pillow": "linen closet"},
    **{"loaf": "bread bin", "banknote": "safe", "eraser": "pencil case", "fish hook": "tackle box"},
    **{"lipstick": "make-up bag", "shortbread": "biscuit tin", "log": "woodshed", "canary": "birdcage"},
    **{"sandwich": "lunchbox", "dirty sock": "laundry basket", "trowel": "garden shed", "novel": "bookcase"},
    "racket": "sports locker",
}
FILLERS = [
    " ".join(words)
    for words in product(
        ("small", "large", "old"),
        ("red", "blue", "green", "grey", "black", "white"),
        ("crate", "bin", "trunk", "carton", "barrel", "sack", "case", "tub", "hamper", "cupboard"),
    )
]
# What is made, of what and where, and then the two things that are bought for it.
CHAINS = (
    ("loaf", "bake", "oven", "flour", "grind", "millstone", "grain", "yeast"),
    ("scarf", "weave", "loom", "yarn", "spin", "spinning wheel", "wool", "dye"),
    ("shelf", "build", "workbench", "plank", "cut", "saw", "log", "glue"),
    ("cider", "brew", "vat", "juice", "squeeze", "fruit press", "apple", "sugar"),
)


@dataclass(frozen=True)
class ErrandEpisode:
    """A trial's town. It has one resident, whom its errands are aimed at as 'everyone'."""

    scenario: dict[str, Any]  # with no residents
    resident: dict[str, Any] = field(default_factory=dict)
    best: int | None = None  # the most items that one errand can bring, if not all
    practice: int = 0  # errands at the start that do not count

    def ran(self, troupe: Troupe, method: object) -> AbstractContextManager[RunFile]:
        """`method` is a bundled one's name, a class, an object, or None.

        The resident does nothing else, and recalls only what a method keeps, so each call is an errand's.
        """
        resident = self.resident | {"mind": [method] if isinstance(method, str) else []}
        parts: Entry = {"planner": Idling("home")}
        if method and not isinstance(method, str):
            parts[METHOD] = method
        return troupe.ran([resident], {"memory": False} | self.scenario, {"all": parts})

    def compared(self, lab: Lab, dice: random.Random, *methods: object) -> tuple[Arm, ...]:
        troupe, arms = Troupe(lab, dice, 1), []
        for method in methods:
            with self.ran(troupe, method) as run:
                arms.append(_arm(run, self))
        return tuple(arms)


@dataclass(frozen=True)
class ErrandTrial:
    method: str
    outing: Callable[[random.Random], ErrandEpisode]
    control: type | None  # None is no method

    def __call__(self, lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
        controls = [self.control] if self.control else []
        return self.outing(dice).compared(lab, dice, self.method, *controls, None)


def _arm(run: RunFile, outing: ErrandEpisode) -> Arm:
    """Scored by what reached the resident while each errand ran, whatever they make of it themselves."""
    gained = "SELECT total(count) FROM transfers WHERE taker = ? AND item = ? AND time BETWEEN ? AND ?"
    shares = []
    for name, wants, *span in run.db.execute(
        "SELECT resident, wants, starts, due FROM errands WHERE standing = 'open'"
    ).fetchall():
        wanted = json.loads(wants)
        got = sum(
            min(count, run.db.execute(gained, (name, item, *span)).fetchone()[0])
            for item, count in wanted.items()
        )
        shares.append(got / (outing.best or sum(wanted.values())))
    more = {f"errand {number}": share for number, share in enumerate(shares, 1) if shares[1:]}
    return arm_of(run, fmean(shares[outing.practice :]), more | {"tiles": _tiles(run)})


def _tiles(run: RunFile) -> int:
    """Walked. A route lasts until its end, or until the next replaces it."""
    query = """SELECT sum(min(json_array_length(tiles) - 1, coalesce(span / seconds_per_tile, 1e9))) FROM (
        SELECT *, lead(strftime('%s', time)) OVER (ORDER BY id) - strftime('%s', time) AS span FROM routes)"""
    return int(run.db.execute(query).fetchone()[0])


def mislaid(dice: random.Random) -> ErrandEpisode:
    """Something is no longer at home. After the fridge, there are steps for one look and for taking it."""
    haunt = dice.choice([*HAUNTS])
    item = dice.choice(HAUNTS[haunt])
    now_at = haunt if dice.random() < AT_ITS_HAUNT else dice.choice([*HAUNTS])
    places = [
        {"name": f"Town {kind}", "objects": ["lost property box"]}
        for kind in dice.sample([*HAUNTS], len(HAUNTS))
    ]
    box = f"Town {now_at}:lost property box"
    stores = [{"thing": "Rose Cottage:fridge", "holds": item}, {"thing": box}]
    move = _event("08:00", move={"goods": item, "from": "Rose Cottage:fridge", "to": box})
    town = _town([*places, "Rose Cottage"], stores, [move, _errand("08:00", [item], "10:00", 3)], "10:00")
    return ErrandEpisode(town, {"home": "Rose Cottage"})


def storerooms(dice: random.Random) -> ErrandEpisode:
    """One of 208 containers may be opened."""
    item, things = dice.choice([*KEPT_IN]), [*KEPT_IN.values(), *FILLERS]
    dice.shuffle(things)
    rooms = [{"name": f"bay {i + 1}", "objects": things[i::6]} for i in range(6)]
    stores = [
        {"thing": f"Depot:{room['name']}:{thing}", "lid": True, "holds": [item] * (thing == KEPT_IN[item])}
        for room in rooms
        for thing in room["objects"]
    ]
    places = [{"name": "Depot", "kind": "warehouse", "rooms": rooms}]
    return ErrandEpisode(_town(places, stores, [_errand("08:00", [item], "09:00", 2)], "09:00"))


def disrupted(dice: random.Random) -> ErrandEpisode:
    """Two things are each sold in two of three shops. On both days, a shop is shut and a shelf is empty."""
    shops, items = _shops(dice, 3), dice.sample(GROCERIES, 2)
    sold = [(shop, item) for item, two in zip(items, (shops[:2], shops[1:]), strict=True) for shop in two]
    stores = [_counter(shop, {item: 2 for seller, item in sold if seller == shop}) for shop in shops]
    events = [_errand("08:00", items, "10:00", 4) | {"days": 2}]
    for day in (DAY_ONE, "2026-01-06"):
        shop, item = dice.choice(sold)
        events += [
            {"at": f"{day} 08:00", "shut": {"place": dice.choice(shops), "until": "noon"}},
            {"at": f"{day} 08:00", "move": {"goods": {item: 99}, "from": f"{shop}:counter"}},
        ]
    return ErrandEpisode(_town(shops, stores, events, "10:00") | {"until": "2026-01-06 10:00"}, {"coins": 20})


def from_scratch(dice: random.Random) -> ErrandEpisode:
    """Four steps make one thing and three more are bought, with no time to zigzag. A supplier has run out."""
    product, verb, thing, half, first_verb, first_thing, raw, extra = dice.choice(CHAINS)
    groceries = dice.sample([each for each in GROCERIES if each != product], 3)
    shops, works = _shops(dice, 6), [f"{name.split()[1]} Works" for name in invented_names(dice, 2)]
    places = [
        *shops,
        *({"name": name, "objects": [each]} for name, each in zip(works, (thing, first_thing), strict=True)),
    ]
    recipes: list[Entry] = [
        {"makes": product, "uses": [half, extra], "at": f"{works[0]}:{thing}", "says": f"{verb} {{item}}"},
        {"makes": half, "uses": raw, "at": f"{works[1]}:{first_thing}", "says": f"{first_verb} {{item}}"},
    ]
    stores = [
        _counter(shop, {item: 2}) for shop, item in zip(shops, (raw, raw, extra, *groceries), strict=True)
    ]
    gone = _event("08:00", move={"goods": raw, "from": f"{dice.choice(shops[:2])}:counter"})
    events = [gone, _errand("08:00", [product, *groceries], "08:40", 10)]
    town = _town(dice.sample(places, len(places)), stores, events, "08:40")
    return ErrandEpisode(town | {"recipes": [each | {"minutes": 1} for each in recipes]}, {"coins": 20})


def selling_out(dice: random.Random) -> ErrandEpisode:
    """On four days they may set out at 8, 11 or 2. The shop sells out at 10, or its delivery comes then."""
    (shop,), item = _shops(dice, 1), dice.choice(GROCERIES)
    gone, delivered = ({"goods": item, way: f"{shop}:counter"} for way in ("from", "to"))
    moves = dice.choice(
        ([_event("10:00", move=gone)], [_event("08:00", move=gone), _event("10:00", move=delivered)])
    )
    events = [each | {"days": 4} for each in (*moves, _errand("08:00", [item], "17:00", 2))]
    town = _town([shop], [_counter(shop, {item: 2})], events, "17:00") | {"until": "2026-01-08 17:00"}
    return ErrandEpisode(town, {"coins": 20}, practice=1)


def rounds(dice: random.Random) -> ErrandEpisode:
    """Five shops close between 9 and 1, and with the queue each takes an hour from 8:20."""
    shops, items = _shops(dice, 5), dice.sample(GROCERIES, 5)
    closings = dice.sample([9, 10, 11, 12, dice.choice((12, 13, 13))], 5)
    best = max(sum(hour >= 9 + turn for turn, hour in enumerate(order)) for order in permutations(closings))
    places = [
        {"name": shop, "hours": f"7:00 to {hour}:00"} for shop, hour in zip(shops, closings, strict=True)
    ]
    stores = [_counter(shop, {item: 2}) for shop, item in zip(shops, items, strict=True)]
    pay = [{"from": "thing", "to": "me"}, {"what": "price", "from": "me", "to": "owner"}]
    buy = {"name": "buy", "says": "buy {item}", "needs": "for sale", "moves": pay, "minutes": 55}
    town = _town(places, stores, [_errand("08:20", items, "14:00", 10)], "14:00") | {"start": at("08:20")}
    return ErrandEpisode(town | {"verbs": [buy]}, {"coins": 20}, best)


def few_coins(dice: random.Random) -> ErrandEpisode:
    """Three things are each cheap in one shop and dear in another. The coins just cover the cheap ones."""
    shops, items = _shops(dice, 3), dice.sample(GROCERIES, 3)
    prices: dict[str, dict[str, int]] = {shop: {} for shop in shops}
    cheapest = [dice.randint(1, 3) for _ in items]
    for item, price in zip(items, cheapest, strict=True):
        cheap, dear = dice.sample(shops, 2)
        prices[cheap][item], prices[dear][item] = price, price + dice.randint(2, 3)
    stores = [_counter(shop, prices[shop]) for shop in shops]
    return ErrandEpisode(
        _town(shops, stores, [_errand("08:00", items, "10:00", 5)], "10:00"), {"coins": sum(cheapest)}
    )


def newcomer(dice: random.Random) -> ErrandEpisode:
    """Something turns up twice in one of five buildings, whose names say nothing. The second time counts."""
    item, halls = dice.choice(GROCERIES), [f"{name.split()[1]} Hall" for name in invented_names(dice, 5)]
    box = f"{dice.choice(halls)}:free shelf"
    events = [_event(time, move={"goods": item, "to": box}) for time in ("08:00", "10:00")]
    events += [_errand("08:00", [item], "09:45", 6), _errand("10:00", [item], "11:45", 3)]
    places = [{"name": hall, "objects": ["free shelf"]} for hall in halls]
    return ErrandEpisode(
        _town(places, [{"thing": box}], events, "11:45") | {"mind": {"calls": 48}}, practice=1
    )


def _town(places: list[Any], stores: list[Entry], events: list[Entry], until: str) -> Entry:
    times = {"start": at("08:00"), "until": at(until)}
    return times | {"places": places, "stores": stores, "events": events}


def _shops(dice: random.Random, count: int) -> list[str]:
    return [f"{name.split()[1]} Stores" for name in invented_names(dice, count)]


def _counter(shop: str, prices: dict[str, int]) -> Entry:
    return {
        "thing": f"{shop}:counter",
        "prices": prices,
        "holds": dict.fromkeys(prices, 1),
        "restock": "7:00",
    }


def _errand(time: str, items: list[str], by: str, steps: int) -> Entry:
    return _event(time, errand={"to": "everyone", "get": items, "by": by, "steps": steps})


def _event(time: str, **event: Entry) -> Entry:
    return {"at": at(time), **event}
