"""The trial `intercode`: a clerk is asked four questions about a small town's register, prices and sales."""

import random
from collections import Counter
from itertools import combinations
from statistics import fmean

from agents.core.persona import first_name
from agents.core.records import Rows, Value
from agents.methods.intercode import InterCode
from agents.mind.similarity import Similarity
from town.inference.embeddings import reader_embeddings
from town.runfile.records.querying import RunRecords
from town.trials.errands import GROCERIES
from town.trials.lab import Entry, Lab, Troupe, at
from town.trials.ledger import Arm

RESIDENTS, ASKED = 6, 4
SHOPS, HOMES = ("Harbour Stores", "Orchard Shop"), ("Ivy Cottage", "Moor House", "Quay Flat")
# Each with the query whose one column answers it. None is worded like a worked example.
QUESTIONS = {
    "Which house is {first} registered at?": "SELECT home FROM residents WHERE name = '{name}'",
    "Name everyone registered at {home}.": "SELECT name FROM residents WHERE home = '{home}'",
    "Who are the staff of {shop}?": "SELECT name FROM residents WHERE work = '{shop}'",
    "Who is the eldest person at {home}?": (
        "SELECT name FROM residents WHERE home = '{home}' ORDER BY age DESC LIMIT 1"
    ),
    "Give me everyone by age, the eldest first.": "SELECT name FROM residents ORDER BY age DESC",
    "Which of us are aged under {age}?": "SELECT name FROM residents WHERE age < {age}",
    "Name those who are younger than {first}.": (
        "SELECT name FROM residents WHERE age < (SELECT age FROM residents WHERE name = '{name}')"
    ),
    "What does {shop} charge for a {item}?": (
        "SELECT price FROM prices WHERE place = '{shop}' AND item = '{item}'"
    ),
    "Which shop asks the most for a {item}?": (
        "SELECT place FROM prices WHERE item = '{item}' ORDER BY price DESC LIMIT 1"
    ),
    "What is the cheapest thing at {shop}?": (
        "SELECT item FROM prices WHERE place = '{shop}' ORDER BY price LIMIT 1"
    ),
    "What has {first} been buying?": "SELECT DISTINCT item FROM sales WHERE buyer = '{name}'",
    "Who has paid for a {item}?": "SELECT DISTINCT buyer FROM sales WHERE item = '{item}'",
    "What did {first}'s shopping come to?": "SELECT sum(coins) FROM sales WHERE buyer = '{name}'",
    "Which shop did {first} buy from?": "SELECT DISTINCT place FROM sales WHERE buyer = '{name}'",
    "How many customers have bought a {item}?": (
        "SELECT count(DISTINCT buyer) FROM sales WHERE item = '{item}'"
    ),
    "Who has not bought a {item}?": (
        "SELECT name FROM residents WHERE name NOT IN (SELECT buyer FROM sales WHERE item = '{item}')"
    ),
}


def intercode(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """The control is the first attempt of the same inquiry, taken as it is."""
    troupe, items, ages = (
        Troupe(lab, dice, RESIDENTS),
        dice.sample(GROCERIES, 3),
        dice.sample(range(18, 80), RESIDENTS),
    )
    people: list[Entry] = [
        {"age": age, "home": HOMES[n % 3], "work": (*SHOPS, None)[n // 2], "coins": 20, "mind": []}
        for n, age in enumerate(ages)
    ]
    prices = iter(dice.sample(range(1, 10), len(SHOPS) * len(items)))
    stores = [
        {
            "thing": f"{shop}:counter",
            "holds": dict.fromkeys(items, 9),
            "prices": {e: next(prices) for e in items},
        }
        for shop in SHOPS
    ]
    errands = [
        {"at": at("08:00"), "errand": {"to": name, "get": {items[n % 3]: dice.randint(1, 2)}, "by": "09:00"}}
        for n, name in enumerate(dice.sample(troupe.names, RESIDENTS))
    ]
    name = dice.choice(troupe.names)
    blanks = {"name": name.replace("'", "''"), "first": first_name(name), "age": sorted(ages)[3] - 1}
    blanks |= {"home": dice.choice(HOMES), "shop": dice.choice(SHOPS), "item": dice.choice(items)}
    asked = dice.sample([*QUESTIONS.items()], ASKED)
    with troupe.met(SHOPS[0], people, "09:00", places=[*SHOPS, *HOMES], stores=stores, events=errands) as run:
        setting, vectors = run.setting(), reader_embeddings(run, lab.embedder.embed)
        records, similarity = (
            RunRecords(run, setting, run.end(), public=True),
            Similarity(vectors, vectors.calibration),
        )
        book = setting.prompt_book(setting.scenario.residents[0], lab.asker.detail)
        inquiries = lab.asker.think(
            [
                InterCode().look_up(book, similarity, records, question.format(**blanks))
                for question, _ in asked
            ]
        )
        wanted = [[value for (value,) in records.query(sql.format(**blanks)).rows] for _, sql in asked]
    ordered = ["ORDER BY" in sql for _, sql in asked]
    finals = [None if each.why else each.attempts[-1].found for each in inquiries]
    firsts = [each.attempts[0].found if each.attempts else None for each in inquiries]
    calls = [sum(e.written for each in inquiries for e in each.attempts[:last]) for last in (None, 1)]
    arms = []
    for found, count in zip((finals, firsts), calls, strict=True):
        rewards = [*map(reward, found, wanted, ordered)]
        wrong = sum(rows is not None and each < 1 for rows, each in zip(found, rewards, strict=True))
        arms.append(Arm(fmean(rewards), count, {"unanswered": found.count(None), "wrong": wrong}))
    return tuple(arms)


def reward(found: Rows | None, wanted: list[Value], ordered: bool) -> float:
    """The paper's, for the best column: intersection over union, times Kendall's tau where order counts."""

    def of(column: tuple[Value, ...]) -> float:
        both, either = Counter(column) & Counter(wanted), Counter(column) | Counter(wanted)
        ranks = [wanted.index(each) for each in dict.fromkeys(column) if each in wanted] if ordered else []
        tau = fmean([1 if one < other else -1 for one, other in combinations(ranks, 2)] or [1])
        return (both.total() / either.total() if either else 1) * max(tau, 0)

    return max(map(of, [*zip(*found.rows, strict=True)] or [()])) if found else 0.0
