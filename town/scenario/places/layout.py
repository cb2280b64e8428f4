"""Sets buildings along streets: districts in a grid, each with its public places in the middle."""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, product
from math import ceil, sin, sqrt

from town.scenario.places.briefs import Brief
from town.scenario.places.floorplan import Floorplan, floorplan
from town.world.atlas import Atlas, Room, Thing, Tile
from town.world.dressing import Landscape
from town.world.tileset import picture_of

ROAD, GAP, YARD, WOODS, RIVERBANK = 2, 2, 1, 2, 11  # tiles
SHAPE = 1.6  # width over height, as of a screen
LANE_EVERY = 24  # tiles, or so
FOR_STAFF = ("stove", "oven", "sink", "coffee machine", "bottles", "cabinet", "workbench")  # behind a counter

Row = list[Floorplan]


class Site:
    """A map in the making."""

    def __init__(self) -> None:
        self.rooms: list[Room] = []
        self.walls: set[Tile] = set()
        self.terrain: dict[Tile, str] = {}
        self.scenery: dict[Tile, str] = {}
        self.built: set[Tile] = set()

    def pave(self, ground: str, columns: range, rows: range) -> None:
        self.terrain |= dict.fromkeys(product(columns, rows), ground)

    def plant(self, picture: str, tile: Tile) -> None:
        if tile not in self.built and tile not in self.terrain and tile not in self.walls:
            self.scenery[tile] = picture
            self.walls.add(tile)

    def river(self, column: int, height: int, street: int) -> None:
        """It runs south about `column`, under a bridge for the street that begins at that row."""
        for y in range(height):
            bank = column + round(1.4 * sin((y - street) / 6.5))
            self.pave("bridge" if y - street in (0, 1) else "water", range(bank, bank + 4), range(y, y + 1))
        self.walls |= {tile for tile, ground in self.terrain.items() if ground == "water"}


