"""What a mind asks of its body, and how that turns out."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal, TypeVar

from agents.core.dealings import Dealing
from agents.core.messages import Message
from agents.core.offers import Choice
from agents.core.percepts import Line
from agents.core.questions import Check, Question, Together
from agents.core.verbs import Action

T = TypeVar("T")


class Outcome(Enum):
    DONE = "done"
    INTERRUPTED = "interrupted"  # there is something new to look at
    CLOSED = "closed"
    FULL = "full"
    OCCUPIED = "occupied"  # they are now in its queue
    PRIVATE = "private"
    UNREACHABLE = "out of reach"
    UNAVAILABLE = "unavailable"  # the person has gone, is asleep or washing, or has company enough


@dataclass(frozen=True)
class Look:
    """Answered at once with a `View`."""


@dataclass(frozen=True)
class Go:
    """Walk to a room, or to a thing in it, giving up at `until`. Takes no time if already there."""

    place: str
    thing: str | None
    until: int
    alone: bool = False  # the thing takes one person at a time, as a bathroom always does


@dataclass(frozen=True)
class Do:
    text: str
    outward: str  # what an onlooker sees, if anything
    until: int
    asleep: bool = False
    until_closing: bool = False  # ends with `Outcome.CLOSED` if the room closes first


@dataclass(frozen=True)
class Talk:
    """Start or join a conversation. With `matter`, it is with that matter's tool."""

    name: str
    matter: str = ""


@dataclass(frozen=True)
class SetState:
    place: str
    thing: str
    state: str


@dataclass(frozen=True)
class Handle:
    """Act on goods, where the resident stands. Answered at once with a `Failure`, or None."""

    action: Action


@dataclass(frozen=True)
class Operate:
    """End a step of work on a recipe or a machine. Its result reaches them at once, as a `Dealing`."""

    step: Dealing


@dataclass(frozen=True)
class Consider:
    """Answered at once with an `Offer` for each of these actions that is open to the resident now."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Perform:
    """One of a scenario's own actions, where the resident stands. They are made to remember the result."""

    choice: Choice


@dataclass(frozen=True)
class Attempt:
    """Something that no rule covers, such as "mend the gate". It ends once the referee has ruled."""

    text: str


@dataclass(frozen=True)
class Read:
    """Answered at once with their new `Message`s, or with the posts that the feed shows them."""

    feed: bool = False


@dataclass(frozen=True)
class Send:
    line: Line
    public: bool = False
    answers: Message | None = None


@dataclass(frozen=True)
class Engage:
    """With a post, or with its author."""

    act: Literal["like", "follow", "unfollow"]
    post: Message


@dataclass(frozen=True)
class Meanwhile:
    """Think in the background. Whatever the resident is doing is interrupted when the thought ends."""

    thought: "Thought[None]"


Intention = (
    Look
    | Go
    | Do
    | Talk
    | SetState
    | Handle
    | Operate
    | Consider
    | Perform
    | Attempt
    | Read
    | Send
    | Engage
    | Meanwhile
)

# A mind is generators: each yields a question or an intention, and is sent the answer or the outcome.
Thought = Generator[Question | Together | Check | Intention, Any, T]
