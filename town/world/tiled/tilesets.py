"""A map's tiles by id: what each one says, and where its picture goes when it is drawn."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

from town.world.art import ACROSS, DIAGONAL, DOWN, ID_BITS, Pixels
from town.world.tiled.document import FIRST_SPARE_ID, Map, TiledTile, TiledTileset
from town.world.tiled.files import Files, ImageFile, named
from town.world.tiled.geometry import Outline, Transform, scaled

BUILT_IN = (":/", "qrc:/")  # how a map names the tileset for automapping rules, which is part of Tiled


@dataclass(frozen=True)
class LoadedTileset:
    given: TiledTileset
    folder: Path  # its images and templates are named from here
    tiles: dict[int, TiledTile]
    picture: ImageFile | None  # the one that is cut into tiles
    pictures: dict[int, ImageFile]  # or one for each tile
    first: int = 0

    @property
    def cut(self) -> tuple[int, int]:
        """Its picture's columns and rows. Tiled counts them afresh, since an image may have been edited."""
        given, (width, height) = self.given, self.picture.size if self.picture else (0, 0)
        columns, rows = (
            max(0, (whole - given.margin + given.spacing) // max(1, side + given.spacing))
            for whole, side in ((width, given.tilewidth), (height, given.tileheight))
        )
        return columns, rows


@dataclass(frozen=True)
class LoadedTile:
    gid: int  # with its flips
    given: TiledTile
    tileset: LoadedTileset
    size: complex  # of its picture, in pixels

    def __str__(self) -> str:
        return f"tile {self.given.id} of the tileset '{self.tileset.given.name}'"

    @property
    def anchor(self) -> complex:
        """The point of a tile object that its position gives, as a share of its size."""
        name = self.tileset.given.objectalignment.replace("unspecified", "bottomleft")
        x = 0 if name.endswith("left") else 1 if name.endswith("right") else 0.5
        y = 0 if name.startswith("top") else 1 if name.startswith("bottom") else 0.5
        return complex(x, y)

    def in_box(self, size: complex) -> Outline:
        """Its picture when it is drawn at a size, from the top left of that box."""
        x, y = size.real / self.size.real, size.imag / self.size.imag
        if self.tileset.given.fillmode == "preserve-aspect-fit":
            x = y = min(x, y)
        centre = size / 2 + scaled(self.tileset.given.tileoffset.at, complex(x, y))
        across, down = complex(x), y * 1j
        if self.gid & DIAGONAL:  # the axes swap, and the bottom left corner stays where it is
            across, down = x * 1j, complex(y)
            centre += (size.imag - size.real) / 2 * (1 + 1j)
        mirror = complex(-1 if self.gid & ACROSS else 1, -1 if self.gid & DOWN else 1)
        around_centre = Transform(centre, scaled(across, mirror), scaled(down, mirror))
        return Outline("box", Transform(-self.size / 2).then(around_centre), self.size)

    def in_cell(self, cell: Pixels) -> Outline:
        """Its picture in a tile layer, from the top left of its cell. The two share a bottom left corner."""
        size = complex(*cell) if self.tileset.given.tilerendersize == "grid" else self.size
        return self.in_box(size).moved(Transform((cell[1] - size.imag) * 1j))


class Tilesets:
    def __init__(self, source: Map, files: Files) -> None:
        self.files, self._cell = files, (source.tilewidth, source.tileheight)
        self._next_spare = FIRST_SPARE_ID
        self._by_file: dict[Path, LoadedTileset] = {}
        self.all: list[LoadedTileset] = []  # by first id
        for entry in sorted(source.tilesets, key=lambda each: each.firstgid):
            self._add(entry, files.folder, entry.firstgid)

    def tile(self, gid: int) -> LoadedTile:
        """One that no tileset has is blank, and as large as a cell."""
        before = bisect_right(self.all, gid & ID_BITS, key=lambda each: each.first)
        tileset = self.all[before - 1] if before else LoadedTileset(TiledTileset(), Path(), {}, None, {})
        index = (gid & ID_BITS) - tileset.first
        usual = (tileset.given.tilewidth or self._cell[0], tileset.given.tileheight or self._cell[1])
        size = tileset.pictures[index].size if index in tileset.pictures else usual
        given = tileset.tiles.get(index) or TiledTile.model_construct(id=index)
        return LoadedTile(gid, given, tileset, complex(*size))

    def of_template(self, gid: int, entry: TiledTileset, folder: Path) -> LoadedTile:
        """A template numbers tiles in its own way, and the map need not list its tileset."""
        tileset = self._by_file.get(named(folder, entry.source)) if entry.source else None
        if not tileset:
            tileset = self._add(entry, folder, self._next_spare)
            self.spare_ids(max(tileset.cut[0] * tileset.cut[1], max(tileset.tiles, default=0) + 1))
        index = max(0, (gid & ID_BITS) - entry.firstgid)
        return self.tile(gid & ~ID_BITS | (tileset.first + index) & ID_BITS)

    def spare_ids(self, count: int) -> int:
        """The first of some ids that nothing else has."""
        self._next_spare += count
        if self._next_spare > ID_BITS:
            raise ValueError("the tilesets of the map's templates have too many tiles.")
        return self._next_spare - count

    def _add(self, entry: TiledTileset, folder: Path, first: int) -> LoadedTileset:
        if entry.source and not entry.source.startswith(BUILT_IN):
            path = named(folder, entry.source)
            tileset = self._load(self.files.document(path, TiledTileset), path.parent, first)
            self._by_file[path] = tileset
        else:
            tileset = self._load(entry, folder, first)
        self.all.append(tileset)
        return tileset

    def _load(self, given: TiledTileset, folder: Path, first: int) -> LoadedTileset:
        pictures = {
            tile.id: picture
            for tile in given.tiles
            if (picture := self.files.picture(tile, folder, (tile.x, tile.y, tile.width, tile.height)))
        }
        tiles = {tile.id: tile for tile in given.tiles}
        return LoadedTileset(given, folder, tiles, self.files.picture(given, folder), pictures, first)
