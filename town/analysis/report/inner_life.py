"""Needs, moods and goals over a run, for the report."""

from dataclasses import dataclass

from agents.core.clock import HOUR, from_iso
from town.analysis.report import plots
from town.analysis.report.html import inline
from town.runfile.file import RunFile
from town.runfile.inner_life import RecordedGoal, RecordedMood, goals_at, mood_at

MOST_PLOTTED = 30  # residents
MOST_POINTS = 800  # of a mood


@dataclass(frozen=True)
class InnerLife:
    goals: list[RecordedGoal]
    figure: str  # of needs and mood. It is empty where there are none, or too many residents.
    forgotten: int  # memories


def inner_lives(run: RunFile, names: list[str]) -> dict[str, InnerLife]:
    forgotten = dict(run.db.execute("SELECT resident, count(*) FROM forgotten GROUP BY resident"))
    return {
        name: InnerLife(
            goals_at(run, name, run.end()),
            _figure(run, name) if n < MOST_PLOTTED else "",
            forgotten.get(name, 0),
        )
        for n, name in enumerate(names)
    }


def _figure(run: RunFile, name: str) -> str:
    start, end = run.time("start"), max(run.end(), run.time("start") + 1)
    needs: dict[str, list[tuple[int, float]]] = {}
    rows = """SELECT need, time, level, hourly, lead(time) OVER (PARTITION BY need ORDER BY id) FROM needs
        WHERE resident = ? ORDER BY id"""
    for need, time, level, hourly, until in run.db.execute(rows, (name,)):
        first, last = from_iso(time), from_iso(until) if until else end
        final = min(1, max(0, level + hourly * (last - first) / HOUR))
        reached = first + round((final - level) / hourly * HOUR) if hourly else last
        needs.setdefault(need, []).extend([(first, level), (reached, final), (last, final)])
    moods: list[tuple[int, RecordedMood]] = [
        (time, mood_at(run, name, time))
        for time in range(start, end + 1, max(60, (end - start) // MOST_POINTS))
    ]
    shown = needs or any(mood.strength for _, mood in moods)
    return inline("svg+xml", plots.inner_life(needs, moods, start, end)) if shown else ""
