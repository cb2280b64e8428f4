"""The story of each day, picked from the record. No model writes it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from agents.core.places import building_of
from town.analysis.tables import Row
from town.runfile.file import RunFile
from town.runfile.summary import IS_INSIGHT

TOP_NEWS, TOP_INSIGHTS, TOP_ERRANDS = 3, 3, 12  # a day
HEADLINES = ("life", "goal", "whisper", "broadcast", "gathering", "news")


@dataclass
class Day:
    conversations: int = 0
    busiest: str = ""  # the building with the most talk
    happenings: list[tuple[str, str, str]] = field(default_factory=list)  # time, kind, and a sentence

    @property
    def headline(self) -> str:
        """The sentence of its rarest kind."""
        ranked = sorted(self.happenings, key=lambda each: [*HEADLINES, each[1]].index(each[1]))
        return ranked[0][2] if ranked else ""


def days(run: RunFile, measures: Row) -> dict[str, Day]:
    """By date."""
    told: defaultdict[str, Day] = defaultdict(Day)
    for time, kind, sentence in sorted(
        [
            *_news(measures),
            *_gatherings(measures),
            *_from_outside(run),
            *_turning_points(run),
            *_insights(run),
            *_errands(run),
        ]
    ):
        told[time[:10]].happenings.append((time[11:16], kind, sentence))
    places: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for time, place in run.db.execute("SELECT min(time), place FROM lines GROUP BY conversation"):
        places[time[:10]][building_of(place)] += 1
    for date, counts in places.items():
        told[date].conversations, told[date].busiest = counts.total(), counts.most_common(1)[0][0]
    return dict(sorted(told.items()))


def _news(measures: Row) -> list[tuple[str, str, str]]:
    by_day = defaultdict(list)
    for news in measures["diffusion"]:
        heard = defaultdict(list)
        for time in news["times"][news["first_hand"] :]:
            heard[time[:10]].append(time)
        for date, times in heard.items():
            sentence = f"News from {news['origin']} reaches {len(times)} more that day: “{news['text']}”"
            by_day[date].append((-len(times), times[0], sentence))
    return [
        (time, "news", sentence) for day in by_day.values() for _, time, sentence in sorted(day)[:TOP_NEWS]
    ]


def _gatherings(measures: Row) -> list[tuple[str, str, str]]:
    return [
        (
            each["start"],
            "gathering",
            f"At {each['place']}: “{each['what']}”. Of {len(each['invited'])} invited, "
            f"{len(each['agreed'])} agreed and {len(each['came'])} came.",
        )
        for each in measures["gatherings"]
        if each["over"] or each["came"]
    ]


def _from_outside(run: RunFile) -> list[tuple[str, str, str]]:
    wordings = {
        "change": "At {place}, {text}.",
        "leave": "{name}, a visitor, leaves town.",
    }
    events = f"SELECT time, kind, resident, place, text FROM events WHERE kind IN {tuple(wordings)}"
    events += " AND (kind = 'change' OR resident NOT IN (SELECT name FROM residents))"
    messages = """SELECT time, kind, text, iif(count(*) = 1, target, count(*) || ' residents') FROM inputs
        WHERE kind IN ('whisper', 'broadcast', 'notice') GROUP BY time, kind, text, event"""
    return [
        (time, kind, wordings[kind].format(name=name, place=building_of(place), text=text))
        for time, kind, name, place, text in run.db.execute(events)
    ] + [(time, kind, f"For {whom}: “{text}”") for time, kind, text, whom in run.db.execute(messages)]


def _turning_points(run: RunFile) -> list[tuple[str, str, str]]:
    lives = "SELECT time, target, text FROM inputs WHERE kind IN ('move_in', 'move_away', 'job')"
    goals = "SELECT time, resident, standing, text FROM goals WHERE standing != 'held'"
    return [(time, "life", f"{name}: “{text}”") for time, name, text in run.db.execute(lives)] + [
        (time, "goal", f"{name} has {standing} a goal: “{text}”")
        for time, name, standing, text in run.db.execute(goals)
    ]


def _insights(run: RunFile) -> list[tuple[str, str, str]]:
    weightiest = f"""SELECT time, resident, text FROM (
        SELECT *, row_number() OVER (PARTITION BY substr(time, 1, 10) ORDER BY importance DESC, id) AS place
        FROM memories WHERE {IS_INSIGHT}
    ) WHERE place <= {TOP_INSIGHTS}"""
    found = run.db.execute(weightiest)
    return [(time, "insight", f"{name} concludes: “{text}”") for time, name, text in found]


def _errands(run: RunFile) -> list[tuple[str, str, str]]:
    """Failures and lessons come before successes."""
    query = f"""SELECT time, kind, resident, text FROM (
        SELECT *, row_number() OVER (PARTITION BY substr(time, 1, 10) ORDER BY text LIKE 'I managed%', id)
        AS place FROM thoughts WHERE kind IN ('outcome', 'lesson')
    ) WHERE place <= {TOP_ERRANDS}"""
    found = run.db.execute(query)
    return [
        (time, kind.replace("outcome", "errand"), f"{name}: “{text}”") for time, kind, name, text in found
    ]
