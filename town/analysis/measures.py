"""The measures of Park et al. (2023), for any scenario: diffusion, ties, coordination and invention."""

import json
from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import asdict, astuple

from agents.core.clock import DAY, MINUTE, from_iso, iso, midnight
from agents.core.places import building_of
from town.analysis.stays import Stay, stays
from town.analysis.tables import Row
from town.analysis.trace import Tracer
from town.runfile.file import RunFile
from town.runfile.spread import spread_of

ATTENDS = 10 * MINUTE  # of a gathering, or half of a shorter one
MOST_TOPICS = 200  # pieces of news that are checked for inventions, the most widely spread first


def measures(run: RunFile, tracer: Tracer) -> Row:
    with run.undamaged():
        news = diffusion(run)
        return {
            "diffusion": news,
            "density": density(run),
            "gatherings": gatherings(run),
            "inventions": [
                {"topic": each["text"]} | asdict(link)
                for each in news[:MOST_TOPICS]
                for link in tracer.links(each["text"], strict=True, owner=each["origin"])
            ],
        }


def diffusion(run: RunFile) -> list[Row]:
    """Each piece of news that began in the scenario, in an event or with a visitor, the widest first."""
    cast = {name for (name,) in run.db.execute("SELECT name FROM residents")}
    origins = """SELECT id FROM memory_records WHERE kind IN ('seed', 'whisper')
        OR resident NOT IN (SELECT name FROM residents)"""
    spreads = defaultdict(list)  # several may begin with the same words
    for (memory,) in run.db.execute(origins).fetchall():
        spread = spread_of(run, memory)
        assert spread
        spreads[spread.text].append((memory, spread))
    rows, spoken = [], set(run.db.execute("SELECT time, resident FROM lines WHERE source"))
    for text, alike in spreads.items():
        starts = [(spread.since, spread.origin) for _, spread in alike if spread.origin in cast]
        heard = [(telling.time, telling.listener) for _, spread in alike for telling in spread.tellings]
        firsts = {name: time for time, name in sorted(starts + heard, reverse=True)}
        row = {"memory": alike[0][0], "origin": alike[0][1].origin, "text": text, "first_hand": len(starts)}
        times = [iso(time) for time in sorted(firsts.values())]
        tellings = (
            each for _, spread in alike for each in spread.tellings if (iso(each.time), each.teller) in spoken
        )
        told = {each.listener: iso(each.time) for each in tellings if firsts[each.listener] == each.time}
        row |= {"knowers": len(times), "share": len(times) / len(cast), "times": times}
        rows.append(row | {"by_word_of_mouth": sorted(told.values())})
    return sorted(rows, key=lambda row: -row["knowers"])


def ties(run: RunFile) -> list[Row]:
    """Each pair of residents who have been in a conversation together, in the order that they met."""
    cast = {name for (name,) in run.db.execute("SELECT name FROM residents")}
    first: dict[tuple[str, ...], str] = {}
    talks: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
    for time, talk, speaker, listeners in run.db.execute(
        "SELECT time, conversation, resident, listeners FROM lines"
    ):
        for listener in json.loads(listeners):
            if speaker in cast and listener in cast:
                first.setdefault(pair := tuple(sorted((speaker, listener))), time)
                talks[pair].add(talk)
    return [
        {"one": pair[0], "other": pair[1], "met": met, "conversations": len(talks[pair])}
        for pair, met in first.items()
    ]


def density(run: RunFile) -> list[Row]:
    """The share of all pairs who have talked: at the start, whenever it rises, and at the end."""
    (count,) = run.db.execute("SELECT count(*) FROM residents").fetchone()
    met, pairs = [tie["met"] for tie in ties(run)], max(count * (count - 1) // 2, 1)
    steps = {iso(run.time("start")): 0} | {time: tied for tied, time in enumerate(met, 1)}
    steps[iso(run.end())] = len(met)
    return [{"time": time, "ties": tied, "density": tied / pairs} for time, tied in steps.items()]


def gatherings(run: RunFile) -> list[Row]:
    """Decisions on the same building and hour are about one gathering. A private appointment is none."""
    decisions = """SELECT c.resident, standing, place, starts, ends, c.text, kind FROM commitments c
        JOIN memory_records m ON m.id = memory
        WHERE memory NOT IN (SELECT memory FROM private_appointments) ORDER BY c.id"""
    grouped = defaultdict(list)
    for row in run.db.execute(decisions):
        grouped[building_of(row[2]), row[3]].append(row)
    # Time is cut only around the days of gatherings, so a far-off date costs nothing.
    bounds = ((from_iso(first[3]), from_iso(first[4]) + DAY) for first, *_ in grouped.values())
    cuts = sorted({midnight(time) for pair in bounds for time in pair})

    def periods(start: int, end: int) -> range:
        return range(bisect(cuts, start), bisect(cuts, end) + 1)

    there: defaultdict[tuple[str, int], set[Stay]] = defaultdict(set)  # by building and period
    for stay in stays(run):
        for period in periods(stay.start, stay.end):
            there[building_of(stay.place), period].add(stay)
    rows, clock = [], run.time("clock")
    for (building, begins), decided in sorted(grouped.items(), key=lambda item: item[0][1]):
        start, end = from_iso(begins), from_iso(decided[0][4])
        hosts = list(dict.fromkeys(name for name, *_, kind in decided if kind not in ("speech", "plan")))
        standings = {name: standing for name, standing, *_ in decided if name not in hosts}
        seconds: Counter[str] = Counter()
        then = (there[building, period] for period in periods(start, end))
        for stay in sorted(set().union(*then), key=astuple):
            seconds[stay.resident] += stay.overlap(start, end)
        present = [name for name, spent in seconds.items() if spent >= min(ATTENDS, (end - start) / 2)]
        agreed = [name for name, standing in standings.items() if standing in ("accepted", "kept", "missed")]
        rows.append(
            {"what": decided[0][5], "place": building, "start": begins, "end": iso(end), "over": end <= clock}
            | {"hosts": hosts, "invited": list(standings), "agreed": agreed}
            | {"came": [name for name in standings if name in present]}
            | {"uninvited": [name for name in present if name not in standings and name not in hosts]}
        )
    return rows
