"""How a map looks, as plain records that a run file can hold."""

from dataclasses import dataclass

Pixels = tuple[int, int]

LARGEST_PICTURE = 8192  # pixels, across or down
UNTINTED = (255, 255, 255, 255)
# Tiled keeps a tile's flips in the top bits of its id.
ACROSS, DOWN, DIAGONAL, ID_BITS = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1


@dataclass(frozen=True)
class Sheet:
    """An image cut into tiles, numbered from `first`."""

    first: int
    count: int
    columns: int
    tile: Pixels
    image: bytes
    margin: int = 0
    spacing: int = 0
    offset: Pixels = (0, 0)  # by which its tiles are shifted when drawn
    transparent: tuple[int, int, int] | None = None
    lights: tuple[int, ...] = ()  # the ids of tiles that glow at night
    shown: Pixels | None = None  # the size of its tiles in a layer, if they are scaled

    def __post_init__(self) -> None:
        _check("a tile or an image", self.tile)
        _check("a tile", self.shown or self.tile)


@dataclass(frozen=True)
class Stamp:
    """A tile placed freely, off the grid."""

    tile: int
    corner: Pixels  # the top left, before it is turned and before its sheet's offset
    size: Pixels
    rotation: float = 0  # degrees clockwise, around its centre
    opacity: float = 1

    def __post_init__(self) -> None:
        _check("a tile object", self.size)
        if not (0 <= self.rotation <= 360 and 0 <= self.opacity <= 1):
            raise ValueError("a tile object's rotation must be from 0 to 360, and its opacity from 0 to 1.")


@dataclass(frozen=True)
class Layer:
    tiles: tuple[int, ...] = ()  # Tiled's ids, row by row
    stamps: tuple[Stamp, ...] = ()
    opacity: float = 1.0
    offset: Pixels = (0, 0)
    tint: tuple[int, int, int, int] = UNTINTED  # multiplies its colours

    def __post_init__(self) -> None:
        if not 0 <= self.opacity <= 1:
            raise ValueError(f"a layer's opacity is {self.opacity:g}, and must be from 0 to 1.")
        if not all(0 <= channel <= 255 for channel in self.tint):
            raise ValueError("a layer's tint is not a colour.")


@dataclass(frozen=True)
class Art:
    tile: Pixels
    sheets: tuple[Sheet, ...]
    layers: tuple[Layer, ...]  # bottom first

    def __post_init__(self) -> None:
        _check("the map's tile", self.tile)


def _check(what: str, size: Pixels) -> None:
    if not all(0 < side <= LARGEST_PICTURE for side in size):
        raise ValueError(
            f"{what} is {size[0]} by {size[1]} pixels. A side must be from 1 to {LARGEST_PICTURE:,}."
        )
