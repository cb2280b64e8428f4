"""How a scenario sets every resident's mind. Studies switch abilities off one at a time."""

from dataclasses import dataclass

from agents.core.verbs import Rules


@dataclass(frozen=True)
class MindSettings:
    memory: bool = True  # without it, what they perceive is recorded and never comes to mind again
    reflection: bool = True  # insights, and opinions of other people
    planning: bool = True  # without it, each hour is decided as it begins
    chat: bool = True
    habits: bool = False
    reflect_after: int = 0  # summed importance
    rules: Rules | None = None  # what can be done with goods, in a town that has any
