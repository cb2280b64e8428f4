"""What is where in our two tilesets, shared by the script that draws them and the code that uses them."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

TILE = 16  # pixels

# A joined picture has a variant for each set of neighbours that it may join up with.
N, E, S, W, NE, SE, SW, NW = (1 << bit for bit in range(8))
SIDES = {N: (0, -1), E: (1, 0), S: (0, 1), W: (-1, 0)}
CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}
ONE, ROW, BLOCK = (0,), (0, E, W, E | W), tuple(range(16))
BLOB = tuple(m for m in range(256) if all(m & sides == sides for c, sides in CORNERS.items() if m & c))
FOUR = tuple(range(4))  # unjoined, and picked at random so that no pattern shows

FLOORS = ("boards", "dark boards", "tiles", "flagstones")
OUTER_WALLS = ("brick", "stone", "timber", "clapboard")
INNER_WALLS = ("cream paper", "green paper", "rose paper", "blue paper")
RUGS = ("red rug", "blue rug", "green rug")
QUILTS = ("bed", "red bed", "green bed")


@dataclass(frozen=True)
class Tileset:
    image: str
    first: int
    columns: int
    cell: int  # pixels; a cell larger than a tile stands centred on it
    pictures: dict[str, tuple[int, ...]]  # with their variants

    @cached_property
    def cells(self) -> list[tuple[str, int]]:
        return [(name, variant) for name, variants in self.pictures.items() for variant in variants]

    @property
    def rows(self) -> int:
        return -(-len(self.cells) // self.columns)


GROUND = Tileset(
    "tiles.png",
    1,
    len(BLOB),
    TILE,
    {
        **dict.fromkeys(("path", "cobbles", "water", *OUTER_WALLS, *INNER_WALLS), BLOB),
        **dict.fromkeys(("bridge", *RUGS), BLOCK),
        **dict.fromkeys(("grass", "lawn", "flowers", "pebbles", "ripples", *FLOORS), FOUR),
        **{f"half {name}": ONE for name in ("grass", "lawn", *FLOORS)},  # the right half, to go under a wall
        "shadow": ROW,
        **dict.fromkeys(("window", "inner window", "picture", "mat"), ONE),
    },
)
PROPS = Tileset(
    "props.png",
    1001,
    16,
    2 * TILE,
    {
        **dict.fromkeys(
            (*QUILTS, "table", "counter", "pool table", "fountain", "roses", "vegetables"), BLOCK
        ),
        **dict.fromkeys(
            ("sofa", "bench", "piano", "blackboard", "stall", "boat", "workbench", "picnic"), ROW
        ),
        **dict.fromkeys(("bookshelf", "groceries", "medicines", "bottles", "bread", "tools", "shelf"), FOUR),
        **dict.fromkeys(("tree", "pine", "cherry tree", "bush"), FOUR),
        **dict.fromkeys(("desk", "school desk", "computer", "console", "wardrobe", "cabinet", "easel"), ONE),
        **dict.fromkeys(("stove", "oven", "toaster", "coffee machine", "fridge", "sink", "till"), ONE),
        **dict.fromkeys(("basin", "shower", "toilet", "guitar", "harp", "microphone", "weights"), ONE),
        **dict.fromkeys(("podium", "notice board", "chair", "stool", "fireplace", "clock", "pot plant"), ONE),
        **dict.fromkeys(("barrel", "sacks", "produce", "crate", "rock", "lamp"), ONE),
    },
)
LIGHTS = ("lamp", "fireplace")

# Each picture of a thing, with the words in a thing's name that call for it. The first match wins.
_CUES = {
    "till": "till|register|checkout",
    "counter": "counter|bar top",
    "pool table": "pool table|billiard|snooker|ping.?pong|table tennis|foosball",
    "school desk": "student|pupil",
    "stall": "stall|market",
    "picnic": "picnic",
    "stool": "stool|bar customer",
    "computer": "computer|laptop|printer|(photo)?copier",
    "console": "console|television|tv",
    "bookshelf": "book(shel|case)",
    "medicines": "pharmacy|medicine",
    "groceries": "grocer",
    "bottles": "bottle|wine",
    "bread": "bread|pastr",
    "tools": "tool|supply|rack",
    "shelf": "shel(f|ves)",
    "wardrobe": "wardrobe|closet|cupboard|dresser",
    "cabinet": "cabinet|locker",
    "workbench": "workbench|kneading|lab bench|microscope",
    "desk": "desk",
    "table": "table|seating",
    "sofa": "sofa|couch|armchair",
    "bench": "bench|pew|row of seats",
    "chair": "chair|seat",
    "produce": "vegetables|fruit",
    "roses": "rose|flower|park garden",
    "vegetables": "garden|vegetable|allotment",
    "bed": r"beds?\b|cot\b|bunk",
    "basin": "bathroom sink|basin",
    "sink": "sink",
    "shower": "shower|bath",
    "fridge": "refrigerator|fridge|freezer|vending",
    "oven": "oven|kiln|washing machine|dryer",
    "stove": "stove|cook",
    "coffee machine": "coffee|espresso",
    "weights": "weight|dumbbell|barbell|treadmill|exercise bike",
    "notice board": "notice|bulletin",
    "blackboard": "(black|white|chalk)?board|screen|projector",
    "podium": "podium|lectern|stage",
    "pot plant": "plant",
    **{name: name for name in ("toilet", "toaster", "guitar", "harp", "microphone", "piano", "easel")},
    **{name: name for name in ("boat", "fountain", "fireplace", "clock", "barrel", "lamp", "tree")},
}
SEATS = ("sofa", "bench", "chair", "stool", "toilet")  # sat on
SAT_AT = ("table", "desk", "school desk", "computer", "console", "piano", "picnic")

_IDS = {cell: sheet.first + i for sheet in (GROUND, PROPS) for i, cell in enumerate(sheet.cells)}


def tile_id(picture: str, variant: int = 0) -> int:
    return _IDS[picture, variant]


def variants_of(picture: str) -> tuple[int, ...]:
    return GROUND.pictures.get(picture) or PROPS.pictures[picture]


@cache
def picture_of(thing: str) -> str:
    found = (picture for picture, cues in _CUES.items() if re.search(rf"\b(?:{cues})", thing, re.I))
    return next(found, "crate")
