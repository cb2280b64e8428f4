"""The looks of a Tiled map: its tilesets, and its visible layers of tiles, tile objects and images."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytiled_parser as tiled
from PIL import Image
from pytiled_parser import tiled_object

from town.world.art import Art, Layer, Pixels, Sheet, Stamp

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
FIRST_IMAGE_LAYER = 1 << 27  # the id given to the first image layer's picture, past any tileset's


class ArtReader:
    def __init__(self, parsed: tiled.TiledMap, origin: Pixels, ids: Callable[[tiled.TileLayer], list[int]]):
        """`origin` is the tile at the map's top left, and `ids` gives a layer's tiles from there."""
        self._map, self._ids = parsed, ids
        self._tile = (int(parsed.tile_size.width), int(parsed.tile_size.height))
        self._left, self._top = origin[0] * self._tile[0], origin[1] * self._tile[1]
        self._sheets = [sheet for first, each in parsed.tilesets.items() for sheet in self._cut(first, each)]
        self._spare_ids = count(FIRST_IMAGE_LAYER)

    def read(self) -> Art:
        layers = tuple(self._layers(self._map.layers, Layer()))
        return Art(self._tile, tuple(self._sheets), layers)

    def _layers(self, layers: Sequence[tiled.Layer], group: Layer) -> Iterator[Layer]:
        for layer in filter(lambda each: each.visible, layers):
            offset = (group.offset[0] + round(layer.offset.x), group.offset[1] + round(layer.offset.y))
            empty = Layer(opacity=group.opacity * layer.opacity, offset=offset)
            if isinstance(layer, tiled.LayerGroup):
                yield from self._layers(layer.layers or (), empty)
            elif isinstance(layer, tiled.TileLayer):
                yield replace(empty, tiles=tuple(self._ids(layer)))
            elif isinstance(layer, tiled.ObjectLayer) and (stamps := self._stamps(layer)):
                yield replace(empty, stamps=stamps)
            elif isinstance(layer, tiled.ImageLayer) and (image := self._image(layer.image)):
                self._sheets.append(sheet := _whole(next(self._spare_ids), image))
                yield replace(empty, stamps=(Stamp(sheet.first, (-self._left, -self._top), sheet.tile),))

    def _stamps(self, layer: tiled.ObjectLayer) -> tuple[Stamp, ...]:
        shown = [item for item in layer.tiled_objects if isinstance(item, tiled_object.Tile) and item.visible]
        if layer.draw_order != "index":
            shown.sort(key=lambda item: item.coordinates.y)
        return tuple(
            Stamp(
                item.gid,
                (
                    round(item.coordinates.x - self._left),
                    round(item.coordinates.y - item.size.height - self._top),
                ),
                (round(item.size.width), round(item.size.height)),
            )
            for item in shown
        )

    def _cut(self, first: int, tileset: tiled.Tileset) -> Iterator[Sheet]:
        """One sheet, or one for each tile of a collection of images."""
        tiles = (tileset.tiles or {}).values()
        lights = tuple(first + tile.id for tile in tiles if (tile.properties or {}).get("light") is True)
        x, y = tileset.tile_offset or (0, 0)
        if image := self._image(tileset.image):
            size, clear = (tileset.tile_width, tileset.tile_height), tileset.transparent_color
            gaps = (tileset.margin, tileset.spacing)
            sheet = Sheet(
                first, tileset.tile_count, tileset.columns, size, image, *gaps, (round(x), round(y))
            )
            yield replace(sheet, transparent=clear[:3] if clear else None, lights=lights)
        for tile in tiles:
            if image := self._image(tile.image):
                yield replace(_whole(first + tile.id, image), offset=(round(x), round(y)), lights=lights)

    def _image(self, path: Path | None) -> bytes | None:
        """It is copied into the run file, so it must really be a picture."""
        if path is None or not path.name:
            return None
        try:
            Image.open(self._map.map_file.parent / path, formats=FORMATS).close()
            return (self._map.map_file.parent / path).read_bytes()
        except (OSError, Image.DecompressionBombError) as error:
            cause = getattr(error, "strerror", None) or f"it must be one of {', '.join(FORMATS)}"
            raise ValueError(f"cannot read the image {path}: {cause}.") from None


def _whole(tile: int, image: bytes) -> Sheet:
    return Sheet(tile, 1, 1, Image.open(io.BytesIO(image)).size, image)
