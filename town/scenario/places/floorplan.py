"""Gives a building its shape: a main room along the street, and the other rooms in rows behind it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count, product
from math import sqrt

from town.scenario.places.briefs import Brief, RoomBrief
from town.scenario.places.furnishing import SHALLOW, RoomFloor, furnished, needs_depth
from town.world.atlas import Tile
from town.world.tileset import picture_of

HOUSE_ROOM, PUBLIC_ROOM, OPEN_GROUND = (7, 5), (11, 7), (13, 9)  # tiles, at least
LONGEST_ROW = 34  # tiles of rooms, unless the building would then be deeper than it is wide
PASSAGE = 2  # tiles across
TILES_EACH = 3  # of floor, for each person that a place holds
POND = ("..~~~.", ".~~~~~", ".~~~~~", "..~~~.")
HALLWAY = "hallway"


@dataclass
class Floorplan:
    """Tiles count from the top left. Indoors, any that is in no room is a wall."""

    brief: Brief
    width: int = 0
    height: int = 0
    rooms: dict[Tile, str] = field(default_factory=dict)
    things: dict[Tile, str] = field(default_factory=dict)
    scenery: dict[Tile, str] = field(default_factory=dict)
    solid: set[Tile] = field(default_factory=set)
    terrain: dict[Tile, str] = field(default_factory=dict)
    doors: Sequence[int] = ()  # columns, in the front wall

    def lay(self, room: str, floor: RoomFloor, left: int, top: int) -> None:
        self.rooms |= {(x + left, y + top): room for x, y in product(range(floor.width), range(floor.height))}
        self.things |= {(x + left, y + top): name for (x, y), name in floor.things.items()}
        self.scenery |= {(x + left, y + top): name for (x, y), name in floor.scenery.items()}
        self.solid |= {(x + left, y + top) for x, y in floor.solid}

    def mirrored(self) -> "Floorplan":
        last = self.width - 1
        rooms, things, scenery = (
            {(last - x, y): name for (x, y), name in each.items()}
            for each in (self.rooms, self.things, self.scenery)
        )
        solid, doors = {(last - x, y) for x, y in self.solid}, [last - x for x in self.doors]
        return replace(self, rooms=rooms, things=things, scenery=scenery, solid=solid, doors=doors)


def floorplan(brief: Brief) -> Floorplan:
    if brief.ground:
        return _open_ground(brief)
    least, depth = _main_size(brief, HOUSE_ROOM if brief.house else PUBLIC_ROOM)
    rows = _rows(brief.rooms[1:])
    least = max([least, *(_length(row) + (PASSAGE + 1) * (number > 0) for number, row in enumerate(rows))])
    plan = next(plan for width in count(least) if (plan := _building(brief, rows, width, depth)))
    return plan.mirrored() if random.Random(brief.name).random() < 0.5 else plan


def _main_size(brief: Brief, least: Tile) -> Tile:
    area = min(brief.capacity or 0, 500) * TILES_EACH
    has_bed = any("bed" in name for name in brief.rooms[0].objects)
    depth = max(least[1], round(sqrt(area) * 0.75) | 1) + has_bed
    return max(least[0], area // depth), depth


def _depth(room: RoomBrief) -> int:
    return SHALLOW if room.sleepers or "bed" in room.objects[:1] or not needs_depth(room.objects) else 6


@lru_cache(256)
def _narrowest(objects: tuple[str, ...], depth: int) -> int:
    return next(width for width in count(3) if furnished(objects, width, depth, below=[width // 2]))


def _length(row: Sequence[RoomBrief]) -> int:
    return sum(_narrowest(room.objects, _depth(room)) + 1 for room in row) - 1


def _rows(rooms: Sequence[RoomBrief]) -> list[list[RoomBrief]]:
    """Sorts rooms into rows, the back one first. Rooms in a row have the same depth."""
    rows: list[list[RoomBrief]] = []
    longest = max(LONGEST_ROW, sqrt(8 * max(_length(rooms), 0)))
    for depth in sorted({_depth(room) for room in rooms}):
        alike = [room for room in rooms if _depth(room) == depth]
        many = min(int(_length(alike) // longest) + 1, len(alike))
        rows += [alike[len(alike) * i // many : len(alike) * (i + 1) // many] for i in range(many)]
    return rows


def _building(brief: Brief, rows: list[list[RoomBrief]], width: int, depth: int) -> Floorplan | None:
    """None if it is too narrow. Behind the front row, rooms open on hallways, joined by a passage."""
    plan, top, openings = Floorplan(brief, width + 2), 1, list[int]()
    hallway = HALLWAY if all(room.name.casefold() != HALLWAY for room in brief.rooms) else brief.rooms[0].name
    for number, row in enumerate(rows):
        deep, openings = _depth(row[0]), list(range(PASSAGE)) if number else []
        if number:
            plan.lay(hallway, RoomFloor(width, PASSAGE), 1, top)
            plan.lay(hallway, RoomFloor(PASSAGE, deep + 2), 1, top + PASSAGE)
            top += PASSAGE + 1
        for room, left, across in _spread(row, len(openings) + bool(number), width):
            floor = furnished(room.objects, across, deep, below=[across // 2], public=not room.sleepers)
            if not floor:
                return None
            plan.lay(room.name, floor, 1 + left, top)
            plan.rooms[1 + left + across // 2, top + deep] = room.name
            openings.append(left + across // 2)
        top += deep + 1
    main, middle = brief.rooms[0], width // 2
    doors = [middle] if brief.house else [middle - 1, middle]
    floor = furnished(main.objects, width, depth, above=openings, below=doors, public=not brief.house)
    if not floor:
        return None
    plan.lay(main.name, floor, 1, top)
    plan.height, plan.doors = top + depth + 1, [1 + x for x in doors]
    plan.rooms |= {(x, top + depth): main.name for x in plan.doors}
    plan.solid |= {tile for tile in product(range(plan.width), range(plan.height)) if tile not in plan.rooms}
    return plan


def _spread(row: list[RoomBrief], left: int, width: int) -> Iterator[tuple[RoomBrief, int, int]]:
    """Each room with its first column and its width, so that the row is filled."""
    spare = width - left - _length(row)
    for i, room in enumerate(row):
        across = _narrowest(room.objects, _depth(room)) + spare * (i + 1) // len(row) - spare * i // len(row)
        yield room, left, across
        left += across + 1


def _open_ground(brief: Brief) -> Floorplan:
    least, depth = _main_size(brief, OPEN_GROUND)
    plan, corner = Floorplan(brief, 0, depth), "lamp" if brief.ground == "cobbles" else "cherry tree"
    for room in brief.rooms:
        central = [name for name in room.objects if picture_of(name) == "fountain"][:1]
        others = [name for name in room.objects if name not in central]
        tries = (
            furnished(others, width, depth, above=(0, width // 2, width - 1), public=False, corners=corner)
            for width in count(least)
        )
        floor = next(filter(None, tries))
        _scatter(floor, corner)
        for name in central:
            _centre(floor, name)
        plan.lay(room.name, floor, plan.width, 0)
        plan.width, least = plan.width + floor.width, HOUSE_ROOM[0]
    if brief.ground == "pond":
        plan.lay(brief.rooms[0].name, RoomFloor(len(POND[0]) + 1, depth), plan.width, 0)
        water = {
            (plan.width + x, 2 + y) for y, row in enumerate(POND) for x, mark in enumerate(row) if mark == "~"
        }
        plan.terrain, plan.width = dict.fromkeys(water, "water"), plan.width + len(POND[0]) + 1
        plan.solid |= water
    if brief.ground == "cobbles":
        plan.terrain = dict.fromkeys(plan.rooms, "cobbles")
    return plan


def _centre(floor: RoomFloor, name: str) -> None:
    """On the free square of four tiles that is nearest the middle, or else in the gap at the back."""
    corners = product(range(1, floor.width - 2), range(2, floor.height - 3))
    for x, y in sorted(
        corners, key=lambda at: abs(at[0] + 1 - floor.width / 2) + abs(at[1] + 1 - floor.height / 2)
    ):
        if floor.things.keys().isdisjoint(product(range(x - 1, x + 3), range(y - 1, y + 3))):
            floor.things |= dict.fromkeys(product((x, x + 1), (y, y + 1)), name)
            return
    floor.put(name, [floor.width // 2], 0)


def _scatter(floor: RoomFloor, corner: str) -> None:
    """Repeats what there is across and below, since open ground with one of each looks bare."""
    floor.scenery |= {(0, 0): corner, (floor.width - 1, 0): corner}
    for mirrored in (True, False):
        for name in dict.fromkeys(floor.things.values()):
            own = [tile for tile, each in floor.things.items() if each == name]
            lower = [(x, y + 3) for x, y in own if 0 < y < floor.height - 5]
            copy = [(floor.width - 1 - x, y) for x, y in own] if mirrored else lower
            around = {(x + dx, y + dy) for x, y in copy for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            if around.isdisjoint(floor.things) and floor.scenery.keys().isdisjoint(copy):
                floor.things |= dict.fromkeys(copy, name)
