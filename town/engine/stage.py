"""What all the bodies in one run share."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from agents.clock import iso
from town.engine.clock import Clock
from town.engine.desk import Desk
from town.runfile.story import Story
from town.world.state import World

if TYPE_CHECKING:
    from town.engine.body import Body


@dataclass
class Stage:
    clock: Clock
    world: World
    story: Story
    desk: Desk
    bodies: dict[str, Body] = field(default_factory=dict)
    conversations: int = 0

    def in_order(self, names: Iterable[str]) -> list[Body]:
        return sorted((self.bodies[name] for name in names), key=lambda body: body.rank)

    def change(self, place: str, thing: str, state: str, by: str | None) -> None:
        if self.world.states[place, thing] == state:
            return
        self.world.states[place, thing] = state
        self.story.add("thing_states", iso(self.clock.now), place, thing, state)
        self.story.event(self.clock.now, "change", by, place, f"the {thing} is {state}")
        for body in self.in_order(self.world.occupants(place)):
            body.nudge()
