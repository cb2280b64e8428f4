"""The map, from its own tilesets. It is drawn in chunks as they come into view, so size costs nothing."""

import io
from collections.abc import Iterator
from functools import cache, lru_cache
from math import ceil, floor

import numpy as np
import pygame

from town.errors import BadInput
from town.viewer.camera import Camera
from town.viewer.theme import BEYOND
from town.world.art import ACROSS, DIAGONAL, DOWN, ID_BITS, UNTINTED, Art, Layer, Sheet, Stamp
from town.world.atlas import Tile

CHUNK = 8  # tiles
FINEST = 64  # pixels a tile; finer art is scaled down to this
COARSEST = 6  # pixels a tile; below this, each tile is shown as its average colour
DIMMED = "#a8a8b8"  # multiplies that overview, so that people stand out on it as dots
LONGEST_REACH = 32  # tiles that a picture may stick out from its own
CHUNKS_KEPT = 1500


class Ground:
    def __init__(self, art: Art, width: int, height: int) -> None:
        self._art, self._bounds = art, pygame.Rect(0, 0, width, height)
        self._side = min(art.tile[0], FINEST)
        self._scale = pygame.Vector2(self._side / art.tile[0], self._side / art.tile[1])
        self._images = {sheet.first: _load(sheet) for sheet in art.sheets}
        self._grids = [
            np.array(layer.tiles, np.int64).reshape(height, width) if layer.tiles else None
            for layer in art.layers
        ]
        shifts = [abs(n) for sheet in art.sheets for n in sheet.offset]
        shifts += [abs(n) for layer in art.layers for n in layer.offset]
        sizes = [n for sheet in art.sheets for n in sheet.shown or sheet.tile]
        beyond = max(sizes, default=0) - min(art.tile) + 2 * max(shifts, default=0)
        self._reach = min(ceil(beyond / min(art.tile)), LONGEST_REACH)
        self._picture = cache(self._cut)
        self._stamped = cache(self._stamp)
        self._chunk = lru_cache(CHUNKS_KEPT)(self._draw_chunk)
        self._scaled: dict[Tile, pygame.Surface] = {}
        self._scaled_to = 0.0
        self.overview = self._draw_overview()
        self._glowing = self._find_lights()

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        seen = camera.tiles_in_view().clip(self._bounds)
        if not self._bounds.contains(camera.tiles_in_view()):
            screen.fill(BEYOND, camera.frame)
        if not seen:
            return
        if camera.tile < COARSEST:
            size = camera.to_screen(*seen.bottomright) - camera.to_screen(*seen.topleft)
            far = pygame.transform.scale(self.overview.subsurface(seen), size)
            screen.blit(far, camera.to_screen(*seen.topleft))
            return
        kept, self._scaled = self._scaled if self._scaled_to == camera.tile else {}, {}
        self._scaled_to = camera.tile
        for y in range(seen.top // CHUNK * CHUNK, seen.bottom, CHUNK):
            for x in range(seen.left // CHUNK * CHUNK, seen.right, CHUNK):
                self._scaled[x, y] = kept.get((x, y)) or crisp(self._chunk(x, y), camera.tile / self._side)
                screen.blit(self._scaled[x, y], camera.to_screen(x, y))

    def lights(self, area: pygame.Rect) -> list[Tile]:
        area = area.clip(self._bounds)
        found = np.argwhere(self._glowing[area.top : area.bottom, area.left : area.right])
        return [(area.left + x, area.top + y) for y, x in found.tolist()]

    def _find_lights(self) -> np.ndarray:
        glowing = np.zeros((self._bounds.height, self._bounds.width), bool)
        lights = {tile for sheet in self._art.sheets for tile in sheet.lights}
        for layer, grid in zip(self._art.layers, self._grids, strict=True):
            if grid is not None:
                glowing |= np.isin(grid & ID_BITS, list(lights))
            for stamp in layer.stamps:
                if stamp.tile & ID_BITS in lights and (found := self._stamped(stamp, layer.tint)):
                    x, y = (self._scaled_pixels(layer.offset) + found[1].center) // self._side
                    if self._bounds.collidepoint(x, y):
                        glowing[int(y), int(x)] = True
        return glowing

    def _draw_chunk(self, left: int, top: int) -> pygame.Surface:
        tiles = pygame.Rect(left, top, CHUNK, CHUNK).clip(self._bounds)
        surface = pygame.Surface((tiles.width * self._side, tiles.height * self._side))
        surface.fill(BEYOND)
        for layer, grid in zip(self._art.layers, self._grids, strict=True):
            sheet = surface if layer.opacity >= 1 else pygame.Surface(surface.size, pygame.SRCALPHA)
            corner = self._scaled_pixels(layer.offset) - pygame.Vector2(left, top) * self._side
            sheet.fblits([(picture, corner + at) for picture, at in self._placed(layer, grid, tiles)])
            if sheet is not surface:
                sheet.set_alpha(round(255 * layer.opacity))
                surface.blit(sheet)
        return surface

    def _placed(
        self, layer: Layer, grid: np.ndarray | None, tiles: pygame.Rect
    ) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
        """Each picture that may show in `tiles`, and its top left on the whole map."""
        near = tiles.inflate(2 * self._reach, 2 * self._reach).clip(self._bounds)
        if grid is not None:
            part = grid[near.top : near.bottom, near.left : near.right]
            rows, columns = np.nonzero(part)
            for y, x, tile in zip(rows.tolist(), columns.tolist(), part[rows, columns].tolist(), strict=True):
                if found := self._picture(tile, layer.tint):
                    picture, (dx, dy) = found
                    bottom = (near.top + y + 1) * self._side
                    yield picture, ((near.left + x) * self._side + dx, bottom - picture.height + dy)
        shown = pygame.Rect([edge * self._side for edge in tiles]).move(-self._scaled_pixels(layer.offset))
        for stamp in layer.stamps:
            if (stamped := self._stamped(stamp, layer.tint)) and stamped[1].colliderect(shown):
                yield stamped[0], stamped[1].topleft

    def _stamp(self, stamp: Stamp, tint: tuple[int, ...]) -> tuple[pygame.Surface, pygame.Rect] | None:
        """A tile object's picture, and where it is on the whole map."""
        box = pygame.Rect(self._scaled_pixels(stamp.corner), self._scaled_pixels(stamp.size))
        faded = (*tint[:3], round(tint[3] * stamp.opacity))
        if not (found := self._picture(stamp.tile, faded, box.size, stamp.rotation)):
            return None
        return found[0], found[0].get_rect(center=box.move(found[1]).center)

    def _cut(
        self, tile: int, tint: tuple[int, ...], size: tuple[int, int] | None = None, rotation: float = 0
    ) -> tuple[pygame.Surface, tuple[int, int]] | None:
        """A tile's picture and offset."""
        for sheet in self._art.sheets:
            if 0 <= (index := (tile & ID_BITS) - sheet.first) < sheet.count:
                row, column = divmod(index, max(sheet.columns, 1))
                steps = zip((column, row), sheet.tile, strict=True)
                corner = [sheet.margin + n * (side + sheet.spacing) for n, side in steps]
                picture = pygame.Surface(sheet.tile, pygame.SRCALPHA)
                picture.blit(self._images[sheet.first], (0, 0), pygame.Rect(corner, sheet.tile))
                if tint != UNTINTED:
                    picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
                width, height = sheet.shown or sheet.tile
                if tile & DIAGONAL:
                    width, height = height, width
                    picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
                picture = pygame.transform.flip(picture, bool(tile & ACROSS), bool(tile & DOWN))
                dx, dy = self._scaled_pixels(sheet.offset)
                picture = pygame.transform.scale(picture, size or self._scaled_pixels((width, height)))
                if rotation:
                    picture = pygame.transform.rotate(picture, -rotation)
                return picture, (floor(dx), floor(dy))
        return None

    def _scaled_pixels(self, pixels: tuple[int, int]) -> pygame.Vector2:
        return round(pygame.Vector2(pixels).elementwise() * self._scale)

    def _draw_overview(self) -> pygame.Surface:
        """One pixel a tile."""
        overview = pygame.Surface(self._bounds.size)
        overview.fill(BEYOND)
        for layer, grid in zip(self._art.layers, self._grids, strict=True):
            if grid is not None:
                tiles, where = np.unique(grid, return_inverse=True)
                colours = np.array([self._average(tile, layer) for tile in tiles.tolist()], np.uint8)
                overview.blit(pygame.image.frombytes(colours[where].tobytes(), self._bounds.size, "RGBA"))
            for picture, at in self._placed(layer, None, self._bounds):
                small = pygame.transform.smoothscale_by(picture, 1 / self._side)
                overview.blit(small, (pygame.Vector2(at) + self._scaled_pixels(layer.offset)) / self._side)
        overview.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return overview

    def _average(self, tile: int, layer: Layer) -> tuple[int, ...]:
        found = self._picture(tile, layer.tint)
        if not found or not (covered := pygame.mask.from_surface(found[0]).count()):
            return 0, 0, 0, 0
        colour = pygame.transform.average_color(found[0], consider_alpha=True)
        return *colour[:3], round(255 * layer.opacity * min(1, 1.5 * covered / self._side**2))


def crisp(picture: pygame.Surface, factor: float) -> pygame.Surface:
    """Scales pixel art by any factor, without blur and without uneven pixels."""
    whole = pygame.transform.scale_by(picture, ceil(factor))
    size = (round(picture.width * factor), round(picture.height * factor))
    return whole if whole.size == size else pygame.transform.smoothscale(whole, size)


def _load(sheet: Sheet) -> pygame.Surface:
    try:
        image = pygame.image.load(io.BytesIO(sheet.image))
    except pygame.error as error:
        raise BadInput(f"A tileset image of this map cannot be read: {error}.") from None
    if sheet.transparent:
        opaque = pygame.Surface(image.size)
        opaque.blit(image)
        opaque.set_colorkey(sheet.transparent)
        return opaque
    return image
