"""What each table of the records holds, and how it is drawn from a run. docs/asking.md lists them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from agents.core.clock import DAY, MINUTE, WEEKDAYS, from_iso, iso, midnight, moment
from agents.core.places import building_of
from town.runfile.file import RunFile
from town.scenario.economy import store_of
from town.scenario.setting import Setting

Row = tuple[Any, ...]
TIMED = ("time", "day", "weekday", "hour")


@dataclass(frozen=True)
class Source:
    run: RunFile
    setting: Setting
    last: int  # the last second that counts

    def select(self, sql: str) -> Iterator[Row]:
        return self.run.db.execute(sql, {"last": iso(self.last)})


@dataclass(frozen=True)
class Table:
    own: str  # its columns. If the last is `time`, the rest of `TIMED` follow.
    rows: Callable[[Source], Iterable[Row]]
    note: str = ""
    public: bool = False  # a clerk may read it

    @property
    def columns(self) -> list[str]:
        columns = self.own.split(", ")
        return columns + [*TIMED[1:]] * (columns[-1] == TIMED[0])

    def filled(self, source: Source) -> Iterator[Row]:
        timed = self.own.endswith(TIMED[0])
        for row in self.rows(source):
            if timed:
                when = moment(from_iso(row[-1]))
                yield (*row, when.date().isoformat(), WEEKDAYS[when.weekday()], when.hour)
            else:
                yield row


def _selected(sql: str) -> Callable[[Source], Iterable[Row]]:
    return lambda source: source.select(sql)


def _building(column: str) -> str:
    return f"substr({column}, 1, instr({column} || ':', ':') - 1)"


def _latest(table: str, key: str) -> str:
    return f"{table} WHERE id IN (SELECT max(id) FROM {table} WHERE time <= :last GROUP BY {key})"


def _residents(source: Source) -> Iterator[Row]:
    setting, now = source.setting, source.last + 1
    for each in (setting.resident_at(each, now) for each in setting.scenario.residents):
        if setting.is_present(each.name, now):
            yield each.name, each.age, building_of(each.home), each.work and building_of(each.work)


def _places(source: Source) -> Iterator[Row]:
    for name, (room, *_) in source.setting.atlas.buildings.items():
        hours = room.hours
        yield name, hours and f"{moment(hours.opens):%H:%M}", hours and f"{moment(hours.closes):%H:%M}"


def _prices(source: Source) -> Iterator[Row]:
    if economy := source.setting.economy:
        for store in (store_of(each, economy.wares) for each in source.setting.scenario.stores):
            yield from ((building_of(store.place), *each) for each in store.prices.items())


def _spans(source: Source, kinds: str, what: str) -> Iterator[tuple[str, str, str, str, int, int]]:
    """Each resident's events of those kinds, each lasting until the next in which `what` is different."""
    going: dict[str, tuple[str, str, str, int]] = {}
    query = f"""SELECT resident, kind, {what}, {_building("place")}, time FROM events
        WHERE kind IN ({kinds}) AND time <= :last ORDER BY id"""
    for name, kind, text, place, time in source.select(query):
        if (before := going.get(name)) and before[:2] == (kind, text):
            continue
        if before:
            yield name, *before, from_iso(time)
        going[name] = kind, text, place, from_iso(time)
    yield from ((name, *each, source.last) for name, each in going.items())


def _minutes(start: int, end: int) -> float:
    return round((end - start) / MINUTE, 2)


def _visits(source: Source) -> Iterator[Row]:
    for name, kind, place, _, start, end in _spans(source, "'arrive', 'leave'", _building("place")):
        nights = range(midnight(start) + DAY, end, DAY)
        for begins, ends in zip((start, *nights), (*nights, end), strict=True) if kind == "arrive" else ():
            yield name, place, _minutes(begins, ends), iso(ends), iso(begins)


_DOINGS = "'act', 'walk', 'sleep', 'leave'"


def _activities(source: Source) -> Iterator[Row]:
    for name, kind, text, place, start, end in _spans(source, _DOINGS, "text"):
        if kind in ("act", "walk"):
            yield name, text, place, _minutes(start, end), iso(start)


def _sleeps(source: Source) -> Iterator[Row]:
    for name, kind, _, place, start, end in _spans(source, _DOINGS, "''"):
        if kind == "sleep":
            yield name, place, _minutes(start, end), iso(end), iso(start)


_CONVERSATIONS = f"""WITH heard AS (
        SELECT conversation, resident, value AS other FROM lines, json_each(listeners) WHERE time <= :last
    ), pairs AS (SELECT * FROM heard UNION SELECT conversation, other, resident FROM heard),
    talks AS (
        SELECT conversation, {_building("place")} AS place, count(*) AS lines, min(time) AS time
        FROM lines WHERE time <= :last GROUP BY conversation
    )
    SELECT conversation, resident, other, place, lines, time FROM pairs JOIN talks USING (conversation)
    ORDER BY 1, 2, 3"""
