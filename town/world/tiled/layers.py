"""A map's layers in one list, bottom first, each with what it takes from the groups around it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from town.world.art import UNTINTED
from town.world.tiled.document import Chunk, Map, TiledLayer, flag
from town.world.tiled.objects import MapObject, Objects


@dataclass(frozen=True)
class FlatLayer:
    given: TiledLayer
    offset: complex = 0  # pixels
    opacity: float = 1
    visible: bool = True
    tint: tuple[int, int, int, int] = UNTINTED
    collides: bool | None = None  # None if neither it nor a group around it says
    items: tuple[MapObject, ...] = ()

    def __str__(self) -> str:
        return f"the layer '{self.given.name}'"

    @property
    def chunks(self) -> list[Chunk]:
        """Its tiles, still packed. Outside an infinite map, they are all in one piece."""
        given = self.given
        if given.chunks or not given.data:
            return given.chunks
        return [Chunk.model_construct(x=0, y=0, width=given.width, height=given.height, data=given.data)]


def flattened(source: Map, objects: Objects) -> Iterator[FlatLayer]:
    # Tiled no longer sets a layer's x and y, and still obeys them in these two kinds.
    units = {"tilelayer": (source.tilewidth, source.tileheight), "imagelayer": (1, 1)}

    def within(group: FlatLayer, layers: list[TiledLayer]) -> Iterator[FlatLayer]:
        for given in layers:
            x, y = units.get(given.type, (0, 0))
            offset = group.offset + complex(given.offsetx + x * given.x, given.offsety + y * given.y)
            r, g, b, a = (m * n // 255 for m, n in zip(group.tint, given.tintcolor or UNTINTED, strict=True))
            layer = FlatLayer(
                given, offset, group.opacity * given.opacity, group.visible and given.visible, (r, g, b, a)
            )
            own = flag(given.properties, "collides", str(layer))
            layer = replace(layer, collides=group.collides if own is None else own)
            if given.type == "group":
                yield from within(layer, given.layers)
            else:
                yield replace(layer, items=tuple(objects.item(each, offset) for each in given.objects))

    return within(FlatLayer(TiledLayer()), source.layers)
