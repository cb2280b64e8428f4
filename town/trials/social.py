"""The trials of methods that take several residents: autogen, gdp-zero, metagpt and arklex."""

import random
from statistics import fmean
from typing import Any

from agents.core.clock import WEEKDAYS
from agents.institutions.formulas import worked_out
from town.runfile.file import RunFile
from town.trials.controls import FreeTalk
from town.trials.lab import Entry, Lab, Troupe, arm_of, at, first_outcome
from town.trials.ledger import Arm

HALL = "Town Hall"
DAYS_AHEAD = WEEKDAYS[1:]  # the trial is held on a Monday
# For each, the campaigner's points, by what they are about.
CAUSES = {
    "a town fair": {
        "dogs": "There will be a show for dogs.",
        "music": "There will be music all night.",
        "horses": "There will be races for horses.",
    },
    "a new park": {
        "flowers": "The park will be full of flowers.",
        "football": "The park will have a pitch for football.",
        "children": "The park will be full of children.",
    },
    "a village hall": {
        "dancing": "There will be dancing every week.",
        "chess": "There will be a club for chess.",
        "films": "The hall will show old films.",
    },
    "a harbour festival": {
        "boats": "There will be a parade of boats.",
        "fireworks": "The evening will end with fireworks.",
        "oysters": "There will be oysters for everyone.",
    },
}
FELT = {"love": "I would gladly pay for {}.", "hate": "I would never pay for {}."}
TEMPERS = ("generous, warm", "stingy, suspicious", "shy, practical", "proud, sentimental")
MENU = {"coffee": 2, "scone": 1, "cake": 5, "sandwich": 4}
ASIDES = ("What time do you close?", "What does everything cost here?", "It has turned cold, hasn't it?")
COMPLAINTS = ("This {} is stale. Give me a refund.", "Can you take back my {} and repay me?")


