"""A hamlet with a club, a campaign, a committee and a counter, on the scripted model."""

import json
import re

from hamlet import (
    ann,
    bo,
    column,
    cy,
    live,
    rows,
)
from scripted import ScriptedModel
from shopping import CAFE

SECRET = "I am secretly hiding a stolen violin."
MONDAY, TUESDAY, WEDNESDAY = (f"a picnic at Willow Park on May {day} at 3 pm" for day in (11, 12, 13))
CLUB = {
    **{"name": "the club", "at": "2026-05-04 09:00", "place": "Kettle Cafe", "chair": "Ann"},
    **{"question": "When is the picnic?", "options": [MONDAY, TUESDAY, WEDNESDAY]},
}
ROOF = {"name": "a new roof", "by": "Ann", "coins": 2, "points": ["The roof leaks on the piano."], "to": "Bo"}


def together(folder, cast=None, script=lambda request: None, **more):
    folder.mkdir(exist_ok=True)
    times, model = (
        {"start": "2026-05-04 08:30", "until": "2026-05-04 10:30", "chat": False},
        ScriptedModel(script),
    )
    people = [{"at": "Kettle Cafe"} | each for each in cast or (ann(), bo(), cy())]
    return live(folder, people, model, **times | more)


def picking(*wanted):
    def script(request):
        return next(
            (option for each in wanted for option in request.options if option.startswith(each)), None
        )

    return script


def copying(request):
    """Takes the last worked example of a query, as a small model mostly does."""
    return " " + re.findall(r"SQL: (.*;)", request.prompt.lead)[-1] if "SQL:" in request.prompt.lead else None


def dealings(run, *kinds):
    query = f"SELECT resident, kind, terms FROM dealings WHERE kind IN ({', '.join('?' * len(kinds))})"
    return [(name.split()[0], kind, json.loads(terms)) for name, kind, terms in rows(run, query, *kinds)]


def asked_of(run, name):
    return " ".join(column(run, "SELECT request FROM calls WHERE resident = ?", name))


def busy(day):
    return [f"I am seeing the dentist at Tool Shed on May {day} at 3 pm."]


PROCEDURE = [
    {"document": "brief", "by": "chair", "fields": {"guests": {"choices": [3]}}},
    {
        **{"document": "budget", "by": "buyer", "needs": "brief", "checked_by": "treasurer"},
        "fields": {"buns": {"choices": "1, 3, 50", "first": "50"}, "cost": {"formula": "buns * 1"}},
        "checks": [
            {"rule": "cost <= 5", "otherwise": "{cost} is too dear."},
            {"rule": "buns >= guests", "otherwise": "Too few."},
        ],
    },
    {"document": "shopping", "by": "buyer", "needs": "budget", "get": {"buns": "buns"}, "store": "bench"},
    {
        **{"document": "inspection", "by": "chair", "needs": "shopping", "store": "bench"},
        **{
            "fields": {"there": {"count": "buns"}},
            "announce": "I am holding a feast of {there} buns at Willow Park today at 5 pm.",
        },
    },
]
COMMITTEE = {
    "name": "the committee",
    "roles": {"chair": "Ann", "buyer": "Bo", "treasurer": "Cy"},
    "procedure": PROCEDURE,
}
MEETS = [{"at": f"2026-05-04 {hour}:00", "place": "Willow Park"} for hour in (10, 13)]
STORES = [CAFE, {"thing": "Willow Park:bench"}]


COUNTER = {
    "name": "the counter",
    "store": "Kettle Cafe:table",
    "server": "Cy",
    "owner": "Ann",
    "authority": 1,
}


def understanding(request):
    if "chat" in request.options and request.prompt.examples:
        cues = {
            "money back": "refund",
            "close": "hours",
            "Yes": "yes",
            "No,": "no",
            "buns": "order",
            "hungry": "order",
            "coffees": "order",
        }
        return next(
            (
                intent
                for cue, intent in cues.items()
                if cue in request.prompt.lead and intent in request.options
            ),
            "chat",
        )
    return "nothing" if "nothing" in request.options else None
