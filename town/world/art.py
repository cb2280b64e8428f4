"""How a map looks, as plain records that a run file can hold."""

from dataclasses import dataclass

Pixels = tuple[int, int]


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


@dataclass(frozen=True)
class Stamp:
    """A tile placed freely, off the grid."""

    tile: int
    corner: Pixels  # the top left
    size: Pixels


@dataclass(frozen=True)
class Layer:
    tiles: tuple[int, ...] = ()  # Tiled's ids, row by row
    stamps: tuple[Stamp, ...] = ()
    opacity: float = 1.0
    offset: Pixels = (0, 0)


@dataclass(frozen=True)
class Art:
    tile: Pixels
    sheets: tuple[Sheet, ...]
    layers: tuple[Layer, ...]  # bottom first
