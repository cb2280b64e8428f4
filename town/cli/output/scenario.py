"""How a scenario's cast, places, map and prompts are shown."""

import json
from collections import Counter
from pathlib import Path

from rich.table import Table

from agents.core.clock import stamp
from agents.prompts.book import PERSONAL
from agents.prompts.catalogue import CATALOGUE
from agents.prompts.templates import Phrases, Template
from town.cli.terminal import out, plain, say
from town.drafts import draft_of
from town.errors import BadInput
from town.scenario.facts import access_to, goods_of, resident_facts, rule_names
from town.scenario.own_models import own_models
from town.scenario.readings import Readings
from town.scenario.setting import Setting
from town.scenario.wordings import blanks_of

SHOWN = 60  # rows of a table
PARTS = ("system", "text", "lead", "examples")  # of a prompt


def print_scenario(setting: Setting, readings: Readings, warnings: list[str]) -> None:
    scenario, atlas = setting.scenario, setting.atlas
    span = f"{stamp(setting.start)} to {stamp(setting.until)}"
    events = f"{len(scenario.events)} scheduled event{'s' * (len(scenario.events) != 1)}"
    say(f"{scenario.name}: {span}, seed {scenario.seed}, {events}", "bold")
    cast = Table("Resident", "Home", "Work", "Memories", "Wakes", "Sleeps", box=None, pad_edge=False)
    for resident in scenario.residents[:SHOWN]:
        cast.add_row(
            *(plain("-" if value is None else value) for value in resident_facts(resident, readings).values())
        )
    buildings = Table("Building", "Access", "Rooms", "Things", box=None, pad_edge=False)
    for name, rooms in list(atlas.buildings.items())[:SHOWN]:
        cells = (name, access_to(setting, rooms[0]), len(rooms), sum(len(room.things) for room in rooms))
        buildings.add_row(*map(plain, cells))
    english = Table("Resident", "Text", "Read as", box=None, pad_edge=False)
    unshown = set(setting.cast[SHOWN:])
    for reading in (each for each in readings.found if each.resident not in unshown):
        english.add_row(*map(plain, (reading.resident, reading.text, reading.read_as)))
    out.print(cast, "", buildings, "", *([english, ""] if english.rows else []))
    if max(len(setting.cast), len(atlas.buildings)) > SHOWN:
        say(f"Only the first {SHOWN} residents and buildings are listed. --json has them all.")
    _print_names("Goods", goods_of(setting))
    _print_mechanics(setting)
    for spec, count in Counter(own_models(scenario.residents).values()).most_common(SHOWN):
        where = f"needs --server {spec.server}=URL" if spec.server else "is local"
        say(f"{count:,} resident{' has' if count == 1 else 's have'} the model {spec.name}, which {where}.")
    for warning in warnings:
        say(f"Warning: {warning}", "yellow")
    size = f"{atlas.width} by {atlas.height} tiles"
    counts = {"resident": len(scenario.residents), "building": len(atlas.buildings)}
    say(f"Valid: {' and '.join(f'{n} {noun}' + 's' * (n != 1) for noun, n in counts.items())} on {size}.")


def _print_mechanics(setting: Setting) -> None:
    scenario = setting.scenario
    for owner, whose in (("world", "the world"), ("residents", "residents"), ("places", "places")):
        _print_names(
            f"Values of {whose}", [name for name, spec in scenario.state.items() if spec.of == owner]
        )
    _print_names("Rules", rule_names(setting))
    _print_names("Actions", [each.name for each in scenario.actions])
    for heading, benches in (("Experiments", scenario.experiments), ("Machines", scenario.machines)):
        _print_names(heading, [f"{each.name} ({each.by}, at {each.at})" for each in benches])
    if scenario.messages:
        say("Residents can send messages.")
    if feed := scenario.feed:
        about = f"about {feed.topic}" if feed.topic else "of residents' news"
        reading = f"{feed.posts} post{'s' * (feed.posts > 1)} every {feed.every}"
        say(f"A feed {about}: each reads {reading}, ranked by {feed.python or feed.ranking}.")


def _print_names(heading: str, names: list[str]) -> None:
    if names:
        say(f"{heading}: {', '.join(names[:SHOWN])}{' and more' * (len(names) > SHOWN)}.")


def draw_map(setting: Setting, target: Path) -> None:
    from town.viewer.overview import preview  # slow to import

    if target.suffix.casefold() != ".png":
        raise BadInput(f"--preview: {target} should end in .png.")
    with draft_of(target) as draft:
        draft.write_bytes(preview(setting))


def print_catalogue(own: dict[str, Template | Phrases]) -> None:
    """`own` are the prompts that a scenario overrides."""
    table = Table("Prompt", "Asks, or says", box=None, pad_edge=False)
    for key, usual in sorted(CATALOGUE.items(), key=lambda item: isinstance(item[1], Phrases)):
        each = own.get(key, usual)
        about = each.asks if isinstance(each, Template) else " | ".join(each.texts)
        table.add_row(key + " (overridden)" * (key in own), plain(about))
    out.print(table)


def print_preview(shown: dict[str, str | list[str]], as_json: bool) -> None:
    if as_json:
        print(json.dumps(shown))
    for part, text in shown.items() if not as_json else ():
        say(part, "bold")
        say(text if isinstance(text, str) else "\n".join(text))


def print_described(own: dict[str, Template | Phrases], name: str | None) -> None:
    """As JSON: the one that is named, or else all."""
    described = {key: _described(own.get(key, each), key in own) for key, each in CATALOGUE.items()}
    print(json.dumps(described[name] if name else described))


def _described(prompt: Template | Phrases, overridden: bool) -> dict[str, object]:
    texts = (
        {part: getattr(prompt, part) for part in PARTS}
        if isinstance(prompt, Template)
        else {"phrases": prompt.texts}
    )
    return texts | {"blanks": [*blanks_of(CATALOGUE[prompt.name]), *PERSONAL], "overridden": overridden}


def print_as_yaml(prompt: Template | Phrases) -> None:
    """To paste into a scenario."""
    say(f"# Blanks: {', '.join([*blanks_of(CATALOGUE[prompt.name]), *PERSONAL])}")
    say(f"prompts:\n  {prompt.name}:")
    if isinstance(prompt, Phrases):
        say("\n".join(f"    - {json.dumps(text, ensure_ascii=False)}" for text in prompt.texts))
        return
    for part in (part for part in PARTS if getattr(prompt, part)):
        say(f"    {part}: {json.dumps(getattr(prompt, part), ensure_ascii=False)}")
