"""What everyone in one run shares."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol

from agents.conversation.turns import Exchange
from agents.core.clock import iso
from agents.core.dealings import Dealing
from agents.core.percepts import Line, SeenPerson
from agents.mind.mind import UNRATED
from town.engine.clock import Clock, Process
from town.engine.turns import Turns
from town.inference.cache import Judgements
from town.inference.dispatcher import Dispatcher
from town.runfile.journal import dealing_row
from town.runfile.story import Story
from town.world.gazetteer import Gazetteer
from town.world.state import World

if TYPE_CHECKING:
    from town.engine.body import Body
    from town.engine.talk import Conversation
    from town.engine.trade import Trade


class Speaker(Protocol):
    """Whoever takes part in a conversation: a resident, a visitor or a tool."""

    name: str

    def speak(self, exchange: Exchange) -> Process[Line | None]:
        """Takes a turn. With None they have nothing to say, which in a chat is leaving it."""

    def hear(self, exchange: Exchange, line: Line) -> None: ...

    def learn(self, dealing: Dealing) -> None: ...


class Person(Speaker, Protocol):
    """Whoever can also be seen, and comes and goes."""

    rank: int
    conversation: Conversation | None

    @property
    def asleep(self) -> bool: ...

    def appearance(self) -> SeenPerson: ...

    def nudge(self) -> None:
        """There is something new to look at."""

    def part(self, exchange: Exchange) -> None: ...


@dataclass
class Stage:
    clock: Clock
    world: World
    gazetteer: Gazetteer
    story: Story
    dispatcher: Dispatcher
    judged: Judgements
    bodies: dict[str, Body] = field(default_factory=dict)  # the residents
    people: dict[str, Person] = field(default_factory=dict)  # the residents, and visitors past and present
    tools: dict[str, Speaker] = field(default_factory=dict)  # by the matter that each serves
    conversations: int = 0
    trade: Trade | None = None  # None in a town with no goods
    turns: Turns = field(init=False)

    def __post_init__(self) -> None:
        self.turns = Turns(self.clock, self.world, lambda name: self.people[name].nudge())

    def can_talk(self, person: Person) -> bool:
        """Whatever starts a talk, it leaves out those who are asleep or washing."""
        return not (person.asleep or self.turns.held_by(person.name))

    def in_order(self, names: Iterable[str]) -> list[Person]:
        return sorted((self.people[name] for name in names), key=lambda person: person.rank)

    def catch_eyes(self, names: Iterable[str]) -> None:
        for person in self.in_order(names):
            if not person.asleep:
                person.nudge()

    def source(self, name: str, text: str) -> int:
        """A memory for someone or something that has no mind, so that news can be traced to them."""
        next(iter(self.bodies.values())).mind.embed([text])  # for analysis to find in the run
        return self.story.add("memory_records", name, iso(self.clock.now), "speech", text, UNRATED)

    def deal(self, dealing: Dealing, text: str, knowers: Sequence[Speaker]) -> None:
        """Records a dealing, and makes it known to these and to nobody else."""
        dealing = replace(dealing, time=self.clock.now)
        self.story.add("dealings", *dealing_row(dealing, text, [each.name for each in knowers]))
        for each in knowers:
            each.learn(dealing)

    def change(self, place: str, thing: str, state: str, by: str | None) -> None:
        if self.world.states[place, thing] == state:
            return
        self.world.states[place, thing] = state
        self.story.add("thing_states", iso(self.clock.now), place, thing, state)
        self.story.event(self.clock.now, "change", by, place, f"the {thing} is {state}")
        for person in self.in_order(self.world.occupants(place)):
            person.nudge()
