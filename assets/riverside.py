"""Lays out scenarios/riverside.tmj, the bundled map: python assets/riverside.py"""

from pathlib import Path

from agents.clock import HOUR
from agents.places import Hours
from town.world.atlas import Atlas, Room, Thing, Tile
from town.world.dressing import write_map

WIDTH, HEIGHT = 77, 46

# Floor plans, with the door at the bottom. '#' is wall, and a letter is a thing from that plan's key.
HOUSE = (
    "##########",
    "#skf.#b.b#",
    "#....#...#",
    "#.tt.....#",
    "#....#..d#",
    "#o...#w.c#",
    "##.#######",
)
HOUSE_KEY = "s stove,k kitchen sink,f fridge,t dining table,o sofa,b bed,d desk,c wardrobe,w shower"
HOUSEHOLDS = ("Haddad", "Okafor", "Lindqvist", "Marsh", "Tanaka", "Duarte")
HOUSEHOLDS_SOUTH = ("Whitlock", "Novak", "Bellamy", "Reyes", "Singh", "Pike")

EATERY = (
    "############",
    "#msk......p#",
    "#..........#",
    "#cccc..t.t.#",
    "#..........#",
    "#.t.t..t.t.#",
    "#..........#",
    "#o.......oo#",
    "#####..#####",
)
STORE = (
    "############",
    "#aa.bb..ddd#",
    "#..........#",
    "#..........#",
    "#.cccc..ddd#",
    "#..........#",
    "#..........#",
    "#ee......ee#",
    "#####..#####",
)
HALL = (
    "############",
    "#bbb.aa.bbb#",
    "#..........#",
    "#.tt.tt.tt.#",
    "#..........#",
    "#.tt.tt.tt.#",
    "#..........#",
    "#d.......oo#",
    "#####..#####",
)
GREEN = (
    "................",
    ".gg..........gg.",
    "................",
    "...b..a..a..b...",
    "................",
    "...b..a..a..b...",
    "................",
    ".gg..........gg.",
    "................",
)
# West to east: building, room, plan, key, opening hours, capacity.
Site = tuple[str, str, tuple[str, ...], str, tuple[int, int] | None, int | None]
NORTH: tuple[Site, ...] = (
    (
        "Mill Lane Bakery",
        "bakery",
        STORE,
        "a oven,b kneading table,c bakery counter,d bread shelf,e bench",
        (6, 15),
        10,
    ),
    (
        "Kingfisher Cafe",
        "cafe",
        EATERY,
        "m coffee machine,s stove,k sink,p piano,c cafe counter,t table,o sofa",
        (7, 20),
        26,
    ),
    ("Market Square", "square", GREEN, "g flower tubs,b bench,a market table", None, None),
    (
        "Corner Shop",
        "shop",
        STORE,
        "a fridge,b crates,c shop counter,d grocery shelf,e vegetables",
        (8, 19),
        10,
    ),
    (
        "Carnegie Library",
        "library",
        HALL,
        "b bookshelf,a notice board,t reading table,d computer,o armchair",
        (9, 19),
        16,
    ),
)
SOUTH: tuple[Site, ...] = (
    (
        "Town Hall",
        "hall",
        HALL,
        "b filing cabinet,a podium,t meeting table,d clerk's desk,o bench",
        (8, 21),
        30,
    ),
    (
        "Heron Inn",
        "pub",
        EATERY,
        "m bottle shelf,s stove,k sink,p piano,c bar counter,t table,o armchair",
        (12, 23),
        26,
    ),
    ("Mill Park", "park", GREEN, "g rose garden,b bench,a picnic table", None, None),
    (
        "Riverside School",
        "classroom",
        HALL,
        "b bookshelf,a blackboard,t pupils' table,d teacher's desk,o sofa",
        (8, 16),
        16,
    ),
    (
        "Ferry Boathouse",
        "workshop",
        STORE,
        "a tool rack,b crates,c workbench,d rowing boat,e bench",
        (7, 18),
        8,
    ),
)
COLUMNS = (2, 15, 28, 45, 58)
STREETS, LANES, RIVER = (9, 22, 35), (1, 14, 27, 44, 57, 70), range(73, 76)
SEATS = ("bed", "sofa", "bench", "armchair", "shower")  # stood on; everything else is walked around


