"""The ways a command ends early, and how a message points to the nearest valid name."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import wraps
from typing import ParamSpec, TypeVar

from agents.core.clock import moment

P = ParamSpec("P")
T = TypeVar("T")

CLOSE, LISTED = 0.5, 8  # how alike a name must be to be offered, and how many are listed otherwise


class BadInput(Exception):
    """Something the user gave is wrong. Exit status 2."""


class Stopped(Exception):
    """The run ended before its time and can be resumed. Exit status 3."""


class Spent(Stopped):
    """The run stopped because it reached a cap on calls, tokens or cost."""


class RuleFailed(Stopped):
    """One of a scenario's own rules, actions or values could not be worked out."""


class Diverged(Exception):
    """Running again on the recorded answers did not give the recorded story."""

    def __init__(self, time: int, what: str) -> None:
        super().__init__(time, what)  # SimPy makes a copy of an exception from its `args`
        self.time, self.what = time, what

    def __str__(self) -> str:
        return f"At {moment(self.time)}, {self.what}."


class _Resumable(Stopped):
    """Its message already says how to go on."""


def going_on(stop: Exception, terms: str = "") -> Stopped:
    """For work that the same command takes up again, on these further `terms`."""
    if isinstance(stop, _Resumable):
        return stop
    return _Resumable(
        f"{stop}\nThe same command goes on{', with a larger cap' * isinstance(stop, Spent)}{terms}."
    )


@contextmanager
def reported_at(where: object) -> Iterator[None]:
    """Turns a ValueError into bad input, with `where` before its message: a flag, a file or a file's line."""
    try:
        yield
    except ValueError as error:
        raise BadInput(f"{where}: {error}") from None


def in_python_terms(function: Callable[P, T]) -> Callable[P, T]:
    """Makes a function's error messages name keyword arguments in place of command-line flags."""

    def keyword(flag: re.Match[str]) -> str:
        return "span" if flag[1] == "for" else flag[1].replace("-", "_")

    @wraps(function)
    def translating(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except (BadInput, Stopped) as error:
            error.args = (re.sub(r"(?<![\w-])--([a-z][a-z-]*)", keyword, str(error)),)
            raise

    return translating


@contextmanager
def as_bad_input(kind: type[Exception]) -> Iterator[None]:
    """For a failure that would stop a run resumably, where there is no run to stop."""
    try:
        yield
    except kind as error:
        raise BadInput(str(error)) from error


def without_addresses(cause: str) -> str:
    """Takes the web addresses out of a message that goes into a file, since files get passed on."""
    return re.sub(r"( at)? ?https?://\S+", "", cause)


def nearest(name: str, valid: Iterable[str], listed: int = LISTED) -> str:
    """A sentence that offers the closest of the valid names, or lists some."""
    names = {candidate.casefold(): candidate for candidate in valid}
    holding = [key for key in names if name.casefold() in key]
    if close := get_close_matches(name.casefold(), holding or names, 1, 0 if holding else CLOSE):
        return f"Did you mean '{names[close[0]]}'?"
    shown = ", ".join(list(names.values())[:listed]) + (" and more" if len(names) > listed else "")
    return f"There {'is' if len(names) == 1 else 'are'} {shown or 'none'}."