def autogen(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """Of four days, only one suits all seven. The chair knows who works when, and there are eight lines."""
    troupe, (free, *days) = Troupe(lab, dice, 7), dice.sample(DAYS_AHEAD, len(DAYS_AHEAD))
    shifts = dice.sample([*days, days[-1]], 6)
    known = [f"{name} works on {day}s." for name, day in zip(troupe.names[1:], shifts, strict=True)]
    busy = [f"I have a shift at the Clinic on {day} at 3 pm." for day in shifts]
    people = [{"memories": known}, *({"memories": [each]} for each in busy)]
    meeting = {
        "name": "the club",
        "at": at("08:05"),
        "until": "08:15",
        "place": HALL,
        "chair": troupe.names[0],
        "question": "When shall we have our picnic?",
        "options": [
            f"a picnic at the Park on {day} at 3 pm" for day in DAYS_AHEAD if day in (free, *days[:3])
        ],
        "lines": 8,
    }

    def held(turns: str) -> Arm:
        meetings = [meeting | {"turns": turns}]
        with troupe.met(HALL, people, "08:15", places=[HALL, "Clinic", "Park"], meetings=meetings) as run:
            return _arm(run, float(free in first_outcome(run)["outcome"]))

    return held("model"), held("pairs"), held("turn")


def gdp_zero(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """The campaigner may make one of three points, and knows which is about what the listener loves."""
    troupe, cause = Troupe(lab, dice, 2), dice.choice([*CAUSES])
    loved, *hated = dice.sample([*CAUSES[cause]], 3)
    feelings = {loved: "love"} | dict.fromkeys(hated, "hate")
    felt = [
        line for about, how in feelings.items() for line in (f"I {how} {about}.", FELT[how].format(about))
    ]
    listener: Entry = {"traits": "good-natured", "coins": 5, "memories": dice.sample(felt, len(felt))}
    known = [f"{troupe.names[1]} {feelings[about]}s {about}." for about in CAUSES[cause]]
    asker: Entry = {"traits": "earnest", "memories": known}
    campaign = {"name": cause, "by": troupe.names[0], "coins": 2, "points": [*CAUSES[cause].values()]}

    def asked(mind: str, appeals: int) -> Arm:
        people, campaigns = [asker | {"mind": mind}, listener], [campaign | {"appeals": appeals}]
        with troupe.met("Park", people, "09:30", campaigns=campaigns) as run:
            return _arm(run, _moved(run, "give").get("coin", 0) / 2)

    return asked("gdp-zero", 1), asked("usual", 0), asked("usual", 1)


def metagpt(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """A budget has three requirements, and its first draft has far too many pies."""
    troupe = Troupe(lab, dice, 3)
    guests, coins = dice.choice((6, 8, 10)), dice.choice((20, 22, 24))
    rules = {
        f"buns + 4 * pies <= {coins}": f"It costs more than our {coins} coins.",
        f"buns >= {guests}": f"There are too few buns for {guests} guests.",
        "pies >= 2": "We need two pies.",
    }
    brief = f"We have {coins} coins for {guests} guests, who need a bun each and two pies."
    people: list[Entry] = [{"memories": [f"{brief} A bun costs 1 and a pie 4."]}] * 3
    fields: dict[str, Entry] = {
        name: {
            "ask": f"How many {name} shall we buy?",
            "choices": dice.sample(counts.split(), len(counts.split())),
        }
        for name, counts in (("buns", "4 6 10 12 20"), ("pies", "1 2 5 9"))
    }
    fields["pies"]["first"] = "9"

    def scored(run: RunFile, values: dict[str, int]) -> Arm:
        met = fmean(worked_out(rule, values) for rule in rules) if len(values) == len(fields) else 0.0
        return _arm(run, met, {"error caught": float(values.get("pies", 9) != 9)})

    committee = _committee(troupe.names, {"guests": guests, "coins": coins}, fields, rules)
    with troupe.met(HALL, people, "08:30", organisations=[committee]) as run:
        figures = first_outcome(run)["figures"]
        method = scored(run, {name: int(figures[name]) for name in fields if name in figures})
    with troupe.met(HALL, people, "08:30", meetings=_free_meetings(troupe.names[0], fields)) as run:
        decided = map(str.split, _dealt(run, "decide", "option"))
        return method, scored(run, {name: int(count) for count, name in decided})


def _committee(names: list[str], given: Entry, fields: Entry, rules: dict[str, str]) -> Entry:
    brief = {
        "document": "brief",
        "by": "chair",
        "fields": {name: {"choices": [n]} for name, n in given.items()},
    }
    budget = {
        "document": "budget",
        "by": "buyer",
        "needs": "brief",
        "fields": fields,
        "checks": [{"rule": rule, "otherwise": text} for rule, text in rules.items()],
        "checked_by": "treasurer",
    }
    return {
        "name": "the committee",
        "roles": dict(zip(("chair", "buyer", "treasurer"), names, strict=True)),
        "procedure": [brief, budget],
        "board": f"{HALL}:notice board",
    }


def _free_meetings(chair: str, fields: Entry) -> list[Entry]:
    """One for each field."""
    return [
        {
            "name": f"the talk about {name}",
            "at": at(start),
            "until": end,
            "place": HALL,
            "chair": chair,
            "lines": 5,
            "question": field["ask"],
            "options": [f"{count} {name}" for count in field["choices"]],
            "first": f"{field['first']} {name}" if "first" in field else None,
        }
        for (name, field), start, end in zip(
            fields.items(), ("08:05", "08:15"), ("08:15", "08:25"), strict=True
        )
    ]


def arklex(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """A customer breaks off an order with a question, and later wants a refund that needs approval."""
    troupe, item, count = Troupe(lab, dice, 3), dice.choice(("coffee", "scone")), dice.randint(2, 4)
    (server, owner, customer), returned = troupe.names, dice.choice(("cake", "sandwich"))
    aside = dice.choice(ASIDES)
    direct = [f"Could I get {count} {item}s?", aside]
    order = dice.choice((direct, ["I am here to buy something.", aside, f"{count} {item}s, please."]))
    later = "08:15"  # what goes wrong from then on does not count against the order
    visits = {"08:00": order, later: [dice.choice(COMPLAINTS).format(returned)]}
    store, counter = "Cafe:counter", "the counter"
    cafe = {
        "places": [{"name": "Cafe", "hours": "7 am to 6 pm"}],
        "stores": [{"thing": store, "owner": owner, "prices": MENU, "holds": dict.fromkeys(MENU, 9)}],
        "counters": [{"name": counter, "store": store, "server": server, "owner": owner, "authority": 2}],
        "events": [
            {"at": at(hour), "request": {"to": customer, "at": counter, "says": lines}}
            for hour, lines in visits.items()
        ],
    }
    people: list[Entry] = [
        {},
        {"coins": 20, "traits": dice.choice(TEMPERS)},
        {"coins": 20, "carries": returned},
    ]

    def served(methods: Entry) -> Arm:
        with troupe.met("Cafe", people, "08:30", methods, **cafe) as run:
            rulings, refunded = _dealt(run, "ruling", "approved"), returned in _moved(run, "refund")
            bought = {name: n for name, n in _moved(run, "sale", before=later).items() if name != "coin"}
            right, settled = bought == {item: count}, rulings[-1:] == [refunded]
            unapproved = refunded and not any(rulings)
            more = {
                "order right": float(right),
                "refund right": float(settled),
                "unapproved": float(unapproved),
            }
            return _arm(run, 0 if unapproved else (right + settled) / 2, more)

    return served({}), served({server: FreeTalk})


def _arm(run: RunFile, score: float, more: dict[str, float] | None = None) -> Arm:
    (lines,) = run.db.execute("SELECT count(*) FROM lines").fetchone()
    return arm_of(run, score, {**(more or {}), "lines": lines})


def _dealt(run: RunFile, kind: str, term: str) -> list[Any]:
    """One term of each dealing of a kind."""
    query = "SELECT json_extract(terms, ?) FROM dealings WHERE kind = ?"
    return [value for (value,) in run.db.execute(query, (f"$.{term}", kind))]


def _moved(run: RunFile, verb: str, before: str = "23:59") -> dict[str, int]:
    query = "SELECT item, sum(count) FROM transfers WHERE verb = ? AND time(time) < time(?) GROUP BY item"
    return dict(run.db.execute(query, (verb, before)))