class Layout:
    def __init__(self) -> None:
        self.rooms: list[Room] = []
        self.walls: set[Tile] = set()
        self.terrain: dict[Tile, str] = {}

    def stamp(
        self, plan: tuple[str, ...], key: str, left: int, top: int, facing_north: bool
    ) -> dict[Tile, str]:
        """Builds a plan's walls and front path, and returns its floor tiles with the thing on each."""
        names = dict(entry.split(" ", 1) for entry in key.split(","))
        floor = {}
        for y, row in enumerate(plan[::-1] if facing_north else plan, top):
            for x, mark in enumerate(row, left):
                if mark == "#" or (mark in names and names[mark] not in SEATS):
                    self.walls.add((x, y))
                if mark != "#":
                    floor[x, y] = names.get(mark, "")
        for x, mark in enumerate(plan[-1], left):
            if mark == "." and "#" in plan[-1]:
                self.terrain[x, top - 1 if facing_north else top + len(plan)] = "path"
        return floor

    def house(self, family: str, left: int, top: int, facing_north: bool) -> None:
        floor = self.stamp(HOUSE, HOUSE_KEY, left, top, facing_north)
        for room, east in (("kitchen", False), ("bedroom", True)):
            own = {tile: thing for tile, thing in floor.items() if (tile[0] - left > 5) == east}
            self.rooms.append(Room(f"{family} house", room, tuple(own), things(own), private=True))

    def site(self, site: Site, left: int, top: int, facing_north: bool) -> None:
        building, room, plan, key, hours, capacity = site
        floor = self.stamp(plan, key, left, top, facing_north)
        opening = Hours(hours[0] * HOUR, hours[1] * HOUR) if hours else None
        self.rooms.append(
            Room(building, room, tuple(floor), things(floor), opening, capacity, outdoors=plan is GREEN)
        )


def things(floor: dict[Tile, str]) -> tuple[Thing, ...]:
    names = dict.fromkeys(name for name in floor.values() if name)
    return tuple(Thing(name, tuple(tile for tile in floor if floor[tile] == name)) for name in names)


def main() -> None:
    layout = Layout()
    for sites, top, north in ((NORTH, 12, False), (SOUTH, 25, True)):
        for site, left in zip(sites, COLUMNS, strict=True):
            layout.site(site, left, top, north)
    for families, top, north in ((HOUSEHOLDS, 1, False), (HOUSEHOLDS_SOUTH, 38, True)):
        for i, family in enumerate(families):
            layout.house(family, 2 + i * 23 // 2, top, north)
    layout.terrain |= {(x, y + dy): "path" for x in range(1, 73) for y in STREETS for dy in (0, 1)}
    layout.terrain |= {(x, y): "path" for x in LANES for y in range(STREETS[0], STREETS[-1])}
    for y in range(HEIGHT):
        for x in RIVER:
            layout.terrain[x, y] = "bridge" if y - STREETS[1] in (0, 1) else "water"
    layout.walls |= {tile for tile, ground in layout.terrain.items() if ground == "water"}
    layout.walls |= {(x, y) for x in (0, 72, 76) for y in range(0, HEIGHT, 3) if (x, y) not in layout.terrain}
    layout.walls |= {(x, y) for x in (28, 35, 43) for y in (25, 33)}
    atlas = Atlas(WIDTH, HEIGHT, tuple(sorted(layout.walls)), tuple(layout.rooms), {})
    write_map(
        atlas,
        layout.terrain,
        Path(__file__).parents[1] / "scenarios" / "riverside.tmj",
        "../assets/tiles.png",
    )


if __name__ == "__main__":
    main()
