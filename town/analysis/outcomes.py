"""What came of a scenario's meetings, campaigns, experiments and other affairs. Nobody's vote is in it."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence

from agents.core.clock import from_iso, iso
from agents.core.dealings import TOOLS, Dealing
from agents.core.text import series
from agents.institutions.repair import repairs_in
from town.analysis.tables import Row
from town.runfile.file import RunFile
from town.scenario.benches import MachineSpec
from town.scenario.schema import Scenario

UNSHOWN = ("vote", "stack", "ready", "read", "wish", "launch", "begun")  # private, or only bookkeeping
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
        for spec in listed:
            own = [each for each in dealings[spec.name] if each.by in counted or not each.by]
            outcome, figures = _machine(spec, own) if isinstance(spec, MachineSpec) else _READERS[key](own)
            heading = {"kind": key.removesuffix("s"), "name": spec.name}
            rows.append(heading | {"outcome": outcome, "figures": figures, "record": records[spec.name]})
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


def _experiment(dealings: Sequence[Dealing]) -> tuple[str, Row]:
    if not (batches := [each for each in dealings if each.kind == "result"]):
        return "No batch was made.", {}
    usual, best = batches[0]["score"], max(batches, key=lambda each: each["score"])
    held = Counter(each["holds"] for each in dealings if each.kind == "claim")
    figures = {"usual score": usual, "best score": best["score"], "batches": len(batches)}
    figures |= {"claims confirmed": held[True], "claims struck out": held[False]}
    if best["score"] == usual:
        return "The usual recipe was not bettered.", figures
    levels = series(f"{name} {level}" for name, level in best["recipe"].items())
    return f"Its score rose from {usual} to {best['score']}, with {levels}.", figures


def _machine(machine: MachineSpec, dealings: Sequence[Dealing]) -> tuple[str, Row]:
    """By the hidden checks, whatever the mechanic believes."""
    steps = [each for each in dealings if each.kind == "result"]
    fixed, kept = machine.checks(repairs_in(steps))
    figures = {"must fix": len(fixed), "fixed": sum(fixed), "must keep": len(kept), "kept": sum(kept)}
    if not all(kept):
        outcome = "Something that worked before is now broken."
    else:
        outcome = f"It was {'' if all(fixed) else 'partly ' if any(fixed) else 'not '}repaired."
    return outcome, figures | {"steps": len(steps)}


_READERS = {
    "meetings": _meeting,
    "campaigns": _campaign,
    "organisations": _organisation,
    "counters": _counter,
    "experiments": _experiment,
}
