"""What came of a scenario's meetings, campaigns, organisations and counters. Nobody's vote is in it."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence

from agents.core.clock import from_iso, iso
from agents.core.dealings import TOOLS, Dealing
from agents.core.text import series
from town.analysis.tables import Row
from town.runfile.file import RunFile
from town.scenario.schema import Scenario

UNSHOWN = ("vote", "stack", "ready", "read", "wish", "launch")  # private, or only bookkeeping
ANSWERS = {
    "give": "gave",
    "pledge": "pledged",
    "promise": "promised",
    "refuse": "refused",
    "kept": "kept a promise",
    "broken": "broke one",
}


def outcomes(run: RunFile, scenario: Scenario) -> list[Row]:
    """For each affair: its `kind`, `name`, `outcome` in a sentence, `figures`, and `record`."""
    dealings, records = defaultdict[str, list[Dealing]](list), defaultdict[str, list[Row]](list)
    query = "SELECT matter, kind, terms, resident, addressee, time, text FROM dealings"
    for matter, kind, terms, by, to, time, text in run.db.execute(query):
        dealings[matter].append(each := Dealing(matter, kind, json.loads(terms), by, to, from_iso(time)))
        if kind not in UNSHOWN:
            records[matter].append({"time": iso(each.time), "by": by, "to": to, "kind": kind, "text": text})
    rows, counted = [], {*TOOLS, *(each.name for each in scenario.residents)}  # a visitor has no vote
    for key, listed in scenario.affairs.items():
        for name in (each.name for each in listed):
            outcome, figures = _READERS[key](
                [each for each in dealings[name] if each.by in counted or not each.by]
            )
            heading = {"kind": key.removesuffix("s"), "name": name}
            rows.append(heading | {"outcome": outcome, "figures": figures, "record": records[name]})
    return rows


def _meeting(dealings: Sequence[Dealing]) -> tuple[str, Row]:
    if (decision := next((each for each in dealings if each.kind == "decide"), None)) is None:
        lapsed = any(each.kind == "lapse" for each in dealings)
        return "Too few came." if lapsed else "Nothing was decided.", {}
    if tally := decision.terms.get("tally"):
        return f"{decision['option']} won the secret ballot.", tally
    stances = {
        each.by: each.kind
        for each in dealings
        if each.terms.get("option") == decision["option"] and each.kind != "decide"
    }
    sides = Counter("against" if kind == "object" else "for" for kind in stances.values())
    return f"It decided on {decision['option']}.", {side: sides[side] for side in ("for", "against")}


def _campaign(dealings: Sequence[Dealing]) -> tuple[str, Row]:
    kinds = Counter(each.kind for each in dealings)
    figures = {label: kinds[kind] for kind, label in ANSWERS.items() if kinds[kind]}
    price = next((each["coins"] for each in dealings if each.kind == "request"), 0)
    coins = price * kinds["give"] + sum(each.terms.get("paid", 0) for each in dealings)
    raised = f", and {coins} coins were raised" if price else ""
    return f"{kinds['request']} were asked{raised}.", figures


def _organisation(dealings: Sequence[Dealing]) -> tuple[str, Row]:
    papers = [each for each in dealings if each.kind == "ready"]
    finals = [each for each in papers if each["stage"] == "final"]
    done = series(f"the {each['document']}{'' if each['sound'] else ' (flawed)'}" for each in finals)
    entries = {name.replace("_", " "): value for each in finals for name, value in each["entries"].items()}
    returns = sum(each["stage"] == "returned" for each in papers)
    return f"It finished {done}.", entries | {"papers sent back": returns}


def _counter(dealings: Sequence[Dealing]) -> tuple[str, Row]:
    deeds = Counter(f"{each['deed']}s" for each in dealings if each.kind == "rung" and not each["why"])
    asked = sum(each.kind == "may I" for each in dealings)
    return f"{deeds.total()} went through the till.", {**deeds, "questions to the owner": asked}


_READERS = {
    "meetings": _meeting,
    "campaigns": _campaign,
    "organisations": _organisation,
    "counters": _counter,
}
