"""Every change to one of a scenario's own values, indexed so that any moment can be read quickly."""

from array import array
from dataclasses import dataclass
from math import inf, isfinite, nan

import numpy as np
from numpy.typing import NDArray

from town.runfile.latest import Latest, Numbers, numbers
from town.runfile.state import from_columns
from town.scenario.expressions import written

NO_WORD = -1


@dataclass(frozen=True)
class Reading:
    """Of several holders at one moment. Each has a word or a number, or nothing yet."""

    words: Numbers  # indexes into the history's `words`, or NO_WORD
    amounts: NDArray[np.float64]  # NaN where there is no number


class ValueHistory:
    """True and false count as the words yes and no."""

    def __init__(self) -> None:
        self.holders: dict[str, int] = {}  # each with its place in a `Reading`
        self.words: dict[str, int] = {}  # in the order in which they first came up
        self.lowest, self.highest = inf, -inf  # of its numbers so far
        self._changes = Latest(0)
        # Each starts with an entry for a holder who has no value yet, so a change's entry is its row plus 1.
        self._words, self._amounts = array("q", [NO_WORD]), array("d", [nan])

    @property
    def times(self) -> Numbers:
        """Of the changes, each once."""
        return np.unique(numbers(self._changes.times))

    @property
    def has_numbers(self) -> bool:
        return self.lowest <= self.highest

    def add(self, time: int, holder: str, number: float | None, text: str | None) -> None:
        """Takes a row of `state_changes`. Raises ValueError if it is damaged."""
        if text is None:
            if number is None or not isfinite(number):
                raise ValueError
            self.lowest, self.highest = min(self.lowest, number), max(self.highest, number)
            self._words.append(NO_WORD)
            self._amounts.append(number)
        else:
            self._words.append(self.words.setdefault(written(from_columns(number, text)), len(self.words)))
            self._amounts.append(nan)
        self._changes.add(time, self.holders.setdefault(holder, len(self.holders)))

    def at(self, time: float, holders: Numbers) -> Reading:
        """`holders` are given by their numbers, with -1 for someone who has no such value."""
        entries = np.append(self._changes.at(time, len(self.holders)), -1)[holders] + 1
        return Reading(numbers(self._words)[entries], np.frombuffer(self._amounts)[entries])

    def shown(self, holder: str, time: float) -> str | None:
        """As it is written for a reader, or None if they do not have it then."""
        if holder not in self.holders:
            return None
        reading = self.at(time, np.array([self.holders[holder]]))
        if (word := reading.words[0]) != NO_WORD:
            return str([*self.words][word])
        return None if np.isnan(amount := reading.amounts[0]) else written(float(amount))
