"""The share of residents asleep, eating, working and at leisure by hour, beside that of people.

python -m benchmarks.time_use TABLE RUN... [--plot FILE.png]

TABLE is table A-3 of the American Time Use Survey (U.S. Bureau of Labor Statistics): a row for each activity,
with people per thousand for each hour. The distance is the mean over hours of their total variation,
with all other activities as a fifth sort. Only whole days of a run are counted.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from agents.core.clock import DAY, HOUR, MINUTE, iso
from agents.core.places import building_of
from agents.language.marks import Marks
from town.inference.local_marks import local_marks
from town.runfile.file import RunFile

ROWS = {
    "asleep": ("sleeping",),
    "eating": ("eating-and-drinking",),
    "working": ("working",),
    "at leisure": ("leisure-and-sports",),  # which takes in socialising
}
SORTS = {"meal": "eating", "work": "working", "do": "at leisure", "nap": "at leisure"}  # by the reader's kind
EVERY = 10 * MINUTE
_LATEST = """SELECT kind, place, text FROM events WHERE resident = ? AND time <= ?
    AND kind IN ('act', 'sleep', 'walk') ORDER BY time DESC, id DESC LIMIT 1"""

Shares = NDArray[np.float64]  # by sort, and then by hour


def of_people(table: Path) -> Shares:
    rows = {
        name: cells for name, *cells in (line.split("\t") for line in table.read_text("utf-8").splitlines())
    }
    return np.array(
        [np.array([rows[each] for each in names], float).sum(0) / 1000 for names in ROWS.values()]
    )


def of_residents(path: Path, marks: Marks) -> Shares:
    """Anything but eating counts as work at their workplace. Elsewhere the reader says what it is."""
    counts, looks = Counter[tuple[str, int]](), Counter[int]()
    with RunFile.open(path) as run:
        setting = run.setting()
        for time in range(
            setting.start + EVERY // 2, setting.start + (run.end() - setting.start) // DAY * DAY, EVERY
        ):
            for resident in (
                each for each in setting.scenario.residents if setting.is_present(each.name, time)
            ):
                kind, place, text = run.db.execute(_LATEST, (resident.name, iso(time))).fetchone() or (
                    "",
                    "",
                    "",
                )
                sort = (
                    "asleep"
                    if kind == "sleep"
                    else SORTS.get(marks.kind_of(text), "")
                    if kind == "act"
                    else ""
                )
                at_work = building_of(place) == building_of(setting.resident_at(resident, time).work or "?")
                counts[
                    "working" if kind == "act" and at_work and sort != "eating" else sort, time % DAY // HOUR
                ] += 1
                looks[time % DAY // HOUR] += 1
    if not looks:
        raise SystemExit(f"{path} is shorter than a day.")
    return np.array([[counts[sort, hour] / looks[hour] for hour in range(24)] for sort in ROWS])


def distance(one: Shares, other: Shares) -> float:
    return float((np.abs(one - other).sum(0) + np.abs((one - other).sum(0))).mean() / 2)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compares how residents and people spend their time.")
    parser.add_argument("table", type=Path)
    parser.add_argument("runs", type=Path, nargs="+")
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    people = of_people(options.table)
    with local_marks() as marks:
        towns = {path.stem: of_residents(path, marks) for path in options.runs}
    for name, shares in {"people": people, **towns}.items():
        hours = ", ".join(f"{sort} {each.sum():.1f}" for sort, each in zip(ROWS, shares, strict=True))
        print(f"{name}: distance {distance(people, shares):.3f}. Hours a day: {hours}")
    if options.plot:
        figure = Figure((10, 2.6), layout="constrained")
        for n, (sort, axes) in enumerate(zip(ROWS, figure.subplots(1, len(ROWS), sharey=True), strict=True)):
            axes.fill_between(range(24), people[n], color="#cccccc", label="people (ATUS)")
            for name, shares in towns.items():
                axes.plot(shares[n], label=name)
            axes.set(title=sort, xticks=range(0, 24, 6), xlabel="hour")
        axes.legend(fontsize=8)
        figure.savefig(options.plot, dpi=90)


if __name__ == "__main__":
    main()
