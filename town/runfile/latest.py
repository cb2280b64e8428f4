"""For rows that come in order of time: finds each owner's latest at any moment, however long the run."""

from array import array
from bisect import bisect_right

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
SHORTEST_STRIDE = 256  # rows between snapshots


def numbers(values: "array[int]") -> Numbers:
    """A view, without a copy. The array cannot grow while one is kept."""
    return np.frombuffer(values, np.int64)


class Latest:
    """Rows and owners are numbered from 0. A lookup starts from a snapshot, and applies the rows since."""

    def __init__(self, owners: int) -> None:
        self.times, self._owners = array("q"), array("q")
        self.now = [-1] * owners  # each owner's last row so far
        self._stride = max(SHORTEST_STRIDE, owners)
        self._snapshots: list[Numbers] = [np.empty(0, np.int64)]

    def add(self, time: int, owner: int) -> None:
        self.now += [-1] * (owner + 1 - len(self.now))
        self.now[owner] = len(self.times)
        self.times.append(time)
        self._owners.append(owner)
        if len(self.times) % self._stride == 0:
            self._snapshots.append(np.array(self.now, np.int64))

    def at(self, time: float, owners: int) -> Numbers:
        """Each owner's row, or -1."""
        count = bisect_right(self.times, time)
        snapshot, first = self._snapshots[count // self._stride], count - count % self._stride
        rows = np.full(owners, -1, np.int64)
        rows[: len(snapshot)] = snapshot
        np.maximum.at(rows, numbers(self._owners)[first:count], np.arange(first, count))
        return rows
