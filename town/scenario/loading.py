"""Loads a scenario by name or path."""

from pathlib import Path

from town.bundled import SCENARIOS
from town.errors import BadInput, nearest
from town.scenario.document import Document
from town.scenario.references import resolve
from town.scenario.schema import Scenario
from town.scenario.setting import Setting
from town.world.tiled import read_map


def load(name: str) -> Setting:
    path = _locate(name)
    document = Document(path, "scenario", "name, start, map and residents")
    scenario = document.checked(Scenario)
    maps = {file.stem: file for file in sorted(SCENARIOS.glob("*.tmj"))}
    map_file = path.parent / scenario.map.replace("\\", "/")
    if not map_file.is_file():
        if scenario.map.casefold() not in maps:
            local = [file.name for file in sorted(path.parent.glob("*.tm[jx]"))]
            raise document.refusal(
                [(("map",), f"there is no map '{scenario.map}'. {nearest(scenario.map, [*maps, *local])}")]
            )
        map_file = maps[scenario.map.casefold()]
    atlas, art = read_map(map_file)
    if problems := resolve(scenario, atlas):
        raise document.refusal(problems)
    return Setting(scenario, atlas, art, document.source)


def _locate(name: str) -> Path:
    bundled = {file.stem: file for file in sorted(SCENARIOS.glob("*.yaml"))}
    for path in (Path(name), Path(name) / "scenario.yaml", bundled.get(name.casefold())):
        if path and path.is_file():
            return path
    if Path(name).suffix or len(Path(name).parts) > 1:
        raise BadInput(f"There is no file {name}. The bundled scenarios are {', '.join(bundled)}.")
    raise BadInput(f"There is no scenario file or bundled scenario called '{name}'. {nearest(name, bundled)}")
