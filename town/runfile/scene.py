"""The town at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from town.runfile.latest import Numbers
from town.runfile.talks import RecordedTalk, Spoken
from town.world.atlas import Tile


@dataclass(frozen=True)
class Figure:
    name: str
    x: float  # tiles
    y: float
    heading: Tile  # of the step being taken, or else of the last one
    walking: bool
    asleep: bool
    doing: str

    @property
    def tile(self) -> Tile:
        return round(self.x), round(self.y)


@dataclass(frozen=True)
class Scene:
    """The arrays have a row for each of `names`. A `Figure` is made only for those who are asked about."""

    time: float
    names: Sequence[str]
    numbers: Mapping[str, int]
    present: NDArray[np.bool_]
    spots: NDArray[np.float64]
    headings: Numbers
    walking: NDArray[np.bool_]
    asleep: NDArray[np.bool_]
    activities: Numbers  # indexes into `phrases`
    phrases: Sequence[str]
    talks: dict[RecordedTalk, Spoken]
    states: dict[tuple[str, str], str]  # by place and thing, of those that have changed

    @property
    def all_asleep(self) -> bool:
        return bool(self.present.any() and self.asleep[self.present].all())

    @property
    def figures(self) -> list[Figure]:
        return self.among(self.present)

    def figure(self, name: str | None) -> Figure | None:
        number = self.numbers.get(name or "", len(self.present))
        return self._figure(number) if number < len(self.present) and self.present[number] else None

    def inside(self, left: float, top: float, right: float, bottom: float) -> NDArray[np.bool_]:
        x, y = self.spots.T
        return np.asarray(self.present & (left <= x) & (x <= right) & (top <= y) & (y <= bottom))

    def among(self, chosen: NDArray[np.bool_]) -> list[Figure]:
        return [self._figure(number) for number in np.flatnonzero(chosen).tolist()]

    def _figure(self, number: int) -> Figure:
        (x, y), (dx, dy) = self.spots[number].tolist(), self.headings[number].tolist()
        walking, asleep = bool(self.walking[number]), bool(self.asleep[number])
        return Figure(
            self.names[number], x, y, (dx, dy), walking, asleep, self.phrases[self.activities[number]]
        )
