"""A map's layers in one list, bottom first, with their objects and what each takes from its groups."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from town.world.art import UNTINTED
from town.world.tiled.document import Chunk, Map, Object, TiledLayer, TiledTemplate, flag
from town.world.tiled.files import Files, named
from town.world.tiled.geometry import Outline, Shape, Transform, scaled, turned
from town.world.tiled.tilesets import LoadedTile, Tilesets

SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")


@dataclass(frozen=True)
class MapObject:
    """An object as Tiled shows it, with all that it takes from a template and from a tile."""

    given: Object  # with its template applied
    tile: LoadedTile | None
    outline: Outline  # in the map's pixels. For a tile object, this is its picture.

    def __str__(self) -> str:
        return f"object {self.given.id}"

    @property
    def properties(self) -> dict[str, str]:
        return (self.tile.given.properties if self.tile else {}) | self.given.properties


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


def flattened(source: Map, tilesets: Tilesets) -> Iterator[FlatLayer]:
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
                yield replace(
                    layer, items=tuple(_map_object(each, offset, tilesets) for each in given.objects)
                )

    return within(FlatLayer(TiledLayer()), source.layers)


def _map_object(given: Object, offset: complex, tilesets: Tilesets) -> MapObject:
    """`offset` is its layer's."""
    tile, files = tilesets.tile(given.gid) if given.gid else None, tilesets.files
    if given.template:
        path = named(files.folder, given.template)
        template = files.document(path, TiledTemplate)
        given = _over(template.object, given)
        if not tile and template.object.gid and template.tileset:
            tile = tilesets.of_template(template.object.gid, template.tileset, path.parent)
    return MapObject(given, tile, _outline(given, tile).moved(Transform(offset)))


def collision_shapes(tile: LoadedTile, files: Files) -> Iterator[MapObject]:
    """In the pixels of the tile's picture."""
    for given in tile.given.objectgroup.objects if tile.given.objectgroup else ():
        if given.template:
            template = files.document(named(tile.tileset.folder, given.template), TiledTemplate)
            given = _over(template.object, given)
        yield MapObject(given, None, _outline(given, None))


def _over(template: Object, instance: Object) -> Object:
    """An instance overrides what it states. An empty name, class or size states nothing."""
    own = {"id", "x", "y", *instance.model_fields_set & {"rotation", "visible", "opacity"}}
    own |= {name for name in ("name", "class_") if getattr(instance, name)}
    if instance.width > 0 and instance.height > 0:
        own |= {"width", "height"}
    if any(getattr(instance, shape) for shape in SHAPES):
        own |= set(SHAPES)
    changes = {name: getattr(instance, name) for name in own}
    return template.model_copy(update=changes | {"properties": template.properties | instance.properties})


def _outline(given: Object, tile: LoadedTile | None) -> Outline:
    place = turned(given.rotation, given.at)
    if tile:
        size = complex(given.width or tile.size.real, given.height or tile.size.imag)
        return tile.in_box(size).moved(Transform(-scaled(size, tile.anchor)).then(place))
    if points := given.polygon or given.polyline:
        return Outline("polygon" if given.polygon else "polyline", place, 0, tuple(p.at for p in points))
    shape: Shape = "ellipse" if given.ellipse else "capsule" if given.capsule else "box"
    return Outline(shape, place, 0 if given.point else complex(given.width, given.height))
