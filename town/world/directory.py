"""What the engine works out for one resident: what a name refers to, and how long a walk takes."""

from dataclasses import dataclass

from agents.core.places import Place
from town.world.gazetteer import Gazetteer
from town.world.state import World


@dataclass(frozen=True)
class TownDirectory:
    world: World
    gazetteer: Gazetteer
    resident: str

    def places_in(self, text: str) -> list[Place]:
        rooms = self.gazetteer.rooms_in(text)
        return [self.world.access.place(room, self.resident, seen=False) for room in rooms]

    def people_in(self, text: str) -> list[str]:
        return self.gazetteer.people_in(text)

    def walk(self, origin: str, destination: str) -> int:
        return self.world.walk(origin, destination)
