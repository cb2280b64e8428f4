"""Which tiles of a map cannot be walked on. Hidden layers count, since that is how walls are often kept."""

from collections.abc import Iterator, Sequence

import numpy as np

from town.world.atlas import Tile
from town.world.tiled.document import flag
from town.world.tiled.geometry import Outline, Transform, corners
from town.world.tiled.grid import Grid
from town.world.tiled.layers import FlatLayer, MapObject, collision_shapes
from town.world.tiled.tilesets import LoadedTile, Tilesets

# Collision shapes and offsets are shrunk by this, so that a tie goes to a tile's own cell. That is the case
# for a line along its edge, and for an offset of half a cell.
INSET = 0.9999


class Walls:
    def __init__(self, grid: Grid, tilesets: Tilesets) -> None:
        self._grid, self._tilesets = grid, tilesets

    def of(self, layers: Sequence[FlatLayer]) -> tuple[Tile, ...]:
        blocked = np.zeros((self._grid.width, self._grid.height), bool)
        for layer in layers:
            solid = layer.collides
            if solid is None and layer.given.name.strip().casefold() == "walls":
                solid = True
            if layer.chunks and solid is not False:
                self._block_tiles(blocked, layer, bool(solid))
            for item in layer.items:
                for outline in self._of_object(item, solid):
                    for tile in self._grid.covered(outline):
                        blocked[tile] = True
        return tuple((x, y) for x, y in np.argwhere(blocked).tolist())

    def _block_tiles(self, blocked: np.ndarray, layer: FlatLayer, solid: bool) -> None:
        grid, ids = self._grid, self._grid.ids(layer)
        ys, xs = np.nonzero(ids)
        order = np.argsort(ids[ys, xs])
        gids, starts = np.unique(ids[ys, xs][order], return_index=True)
        for gid, uses in zip(gids.tolist(), np.split(order, starts)[1:], strict=True):
            tile = self._tilesets.tile(gid)
            picture = tile.in_cell(grid.cell)
            outlines = self._of_tile(tile, picture) + ([_foot(picture, complex(*grid.cell))] if solid else [])
            moved = (outline.moved(Transform(grid.leftover(layer) * INSET)) for outline in outlines)
            for dx, dy in set[Tile]().union(*map(grid.around_cell, moved)):
                grid.work.spend(len(uses) if dx or dy else 0)
                x, y = xs[uses] + dx, ys[uses] + dy
                on_map = (x >= 0) & (x < grid.width) & (y >= 0) & (y < grid.height)
                blocked[x[on_map], y[on_map]] = True

    def _of_object(self, item: MapObject, in_solid_layer: bool | None) -> list[Outline]:
        solid = flag(item.given.properties, "collides", str(item))
        if solid is None and item.given.text is None:  # a label among the walls is not one of them
            solid = in_solid_layer
        if solid is False:
            return []
        if item.tile:
            return self._of_tile(item.tile, item.outline) or ([item.outline] if solid else [])
        return [item.outline] if solid else []

    def _of_tile(self, tile: LoadedTile, picture: Outline) -> list[Outline]:
        """What a tile blocks by its own account, when it is drawn as `picture`."""
        solid = flag(tile.tileset.given.properties | tile.given.properties, "collides", str(tile))
        if solid is False:
            return []
        return list(self._collision_shapes(tile, picture)) or ([picture] if solid else [])

    def _collision_shapes(self, tile: LoadedTile, picture: Outline) -> Iterator[Outline]:
        place = Transform(tile.size * (1 - INSET) / 2, INSET, INSET * 1j).then(picture.place)
        for shape in collision_shapes(tile, self._tilesets.files):
            self._grid.work.spend(1 + len(shape.outline.points))
            is_point = not (shape.outline.size or shape.outline.points)  # it marks a spot, as for a flame
            if not is_point and flag(shape.properties, "collides", f"a shape on {tile}") is not False:
                yield shape.outline.moved(place)


def _foot(picture: Outline, cell: complex) -> Outline:
    """The cell that a picture stands on: its own, unless its tileset's offset has moved it off."""
    low, high = corners(picture.vertices())
    x, y = (
        sorted((0, start, end - side))[1]
        for start, end, side in ((low.real, high.real, cell.real), (low.imag, high.imag, cell.imag))
    )
    return Outline("box", Transform(complex(x, y) * INSET), cell)
