"""Arranges a room's objects: tall ones along the back wall, tables in rows, and seats at the front.

The row in front of the back wall, and every other row after it, stays clear, so all of the floor is joined.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain, cycle

from town.world.atlas import Tile
from town.world.tileset import picture_of

# By picture.
WIDE = {
    **dict.fromkeys(("bookshelf", "groceries", "medicines", "bread", "blackboard", "stall", "boat"), 3),
    **dict.fromkeys(("roses", "vegetables"), 3),
    **dict.fromkeys(("sofa", "bench", "piano", "workbench", "picnic", "pool table", "bottles", "tools"), 2),
    **dict.fromkeys(("school desk", "fountain", "shelf", "table", "produce"), 2),
}
ON_THE_FLOOR = (
    *("table", "desk", "school desk", "pool table", "workbench", "boat", "stall", "picnic"),
    *("fountain", "vegetables", "groceries", "weights", "easel"),
)
AT_THE_FRONT = ("sofa", "bench", "chair", "stool", "crate", "barrel", "produce")
ONE_OF_A_KIND = ("pool table", "fountain")
SHELVES = ("bookshelf", "medicines", "bread", "tools", "shelf", "roses")
STOOD_ON = ("bed", "sofa", "bench", "chair", "stool", "shower", "toilet")
SHALLOW = 3  # rows: such a room has everything along its back wall
COUNTER = 5  # tiles


@dataclass
class RoomFloor:
    width: int
    height: int
    things: dict[Tile, str] = field(default_factory=dict)
    scenery: dict[Tile, str] = field(default_factory=dict)

    @property
    def solid(self) -> set[Tile]:
        return {*self.scenery, *(t for t, name in self.things.items() if picture_of(name) not in STOOD_ON)}

    def put(self, name: str, columns: Collection[int], y: int) -> None:
        self.things |= {(x, y): name for x in columns}


def needs_depth(objects: Sequence[str]) -> bool:
    return any(picture_of(name) in (*ON_THE_FLOOR, "counter") for name in objects)


def furnished(
    objects: Sequence[str],
    width: int,
    height: int,
    *,
    above: Collection[int] = (),
    below: Collection[int] = (),
    public: bool = True,
    corners: str = "pot plant",
) -> RoomFloor | None:
    """None if they do not fit. The columns in `above` and `below` are kept clear, as for doors.

    In a `public` room, tables and shelves repeat to fill it.
    """
    floor, zones = RoomFloor(width, height), [_zone(name, height, objects) for name in objects]
    back, counters, middle, front = (
        [name for name, zone in zip(objects, zones, strict=True) if zone == wanted] for wanted in range(4)
    )
    _line_back_wall(floor, back, above, public)
    first = 3 if any(picture_of(name) == "bed" for name in back) else 2
    for number, name in enumerate(counters):
        if (right := (number + 1) * (COUNTER + 1) - 1) < width - 1:
            floor.put(name, range(right - COUNTER, right), first)
    _fill_rows(floor, middle, first, len(counters) * (COUNTER + 1), public)
    if height > SHALLOW:
        _line_front(floor, front * (2 if public else 1), below, corners)
    return floor if set(floor.things.values()) == set(objects) else None


def _zone(name: str, height: int, objects: Sequence[str]) -> int:
    picture = picture_of(name)
    if height <= SHALLOW:
        return 0
    # A room with nothing else on its floor has its benches in rows there.
    in_rows = picture in ON_THE_FLOOR or (picture == "bench" and not needs_depth(objects))
    return 1 if picture == "counter" else 2 if in_rows else 3 if picture in AT_THE_FRONT else 0


def _size(name: str) -> int:
    return 1 if name == "table" or "armchair" in name else WIDE.get(picture_of(name), 1)


def _line_back_wall(floor: RoomFloor, names: list[str], doors: Collection[int], public: bool) -> None:
    def needed() -> int:
        return len(doors) + sum(_size(name) + (picture_of(name) == "bed") for name in names)

    shelves = [name for name in names if picture_of(name) in SHELVES and public]
    while shelves and needed() + _size(shelves[0]) + len(names) // 2 <= floor.width:
        names = [*names, shelves[0]]
    spare, x = max(floor.width - needed(), 0), 0
    for number, name in enumerate(names):
        while x in doors:
            x += 1
        end = min([x + _size(name), floor.width, *(door for door in doors if door > x)])
        floor.put(name, range(x, end), 0)
        # A bed is entered from the side. In a corner that has no free side, its foot is left off.
        cornered = end == floor.width and (x - 1, 0) in floor.solid
        if (bed := picture_of(name) == "bed") and x < end and not cornered:
            floor.scenery[x, 1] = "bed"
        gaps = max(len(names) - 1, 1)
        x = max(end, x) + bed + min(spare * (number + 1) // gaps - spare * number // gaps, 4)


def _fill_rows(floor: RoomFloor, names: list[str], first: int, taken: int, public: bool) -> None:
    """`taken` is how many tiles of the first row the counters have."""
    repeated = [name for name in names if public and picture_of(name) not in ONE_OF_A_KIND]
    waiting = chain(names, cycle(repeated))
    name = next(waiting, None)
    for y in range(first, floor.height - 2, 2):
        x, row = (taken if y == first else 0) + 1, []
        while name and x + _size(name) < floor.width:
            row.append((name, x))
            x += _size(name) + (2 if picture_of(name) in ("table", "pool table", "picnic", "stall") else 1)
            name = next(waiting, None)
        spare = floor.width - 1 - (row[-1][1] + _size(row[-1][0])) if row and public else 0
        for each, at in row:
            floor.put(each, range(at + spare // 2, at + spare // 2 + _size(each)), y)


def _line_front(floor: RoomFloor, names: list[str], doors: Collection[int], corners: str) -> None:
    """Fills the front wall from both ends towards the door."""
    y = floor.height - 1
    floor.scenery |= {(x, y): corners for x in (0, floor.width - 1) if x not in doors}
    left, right = 1, floor.width - 1
    for name in names:
        size = _size(name)
        fits_left = left + size <= min(doors, default=floor.width // 2)
        fits_right = right - size > max(doors, default=floor.width // 2)
        if fits_right and (not fits_left or floor.width - right <= left):
            floor.put(name, range(right - size, right), y)
            right -= size + 1
        elif fits_left:
            floor.put(name, range(left, left + size), y)
            left += size + 1
