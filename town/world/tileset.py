"""The order of tiles in our own tileset, shared by the script that draws it and the code that uses it."""

TILE = 16  # pixels
COLUMNS = 8

TERRAIN = (
    "grass",
    "flowers",
    "path",
    "water",
    "bridge",
    "boards",
    "tiles",
    "wall",
    "wall face",
    "tree",
    "lawn",
)
# Each picture of a thing, with the words in a thing's name that call for it. The first match wins.
FURNITURE = {
    "counter": ("counter", "bar top", "till", "podium"),
    "bed": ("bed",),
    "stove": ("stove", "oven", "cooking", "toaster", "kiln", "fireplace"),
    "sink": ("sink",),
    "bath": ("shower", "bath", "toilet"),
    "fridge": ("refrigerator", "fridge"),
    "shelf": ("shelf", "shelves", "closet", "wardrobe", "rack", "cabinet"),
    "sofa": ("sofa", "armchair"),
    "screen": ("computer", "console", "machine", "press"),
    "piano": ("piano", "guitar", "harp", "microphone", "stage"),
    "board": ("board", "easel"),
    "desk": ("desk", "workbench"),
    "table": ("table", "seating"),
    "bench": ("bench", "chair"),
    "plants": ("garden", "flower", "vegetable"),
    "boat": ("boat",),
    "crate": ("",),
}
NAMES = (*TERRAIN, *FURNITURE)


def tile_id(name: str) -> int:
    return NAMES.index(name) + 1


def picture_of(thing: str) -> str:
    name = thing.casefold()
    return next(picture for picture, cues in FURNITURE.items() if any(cue in name for cue in cues))
