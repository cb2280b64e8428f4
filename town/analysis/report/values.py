"""A scenario's own values over a run, for the report."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from agents.core.clock import from_iso, iso, seconds
from town.analysis.report import plots
from town.analysis.report.html import inline
from town.runfile.file import RunFile
from town.runfile.value_history import NO_WORD, Reading, ValueHistory
from town.scenario.expressions import written
from town.scenario.scope import WORLD
from town.scenario.setting import Setting
from town.scenario.state import ValueSpec
from town.viewer.colouring import word_slots

MOST_MOMENTS = 600  # in a plot. A value that changes more often is read at even steps.


@dataclass(frozen=True)
class PlottedValue:
    name: str
    of: str
    ending: str  # how it stood at the end
    figures: list[str]


def plotted_values(run: RunFile, setting: Setting) -> list[PlottedValue]:
    histories = defaultdict[str, ValueHistory](ValueHistory)
    changes = "SELECT name, time, holder, number, text FROM state_changes WHERE time <= ? ORDER BY id"
    for name, time, *change in run.db.execute(changes, (iso(run.end()),)):
        histories[name].add(from_iso(time), *change)
    end = max(run.end(), setting.start + 1)
    return [
        _plotted(name, spec, histories[name], setting, end)
        for name, spec in setting.scenario.state.items()
        if name in histories
    ]


def _plotted(name: str, spec: ValueSpec, history: ValueHistory, setting: Setting, end: int) -> PlottedValue:
    moves = [seconds(event.at) for events in setting.changes.values() for event in events]
    times = sorted(each for each in {setting.start, *history.times.tolist(), *moves, end} if each <= end)
    if len(times) > MOST_MOMENTS:
        times = np.linspace(setting.start, end, MOST_MOMENTS).astype(int).tolist()
    readings = [_of_those_in_town(history, setting, time) for time in times]
    figures, endings = [], []
    if history.has_numbers:
        amounts = np.array([each.amounts for each in readings])
        figures.append(plots.amounts(times, amounts, name, held=True))
        if len(last := amounts[-1][~np.isnan(amounts[-1])]):
            mean, low, high = (written(float(each)) for each in (last.mean(), last.min(), last.max()))
            endings.append(f"a mean of {mean}, from {low} to {high}")
    if history.words:
        words, slots = word_slots(spec, history)
        counts = np.array(
            [np.bincount(slots[each.words[each.words != NO_WORD]], minlength=len(words)) for each in readings]
        )
        if spec.of == "world":
            figures.append(plots.one_word(times, counts, words))
        else:
            figures.append(plots.counts(times, counts, words, spec.of.capitalize(), held=True))
        endings += [f"{count:,} {word}" for word, count in zip(words, counts[-1], strict=True) if count]
    ending = history.shown(WORLD, end) or "" if spec.of == "world" else ", ".join(endings)
    return PlottedValue(name, spec.of, ending, [inline("svg+xml", each) for each in figures])


def _of_those_in_town(history: ValueHistory, setting: Setting, time: int) -> Reading:
    holders = np.arange(len(history.holders))
    for name in setting.changes.keys() & history.holders.keys():
        if not setting.is_present(name, time + 1):
            holders[history.holders[name]] = -1
    return history.at(time, holders)
