"""A checked scenario together with its map: all that a run needs besides models."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from agents.core.clock import DAY, HOUR, seconds
from agents.core.detail import BRIEF, Detail
from agents.core.inner_life import Persistence
from agents.core.messages import FeedHabits
from agents.core.persona import Persona
from agents.core.places import Place
from agents.core.verbs import Economy
from agents.mind.settings import MindSettings
from agents.prompts.book import PromptBook
from agents.prompts.templates import Phrases, Template
from town.scenario.economy import economy_of
from town.scenario.effects import sample_events
from town.scenario.events import Event
from town.scenario.looks import Appearance, usual_appearance
from town.scenario.schema import ResidentSpec, Scenario
from town.scenario.times import length_of
from town.scenario.wordings import all_overridden
from town.world.access import Access, Tenancy
from town.world.art import Art
from town.world.atlas import Atlas
from town.world.tileset import picture_of

USUAL_PAUSE = 2 * HOUR


@dataclass(frozen=True)
class Setting:
    scenario: Scenario  # with every name spelt as the map and the cast spell it
    atlas: Atlas
    art: Art
    source: str  # the file as it was written
    map_file: Path | None = None  # where the map was just read from, if it was a file
    unamended: "Setting | None" = None  # as the run began, if lives have been changed since

    @property
    def first(self) -> "Setting":
        return self.unamended or self

    def amended(self, events: Sequence[Event], newcomers: Sequence[ResidentSpec]) -> "Setting":
        """With changes of life that a program or a rule has made."""
        given = self.scenario
        more = {"events": [*given.events, *events], "residents": [*given.residents, *newcomers]}
        return replace(self, scenario=given.model_copy(update=more), unamended=self.first) if events else self

    @property
    def start(self) -> int:
        return seconds(self.scenario.start)

    @property
    def until(self) -> int:
        return seconds(self.scenario.until) if self.scenario.until else self.start + DAY

    @cached_property
    def mind_settings(self) -> MindSettings:
        """What all residents share."""
        given = self.scenario
        abilities = (given.memory, given.reflection, given.planning, given.chat, given.habits)
        goals = Persistence(given.goals.steps, length_of(given.goals.patience))
        return MindSettings(
            *abilities,
            given.reflect_after,
            self.economy,
            {each.midnight: each.name for each in given.holidays},
            length_of(given.mood.fades) if given.mood.enabled else None,
            goals if given.goals.enabled else None,
            length_of(given.forgetting.after) if given.forgetting.enabled else None,
            self._pauses(),
            given.attempts,
            given.messages,
            FeedHabits(length_of(given.feed.every), given.feed.topic) if given.feed else None,
        )

    def _pauses(self) -> dict[str, int]:
        """For each action that residents take up by themselves, the time between two thoughts of it."""
        given = self.scenario
        events = (*given.events, *(event for _, event in sample_events(given)))
        put = {name for each in events if each.decide for name in each.decide.among}
        free = (each for each in given.actions if each.every or each.name not in put)
        return {each.name: length_of(each.every, 0) if each.every else USUAL_PAUSE for each in free}

    @cached_property
    def changes(self) -> dict[str, list[Event]]:
        """By resident, the events that change their life, in order."""
        found: dict[str, list[Event]] = {}
        for event in sorted(self.scenario.events, key=lambda each: each.at):
            if event.whose_life:
                found.setdefault(event.whose_life, []).append(event)
        return found

    def is_present(self, name: str, time: int) -> bool:
        """Whether they live in town, after the events before `time`."""
        moves = [each for each in self.changes.get(name, ()) if each.move_in or each.move_away]
        made = [each for each in moves if seconds(each.at) < time]
        return bool(made[-1].move_in) if made else not (moves and moves[0].move_in)

    def resident_at(self, resident: ResidentSpec, time: int) -> ResidentSpec:
        """With the job and the persona that the events before `time` have given them."""
        for event in self.changes.get(resident.name, ()):
            if event.persona and seconds(event.at) < time:
                resident = resident.model_copy(update=event.persona.changes)
            if (job := event.job) and seconds(event.at) < time:
                changed = {
                    "work": job.work,
                    "routine_parts": job.routine_parts,
                    "about": job.about or resident.about,
                }
                resident = resident.model_copy(update=changed)
        return resident

    def access_at(self, time: int) -> Access:
        if not any(
            each.job and seconds(each.at) < time for events in self.changes.values() for each in events
        ):
            return self.access
        cast = (self.resident_at(each, time) for each in self.scenario.residents)
        return Access(self.atlas, (Tenancy(each.name, each.home, each.work) for each in cast))

    @cached_property
    def economy(self) -> Economy | None:
        """None in a town with no goods."""
        return self.unamended.economy if self.unamended else economy_of(self.scenario)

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
    def covariates(self) -> dict[str, dict[str, str]]:
        return {resident.name: resident.covariates for resident in self.scenario.residents}

    def place(self, name: str, resident: str, time: int | None = None) -> Place:
        """A room, or a building's main one, as a resident knows it before they have been there."""
        return (self.access if time is None else self.access_at(time)).place(
            self.atlas.rooms_of(name)[0], resident, seen=False
        )

    def prompt_book(self, resident: ResidentSpec, detail: Detail = BRIEF) -> PromptBook:
        """With their persona, whose home is the room that they sleep in."""
        rooms = self.atlas.rooms_of(resident.home)
        own = [room for room in rooms if resident.name in self.access.keyholders(room)] or rooms
        bedroom = max(own, key=lambda room: any(picture_of(thing.name) == "bed" for thing in room.things))
        work = self.atlas.rooms_of(resident.work)[0].address if resident.work else None
        facts = (resident.name, resident.age, resident.traits, resident.about, resident.routine)
        persona = Persona(*facts, bedroom.address, work)
        return PromptBook(persona, self._overrides, self.scenario.language, detail)

    @cached_property
    def _overrides(self) -> dict[str, Template | Phrases]:
        return all_overridden(self.scenario.prompts)

    @cached_property
    def access(self) -> Access:
        return Access(self.atlas, (Tenancy(r.name, r.home, r.work) for r in self.scenario.residents))
