"""The map as one picture, from its own tilesets."""

import io

import pygame

from town.errors import BadInput
from town.world.atlas import Art

# Tiled keeps a tile's flips in the top bits of its id.
ACROSS, DOWN, DIAGONAL, ID_BITS = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1
LARGEST_SIDE = 8192  # pixels; a larger map is drawn with smaller tiles


def draw_map(art: Art, width: int, height: int) -> pygame.Surface:
    side = max(1, min(art.tile[0], LARGEST_SIDE // max(width, height)))
    try:
        images = [pygame.image.load(io.BytesIO(sheet.image)) for sheet in art.sheets]
    except pygame.error as error:
        raise BadInput(f"A tileset image of this map cannot be read: {error}.") from None
    pictures = {
        tile: _picture(art, images, tile, side) for tile in {tile for layer in art.layers for tile in layer}
    }
    surface = pygame.Surface((width * side, height * side))
    for layer in art.layers:
        for i, tile in enumerate(layer):
            if picture := pictures[tile]:
                surface.blit(
                    picture, picture.get_rect(bottomleft=(i % width * side, (i // width + 1) * side))
                )
    return surface


def _picture(art: Art, images: list[pygame.Surface], tile: int, side: int) -> pygame.Surface | None:
    for sheet, image in zip(art.sheets, images, strict=True):
        if 0 <= (index := (tile & ID_BITS) - sheet.first) < sheet.count:
            row, column = divmod(index, max(sheet.columns, 1))
            corner = [
                sheet.margin + n * (size + sheet.spacing)
                for n, size in zip((column, row), sheet.tile, strict=True)
            ]
            picture = pygame.Surface(sheet.tile, pygame.SRCALPHA)
            picture.blit(image, (0, 0), pygame.Rect(corner, sheet.tile))
            if tile & DIAGONAL:
                picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
            picture = pygame.transform.flip(picture, bool(tile & ACROSS), bool(tile & DOWN))
            return pygame.transform.scale_by(picture, (side / art.tile[0], side / art.tile[1]))
    return None
