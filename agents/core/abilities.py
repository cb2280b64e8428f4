"""What a mind can do, for studies that take one ability away at a time."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Abilities:
    memory: bool = True  # without it, what they perceive is recorded and never comes to mind again
    reflection: bool = True  # insights, and views of other people
    planning: bool = True  # without it, each hour is decided as it begins
    chat: bool = True