_SALES = f"""SELECT goods.taker, goods.item, goods.count, paid.count, {_building("goods.giver")}, paid.taker,
    goods.time FROM transfers goods
    LEFT JOIN transfers paid ON paid.id = goods.id + 1 AND paid.item = 'coin' AND paid.giver = goods.taker
    WHERE goods.verb IN ('buy', 'sale') AND goods.item != 'coin' AND goods.time <= :last ORDER BY goods.id"""
_HOLDINGS = f"""SELECT {_building("holder")}, item, sum(count) FROM (
        SELECT taker AS holder, item, count, time FROM transfers
        UNION ALL SELECT giver, item, -count, time FROM transfers
    ) WHERE holder IS NOT NULL AND time <= :last GROUP BY 1, 2"""
_TELLINGS = """SELECT told.resident, heard.resident, heard.text, heard.time FROM memory_links
    JOIN memory_records heard ON heard.id = memory JOIN memory_records told ON told.id = source
    WHERE heard.resident != told.resident AND heard.time <= :last ORDER BY heard.id"""


def _plain(columns: str, table: str) -> Callable[[Source], Iterable[Row]]:
    return _selected(f"SELECT {columns} FROM {table} WHERE time <= :last ORDER BY id")


TABLES = {
    "residents": Table("name, age, home, work", _residents, public=True),
    "places": Table("place, opens, closes", _places, public=True),
    "prices": Table("place, item, price", _prices, public=True),
    "sales": Table("buyer, item, count, coins, place, seller, time", _selected(_SALES), public=True),
    "transfers": Table(
        "resident, verb, item, count, giver, taker, time",
        _plain(f"resident, verb, item, count, {_building('giver')}, {_building('taker')}, time", "transfers"),
        "verb is 'buy', 'give', 'make', 'take', 'put', 'start', 'restock' or 'move'",
    ),
    "holdings": Table("holder, item, count", _selected(_HOLDINGS), "at the end. Money is the item 'coin'"),
    "conversations": Table(
        "conversation, resident, other, place, lines, time",
        _selected(_CONVERSATIONS),
        "a row for each resident in one, with each other",
    ),
    "lines": Table(
        "conversation, speaker, listener, place, act, text, time",
        _plain(f"conversation, resident, addressee, {_building('place')}, act, text, time", "lines"),
        "act is 'greet', 'tell', 'ask', 'reply', 'invite', 'accept', 'decline', 'thank', 'apologise', "
        "'accuse', 'dispute', 'tease', 'agree', 'refuse' or 'leave'",
    ),
    "tellings": Table("teller, listener, text, time", _selected(_TELLINGS), "news that was passed on"),
    "messages": Table(
        "sender, addressee, kind, text, time",
        _plain("resident, addressee, kind, text, time", "messages"),
        "kind is 'message' or 'post'",
    ),
    "visits": Table("resident, place, minutes, until, time", _visits, "the street is 'Outdoors'"),
    "activities": Table("resident, activity, place, minutes, time", _activities),
    "sleeps": Table("resident, place, minutes, until, time", _sleeps),
    "memories": Table(
        "resident, kind, text, importance, time",
        _plain("resident, kind, text, importance, time", "memories"),
        "kind is 'seed', 'observation', 'speech', 'plan', 'reflection', 'whisper' or 'summary'",
    ),
    "ties": Table(
        "resident, other, kind, closeness, feeling",
        _selected(
            f"SELECT resident, other, kind, closeness, feeling FROM {_latest('ties', 'resident, other')}"
        ),
        "at the end. feeling is from -1 to 1",
    ),
    "commitments": Table(
        "resident, standing, place, starts, text, time",
        _plain(f"resident, standing, {_building('place')}, starts, text, time", "commitments"),
        "to gatherings. standing is 'accepted', 'declined', 'dropped', 'kept' or 'missed'",
    ),
    "errands": Table(
        "resident, standing, text, due, time",
        _selected(f"SELECT resident, standing, text, due, time FROM {_latest('errands', 'memory')}"),
        "standing is 'open', 'begun', 'done' or 'failed'",
    ),
    "moods": Table("resident, feeling, strength, time", _plain("resident, feeling, strength, time", "moods")),
    "goals": Table(
        "resident, standing, text, time",
        _selected(f"SELECT resident, standing, text, time FROM {_latest('goals', 'memory')}"),
        "standing is 'held', 'reached' or 'given up'",
    ),
    "calls": Table(
        "resident, purpose, model, tokens_in, tokens_out, outcome, time",
        _plain("resident, purpose, answered_by, tokens_in, tokens_out, outcome, time", "calls"),
        "to the language model. outcome is 'ok', 'retried' or 'default'",
    ),
}
