"""Lays out scenarios/riverside.tmj, the bundled map: python -m assets.riverside"""

import random
from dataclasses import dataclass
from pathlib import Path

from agents.core.clock import HOUR
from agents.core.places import Hours
from town.scenario.places.layout import Site
from town.world.atlas import Atlas, Room, Thing, Tile
from town.world.dressing import Landscape
from town.world.mapfile import write_map

WIDTH, HEIGHT = 87, 54


@dataclass(frozen=True)
class Plan:
    """'#' is wall, a small letter is a thing from the key, and a capital is scenery. The door is below."""

    key: str
    rows: tuple[str, ...]


SCENERY = {
    **{"B": "bed", "P": "pot plant", "K": "barrel", "L": "lamp", "T": "tree", "C": "cherry tree"},
    **{"F": "fountain", "H": "fireplace", "S": "sacks", "G": "clock"},
}
POND = "~"
SEATS = ("bed", "sofa", "bench", "armchair", "shower", "toilet")  # stood on; everything else is walked around
FOR_STAFF = (
    *("oven", "kneading table", "coffee machine", "stove", "sink", "kitchen sink", "bottle shelf"),
    *("crates", "filing cabinet", "clerk's desk", "teacher's desk"),
)

_HOME = (
    "s stove,k kitchen sink,f fridge,t dining table,o sofa,b bed,d desk,c wardrobe,w shower,v basin,u toilet"
)
COTTAGE = Plan(
    _HOME,
    (
        "##########",
        "#skf.#b.b#",
        "#....#B.B#",
        "#.tt.#..d#",
        "#.......c#",
        "#....#####",
        "#......vw#",
        "#P.oo#..u#",
        "##.#######",
    ),
)
VILLA = Plan(
    _HOME,
    (
        "##########",
        "#b.b#fks.#",
        "#B.B#....#",
        "#d..#.tt.#",
        "#c.......#",
        "#####....#",
        "#wv......#",
        "#u..#oo.P#",
        "#######.##",
    ),
)
FAMILY = Plan(
    _HOME,
    (
        "##########",
        "#b.b.b..c#",
        "#B.B.B...#",
        "####..####",
        "#skf...od#",
        "#....#####",
        "#.tt...vw#",
        "#P...#..u#",
        "####.#####",
    ),
)
# West to east, with the column of each.
HOUSES_NORTH = {
    **{"Haddad": (3, COTTAGE), "Okafor": (15, VILLA), "Lindqvist": (27, COTTAGE)},
    **{"Marsh": (41, VILLA), "Tanaka": (53, FAMILY), "Duarte": (65, COTTAGE)},
}
HOUSES_SOUTH = {
    **{"Whitlock": (3, VILLA), "Novak": (15, FAMILY), "Bellamy": (27, COTTAGE)},
    **{"Reyes": (41, FAMILY), "Singh": (53, COTTAGE), "Pike": (65, VILLA)},
}

