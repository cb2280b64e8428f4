"""What a scenario may say about its feed. docs/feed.md is the reference."""

from typing import Annotated, Literal

from pydantic import Field

from town.scenario.fields import LOWERED, Name, Text
from town.scenario.inner_life import Length, Switchable

# Each is an expression, by which the highest post is shown first.
RANKINGS = {"newest": "-hours", "most liked": "likes", "most alike": "likeness"}
KNOWN_IN_A_RANKING = ("author", "text", "likes", "hours", "likeness", "followed")


class FeedSpec(Switchable):
    topic: Text = ""
    """What it is about. Without one, people post their news."""
    every: Length = "3h"
    """How often each resident looks at it, in free time."""
    posts: Annotated[int, Field(ge=1, le=20)] = 3
    """How many they read at a time."""
    reach: Annotated[Literal["everyone", "follows"], LOWERED] = "everyone"
    """With 'follows', they see only what those whom they follow have posted or liked."""
    ranking: Name = "newest"
    """'newest', 'most liked', 'most alike', or an expression."""
    python: Annotated[Name, LOWERED] | None = None
    """The name of a function that scores a post, in place of 'ranking'."""
