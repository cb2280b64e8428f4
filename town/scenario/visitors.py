"""The names under which a person may walk into town."""

from collections.abc import Iterable

from agents.core.dealings import TOOLS
from agents.core.persona import first_name


def refusal_of(name: str, taken: Iterable[str]) -> str | None:
    """Residents know each other by first names, so a visitor's must be their own."""
    if not 0 < len(name) <= 60:
        return "A name has 1 to 60 characters."
    if first_name(name).casefold() in {first_name(each).casefold() for each in (*taken, *TOOLS)}:
        return f"There is already someone called {first_name(name)}. Pick another name."
    return None
