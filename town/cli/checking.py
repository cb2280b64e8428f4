"""`town check`."""

import json

from rich.table import Table

from agents.clock import DAY, iso, seconds, spoken_hour, stamp
from agents.routine import sleeping_hours
from town.cli import options as o
from town.cli.terminal import out, plain, say
from town.errors import BadInput
from town.scenario.loading import load
from town.scenario.setting import Setting
from town.world.atlas import Room


def check(scenario: o.ScenarioName, as_json: o.Json = False) -> None:
    """Validate a scenario and summarise its cast and places, with no model."""
    try:
        setting = load(scenario)
    except BadInput as error:
        if as_json:
            print(json.dumps({"valid": False, "errors": str(error).splitlines()}))
        raise
    story, atlas = setting.scenario, setting.atlas
    start = seconds(story.start)
    until = seconds(story.until) if story.until else start + DAY
    residents = [
        {"name": r.name, "home": r.home, "work": r.work, "memories": len(r.memories)}
        | dict(
            zip(
                ("wakes", "sleeps"),
                (h if h is None else spoken_hour(h) for h in sleeping_hours(r.routine)),
                strict=True,
            )
        )
        for r in story.residents
    ]
    if as_json:
        places = [
            {
                "place": room.address,
                "access": _access(setting, room),
                "capacity": room.capacity,
                "things": [t.name for t in room.things],
            }
            for room in atlas.rooms
        ]
        facts = {
            "valid": True,
            "name": story.name,
            "start": iso(start),
            "until": iso(until),
            "seed": story.seed,
        }
        print(
            json.dumps(
                facts | {"residents": residents, "places": places, "events": len(story.events)}, indent=1
            )
        )
        return
    say(
        f"{story.name}: {stamp(start)} to {stamp(until)}, seed {story.seed}, {len(story.events)} scheduled events",
        "bold",
    )
    cast = Table("Resident", "Home", "Work", "Memories", "Wakes", "Sleeps", box=None, pad_edge=False)
    for resident in residents:
        cast.add_row(*(plain("-" if value is None else value) for value in resident.values()))
    buildings = Table("Building", "Access", "Rooms", "Things", box=None, pad_edge=False)
    for name, rooms in atlas.buildings.items():
        cells = (name, _access(setting, rooms[0]), len(rooms), sum(len(room.things) for room in rooms))
        buildings.add_row(*map(plain, cells))
    out.print(cast, "", buildings, "")
    say(
        f"Valid: {len(residents)} residents and {len(atlas.buildings)} buildings on {atlas.width} by {atlas.height} tiles."
    )


def _access(setting: Setting, room: Room) -> str:
    if setting.access.is_private(room):
        return "private"
    return (
        f"{spoken_hour(room.hours.opens)} to {spoken_hour(room.hours.closes)}"
        if room.hours
        else "always open"
    )
