"""The looks of a Tiled map: its tilesets, and its visible layers of tiles, tile objects and images."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import floor

from town.world import art
from town.world.art import DIAGONAL, ID_BITS, Art, Pixels, Sheet, Stamp
from town.world.tiled.document import Pictured
from town.world.tiled.files import ImageFile
from town.world.tiled.geometry import corners
from town.world.tiled.grid import Grid
from town.world.tiled.layers import FlatLayer, MapObject
from town.world.tiled.tilesets import LoadedTile, LoadedTileset, Tilesets


def art_of(layers: Sequence[FlatLayer], grid: Grid, tilesets: Tilesets) -> Art:
    sheets, drawn = list(_sheets(tilesets, grid.cell)), []
    for layer in (each for each in layers if each.visible):
        empty = art.Layer(opacity=layer.opacity, tint=layer.tint)
        if layer.chunks:
            tiles = tuple(grid.ids(layer).ravel().tolist())
            drawn.append(replace(empty, tiles=tiles, offset=_pixels(grid.leftover(layer))))
        elif stamps := _stamps(layer, grid):
            drawn.append(replace(empty, stamps=stamps))
        elif picture := tilesets.files.picture(layer.given, tilesets.files.folder):
            sheets.append(sheet := _whole(tilesets.spare_ids(1), picture, layer.given))
            stamp = Stamp(sheet.first, _pixels(layer.offset - grid.corner), picture.size)
            drawn.append(replace(empty, stamps=(stamp,)))
    return Art(grid.cell, tuple(sheets), tuple(drawn))


def _sheets(tilesets: Tilesets, cell: Pixels) -> Iterator[Sheet]:
    ends = [each.first for each in tilesets.all[1:]]
    for tileset, end in zip(tilesets.all, [*ends, ID_BITS], strict=False):
        lights = [
            tileset.first + index
            for index, tile in tileset.tiles.items()
            if tile.properties.get("light", "").casefold() == "true"
        ]
        for sheet in _cut(tileset):
            if sheet.first < end:  # an image that has grown must not take the next tileset's ids
                count = min(sheet.count, end - sheet.first)
                offset, size = _in_cell(tilesets.tile(sheet.first), cell)
                glowing = tuple(each for each in lights if 0 <= each - sheet.first < count)
                shown = None if size == sheet.tile else size
                yield replace(sheet, count=count, offset=offset, lights=glowing, shown=shown)


def _cut(tileset: LoadedTileset) -> Iterator[Sheet]:
    """One sheet, or one for each tile of a collection of images."""
    given, (columns, rows) = tileset.given, tileset.cut
    if picture := tileset.picture:
        size, gaps = (given.tilewidth, given.tileheight), (given.margin, given.spacing)
        sheet = Sheet(tileset.first, columns * rows, columns, size, picture.content, *gaps)
        yield replace(sheet, transparent=_clear(given))
    for index, picture in tileset.pictures.items():
        yield _whole(tileset.first + index, picture, tileset.tiles[index])


def _whole(tile: int, picture: ImageFile, owner: Pictured) -> Sheet:
    return Sheet(tile, 1, 1, picture.size, picture.content, transparent=_clear(owner))


def _clear(owner: Pictured) -> tuple[int, int, int] | None:
    return owner.transparentcolor[:3] if owner.transparentcolor else None


def _in_cell(tile: LoadedTile, cell: Pixels) -> tuple[Pixels, Pixels]:
    """How far its bottom left is from its cell's, and its size, in a tile layer and not flipped."""
    low, high = corners(replace(tile, gid=tile.gid & ID_BITS).in_cell(cell).vertices())
    return _pixels(complex(low.real, high.imag - cell[1])), _size(high - low)


def _stamps(layer: FlatLayer, grid: Grid) -> tuple[Stamp, ...]:
    shown = [(item, item.tile) for item in layer.items if item.tile and item.given.visible]
    if layer.given.draworder != "index":
        shown.sort(key=lambda pair: pair[0].given.y)
    return tuple(_stamp(item, tile, grid) for item, tile in shown)


def _stamp(item: MapObject, tile: LoadedTile, grid: Grid) -> Stamp:
    vertices = item.outline.vertices()
    across, down = (abs(b - a) for a, b in pairwise(vertices[:3]))
    size = complex(down, across) if tile.gid & DIAGONAL else complex(across, down)
    centre = (vertices[0] + vertices[2]) / 2 - grid.corner
    corner = centre - size / 2 - complex(*_in_cell(tile, grid.cell)[0])
    return Stamp(tile.gid, _pixels(corner), _size(size), item.given.rotation % 360, item.given.opacity)


def _pixels(point: complex) -> Pixels:
    return floor(point.real + 0.5), floor(point.imag + 0.5)


def _size(size: complex) -> Pixels:
    width, height = _pixels(size)
    return max(1, width), max(1, height)
