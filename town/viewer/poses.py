"""How someone holds themselves: which way they face, and whether they walk, stand, sit or lie."""

from dataclasses import dataclass

from town.runfile.scene import Figure, Scene
from town.world.atlas import Atlas, Tile
from town.world.tileset import SAT_AT, SEATS, picture_of

STRIDES = ("left foot", "stand", "right foot", "stand")
STRIDES_A_TILE = 3
_AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1))


@dataclass(frozen=True)
class Pose:
    facing: str
    pose: str
    under: str = ""  # what they need beneath them, where the map may not show it


class Poses:
    def __init__(self, atlas: Atlas) -> None:
        self.things = {
            tile: (room.address, each) for room in atlas.rooms for each in room.things for tile in each.tiles
        }
        self._atlas = atlas

    def of(self, figure: Figure, scene: Scene) -> Pose:
        if figure.walking:
            stride = STRIDES[int((figure.x + figure.y) * STRIDES_A_TILE) % len(STRIDES)]
            return Pose(_facing(*figure.heading), stride)
        x, y = figure.tile
        on = self._picture(figure.tile, figure.tile)
        if figure.asleep:
            return Pose("down", "sleep", "" if on == "bed" else "green bed")
        beside = {(dx, dy): self._picture((x + dx, y + dy), figure.tile) for dx, dy in _AROUND}
        table = next((way for way, picture in beside.items() if picture in SAT_AT), None)
        partner = self._towards_partner(figure, scene)
        if on in SEATS or on == "bed":
            return Pose(partner if partner and on == "stool" else "down", "sit")
        if table or on in SAT_AT:
            return Pose(partner or _facing(*table or (0, 1)), "sit", "stool")
        work = next((way for way, picture in beside.items() if picture), (0, 1))
        return Pose(partner or _facing(*work), "stand")

    def _picture(self, tile: Tile, near: Tile) -> str:
        place, thing = self.things.get(tile, (None, None))
        return picture_of(thing.name) if thing and place == self._atlas.address_at(near) else ""

    @staticmethod
    def _towards_partner(figure: Figure, scene: Scene) -> str | None:
        for line in scene.talks.values():
            if figure.name == line.speaker or figure.name in line.listeners:
                other = scene.figure(line.addressee if figure.name == line.speaker else line.speaker)
                return _facing(other.x - figure.x, other.y - figure.y) if other else None
        return None


def _facing(dx: float, dy: float) -> str:
    if dx and abs(dx) >= abs(dy):
        return "right" if dx > 0 else "left"
    return "up" if dy < 0 else "down"
