"""Messages and posts, which are lines that are written to people who are elsewhere."""

from dataclasses import dataclass

from agents.core.percepts import Line

EVERYONE = "everyone"  # whom a post is to


@dataclass(frozen=True)
class Message:
    id: int
    time: int
    line: Line
    parent: int | None = None  # the one that it answers
    depth: int = 0  # how many came before it in its thread


@dataclass(frozen=True)
class FeedHabits:
    every: int  # seconds between two looks at it, at least
    topic: str = ""