BAKERY = Plan(
    "a oven,b kneading table,c counter,d bread shelf,e bench",
    (
        "############",
        "#aaS.bb.ddd#",
        "#..........#",
        "#..........#",
        "#cccccc..dd#",
        "#..........#",
        "#..........#",
        "#ee......Pe#",
        "#####..#####",
    ),
)
CAFE = Plan(
    "m coffee machine,s stove,k sink,p piano,c counter,t table,o sofa",
    (
        "##############",
        "#msk..P.oo.pp#",
        "#............#",
        "#ccccc.......#",
        "#.......t..t.#",
        "#............#",
        "#.t..t..t..t.#",
        "#P..........P#",
        "######..######",
    ),
)
SQUARE = Plan(
    "g flower tubs,b bench,a market table",
    (
        "g............g",
        "..aaa....aaa..",
        "..............",
        "..............",
        ".bb...FF...bb.",
        "......FF......",
        "..............",
        "..............",
        "gL..........Lg",
    ),
)
SHOP = Plan(
    "a fridge,b crates,c counter,d grocery shelf,e vegetables",
    (
        "############",
        "#aa.ddd.bbK#",
        "#..........#",
        "#......ddd.#",
        "#cccc......#",
        "#......ddd.#",
        "#..........#",
        "#ee......ee#",
        "#####..#####",
    ),
)
LIBRARY = Plan(
    "b bookshelf,a notice board,t reading table,d computer,o armchair",
    (
        "############",
        "#bbbbGabbbb#",
        "#..........#",
        "#.tt...bbb.#",
        "#..........#",
        "#.tt...tt..#",
        "#..........#",
        "#dP.....o.o#",
        "#####..#####",
    ),
)
HALL = Plan(
    "b filing cabinet,a podium,t meeting table,d clerk's desk,o bench",
    (
        "############",
        "#bbG.Pa..bb#",
        "#..........#",
        "#d.........#",
        "#...tttt...#",
        "#..........#",
        "#.ooo..ooo.#",
        "#P........P#",
        "#####..#####",
    ),
)
INN = Plan(
    "m bottle shelf,s stove,k sink,p piano,c bar counter,t table,o armchair",
    (
        "##############",
        "#pp.oHo.mmmsk#",
        "#............#",
        "#.......ccccc#",
        "#.t..t.......#",
        "#............#",
        "#.t..t..t..t.#",
        "#K..........K#",
        "######..######",
    ),
)
PARK = Plan(
    "g rose garden,b bench,a picnic table",
    (
        "C.ggg....ggg.T",
        "..............",
        ".........~~~..",
        ".aa.....~~~~~.",
        "........~~~~~.",
        "..........~~..",
        ".aa..bb.......",
        ".........bb...",
        "T............C",
    ),
)
SCHOOL = Plan(
    "b bookshelf,a blackboard,t pupils' table,d teacher's desk,o sofa",
    (
        "############",
        "#bbP.aaa.bb#",
        "#..d.......#",
        "#..........#",
        "#.tt.tt.tt.#",
        "#..........#",
        "#.tt....tt.#",
        "#P.......oo#",
        "#####..#####",
    ),
)
BOATHOUSE = Plan(
    "a tool rack,b crates,c workbench,d rowing boat,e bench",
    (
        "############",
        "#aaa.ccc.bb#",
        "#..........#",
        "#..........#",
        "#.ddd..ddd.#",
        "#..........#",
        "#..........#",
        "#ee......KK#",
        "#####..#####",
    ),
)
# West to east: building, room, plan, opening hours, capacity.
Lot = tuple[str, str, Plan, tuple[int, int] | None, int | None]
NORTH: tuple[Lot, ...] = (
    ("Mill Lane Bakery", "bakery", BAKERY, (6, 15), 10),
    ("Kingfisher Cafe", "cafe", CAFE, (7, 20), 26),
    ("Market Square", "square", SQUARE, None, None),
    ("Corner Shop", "shop", SHOP, (8, 19), 10),
    ("Carnegie Library", "library", LIBRARY, (9, 19), 16),
)
SOUTH: tuple[Lot, ...] = (
    ("Town Hall", "hall", HALL, (8, 21), 30),
    ("Heron Inn", "pub", INN, (12, 23), 26),
    ("Mill Park", "park", PARK, None, None),
    ("Riverside School", "classroom", SCHOOL, (8, 16), 16),
    ("Ferry Boathouse", "workshop", BOATHOUSE, (7, 18), 8),
)
COLUMNS = (3, 17, 33, 49, 63)
STREETS, MAIN_STREET = (12, 25, 38, 50), 25  # the upper of each street's two rows
LANES = (15, 31, 47, 61)  # the left of two columns


