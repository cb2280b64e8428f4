"""The town's grid: which of Tiled's cells it spans, and where layers and shapes fall on it."""

import gzip
import io
import zlib
from base64 import b64decode
from collections.abc import Sequence

import numpy as np
import zstandard
from numpy.typing import NDArray

from town.world.art import Pixels
from town.world.atlas import Tile
from town.world.tiled.document import ALL_LAYERS, ALL_SHAPES, LARGEST_MAP, Allowance, Chunk, Map
from town.world.tiled.geometry import Bounds, Outline, Transform, corners, covered, first_centre
from town.world.tiled.layers import FlatLayer

ID = np.dtype("<u4")


class Grid:
    def __init__(self, cell: Pixels, bounds: Bounds) -> None:
        self.cell, (self.left, self.top, right, bottom) = cell, bounds
        self.width, self.height = right - self.left, bottom - self.top
        if self.width * self.height > LARGEST_MAP:
            raise ValueError(f"the map has more than {LARGEST_MAP:,} tiles.")
        if not self.width * self.height:
            raise ValueError("the map has no tiles. Give it a width and a height.")
        self.corner = complex(self.left * cell[0], self.top * cell[1])  # in Tiled's pixels
        self.work = Allowance(ALL_SHAPES, f"the map's shapes cover more than {ALL_SHAPES:,} tiles in all.")
        self._from_pixels = Transform(-self.corner).then(_in_tiles(cell))

    def covered(self, outline: Outline) -> set[Tile]:
        """The tiles under an outline that is in Tiled's pixels."""
        return covered(outline.moved(self._from_pixels), (0, 0, self.width, self.height), self.work)

    def middle(self, outline: Outline) -> Tile:
        """The tile under an outline's middle. It may be off the map."""
        return outline.moved(self._from_pixels).middle()

    def around_cell(self, outline: Outline) -> set[Tile]:
        """For an outline that is placed from a cell's top left: what it covers, counted from that cell."""
        reach = (1 - self.width, 1 - self.height, self.width, self.height)
        return covered(outline.moved(_in_tiles(self.cell)), reach, self.work)

    def ids(self, layer: FlatLayer) -> NDArray[np.uint32]:
        """A layer's tiles, by row, moved by the whole cells of its offset."""
        ids = np.zeros((self.height, self.width), ID)
        dx, dy = _shift(layer, self.cell)
        for chunk in layer.chunks:
            x, y = chunk.x + dx - self.left, chunk.y + dy - self.top
            part = _unpacked(chunk, layer)[max(0, -y) :, max(0, -x) :]
            target = ids[max(0, y) :, max(0, x) :][: part.shape[0], : part.shape[1]]
            target[:] = part[: target.shape[0], : target.shape[1]]
        return ids

    def leftover(self, layer: FlatLayer) -> complex:
        """The part of a layer's offset that `ids` leaves out, which is less than a cell."""
        dx, dy = _shift(layer, self.cell)
        return layer.offset - complex(dx * self.cell[0], dy * self.cell[1])


def grid_of(source: Map, layers: Sequence[FlatLayer], buildings: Sequence[Outline]) -> Grid:
    """An infinite map is as large as its tiles and buildings. Sizes are checked before any unpacking."""
    cell, parts = (source.tilewidth, source.tileheight), list[Bounds]()
    for layer in layers:
        dx, dy = _shift(layer, cell)
        parts += [(c.x + dx, c.y + dy, c.x + dx + c.width, c.y + dy + c.height) for c in layer.given.chunks]
    parts = parts or [(0, 0, source.width, source.height)]
    for building in (each.moved(_in_tiles(cell)) for each in buildings if source.infinite):
        (low, high), (x, y) = corners(building.vertices()), building.middle()
        left, top, right, bottom = map(first_centre, (low.real, low.imag, high.real, high.imag))
        parts.append((min(left, x), min(top, y), max(right, x + 1), max(bottom, y + 1)))
    lefts, tops, rights, bottoms = zip(*parts, strict=True)
    grid = Grid(cell, (min(lefts), min(tops), max(rights), max(bottoms)))
    stored = [sum(c.width * c.height for c in layer.chunks) for layer in layers if layer.chunks]
    if sum(max(count, grid.width * grid.height) for count in stored) > ALL_LAYERS:
        raise ValueError(f"the map's layers have more than {ALL_LAYERS:,} tiles in all. Merge some of them.")
    return grid


def _in_tiles(cell: Pixels) -> Transform:
    return Transform(0, 1 / cell[0], 1j / cell[1])


def _shift(layer: FlatLayer, cell: Pixels) -> Tile:
    return int(layer.offset.real / cell[0]), int(layer.offset.imag / cell[1])


def _unpacked(chunk: Chunk, layer: FlatLayer) -> NDArray[np.uint32]:
    count = chunk.width * chunk.height
    try:
        if isinstance(chunk.data, str):
            packed = b64decode(chunk.data)
            ids = np.frombuffer(_inflated(packed, layer.given.compression, (count + 1) * ID.itemsize), ID)
        else:
            ids = np.array(chunk.data, ID)
        return ids.reshape(chunk.height, chunk.width)
    except (ValueError, OSError, EOFError, zlib.error, zstandard.ZstdError):
        raise ValueError(
            f"{layer} is damaged: it does not hold {chunk.width} by {chunk.height} tiles. "
            "Save the map again from Tiled."
        ) from None


def _inflated(packed: bytes, compression: str, most: int) -> bytes:
    """Stops at `most` bytes, since a few may unpack into gigabytes."""
    match compression:
        case "zlib":
            return zlib.decompressobj().decompress(packed, most)
        case "gzip":
            return gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most)
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    return packed
