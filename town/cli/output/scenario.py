"""How a scenario's cast, places and map are shown."""

from dataclasses import astuple
from pathlib import Path

from rich.table import Table

from agents.core.clock import stamp
from town.cli.terminal import out, plain, say
from town.drafts import draft_of
from town.errors import BadInput
from town.scenario.facts import access_to, goods_of, resident_facts
from town.scenario.readings import oddities, readings
from town.scenario.setting import Setting

SHOWN = 60


def print_scenario(setting: Setting) -> None:
    scenario, atlas = setting.scenario, setting.atlas
    span = f"{stamp(setting.start)} to {stamp(setting.until)}"
    say(f"{scenario.name}: {span}, seed {scenario.seed}, {len(scenario.events)} scheduled events", "bold")
    cast = Table("Resident", "Home", "Work", "Memories", "Wakes", "Sleeps", box=None, pad_edge=False)
    for resident in scenario.residents[:SHOWN]:
        cast.add_row(*(plain("-" if value is None else value) for value in resident_facts(resident).values()))
    buildings = Table("Building", "Access", "Rooms", "Things", box=None, pad_edge=False)
    for name, rooms in list(atlas.buildings.items())[:SHOWN]:
        cells = (name, access_to(setting, rooms[0]), len(rooms), sum(len(room.things) for room in rooms))
        buildings.add_row(*map(plain, cells))
    english = Table("Resident", "Text", "Read as", box=None, pad_edge=False)
    unshown = set(setting.cast[SHOWN:])
    for reading in (each for each in readings(setting) if each.resident not in unshown):
        english.add_row(*map(plain, astuple(reading)))
    out.print(cast, "", buildings, "", *([english, ""] if english.rows else []))
    if max(len(setting.cast), len(atlas.buildings)) > SHOWN:
        say(f"Only the first {SHOWN} residents and buildings are listed. --json has them all.")
    if goods := goods_of(setting):
        say(f"Goods: {', '.join(goods[:SHOWN])}{' and more' * (len(goods) > SHOWN)}.")
    for oddity in oddities(setting):
        say(oddity, "yellow")
    size = f"{atlas.width} by {atlas.height} tiles"
    say(f"Valid: {len(scenario.residents)} residents and {len(atlas.buildings)} buildings on {size}.")


def draw_map(setting: Setting, target: Path) -> None:
    from town.viewer.overview import preview  # slow to import

    if target.suffix.casefold() != ".png":
        raise BadInput(f"--preview: {target} should end in .png.")
    with draft_of(target) as draft:
        draft.write_bytes(preview(setting))
