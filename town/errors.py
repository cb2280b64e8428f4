"""The ways a command ends early, and how a message points to the nearest valid name."""

from collections.abc import Iterable
from difflib import get_close_matches

from agents.clock import moment


class BadInput(Exception):
    """Something the user gave is wrong. Exit status 2."""


class Stopped(Exception):
    """The run ended before its time and can be resumed. Exit status 3."""


class Diverged(Exception):
    """Running again on the recorded answers did not give the recorded story."""

    def __init__(self, time: int, what: str) -> None:
        super().__init__(time, what)  # SimPy makes a copy of an exception from its `args`
        self.time, self.what = time, what

    def __str__(self) -> str:
        return f"At {moment(self.time)}, {self.what}."


def nearest(name: str, valid: Iterable[str]) -> str:
    """A sentence that offers the closest of the valid names."""
    names = {candidate.casefold(): candidate for candidate in valid}
    holding = [key for key in names if name.casefold() in key]
    close = get_close_matches(name.casefold(), holding or names, 1, 0)
    return f"Did you mean '{names[close[0]]}'?" if close else "There are none."
