"""A resident's identity, memory stream and faculties. `mind[Ties]` gives the faculty of that class."""

import random
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from agents.core.detail import Detail
from agents.core.percepts import Percept, Rated, Remembered
from agents.core.persona import Persona
from agents.core.places import Directory, building_of
from agents.core.text import series
from agents.language.marks import Marks
from agents.mind.journal import Journal
from agents.mind.settings import Method, MindSettings, is_ours
from agents.mind.similarity import Similarity
from agents.prompts.book import PromptBook
from memory.records import Kind, Memory
from memory.stream import Stream

F = TypeVar("F")
UNRATED = 3  # the importance that a memory is recalled with until the model has rated it
MEMORY_LIMIT = 200  # characters of one memory in a prompt


@dataclass
class Mind:
    book: PromptBook
    seed: int
    stream: Stream
    similarity: Similarity
    marks: Marks
    directory: Directory
    journal: Journal
    now: int  # kept up to date by whoever runs the mind's thoughts
    settings: MindSettings = field(default_factory=MindSettings)
    plugins: Mapping[str, Any] = field(default_factory=dict)  # a user's rater, planner and reflector
    methods: tuple[Method, ...] = ()
    faculties: dict[type, Any] = field(default_factory=dict)  # each a `Faculty`, by its class
    thinking: set[str] = field(default_factory=set)  # the kinds of background thought that are under way
    ratings: dict[str, int] = field(default_factory=dict)  # by text, so that each is rated only once

    def __getitem__(self, kind: type[F]) -> F:
        faculty: F = self.faculties[kind]
        return faculty

    @property
    def persona(self) -> Persona:
        return self.book.persona

    @property
    def detail(self) -> Detail:
        return self.book.detail

    def notice(self, percept: Percept) -> None:
        """Gives it to each faculty in turn."""
        for faculty in self.faculties.values():
            faculty.perceive(percept)

    def remember(
        self,
        text: str,
        kind: Kind,
        sources: Sequence[int] = (),
        *,
        created: int | None = None,
        importance: int | None = None,
    ) -> Memory:
        created = self.now if created is None else created
        memory = Memory(self.journal.new_memory_id(), text, kind, created, tuple(sources))
        importance = importance or self.ratings.get(text)
        if importance:
            self.ratings[text] = importance
        self.similarity.embed([text])  # so that it is on record for analysis, even if nothing is recalled
        self.stream.add(memory, importance or UNRATED)
        self.journal.remembered(memory, importance or UNRATED, rated=importance is not None)
        self.notice(Remembered(memory, importance))
        return memory

    def rate(self, memory: Memory, importance: int) -> None:
        self.ratings[memory.text] = importance
        self.stream.rate(memory.id, importance)
        self.journal.rated(memory.id, importance)
        self.notice(Rated(memory, importance))

    def recall(
        self, purpose: str, query: str, count: int, among: Collection[int] | None = None
    ) -> list[Memory]:
        if not (self.stream and self.settings.memory) or (among is not None and not among):
            return []
        found = self.stream.recall(self.similarity.embed([query])[0], self.now, count, among, query)
        self.journal.recalled(purpose, query, found)
        return [recalled.memory for recalled in found]

    def method_with(self, hook: str) -> Method | None:
        """For a hook of an affair, which only our own methods have."""
        return next((m for m in self.methods if hasattr(m.hooks, hook) and is_ours(type(m.hooks))), None)

    def others_in(self, text: str) -> list[str]:
        return [name for name in self.directory.people_in(text) if name != self.persona.name]

    def name_of(self, address: str) -> str:
        """What the resident calls a place."""
        building = building_of(address)
        return "home" if building == building_of(self.persona.home) else building

    def at(self, address: str) -> str:
        """Such as "at home", for a note."""
        name = self.name_of(address)
        return self.book.note("at", place=self.book.note("home") if name == "home" else name)

    def dice(self, purpose: str) -> random.Random:
        """Draws that depend on the seed, the resident, the purpose and the time, and on nothing else."""
        return random.Random(f"{self.seed}|{self.persona.name}|{purpose}|{self.now}")

    def shuffled(self, options: Iterable[str]) -> list[str]:
        """For naming in a prompt. A small model favours the first, so each is first as often as any other."""
        ordered = sorted(options)
        return self.dice("options").sample(ordered, len(ordered))

    def either(self, *options: str) -> str:
        return series(self.shuffled(options), "or")

    def within(self, span: int, of: int | None) -> bool:
        """Whether something last happened less than `span` seconds ago."""
        return of is not None and self.now - of < span
