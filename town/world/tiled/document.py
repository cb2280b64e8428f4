"""The parts of Tiled's files that we use, with the names and defaults of its JSON format, and our limits."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, Field, model_validator

from town.errors import nearest
from town.world.art import LARGEST_PICTURE

# A map may come from a stranger, and a small file can describe a vast one.
LARGEST_MAP = 4_000_000  # tiles
LARGEST_FILE = 100_000_000  # bytes
ALL_LAYERS = 25 * LARGEST_MAP  # tiles, in all the tile layers together
ALL_SHAPES = 10 * LARGEST_MAP  # tiles, covered or crossed by all the objects together
ALL_IMAGES = 5 * LARGEST_FILE  # bytes

FIRST_SPARE_ID = 1 << 27  # a map's own tiles have lower ids
FARTHEST = 10**9  # pixels or tiles

# Rounded, so that nothing is too small to divide by.
Number = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST), AfterValidator(lambda number: round(number, 9))]
Whole = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]
Count = Annotated[int, Field(ge=0, le=FARTHEST)]
Side = Annotated[int, Field(gt=0, le=LARGEST_PICTURE)]
Id = Annotated[int, Field(ge=0, lt=FIRST_SPARE_ID)]
Gid = Annotated[int, Field(ge=0, lt=1 << 32)]  # a tile's id, with its flips in the top bits
Data = Annotated[list[Gid], Field(fail_fast=True)] | str


class Allowance:
    """A running total, which is charged before the work is done."""

    def __init__(self, most: int, refusal: str) -> None:
        self._left, self._refusal = most, refusal

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise ValueError(self._refusal)


def _text(value: object) -> str:
    if isinstance(value, list):
        items = (item.get("value") if isinstance(item, dict) else item for item in value)
        return ", ".join(_text(item).replace(",", r"\,") for item in items)
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value).strip()


def _by_name(given: object) -> object:
    """Every value becomes text, as it is in XML, so that no property's type can get a map refused."""
    if isinstance(given, list) and all(isinstance(each, dict) for each in given):
        given = {str(each.get("name")): each.get("value") for each in given}
    if isinstance(given, dict):
        return {name.strip().casefold(): _text(value) for name, value in given.items()}
    return given


def _rgba(given: object) -> object:
    """From RRGGBB or AARRGGBB, with or without a hash."""
    channels = bytes.fromhex(_text(given).removeprefix("#"))
    if len(channels) not in (0, 3, 4):
        raise ValueError("a colour is written #RRGGBB or #AARRGGBB")
    return (*channels[-3:], *(channels[:-3] or [255])) if channels else None


Properties = Annotated[dict[str, str], BeforeValidator(_by_name)]
Colour = Annotated[tuple[int, int, int, int] | None, BeforeValidator(_rgba)]
# Tiled 1.9 wrote "class" where every other release writes "type".
Class = Annotated[str, Field(default="", validation_alias=AliasChoices("class", "type"))]


def flag(properties: dict[str, str], name: str, where: str) -> bool | None:
    """None if the property is not there."""
    if name not in properties:
        return None
    text = properties[name].casefold().removesuffix(".0")
    if text not in ("true", "yes", "1", "false", "no", "0", ""):
        raise ValueError(
            f"the property '{name}' of {where} is '{properties[name]}', which is neither true nor false. "
            + nearest(text, ("true", "false"))
        )
    return text in ("true", "yes", "1")


class Point(BaseModel):
    x: Number = 0
    y: Number = 0

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)


class Object(Point):
    id: int = 0
    name: str = ""
    class_: Class
    width: Number = 0
    height: Number = 0
    rotation: Number = 0  # degrees clockwise, around x and y
    gid: Gid = 0
    visible: bool = True
    opacity: Annotated[float, Field(ge=0, le=1)] = 1
    template: str = ""
    point: bool = False
    ellipse: bool = False
    capsule: bool = False
    polygon: list[Point] | None = None
    polyline: list[Point] | None = None
    text: dict[str, object] | None = None
    properties: Properties = Field(default_factory=dict)


class Chunk(BaseModel):
    """A rectangle of a tile layer."""

    x: Whole = 0
    y: Whole = 0
    width: Count
    height: Count
    data: Data


class Pictured(BaseModel):
    image: str = ""
    imagedata: str = ""  # base64. Only XML can hold an image itself.
    transparentcolor: Colour = None


class TiledLayer(Pictured):
    type: str = "objectgroup"
    name: str = ""
    class_: Annotated[str, Field(alias="class")] = ""
    x: Whole = 0
    y: Whole = 0
    width: Count = 0
    height: Count = 0
    offsetx: Number = 0
    offsety: Number = 0
    opacity: Number = 1
    visible: bool = True
    tintcolor: Colour = None
    properties: Properties = Field(default_factory=dict)
    layers: list["TiledLayer"] = Field(default_factory=list)
    objects: list[Object] = Field(default_factory=list)
    draworder: str = "topdown"
    data: Data | None = None
    chunks: list[Chunk] = Field(default_factory=list)
    compression: Literal["", "zlib", "gzip", "zstd"] = ""


class TiledTile(Pictured):
    id: Id
    class_: Class
    x: Count = 0  # these four give the part of its image that it shows
    y: Count = 0
    width: Count = 0
    height: Count = 0
    objectgroup: TiledLayer | None = None  # its collision shapes
    properties: Properties = Field(default_factory=dict)


class TiledTileset(Pictured):
    firstgid: Id = 1
    source: str = ""  # the file that holds all the rest
    name: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    tileoffset: Point = Point()
    objectalignment: Literal[
        "unspecified", "topleft", "top", "topright", "left", "center", "right",
        "bottomleft", "bottom", "bottomright",
    ] = "unspecified"  # fmt: skip
    tilerendersize: Literal["tile", "grid"] = "tile"
    fillmode: Literal["stretch", "preserve-aspect-fit"] = "stretch"
    tiles: list[TiledTile] = Field(default_factory=list)
    properties: Properties = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _list_tiles(cls, given: Any) -> Any:
        """Tiled's "json1" format keeps the tiles, and apart from them their properties, by id."""
        if not isinstance(given, dict):
            return given
        tiles, properties = given.get("tiles", {}), given.get("tileproperties", {})
        if not all(isinstance(each, dict) for each in (tiles, properties)):
            return given
        listed = [
            {**tile, "id": key, "properties": properties.get(key, {})} if isinstance(tile, dict) else tile
            for key, tile in ({key: {} for key in properties} | tiles).items()
        ]
        return given | {"tiles": listed}


class TiledTemplate(BaseModel):
    object: Object
    tileset: TiledTileset | None = None


class Map(BaseModel):
    orientation: str
    width: Count
    height: Count
    tilewidth: Side
    tileheight: Side
    infinite: bool = False
    tilesets: list[TiledTileset] = Field(default_factory=list)
    layers: list[TiledLayer]
