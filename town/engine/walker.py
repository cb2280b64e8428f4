"""Someone's feet: takes a path a tile at a time, and records the route as it was really walked."""

import json
from collections.abc import Callable

from agents.core.clock import iso
from agents.core.places import building_of
from town.engine.clock import Process
from town.engine.occurrences import Occurrence
from town.engine.stage import Stage
from town.world.atlas import STREET, Tile
from town.world.routes import SECONDS_PER_TILE


class Walker:
    def __init__(self, stage: Stage, name: str, rank: int) -> None:
        self.path: list[Tile] = []  # what is left of the way
        self._stage, self._name, self._rank = stage, name, rank
        self._step_due: int | None = None  # when the recorded route has the next step begin

    def appear(self, tile: Tile) -> None:
        self._stage.world.move(self._name, tile)
        self.stand()

    def stand(self) -> None:
        """Ends the recorded route where they are."""
        self._record([self._stage.world.tiles[self._name]])

    def vanish(self) -> None:
        self.path = []
        self._stage.world.remove(self._name)
        self._record([])

    def set_out(self, path: list[Tile]) -> None:
        """`path` begins with the tile that they are on."""
        self.halt()
        self.path = path[1:]

    def step(self) -> Process[bool]:
        """Walks to the next tile, and returns whether that has brought something new into sight."""
        stage, world, name = self._stage, self._stage.world, self._name
        if self._step_due != stage.clock.now:
            self._record([world.tiles[name], *self.path])
        self._step_due = stage.clock.now + SECONDS_PER_TILE
        left, saw, passed = world.place_of(name), world.in_sight(name), world.landmarks(name)
        # The tile is taken as the step begins, so that two cannot both get the last place in a room.
        world.move(name, self.path.pop(0))
        place, newly_seen = world.place_of(name), world.in_sight(name) - saw
        if place != left:
            stage.story.event(stage.clock.now, "arrive", name, place, place)
        if building_of(left) != building_of(place) and place != STREET:
            stage.happen(Occurrence("arrival", name))
        stage.catch_eyes(newly_seen)
        landmark = {room.address for room in world.landmarks(name)} - {room.address for room in passed}
        yield stage.clock.after(SECONDS_PER_TILE, self._rank)
        return bool(place != left or newly_seen or landmark)

    def follow(self, path: list[Tile], wanted: Callable[[], object]) -> Process[None]:
        """Walks `path` to its end, or for as long as that is `wanted`."""
        self.set_out(path)
        while self.path and wanted():
            yield from self.step()

    def halt(self) -> None:
        """Ends the recorded route here, if it was going further."""
        if self._step_due is not None and self.path:
            self.stand()
        self._step_due = None

    def _record(self, tiles: list[Tile]) -> None:
        listed = json.dumps(tiles, separators=(",", ":"))
        self._stage.story.add("routes", iso(self._stage.clock.now), self._name, SECONDS_PER_TILE, listed)
