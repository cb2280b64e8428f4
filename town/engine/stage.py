"""What everyone in a town shares, and what they may ask of each other."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any, Protocol

import simpy

from agents.core.clock import iso
from agents.core.dealings import Dealing
from agents.core.intentions import Attempt, Consider, Engage, Perform, Read, Send
from agents.core.marks import Marked, Passage
from agents.core.percepts import Line, SeenPerson, SeenValue
from agents.core.talk import Exchange
from agents.mind import Mind
from agents.mind.mind import UNRATED
from town.engine.clock import Clock, Process
from town.engine.occurrences import Occurrence
from town.engine.posting import Posting
from town.engine.queues import Queues
from town.inference.cache import Cache, Judgements
from town.inference.dispatcher import Dispatcher
from town.inference.embeddings import Embeddings
from town.runfile.journal import dealing_row
from town.runfile.story import Story
from town.scenario.setting import Setting
from town.world.gazetteer import Gazetteer
from town.world.state import World


class Speaker(Protocol):
    """Whoever takes part in a conversation: a resident, a visitor or a tool."""

    name: str

    def speak(self, exchange: Exchange) -> Process[Line | None]:
        """Takes a turn. With None they have nothing to say, which in a chat is leaving it."""

    def hear(self, exchange: Exchange, line: Line) -> None: ...
    def learn(self, dealing: Dealing) -> None: ...


class Group(Protocol):
    """A conversation, to those who are in it or would join."""

    def admit(self, person: "Person", *, wanted: bool = False) -> bool: ...
    def departure(self, person: "Person") -> simpy.Event: ...
    def break_off(self) -> None: ...


class Person(Speaker, Protocol):
    """A resident or a visitor, who can also be seen, and comes and goes."""

    rank: int
    conversation: Group | None

    @property
    def asleep(self) -> bool: ...
    def appearance(self) -> SeenPerson: ...
    def end_talk(self, exchange: Exchange) -> None: ...
    def nudge(self) -> None:
        """There is something new to look at."""


class Inhabitant(Person, Protocol):
    """A resident's body."""

    away: bool  # they do not live in town now
    joins_groups: bool  # they have a method for group talk

    @property
    def mind(self) -> Mind: ...
    def arrive(self) -> None: ...
    def leave(self) -> None: ...
    def whisper(self, text: str) -> None: ...
    def post(self, posting: Posting) -> None: ...
    def overhear(self, line: Line) -> None: ...
    def call_on(self, exchange: Exchange, among: Sequence[Person]) -> Process[Person]: ...


class OwnMechanics(Protocol):
    """What a body asks of the scenario's own mechanics."""

    def seen_by(self, name: str, others: Sequence[str]) -> tuple[SeenValue, ...]: ...
    def has_messages(self, name: str) -> bool: ...
    def perform(
        self, body: Inhabitant, intention: Consider | Perform | Attempt | Read | Send | Engage
    ) -> Process[Any]: ...


@dataclass
class Stage:
    setting: Setting  # with the amendments so far
    clock: Clock
    world: World
    gazetteer: Gazetteer
    story: Story
    dispatcher: Dispatcher
    embed: Embeddings
    judged: Judgements
    marked: Cache[Passage, Marked]
    # A checkpoint keeps the above, and makes the rest anew.
    bodies: dict[str, Inhabitant] = field(init=False, default_factory=dict)
    people: dict[str, Person] = field(init=False, default_factory=dict)  # also visitors, past and present
    tools: dict[str, Speaker] = field(init=False, default_factory=dict)  # by the matter that each serves
    on_dealing: list[Callable[[Dealing], None]] = field(init=False, default_factory=list)
    on_occurrence: list[Callable[[Occurrence], None]] = field(init=False, default_factory=list)
    conversations: int = field(init=False, default=0)
    queues: Queues = field(init=False)
    mechanics: OwnMechanics = field(init=False)

    def __post_init__(self) -> None:
        self.queues = Queues(self.clock, self.world, lambda name: self.people[name].nudge())

    def can_talk(self, person: Person) -> bool:
        """Whatever starts a talk, it leaves out those who are asleep or washing."""
        return not (person.asleep or self.queues.held_by(person.name))

    def in_order(self, names: Iterable[str]) -> list[Person]:
        return sorted(map(self.people.__getitem__, names), key=attrgetter("rank"))

    def catch_eyes(self, names: Iterable[str]) -> None:
        for person in self.in_order(names):
            if not person.asleep:
                person.nudge()

    def happen(self, occurrence: Occurrence) -> None:
        for tell in self.on_occurrence:
            tell(occurrence)

    def record_choice(
        self,
        resident: str,
        action: str,
        arguments: Mapping[str, object],
        text: str,
        *,
        done: bool,
        hidden: bool = False,
    ) -> None:
        row = (action, json.dumps(arguments, ensure_ascii=False), text, int(done), int(hidden))
        self.story.add("choices", iso(self.clock.now), resident, *row)

    def source(self, name: str, text: str) -> int:
        """A memory for someone or something that has no mind, so that news can be traced to them."""
        self.embed([text])  # for analysis to find in the run
        return self.story.add("memory_records", name, iso(self.clock.now), "speech", text, UNRATED)

    def deal(self, dealing: Dealing, text: str, knowers: Sequence[Speaker]) -> None:
        """Records a dealing, and makes it known to these and to nobody else."""
        dealing = replace(dealing, time=self.clock.now)
        self.story.add("dealings", *dealing_row(dealing, text, [each.name for each in knowers]))
        for each in knowers:
            each.learn(dealing)
        for carry_out in self.on_dealing:
            carry_out(dealing)

    def change(self, place: str, thing: str, state: str, by: str | None) -> None:
        if self.world.states[place, thing] == state:
            return
        self.world.states[place, thing] = state
        self.story.add("thing_states", iso(self.clock.now), place, thing, state)
        self.story.event(self.clock.now, "change", by, place, f"the {thing} is {state}")
        for person in self.in_order(self.world.occupants(place)):
            person.nudge()
