"""What reaches a mind from the world, and what one faculty makes known to the others."""

from dataclasses import dataclass, field
from typing import Literal

from agents.core.dealings import Dealing
from agents.core.places import Place
from agents.core.plan import Entry
from agents.core.verbs import Store
from agents.core.wares import Goods
from memory.records import Memory

Act = Literal[
    "greet", "tell", "ask", "reply", "dispute", "invite", "accept", "decline", "leave",
    "thank", "apologise", "accuse", "tease",
    "propose", "object", "agree", "decide", "vote", "appeal", "request", "give", "pledge", "promise",
    "refuse",
    "hand", "order", "serve",
]  # fmt: skip
Manner = Literal["warm", "plain", "cool", "hostile"]


@dataclass(frozen=True)
class SeenPerson:
    name: str
    doing: str
    asleep: bool = False
    walking: bool = False
    sociable: bool = True  # looks open to a chat


@dataclass(frozen=True)
class SeenThing:
    place: str
    name: str
    state: str
    usual: str


@dataclass(frozen=True)
class SeenStore:
    store: Store
    holds: Goods | None  # None while it is shut


@dataclass(frozen=True)
class SeenValue:
    """One of a scenario's own values, in its words."""

    name: str
    holder: str  # a resident or a building. It is empty for the world.
    text: str
    is_number: bool = False
    is_public: bool = False  # everyone knows it, wherever they are


@dataclass(frozen=True)
class Announcement:
    """A broadcast or a notice."""

    source: str
    text: str
    memory: int  # the source's


@dataclass(frozen=True)
class View:
    """Everything in sight now. The mind works out what has changed."""

    place: str | None  # None in the street
    people: tuple[SeenPerson, ...] = ()
    things: tuple[SeenThing, ...] = ()
    places: tuple[Place, ...] = ()
    whispers: tuple[str, ...] = ()
    announcements: tuple[Announcement, ...] = ()
    stores: tuple[SeenStore, ...] = ()
    carrying: Goods = field(default_factory=dict)
    queues: tuple[str, ...] = ()  # rooms that they found occupied, where it is not their turn yet
    values: tuple[SeenValue, ...] = ()
    has_messages: bool = False


@dataclass(frozen=True)
class Line:
    speaker: str
    to: str
    act: Act
    text: str
    source: int | None = None  # the speaker's memory, only if the words were checked to carry it
    plain: bool = False  # the model's wording failed twice, and this is the bare statement
    hushed: bool = False  # only the addressee hears it
    dealing: Dealing | None = None
    typed: bool = False  # by a person
    manner: Manner = "plain"
    point: str = ""  # those of its words that say what the speaker had in mind


@dataclass(frozen=True)
class Remembered:
    memory: Memory
    importance: int | None  # None until it is rated


@dataclass(frozen=True)
class Rated:
    memory: Memory
    importance: int


@dataclass
class Suggestion:
    """A seed or a whisper, in the first person. A faculty that acts on some of its words takes them out."""

    memory: Memory
    text: str


@dataclass(frozen=True)
class Claim:
    """Something that the resident has come to know or been told, as against a sight or a pleasantry."""

    memory: Memory
    text: str  # "I" is the resident, and a teller is named
    teller: str | None = None
    passed_on: bool = False  # by a resident in talk, so that it is news and no more


@dataclass(frozen=True)
class Mention:
    """A claim, or a sentence of the persona, as it bears on one person whom it names or who told it."""

    other: str
    narrated: str
    claim: Claim | None = None


@dataclass(frozen=True)
class Deed:
    """Something done between the resident and another, which calls for a word when they meet."""

    mention: Mention
    act: Act


@dataclass(frozen=True)
class NewDay:
    """The resident has gone to bed, and begins to plan the next day."""


@dataclass(frozen=True)
class Begun:
    """They are at its place, and have started on it."""

    subtask: Entry


@dataclass(frozen=True)
class NewLife:
    """Their work or their routine has changed, or they have come to town."""

    arrived: bool = False


@dataclass(frozen=True)
class ChangeOfHeart:
    """What they meant to do with their free time no longer suits them."""

    why: str


@dataclass(frozen=True)
class Forgotten:
    memories: frozenset[int]


# A `SeenThing` by itself is one that has just been found out of its usual state.
Percept = (
    View
    | Line
    | Dealing
    | SeenThing
    | Remembered
    | Rated
    | Suggestion
    | Claim
    | Deed
    | NewDay
    | Begun
    | NewLife
    | ChangeOfHeart
    | Forgotten
)
