"""Everything one resident knows, as plain records, and the two ways in and out of memory."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from agents.cognition.habits import Habits
from agents.core.abilities import Abilities
from agents.core.appointment import Appointment
from agents.core.dealings import Dealing
from agents.core.persona import Persona
from agents.core.places import Directory, KnownPlaces, Place, building_of
from agents.core.plan import Entry, Plan
from agents.core.text import clip, series
from agents.errands.agenda import Agenda
from agents.language.grammar import i_as_name
from agents.language.quoting import is_retelling
from agents.language.routine import Routine
from agents.mind.journal import Journal
from agents.mind.method import Method, is_ours
from agents.mind.plugins import Parts
from agents.prompts.book import PromptBook
from memory.calibration import Calibration
from memory.embedder import Vectors
from memory.records import Kind, Memory
from memory.stream import Stream

if TYPE_CHECKING:
    from agents.institutions.affair import Affair

UNRATED = 3  # the importance that a memory is recalled with until the model has rated it
MEMORY_LIMIT = 200  # characters of one memory in a prompt


def is_experience(memory: Memory) -> bool:
    """Whether it is something new to reflect on."""
    return memory.kind not in ("seed", "reflection") and not is_retelling(memory)


@dataclass
class Tie:
    """What a resident keeps about one other person. Times are when it last happened."""

    mentions: list[int] = field(default_factory=list)  # memories that name them
    shared: list[int] = field(default_factory=list)  # news that has passed between the two
    invited: set[tuple[str, int]] = field(default_factory=set)  # place and start of prospects discussed
    old: bool = False  # they were known before the story began
    view: int | None = None  # the memory that holds the current opinion of them
    view_is_stale: bool = False
    seen_doing: str = ""
    noted: int | None = None
    considered: int | None = None
    talked: int | None = None


@dataclass
class Mind:
    book: PromptBook
    seed: int
    stream: Stream
    embed: Callable[[Sequence[str]], Vectors]
    calibration: Calibration
    directory: Directory
    journal: Journal
    now: int  # kept up to date by whoever runs the mind's thoughts
    reflect_after: int  # summed importance
    habits: Habits = field(default_factory=Habits)
    parts: Parts = field(default_factory=Parts)
    faculties: Abilities = field(default_factory=Abilities)
    agenda: Agenda | None = None  # None in a town with no goods and no affairs
    methods: tuple[Method, ...] = ()
    affairs: "Sequence[Affair]" = ()

    here: str | None = None  # None in the street
    in_sight: tuple[str, ...] = ()  # who was awake there at the last look
    dealings: list[Dealing] = field(default_factory=list)
    places: KnownPlaces = field(default_factory=KnownPlaces)
    routine: Routine | None = None
    plan: Plan = field(default_factory=Plan)
    part: Entry | None = None  # the part of the plan last begun
    appointments: list[Appointment] = field(default_factory=list)
    occasions: set[int] = field(default_factory=set)  # memories of prospects, passed on only by invitation
    ties: defaultdict[str, Tie] = field(default_factory=lambda: defaultdict(Tie))
    news: dict[int, str] = field(default_factory=dict)  # memories worth telling, in the resident's voice
    states: dict[tuple[str, str], str] = field(default_factory=dict)  # of things, as last seen
    private_words: set[str] = field(default_factory=set)  # from memories that today's plan drew on
    ratings: dict[str, int] = field(default_factory=dict)  # by text
    unrated: dict[str, list[Memory]] = field(default_factory=dict)  # by text, oldest first
    unreflected: int = 0  # importance summed since the last reflection
    reflected: int | None = None
    talked: int | None = None
    talks: int = 0  # conversations since last going to bed
    thinking: set[str] = field(default_factory=set)  # background thoughts under way

    @property
    def persona(self) -> Persona:
        return self.book.persona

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
        self.store(memory, self.embed([text])[0], importance)
        self.journal.remembered(memory, importance or UNRATED, rated=importance is not None)
        if importance is not None and created == self.now:
            self.weigh(memory, importance)
        return memory

    def store(self, memory: Memory, vector: Vectors, importance: int | None) -> None:
        """Puts a memory, new or from the record, where recall, rating and ties will find it."""
        self.stream.add(memory, vector, importance or UNRATED)
        if importance is None and self.faculties.memory:
            self.unrated.setdefault(memory.text, []).append(memory)
        for name in self.others_in(memory.text):
            self.ties[name].mentions.append(memory.id)
            self.ties[name].old |= memory.kind == "seed"

    def keep_as_news(self, memory: Memory, text: str) -> None:
        """Marks a memory as worth telling, in these words."""
        if self.faculties.memory:
            self.news[memory.id] = text
            self.journal.newsworthy(memory.id, text)

    def weigh(self, memory: Memory, importance: int) -> None:
        """Counts a new experience towards the next reflection."""
        if is_experience(memory):
            self.unreflected += importance

    def recall(
        self, purpose: str, query: str, count: int, among: Collection[int] | None = None
    ) -> list[Memory]:
        if not (self.stream and self.faculties.memory) or (among is not None and not among):
            return []
        found = self.stream.recall(self.embed([query])[0], self.now, count, among, query)
        self.journal.recalled(purpose, query, found)
        return [recalled.memory for recalled in found]

    def learn(self, place: Place) -> None:
        if self.places.learn(place):
            self.journal.learned(place.address)

    def method_with(self, hook: str) -> Method | None:
        """For a social hook, which only our own methods have."""
        return next((m for m in self.methods if hasattr(m.hooks, hook) and is_ours(type(m.hooks))), None)

    def others_in(self, text: str) -> list[str]:
        return [name for name in self.directory.people_in(text) if name != self.persona.name]

    def knows_well(self, other: str) -> bool:
        return self.ties[other].old or other in self.others_in(self.persona.about)

    def knows(self, other: str) -> bool:
        """Seeing someone or hearing of them is not enough."""
        return self.ties[other].talked is not None or self.knows_well(other)

    def own_words(self, memory: Memory) -> str:
        """A memory for a prompt, in the first person."""
        return clip(self.news.get(memory.id, memory.text), MEMORY_LIMIT)

    def narrated(self, memory: Memory) -> str:
        """A memory for a prompt, in the third person. Quoted speech stays as it was said."""
        own, quote, quoted = self.own_words(memory).partition('"')
        return i_as_name(own, self.persona.first) + quote + quoted

    def name_of(self, address: str) -> str:
        """What the resident calls a place."""
        building = building_of(address)
        return "home" if building == building_of(self.persona.home) else building

    def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        """The similarity of `text` to each of `others`: a cosine, on the default embedder's scale."""
        vectors = self.embed([text, *others])
        return list(self.calibration.similarity(vectors[1:] @ vectors[0]).tolist())

    def closest(self, text: str, others: Sequence[str]) -> tuple[int, float]:
        """The index of the most similar of `others`, and how similar it is."""
        likeness = self.likeness(text, others)
        return likeness.index(max(likeness)), max(likeness)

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
