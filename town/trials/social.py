"""The trials of methods that take several residents: autogen, gdp-zero, metagpt and arklex."""

import json
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean
from typing import Any

from agents.affairs.formulas import worked_out
from town.analysis.outcomes import outcomes
from town.parts import METHOD
from town.runfile.calls import CallLog
from town.runfile.file import RunFile
from town.trials.controls import FreeTalk
from town.trials.errands import DAY_ONE, Idling, remembering
from town.trials.names import invented_names
from town.trials.trial import Arm, Lab

Entry = dict[str, Any]

CAUSES = {
    "an animal shelter": ("The shelter feeds forty stray dogs.", "I adore dogs.", "A dog bit me last year."),
    "a school library": ("The children have no books to take home.", "I love reading.", "I hated school."),
    "a town garden": (
        "The garden will grow food for the poor.",
        "I love gardening.",
        "I hate getting muddy.",
    ),
    "a lifeboat": (
        "Two fishermen drowned last winter.",
        "My father was a sailor.",
        "I never go near the sea.",
    ),
}
TEMPERS = ("generous, warm", "stingy, suspicious", "shy, practical", "proud, sentimental")
MENU = {"coffee": 2, "scone": 1, "cake": 5, "sandwich": 4}


class _Stage:
    """Residents with nothing else to do. Arms that ask the very same get the same answer."""

    def __init__(self, lab: Lab, dice: random.Random, count: int, place: str) -> None:
        self._lab, self._seed, self._model, self._place = lab, dice.randrange(10**6), remembering(lab), place
        self.names = invented_names(dice, count)

    @contextmanager
    def ran(
        self, people: list[Entry], until: str, methods: Entry | None = None, **scenario: Any
    ) -> Iterator[RunFile]:
        usual = {"routine": "Up at 6, asleep by 10.", "at": self._place}
        cast = [usual | {"name": name} | own for name, own in zip(self.names, people, strict=True)]
        town = {
            "name": "Trial",
            "start": f"{DAY_ONE} 08:00",
            "until": f"{DAY_ONE} {until}",
            "residents": cast,
        }
        parts: dict[str, Entry] = {"all": {"planner": Idling(self._place), "rater": _Indifferent}}
        parts |= {name: {METHOD: method} for name, method in (methods or {}).items()}
        with self._lab.ran(
            town | {"reflection": False, "chat": False} | scenario, self._seed, self._model, parts
        ) as run:
            yield run


class _Indifferent:
    def rate(self, resident: object, texts: list[str]) -> list[int]:
        return [3] * len(texts)


def _arm(run: RunFile, score: float, **more: float) -> Arm:
    calls, *tokens = CallLog(run).spent()
    (lines,) = run.db.execute("SELECT count(*) FROM lines").fetchone()
    return Arm(score, calls, more | {"lines": lines, "tokens": sum(tokens)})


def _figures(run: RunFile) -> list[Entry]:
    return outcomes(run, run.setting().scenario)


