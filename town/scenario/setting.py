"""A checked scenario together with its map: all that a run needs besides models."""

from dataclasses import dataclass, replace
from functools import cached_property

from agents.clock import DAY, seconds
from town.scenario.looks import Appearance, usual_appearance
from town.scenario.schema import Scenario
from town.world.access import Access, Tenancy
from town.world.art import Art
from town.world.atlas import Atlas


@dataclass(frozen=True)
class Setting:
    scenario: Scenario  # with every name spelt as the map and the cast spell it
    atlas: Atlas
    art: Art
    source: str  # the file as it was written

    @property
    def start(self) -> int:
        return seconds(self.scenario.start)

    @property
    def until(self) -> int:
        return seconds(self.scenario.until) if self.scenario.until else self.start + DAY

    @cached_property
    def cast(self) -> list[str]:
        return [resident.name for resident in self.scenario.residents]

    @cached_property
    def looks(self) -> dict[str, Appearance]:
        return {
            each.name: replace(
                usual_appearance(each.name, number, each.age),
                **(each.look.model_dump(exclude_none=True) if each.look else {}),
            )
            for number, each in enumerate(self.scenario.residents)
        }

    @cached_property
    def access(self) -> Access:
        return Access(self.atlas, (Tenancy(r.name, r.home, r.work) for r in self.scenario.residents))
