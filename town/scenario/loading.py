"""Loads a scenario by name or path, or from plain values, with the map that it names or asks for."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from town.bundled import bundled
from town.errors import BadInput, nearest
from town.scenario.document import Document, Given, is_file
from town.scenario.events import Survey
from town.scenario.own_models import model_faults
from town.scenario.places.briefs import briefs, faults
from town.scenario.places.layout import lay_out
from town.scenario.plugins import missing
from town.scenario.questionnaire import read_questionnaire
from town.scenario.references import namesakes, resolve
from town.scenario.schema import Scenario
from town.scenario.setting import Setting
from town.world.art import Art
from town.world.atlas import Atlas
from town.world.mapfile import write_map
from town.world.tiled import read_map

Source = str | os.PathLike[str] | Mapping[str, object]


def load(source: Source) -> Setting:
    return setting_of(*opened(source))


def setting_of(document: Given, folder: Path) -> Setting:
    """`folder` is where its map is looked for."""
    scenario = _checked(document)
    _read_questionnaires(scenario, document, folder)
    map_file = None if scenario.places else _map_file(document, scenario.map, folder)
    atlas, art = read_map(map_file) if map_file else _built(scenario)
    holidays = tuple(sorted(each.midnight for each in scenario.holidays))
    if holidays:
        weekly = (
            replace(r, hours=replace(r.hours, holidays=holidays)) if r.hours else r for r in atlas.rooms
        )
        atlas = replace(atlas, rooms=tuple(weekly))
    if problems := [*resolve(scenario, atlas), *missing(scenario), *model_faults(scenario.residents)]:
        raise document.refusal(problems)
    return Setting(scenario, atlas, art, document.source, map_file)


def write_places(source: Source, path: Path) -> None:
    """The map of a sound scenario's `places`."""
    _write_places(_checked(opened(source)[0]), path)


def _write_places(scenario: Scenario, path: Path) -> None:
    """The scenario's seed has no say, so that runs on different seeds share one town."""
    write_map(*lay_out([briefs(scenario.places, scenario.residents)], 1), path)


def opened(source: Source) -> tuple[Given, Path]:
    if not isinstance(source, str | os.PathLike):
        return Given(source), Path()
    path = _locate(os.fspath(source))
    return Document(path, "scenario", "name, start, places or a map, and residents"), path.parent


def _checked(document: Given) -> Scenario:
    scenario = document.checked(Scenario)
    if scenario.map and scenario.places:
        raise document.refusal([(("places",), "a scenario has 'places' or a 'map'. Take one of them out.")])
    if not (scenario.map or scenario.places):
        raise document.refusal([(("map",), "this is required, unless there is a list of 'places'.")])
    if scenario.places and (problems := [*namesakes(scenario), *faults(scenario.places, scenario.residents)]):
        raise document.refusal(problems)
    return scenario


def _read_questionnaires(scenario: Scenario, document: Given, folder: Path) -> None:
    """Their questions become part of the scenario, so that a run needs no other file."""
    for i, survey in ((i, each.survey) for i, each in enumerate(scenario.events) if each.survey):
        if survey.questionnaire:
            try:
                questions = read_questionnaire(survey.questionnaire, folder)
            except BadInput as error:
                raise document.refusal([(("events", i, "survey", "questionnaire"), str(error))]) from None
            scenario.events[i].survey = Survey.model_validate(
                dict(survey) | {"questions": questions, "questionnaire": None}
            )


def _built(scenario: Scenario) -> tuple[Atlas, Art]:
    """By way of a file, so that a town is the same once its map has been saved."""
    with TemporaryDirectory() as folder:
        _write_places(scenario, path := Path(folder, "places.tmj"))
        return read_map(path)


def _map_file(document: Given, name: str, folder: Path) -> Path:
    if is_file(own := folder / name.replace("\\", "/")):
        return own
    ours = bundled("*.tmj")
    if name.casefold() not in ours:
        local = [file.name for file in sorted(folder.glob("*.tm[jx]"))]
        raise document.refusal([(("map",), f"there is no map '{name}'. {nearest(name, [*ours, *local])}")])
    return ours[name.casefold()]


def _locate(name: str) -> Path:
    ours = bundled("*.yaml")
    for path in (Path(name), Path(name) / "scenario.yaml", ours.get(name.casefold())):
        if path and is_file(path):
            return path
    if Path(name).suffix or len(Path(name).parts) > 1:
        raise BadInput(f"There is no file {name}. The bundled scenarios are {', '.join(ours)}.")
    raise BadInput(f"There is no scenario file or bundled scenario called '{name}'. {nearest(name, ours)}")
