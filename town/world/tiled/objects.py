"""Objects as Tiled shows them, with all that they take from a template and from a tile."""

from dataclasses import dataclass
from pathlib import Path

from town.world.tiled.document import Object, TiledTemplate
from town.world.tiled.files import Files, named
from town.world.tiled.geometry import Outline, Shape, Transform, scaled, turned
from town.world.tiled.tilesets import LoadedTile, Tilesets

SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")


@dataclass(frozen=True)
class MapObject:
    given: Object  # with its template applied
    tile: LoadedTile | None
    outline: Outline  # in the map's pixels. For a tile object, this is its picture.

    def __str__(self) -> str:
        return f"object {self.given.id}"

    @property
    def properties(self) -> dict[str, str]:
        return (self.tile.given.properties if self.tile else {}) | self.given.properties


class Objects:
    def __init__(self, files: Files, tilesets: Tilesets) -> None:
        self._files, self._tilesets = files, tilesets

    def item(self, given: Object, offset: complex) -> MapObject:
        """`offset` is its layer's."""
        tile = self._tilesets.tile(given.gid) if given.gid else None
        if given.template:
            path = named(self._files.folder, given.template)
            template = self._files.document(path, TiledTemplate)
            given = _over(template.object, given)
            if not tile and template.object.gid and template.tileset:
                tile = self._tilesets.of_template(template.object.gid, template.tileset, path.parent)
        return MapObject(given, tile, _outline(given, tile).moved(Transform(offset)))

    def collision_shapes(self, tile: LoadedTile) -> list[MapObject]:
        """In the pixels of the tile's picture."""
        drawn = tile.given.objectgroup.objects if tile.given.objectgroup else ()
        whole = (self._whole(given, tile.tileset.folder) for given in drawn)
        return [MapObject(given, None, _outline(given, None)) for given in whole]

    def _whole(self, given: Object, folder: Path) -> Object:
        if not given.template:
            return given
        return _over(self._files.document(named(folder, given.template), TiledTemplate).object, given)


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