def lay_out(districts: Sequence[Sequence[Brief]], seed: int) -> tuple[Atlas, Landscape]:
    plans = [_middle_public([floorplan(brief) for brief in district]) for district in districts]
    frontage = sum(plan.width + GAP for district in plans for plan in district) / len(plans)
    deep = sum(plan.height for plan in plans[0]) / len(plans[0]) + ROAD + YARD + GAP
    rows = [_rows(district, max(1, round(sqrt(frontage / deep / SHAPE)))) for district in plans]
    block = max(sum(plan.width + GAP for plan in row) for district in rows for row in district) + GAP + ROAD
    square = round(sqrt(len(plans)))
    across = min(range(max(square - 1, 1), square + 1), key=lambda each: (-len(plans) % each, -each))
    site, dice, top, streets = Site(), random.Random(seed), WOODS, list[int]()
    for first in range(0, len(rows), across):
        band = rows[first : first + across]
        for number in range(max(map(len, band))):
            side_by_side = [district[number] if number < len(district) else [] for district in band]
            street = top + GAP - 1 + max(plan.height for row in side_by_side for plan in row) + YARD
            site.pave("path", range(WOODS, WOODS + len(band) * block + ROAD), range(street, street + ROAD))
            depth = range(top if streets else street, street)
            for column, row in enumerate(side_by_side):
                _build_row(site, row, WOODS + column * block, block, depth)
            streets.append(street)
            top = street + ROAD
    east, height = WOODS + across * block + ROAD, top + WOODS + 1
    main = streets[(len(streets) - 1) // 2]
    site.pave("path", range(east + RIVERBANK), range(main, main + ROAD))
    site.river(east + 3, height, main)
    _plant(site, east, height, dice)
    capacities = {each.name: each.capacity for district in districts for each in district if each.capacity}
    atlas = Atlas(east + RIVERBANK, height, tuple(sorted(site.walls)), tuple(site.rooms), capacities)
    return atlas, Landscape(site.terrain, site.scenery)


def _middle_public(plans: list[Floorplan]) -> list[Floorplan]:
    """Puts the public places between the homes. Lodgings go at the back, where their depth wastes least."""
    homes = sorted((p for p in plans if any(r.sleepers for r in p.brief.rooms)), key=lambda p: -p.height)
    public = sorted((p for p in plans if not any(r.sleepers for r in p.brief.rooms)), key=lambda p: -p.height)
    half = ceil(len(homes) / 2)
    return [*homes[:half], *public[::2], *public[1::2], *homes[half:]]


def _rows(plans: list[Floorplan], count: int) -> list[Row]:
    """Splits buildings into `count` rows of about the same length."""
    ends = list(accumulate(plan.width + GAP for plan in plans))
    rows = defaultdict(list)
    for plan, end in zip(plans, ends, strict=True):
        rows[(2 * end - plan.width) * count // (2 * ends[-1])].append(plan)
    return list(rows.values())


def _build_row(site: Site, row: Row, left: int, block: int, depth: range) -> None:
    """Between two lanes, facing the street that `depth` ends at. A wide gap gets a lane of its own."""
    spare = block - ROAD - sum(plan.width for plan in row)
    for x in (left, left + block):
        site.pave("path", range(x, x + ROAD), depth)
    x, lane = left + ROAD, left
    for number, plan in enumerate(row):
        gap = spare * (number + 1) // (len(row) + 1) - spare * number // (len(row) + 1)
        if x - lane > LANE_EVERY < left + block - x:
            lane = x + (gap - ROAD) // 2
            site.pave("path", range(lane, lane + ROAD), depth)
        _build(site, plan, x + gap, depth.stop - YARD - plan.height)
        x += gap + plan.width


def _build(site: Site, plan: Floorplan, left: int, top: int) -> None:
    def moved(tile: Tile) -> Tile:
        return tile[0] + left, tile[1] + top

    brief, front = plan.brief, range(top + plan.height, top + plan.height + YARD)
    site.built.update(product(range(left, left + plan.width), range(top, front.stop)))
    site.walls.update(map(moved, plan.solid))
    site.scenery |= {moved(tile): picture for tile, picture in plan.scenery.items()}
    site.terrain |= {moved(tile): ground for tile, ground in plan.terrain.items()}
    for x in range(plan.width) if brief.ground == "cobbles" else plan.doors:
        site.pave(brief.ground or "path", range(left + x, left + x + 1), front)
    tiles: dict[str, list[Tile]] = {room.name: [] for room in brief.rooms}
    for tile, name in plan.rooms.items():
        tiles.setdefault(name, []).append(tile)
    sleepers = {room.name: room.sleepers for room in brief.rooms}
    for name, own in tiles.items():
        things = defaultdict(list)
        for tile in filter(plan.things.__contains__, own):
            things[plan.things[tile]].append(moved(tile))
        served = "counter" in map(picture_of, things)
        placed = (
            Thing(n, tuple(at), private=served and picture_of(n) in FOR_STAFF) for n, at in things.items()
        )
        owners = sleepers.get(name, ())
        site.rooms.append(
            Room(
                *(brief.name, name, tuple(map(moved, own)), tuple(placed), brief.hours),
                owners=owners,
                private=bool(owners) or (brief.homely and not brief.hours),
                outdoors=bool(brief.ground),
            )
        )


def _plant(site: Site, east: int, height: int, dice: random.Random) -> None:
    """Woods around the town, lamps by its streets, and what grows in the gaps."""
    for x, y in product(range(east + RIVERBANK), range(1, height)):
        if (x, y) in site.built or (x, y) in site.terrain:
            continue
        wild = x < WOODS - 1 or x > east or y < WOODS or y >= height - WOODS
        above, beside = (x, y - 1), ((x - 1, y), (x + 1, y))
        if not wild and site.terrain.get((x, y + 1)) == "path":
            if beside[0] in site.built and dice.random() < 0.4:
                site.plant("lamp", (x, y))
        elif (x + y) % 2 == 0 and dice.random() < (0.7 if wild else 0.3):
            low = above in site.built or above in site.terrain or any(tile in site.built for tile in beside)
            kinds = ("bush", "bush", "bush", "rock") if low else ("tree", "tree", "pine", "pine", "bush")
            blossoms = not (low or wild) and dice.random() < 0.15
            site.plant("cherry tree" if blossoms else dice.choice(kinds), (x, y))