class Layout(Site):
    def stamp(self, plan: Plan, left: int, top: int) -> dict[Tile, str]:
        """Builds a plan and its front path, and returns its floor tiles with the thing on each."""
        names = dict(entry.split(" ", 1) for entry in plan.key.split(","))
        floor = {}
        for y, row in enumerate(plan.rows, top):
            for x, mark in enumerate(row, left):
                self.built.add((x, y))
                if mark != "." and names.get(mark) not in SEATS:
                    self.walls.add((x, y))
                if mark != "#":
                    floor[x, y] = names.get(mark, "")
                if mark in SCENERY:
                    self.scenery[x, y] = SCENERY[mark]
                if mark == POND:
                    self.terrain[x, y] = "water"
        for x, mark in enumerate(plan.rows[-1], left):
            if mark == "." and "#" in plan.rows[-1]:
                below = top + len(plan.rows)
                self.pave("path", range(x, x + 1), range(below, min(y for y in STREETS if y >= below)))
        return floor

    def house(self, family: str, plan: Plan, left: int, top: int) -> None:
        floor = self.stamp(plan, left, top)
        for room in ("kitchen", "bedroom", "bathroom"):
            own = {
                (x, y): thing for (x, y), thing in floor.items() if room_at(plan, x - left, y - top) == room
            }
            self.rooms.append(Room(f"{family} house", room, tuple(own), things(own), private=True))

    def site(self, site: Lot, left: int, top: int) -> None:
        building, room, plan, hours, capacity = site
        floor = self.stamp(plan, left, top)
        opening = Hours(hours[0] * HOUR, hours[1] * HOUR) if hours else None
        outdoors = "#" not in plan.rows[0]
        self.rooms.append(
            Room(building, room, tuple(floor), things(floor), opening, capacity, outdoors=outdoors)
        )


def room_at(house: Plan, x: int, y: int) -> str:
    aside = x < 4 if house is VILLA else x > 5
    if aside and y in (6, 7):
        return "bathroom"
    return "bedroom" if (y <= 3 if house is FAMILY else aside and y < 5) else "kitchen"


def things(floor: dict[Tile, str]) -> tuple[Thing, ...]:
    names = dict.fromkeys(name for name in floor.values() if name)
    return tuple(
        Thing(name, tuple(t for t in floor if floor[t] == name), private=name in FOR_STAFF) for name in names
    )


def lay_ground(layout: Layout) -> None:
    for y in STREETS:
        layout.pave("path", range(0 if y == MAIN_STREET else 2, 78), range(y, y + 2))
    for x in LANES:
        layout.pave("path", range(x, x + 2), range(STREETS[0], STREETS[2]))
    layout.pave("path", range(38, 40), range(STREETS[2], STREETS[3]))
    layout.pave("path", range(76, 78), range(STREETS[0], STREETS[3]))
    layout.pave("path", range(78, WIDTH), range(MAIN_STREET, MAIN_STREET + 2))
    layout.pave("cobbles", range(33, 47), range(15, 25))
    layout.river(80, HEIGHT, MAIN_STREET)


def plant(layout: Layout) -> None:
    dice = random.Random(4)
    for y in (STREETS[0] + 2, MAIN_STREET + 2, STREETS[2] + 2):
        for x in (14, 30, 49, 63, 75):
            layout.plant("lamp", (x, y))
    wood = [
        (x, y) for x in range(WIDTH) for y in range(HEIGHT) if min(x, y - 1, HEIGHT - 1 - y) < 1 or x > 77
    ]
    for x, y in wood:
        if (x + y) % 2 == 0 and y and dice.random() < (0.45 if x > 77 else 0.8):
            layout.plant(dice.choice(("tree", "tree", "pine", "pine", "bush")), (x, y))
    for top in (3, 41):
        for x in (13, 14, 25, 26, 37, 40, 51, 52, 63, 64, 75):
            layout.plant(dice.choice(("bush", "bush", "rock")), (x, top + dice.randrange(1, 7)))
    for tile in ((38, 5), (39, 8), (77, 4), (76, 8)):
        layout.plant("cherry tree", tile)


def main() -> None:
    layout = Layout()
    lay_ground(layout)
    for sites, top in ((NORTH, 15), (SOUTH, 28)):
        for site, left in zip(sites, COLUMNS, strict=True):
            layout.site(site, left, top)
    for houses, top in ((HOUSES_NORTH, 2), (HOUSES_SOUTH, 40)):
        for family, (left, plan) in houses.items():
            layout.house(family, plan, left, top)
    plant(layout)
    atlas = Atlas(WIDTH, HEIGHT, tuple(sorted(layout.walls)), tuple(layout.rooms), {})
    target = Path(__file__).parents[1] / "scenarios" / "riverside.tmj"
    write_map(atlas, Landscape(layout.terrain, layout.scenery), target, "../assets/")


if __name__ == "__main__":
    main()
