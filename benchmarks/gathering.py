"""Who heard of a gathering, from whom, and who came. Also where people slept and worked, and who reflected.

python benchmarks/gathering.py RUN HOST BUILDING START END [--work 8-20]

START and END are written as 2026-05-04T17:00. --work gives the hours for the host's share of time there.
"""

import argparse
from pathlib import Path

from agents.core.clock import DAY, HOUR, from_iso, midnight
from agents.core.places import building_of
from town.analysis.stays import stays
from town.runfile.file import RunFile

ORIGINS = """
WITH RECURSIVE chain(id) AS (SELECT ? UNION SELECT source FROM memory_sources JOIN chain ON memory = chain.id)
SELECT resident FROM memories WHERE id IN chain ORDER BY id
"""


def seconds_in(run: RunFile, name: str, building: str, start: int, end: int) -> int:
    there = (stay for stay in stays(run) if (stay.resident, building_of(stay.place)) == (name, building))
    return sum(stay.overlap(start, end) for stay in there)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for argument in ("run", "host", "building", "start", "end"):
        parser.add_argument(argument)
    parser.add_argument("--work")
    given = parser.parse_args()
    start, end = from_iso(given.start), from_iso(given.end)
    with RunFile.open(Path(given.run)) as run:
        db = run.db
        for resident in run.setting().scenario.residents:
            name = resident.name
            decisions = db.execute(
                "SELECT standing, memory FROM commitments WHERE resident = ? AND starts = ?",
                (name, f"{given.start}:00"),
            ).fetchall()
            chain = [who for (who,) in db.execute(ORIGINS, decisions[0][1:])] if decisions else []
            beds = db.execute("SELECT place FROM events WHERE kind = 'sleep' AND resident = ?", (name,))
            at_home = [building_of(place) == building_of(resident.home) for (place,) in beds]
            insights = db.execute(
                "SELECT count(*) FROM calls WHERE resident = ? AND purpose = 'insight' AND outcome = 'ok'",
                (name,),
            ).fetchone()[0]
            print(
                f"{name}: {', '.join(standing for standing, _ in decisions) or 'never heard'}; "
                f"chain {' > '.join(dict.fromkeys(chain)) or '-'}; "
                f"there {seconds_in(run, name, given.building, start, end) // 60} min; "
                f"{sum(at_home)} of {len(at_home)} sleeps at home; {insights} insights"
            )
        if given.work:
            opens, closes = (int(hour) * HOUR for hour in given.work.split("-"))
            for day in range(midnight(run.time("start")), run.time("clock"), DAY):
                there = seconds_in(run, given.host, given.building, day + opens, day + closes)
                print(f"{given.host} at {given.building}: {there / (closes - opens):.0%} of a working day")


if __name__ == "__main__":
    main()
