"""The tile world: its map, its routes and its rules of entry."""
