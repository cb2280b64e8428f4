"""Reads a Tiled map (.tmx or .tmj) into an atlas and its art. docs/maps.md describes what it looks for.

Both formats become one `document`. `layers` and `tilesets` then settle what is inherited and where it is
shown, so that `walls`, `places` and `looks` all work from the same positions.
"""

from pathlib import Path

from town.errors import reported_at
from town.world.art import Art
from town.world.atlas import Atlas
from town.world.tiled.document import Map
from town.world.tiled.files import Files
from town.world.tiled.grid import grid_of
from town.world.tiled.layers import flattened
from town.world.tiled.looks import art_of
from town.world.tiled.places import kind_of, places_of
from town.world.tiled.tilesets import Tilesets
from town.world.tiled.walls import Walls


def read_map(path: Path) -> tuple[Atlas, Art]:
    with reported_at(path):
        files = Files(path)
        document = files.document(path, Map)
        if document.orientation != "orthogonal":
            raise ValueError(f"the map is {document.orientation}, and only orthogonal maps can be used.")
        tilesets = Tilesets(document, files)
        layers = list(flattened(document, tilesets))
        buildings = [i.outline for each in layers for i in each.items if kind_of(i, each) == "building"]
        grid = grid_of(document, layers, buildings)
        art = art_of(layers, grid, tilesets)
        rooms, capacities = places_of(layers, grid)
        walls = Walls(grid, tilesets).of(layers)
        return Atlas(grid.width, grid.height, walls, rooms, capacities), art
