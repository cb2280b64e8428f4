"""`town check`."""

import json
from dataclasses import asdict, astuple
from pathlib import Path
from typing import Annotated

from rich.table import Table
from typer import Option

from agents.core.clock import iso, spoken_hour, stamp
from agents.language.routine import sleeping_hours
from town.cli import options as o
from town.cli.terminal import out, plain, roughly, say
from town.drafts import draft_of
from town.errors import BadInput
from town.inference.estimate import estimate
from town.inference.flags import PriceIn, PriceOut
from town.inference.limits import price_of
from town.scenario.arguments import end_time
from town.scenario.loading import load
from town.scenario.readings import oddities, readings
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.world.atlas import Room

SHOWN = 60


def check(
    scenario: o.ScenarioName,
    as_json: o.Json = False,
    until: o.Until = None,
    span: o.For = None,
    price_in: PriceIn = None,
    price_out: PriceOut = None,
    preview: Annotated[Path | None, Option(metavar="FILE.png", help="Draw the map into this file.")] = None,
) -> None:
    """Validate a scenario, summarise its cast and places, and estimate a run's cost, with no model."""
    try:
        setting = load(scenario)
        end, priced = end_time(until, span, setting.start, setting.until), price_of(price_in, price_out)
        if preview:
            _draw(setting, preview)
    except BadInput as error:
        if as_json:
            print(json.dumps({"valid": False, "errors": str(error).splitlines()}))
        raise
    usage = estimate(setting, end)
    cost = priced.of(usage) if priced else None
    if as_json:
        figures = {"until": iso(end), **usage.totals, "tokens": usage.tokens, "cost": cost}
        print(json.dumps(_facts(setting) | {"estimate": figures}, indent=1))
        return
    _print_tables(setting)
    amounts = f"{roughly(usage.calls)} calls and {roughly(usage.tokens)} tokens"
    say(f"A run to {stamp(end)} takes about {amounts}{'' if cost is None else f', costing {roughly(cost)}'}.")


def _draw(setting: Setting, target: Path) -> None:
    from town.viewer.overview import preview  # slow to import

    if target.suffix.casefold() != ".png":
        raise BadInput(f"--preview: {target} should end in .png.")
    with draft_of(target) as draft:
        draft.write_bytes(preview(setting))


def _facts(setting: Setting) -> dict[str, object]:
    scenario = setting.scenario
    places = [
        {
            "place": room.address,
            "access": _access(setting, room),
            "capacity": room.capacity,
            "things": [thing.name for thing in room.things],
        }
        for room in setting.atlas.rooms
    ]
    return {
        "valid": True,
        "name": scenario.name,
        "start": iso(setting.start),
        "until": iso(setting.until),
        "seed": scenario.seed,
        "residents": [_resident(resident) for resident in scenario.residents],
        "places": places,
        "goods": _goods(setting),
        "warnings": list(oddities(setting)),
        "events": len(scenario.events),
        "readings": [asdict(reading) for reading in readings(setting)],
    }


def _goods(setting: Setting) -> list[str]:
    return sorted(setting.rules.wares.plurals) if setting.rules else []


def _print_tables(setting: Setting) -> None:
    scenario, atlas = setting.scenario, setting.atlas
    span = f"{stamp(setting.start)} to {stamp(setting.until)}"
    say(f"{scenario.name}: {span}, seed {scenario.seed}, {len(scenario.events)} scheduled events", "bold")
    cast = Table("Resident", "Home", "Work", "Memories", "Wakes", "Sleeps", box=None, pad_edge=False)
    for resident in scenario.residents[:SHOWN]:
        cast.add_row(*(plain("-" if value is None else value) for value in _resident(resident).values()))
    buildings = Table("Building", "Access", "Rooms", "Things", box=None, pad_edge=False)
    for name, rooms in list(atlas.buildings.items())[:SHOWN]:
        cells = (name, _access(setting, rooms[0]), len(rooms), sum(len(room.things) for room in rooms))
        buildings.add_row(*map(plain, cells))
    english = Table("Resident", "Text", "Read as", box=None, pad_edge=False)
    unshown = set(setting.cast[SHOWN:])
    for reading in (each for each in readings(setting) if each.resident not in unshown):
        english.add_row(*map(plain, astuple(reading)))
    out.print(cast, "", buildings, "", *([english, ""] if english.rows else []))
    if max(len(setting.cast), len(atlas.buildings)) > SHOWN:
        say(f"Only the first {SHOWN} residents and buildings are listed. --json has them all.")
    if goods := _goods(setting):
        say(f"Goods: {', '.join(goods[:SHOWN])}{' and more' * (len(goods) > SHOWN)}.")
    for oddity in oddities(setting):
        say(oddity, "yellow")
    size = f"{atlas.width} by {atlas.height} tiles"
    say(f"Valid: {len(scenario.residents)} residents and {len(atlas.buildings)} buildings on {size}.")


def _resident(resident: ResidentSpec) -> dict[str, object]:
    wakes, sleeps = (hour if hour is None else spoken_hour(hour) for hour in sleeping_hours(resident.routine))
    return {
        "name": resident.name,
        "home": resident.home,
        "work": resident.work,
        "memories": len(resident.memories),
        "wakes": wakes,
        "sleeps": sleeps,
    }


def _access(setting: Setting, room: Room) -> str:
    if setting.access.is_private(room):
        return "private"
    return (
        f"{spoken_hour(room.hours.opens)} to {spoken_hour(room.hours.closes)}"
        if room.hours
        else "always open"
    )
