"""Goods for the hamlet, and ways to send its residents on errands."""

from collections import Counter

from hamlet import ann, bo, column, live, rows
from scripted import ScriptedModel

from agents.methods import BUNDLED

FOR_ERRANDS = [name for name in BUNDLED if name not in ("autogen", "gdp-zero", "metagpt", "arklex")]
CAFE = {
    "thing": "Kettle Cafe:table",
    "holds": "1 loaf, 5 buns",
    "prices": {"loaf": 3, "bun": 1},
    "owner": "Ann",
}
STALL = {"thing": "Willow Park:bench", "holds": "4 loaves, 4 apples", "prices": {"loaf": 5, "apple": 1}}
SHED = {"thing": "Tool Shed:workbench", "holds": "a hammer", "lid": True}
AT_HOME = "Up at 7, reads at home from 7 am to 9 pm, asleep by 10."


def shopper(**more):
    return bo(**{"coins": 10, **more}) | {"routine": AT_HOME}


def event(time, day=4, **what):
    return {"at": f"2026-05-{day:02} {time}", **what}


def errand(get, time="09:00", to="Bo", **more):
    return event(time, errand={"to": to, "get": get, "by": "11:30", **more})


def shop(folder, *events, script=lambda request: None, residents=None, stores=(CAFE, STALL, SHED), **more):
    """Returns the run, and the requests that its model got."""
    folder.mkdir(exist_ok=True)
    model, times = ScriptedModel(script), {"start": "2026-05-04 08:30", "until": "2026-05-04 12:00"}
    cast = residents or [ann(at="Kettle Cafe"), shopper(mind=more.pop("mind", []))]
    path = live(folder, cast, model, **times | {"stores": list(stores), "events": list(events)} | more)
    return path, model.requests


def preferring(*words):
    """A script that takes the first option with the first of these words that any has."""

    def script(request):
        if request.kind == "choose" and request.prompt.lead.endswith("decides to"):
            return next((option for word in words for option in request.options if word in option), None)

    return script


def held(path, holder):
    goods = Counter()
    for item, count, giver, taker in rows(path, "SELECT item, count, giver, taker FROM transfers"):
        goods[item] += count * ((taker == holder) - (giver == holder))
    return dict(+goods)


def thoughts(path, *kinds, name="Bo Birch"):
    marks = ", ".join("?" * len(kinds))
    query = f"SELECT text FROM thoughts WHERE resident = ? AND kind IN ({marks}) ORDER BY id"
    return column(path, query, name, *kinds)


def steps(path, name="Bo Birch"):
    return thoughts(path, "step", "failure", name=name)