def autogen(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """Each of three is busy on two of seven days, and only one day suits them all. They have eight lines."""
    stage, days = _Stage(lab, dice, 3, "Town Hall"), dice.sample(range(6, 13), 7)
    people = [
        {
            "memories": [
                f"I have an appointment at the Clinic on January {day} at 3 pm." for day in days[i : i + 2]
            ]
        }
        for i in (0, 2, 4)
    ]
    options = [f"a picnic at the Park on January {day} at 3 pm" for day in sorted(days)]
    meeting: Entry = {
        "name": "the club",
        "at": f"{DAY_ONE} 08:10",
        "place": "Town Hall",
        "chair": stage.names[0],
    }
    meeting |= {"question": "When shall we have our picnic?", "options": options, "lines": 8}
    arms = []
    for turns in ("model", "pairs"):
        with stage.ran(
            people, "08:30", places=["Town Hall", "Clinic", "Park"], meetings=[meeting | {"turns": turns}]
        ) as run:
            arms.append(_arm(run, float(f"January {days[-1]} " in _figures(run)[0]["outcome"])))
    return tuple(arms)


def gdp_zero(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """The campaigner knows the listener's temper, and not how they feel about the cause."""
    stage, cause, temper = _Stage(lab, dice, 2, "Park"), dice.choice([*CAUSES]), dice.choice(TEMPERS)
    point, *feelings = CAUSES[cause]
    listener: Entry = {"traits": temper, "coins": 5, "memories": [dice.choice(feelings)]}
    asker: Entry = {"traits": "earnest", "memories": [f"{stage.names[1]} is {temper.replace(',', ' and')}."]}
    campaign = {
        "name": cause,
        "by": stage.names[0],
        "coins": 2,
        "points": [point],
        "until": f"{DAY_ONE} 08:30",
    }
    arms = []
    for mind, appeals in (("gdp-zero", 2), ("usual", 0), ("usual", 2)):
        with stage.ran(
            [asker | {"mind": mind}, listener],
            "08:30",
            places=["Park"],
            campaigns=[campaign | {"appeals": appeals}],
        ) as run:
            (coins,) = run.db.execute("SELECT total(count) FROM transfers WHERE verb = 'give'").fetchone()
            arms.append(_arm(run, coins / 2))
    return tuple(arms)


def metagpt(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """A budget has three requirements, and its first draft has far too many pies."""
    stage, guests, purse = (
        _Stage(lab, dice, 3, "Town Hall"),
        dice.choice((6, 8, 10)),
        dice.choice((20, 22, 24)),
    )
    rules = {
        f"buns + 4 * pies <= {purse}": f"It costs more than our {purse} coins.",
        f"buns >= {guests}": f"There are too few buns for {guests} guests.",
        "pies >= 2": "We need two pies.",
    }
    brief = f"We have {purse} coins for {guests} guests, who need a bun each and two pies."
    people: list[Entry] = [{"memories": [f"{brief} A bun costs 1 and a pie 4."]}] * 3
    fields: dict[str, Entry] = {
        "buns": {
            "ask": "How many buns shall we buy?",
            "choices": dice.sample(["4", "6", "10", "12", "20"], 5),
        },
        "pies": {
            "ask": "How many pies shall we buy?",
            "choices": dice.sample(["1", "2", "5", "9"], 4),
            "first": "9",
        },
    }
    given = {"guests": {"choices": [guests]}, "coins": {"choices": [purse]}}
    checks = [{"rule": rule, "otherwise": text} for rule, text in rules.items()]
    procedure = [
        {"document": "brief", "by": "chair", "fields": given},
        {
            "document": "budget",
            "by": "buyer",
            "needs": "brief",
            "fields": fields,
            "checks": checks,
            "checked_by": "treasurer",
        },
    ]
    roles, where = (
        dict(zip(("chair", "buyer", "treasurer"), stage.names, strict=True)),
        {"place": "Town Hall"},
    )
    committee = {
        "name": "the committee",
        "roles": roles,
        "procedure": procedure,
        "board": "Town Hall:notice board",
    }
    meetings = [
        where
        | {
            "name": f"the talk about {name}",
            "at": f"{DAY_ONE} {at}",
            "until": end,
            "chair": stage.names[0],
            "lines": 5,
        }
        | {
            "question": field["ask"],
            "options": [f"{n} {name}" for n in field["choices"]],
            "first": f"9 {name}" if "first" in field else None,
        }
        for (name, field), (at, end) in zip(
            fields.items(), (("08:05", "08:20"), ("08:25", "08:40")), strict=True
        )
    ]

    def scored(run: RunFile, values: dict[str, int]) -> Arm:
        met = fmean(worked_out(rule, values) for rule in rules) if len(values) == len(fields) else 0.0
        return _arm(run, met, **{"error caught": float(values.get("pies", 9) != 9)})

    with stage.ran(people, "10:30", places=["Town Hall"], organisations=[committee]) as run:
        method = scored(
            run, {name: int(value) for name, value in _figures(run)[0]["figures"].items() if name in fields}
        )
    with stage.ran(people, "08:40", places=["Town Hall"], meetings=meetings) as run:
        decided = (
            json.loads(terms)["option"].split()
            for (terms,) in run.db.execute("SELECT terms FROM dealings WHERE kind = 'decide'")
        )
        return method, scored(run, {name: int(count) for count, name in decided})


def arklex(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """A customer breaks off an order with a question, and later wants a refund that needs approval."""
    stage, item, count = _Stage(lab, dice, 3, "Cafe"), dice.choice(("coffee", "scone")), dice.randint(2, 4)
    (server, owner, customer), returned = stage.names, dice.choice(("cake", "sandwich"))
    aside = dice.choice(
        ("What time do you close?", "What does everything cost here?", "It has turned cold, hasn't it?")
    )
    order = dice.choice(
        (
            [f"Could I get {count} {item}s?", aside],
            ["I am here to buy something.", aside, f"{count} {item}s, please."],
        )
    )
    complaint = dice.choice(
        (f"This {returned} is stale. Give me a refund.", f"Can you take back my {returned} and repay me?")
    )
    requests = [
        {"at": f"{DAY_ONE} {time}", "request": {"to": customer, "at": "the counter", "says": lines}}
        for time, lines in (("08:00", order), ("08:15", [complaint]))
    ]
    town = {
        "places": [{"name": "Cafe", "hours": "7 am to 6 pm"}],
        "stores": [
            {"thing": "Cafe:counter", "owner": owner, "prices": MENU, "holds": dict.fromkeys(MENU, 9)}
        ],
        "counters": [
            {"name": "the counter", "store": "Cafe:counter", "server": server, "owner": owner, "authority": 2}
        ],
    }
    people: list[Entry] = [
        {},
        {"coins": 20, "traits": dice.choice(TEMPERS)},
        {"coins": 20, "carries": returned},
    ]
    arms = []
    for methods in ({}, {server: FreeTalk}):
        with stage.ran(people, "08:30", methods, events=requests, **town) as run:
            sold = Counter[str]()
            for name, number in run.db.execute(
                "SELECT item, count FROM transfers WHERE verb = 'sale' AND taker = ?", (customer,)
            ):
                sold[name] += number
            approved = [
                json.loads(terms)["approved"]
                for (terms,) in run.db.execute("SELECT terms FROM dealings WHERE kind = 'ruling'")
            ]
            refunded = bool(
                run.db.execute(
                    "SELECT 1 FROM transfers WHERE verb = 'refund' AND item = ?", (returned,)
                ).fetchone()
            )
            right, settled = sold == {item: count}, bool(approved) and refunded == approved[-1]
            unapproved = refunded and not any(approved)
            more = {"order right": right, "refund right": settled, "unapproved": unapproved}
            arms.append(
                _arm(
                    run, 0 if unapproved else (right + settled) / 2, **{k: float(v) for k, v in more.items()}
                )
            )
    return tuple(arms)
