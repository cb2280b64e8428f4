"""The ways a command ends early, and how a message points to the nearest valid name."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(Exception):
    """Something the user gave is wrong. Exit status 2."""


class Stopped(Exception):
    """The run ended before its time and can be resumed. Exit status 3."""


class Diverged(Exception):
    """Running again on the recorded answers did not give the recorded story. Exit status 1."""


def nearest(name: str, valid: Iterable[str]) -> str:
    """A sentence that offers the closest of the valid names."""
    names = {candidate.casefold(): candidate for candidate in valid}
    holding = [key for key in names if name.casefold() in key]
    close = get_close_matches(name.casefold(), holding or names, 1, 0)
    return f"Did you mean '{names[close[0]]}'?" if close else "There are none."
