"""Gives each person a colour, by one of the scenario's own values."""

from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from town.runfile.scene import Scene
from town.runfile.value_history import NO_WORD, ValueHistory
from town.scenario.state import ValueSpec
from town.viewer.theme import OTHER_WORDS, RAMP, WORD_COLOURS

OTHER = "other"  # stands for the words that are left when the colours run out
_RAMP, _WORDS = (
    np.array([pygame.Color(each)[:3] for each in colours]) for colours in (RAMP, (*WORD_COLOURS, OTHER_WORDS))
)


@dataclass(frozen=True)
class Colours:
    """Of one scene. The arrays have a row for each of its names."""

    rgb: NDArray[np.uint8]
    coloured: NDArray[np.bool_]  # those who are in town, and have the value
    commonness: NDArray[np.int64]  # how many have much the same colour
    words: list[tuple[str, str, int]]  # each with its colour, and how many have it
    ends: tuple[float, float] | None  # of the ramp, if the value is ever a number
    mean: float | None


class Colouring:
    """The ramp spans the whole run so far, so that a colour means the same wherever the timeline is."""

    def __init__(self, name: str, spec: ValueSpec, history: ValueHistory) -> None:
        self.name, self._spec, self._history = name, spec, history
        self._holders, self._sizes = np.empty(0, np.int64), (0, 0)
        self._last: tuple[Scene, Colours] | None = None

    def of(self, scene: Scene) -> Colours:
        if self._last is None or self._last[0] is not scene:
            self._last = scene, self._colours(scene)
        return self._last[1]

    def of_person(self, scene: Scene, name: str) -> str | None:
        colours, number = self.of(scene), scene.numbers[name]
        return "#{:02x}{:02x}{:02x}".format(*colours.rgb[number]) if colours.coloured[number] else None

    def _colours(self, scene: Scene) -> Colours:
        history, count = self._history, len(scene.present)
        if self._sizes != (sizes := (count, len(history.holders))):
            self._holders = np.array(
                [history.holders.get(each, -1) for each in scene.names[:count]], np.int64
            )
            self._sizes = sizes
        reading, rgb = history.at(scene.time, self._holders), np.zeros((count, 3), np.uint8)
        worded, numbered = (
            scene.present & has for has in (reading.words != NO_WORD, ~np.isnan(reading.amounts))
        )
        words, slots = word_slots(self._spec, history)
        groups = np.zeros(count, np.int64)
        groups[worded] = slots[reading.words[worded]]
        rgb[worded] = _WORDS[groups[worded]]
        counts = np.bincount(groups[worded], minlength=len(words)).tolist()
        if ends := self._ends():
            shares = (reading.amounts[numbered] - ends[0]) / (ends[1] - ends[0] or 1)
            rgb[numbered], groups[numbered] = (
                ramp(shares),
                len(_WORDS) + np.rint(shares.clip(0, 1) * len(RAMP)),
            )
        coloured = worded | numbered
        return Colours(
            *(rgb, coloured, np.bincount(groups, coloured).astype(np.int64)[groups]),
            list(zip(words, (*WORD_COLOURS, OTHER_WORDS), counts, strict=False)),
            ends,
            float(reading.amounts[numbered].mean()) if numbered.any() else None,
        )

    def _ends(self) -> tuple[float, float] | None:
        spec, history = self._spec, self._history
        if not history.has_numbers:
            return None
        return (
            history.lowest if spec.min is None else spec.min,
            history.highest if spec.max is None else spec.max,
        )


def word_slots(spec: ValueSpec, history: ValueHistory) -> tuple[list[str], NDArray[np.int64]]:
    """The words that get a colour, in the scenario's order, and where each of the history's is among them."""
    words = list(dict.fromkeys((*spec.values, *history.words)))
    if len(words) > len(WORD_COLOURS) + 1:
        words = [*words[: len(WORD_COLOURS)], OTHER]
    slots = {word: slot for slot, word in enumerate(words)}
    return words, np.array([slots.get(word, len(WORD_COLOURS)) for word in history.words], np.int64)


def ramp(shares: NDArray[np.float64]) -> NDArray[np.uint8]:
    """A row of red, green and blue for each share from 0 to 1."""
    stops = np.linspace(0, 1, len(_RAMP))
    return np.stack([np.interp(shares, stops, channel) for channel in _RAMP.T], axis=1).astype(np.uint8)
