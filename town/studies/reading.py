"""Reads a study file, and everything that it names, before anything is run."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from agents.models.address import Address
from town.analysis.questionnaire import Item, numbered, read_questionnaire
from town.bundled import bundled
from town.errors import BadInput, nearest
from town.files import read_text
from town.inference.limits import Limits, Served
from town.inference.options import ModelOptions
from town.scenario.arguments import end_time
from town.scenario.document import Document
from town.scenario.fields import Location, Problem
from town.scenario.loading import opened, setting_of
from town.scenario.names import Names, cast_names
from town.scenario.schema import Scenario
from town.studies import schema
from town.studies.design import COLUMNS, Condition, Design, PlannedMeasure, stem_of, time_of
from town.studies.overlay import Overlay
from town.studies.people import LARGEST_CAST

LOCAL = "local"  # in place of a server's name
# For each key that names a server, the option that takes its address.
ADDRESSES = {"server": "base_url", "weighty_server": "weighty_url", "embed_server": "embed_url"}


@dataclass(frozen=True)
class Asked:
    """What the command line says, which comes before what the study does."""

    models: ModelOptions = field(default_factory=ModelOptions)
    servers: Mapping[str, Address] = field(default_factory=dict)
    scenario: str | None = None
    seeds: int | None = None
    until: str | None = None
    span: str | None = None
    recorded: Limits = field(default_factory=Limits)  # in the study's folder
    main_model: str | None = None  # the one that the recorded pair of prices is for


def read_study(name: str, asked: Asked) -> Design:
    path = _locate(name)
    document = Document(path, "study", "name, scenario, conditions and measures")
    study = document.checked(schema.Study)
    seeds = _seeds(study.seeds, asked.seeds)
    if problems := _faults(study, seeds):
        raise document.refusal(problems)
    conditions = _conditions(study, document, path.parent, asked)
    measures = [_measure(each, document, i, path.parent, conditions) for i, each in enumerate(study.measures)]
    own = [Served.of(*each.models.first_segment(0, 0)) for each in conditions]
    served = Served.together(own, asked.models.model)
    limits = asked.models.over(asked.recorded, asked.main_model, served.main).limits()
    conditions = [
        replace(each, models=each.models.without_limits().over(limits, served.main, run.main))
        for each, run in zip(conditions, own, strict=True)
    ]
    return Design(
        study.name, document.source, conditions, seeds, measures, limits, limits.caps(served), served.main
    )


def _locate(name: str) -> Path:
    ours = bundled("studies/*.yaml")
    if path := Path(name) if Path(name).is_file() else ours.get(name.casefold()):
        return path
    raise BadInput(f"There is no file {name}. The bundled studies are {', '.join(ours)}.")


def _seeds(listed: list[int], count: int | None) -> list[int]:
    """The first so many, going on upwards where the study has too few."""
    return [*listed, *range(max(listed) + 1, max(listed) + 1 + (count or 0))][: count or len(listed)]


def _faults(study: schema.Study, seeds: list[int]) -> list[Problem]:
    files = [stem_of(name, 0) for name in study.conditions]
    names = [each.label for each in study.measures]
    faults: dict[Location, tuple[object, str]] = {
        ("format",): (
            study.format > schema.FORMAT,
            "this file is from a newer release. Upgrade generative-town.",
        ),
        ("for",): (study.until and study.span, "give 'until' or 'for', not both."),
        ("seeds",): (len(set(seeds)) < len(seeds), "a seed is given twice."),
        ("conditions",): (
            len(seeds) * len(files) > schema.MOST_RUNS,
            f"a study has at most {schema.MOST_RUNS:,} runs.",
        ),
    }
    for i, name in enumerate(study.conditions):
        faults["conditions", name] = files.index(files[i]) < i, "another has this name, but for punctuation."
    for i, name in enumerate(names):
        faults["measures", i] = names.index(name) < i, f"two are called '{name}'. Give each its own 'name'."
        faults["measures", i, "name"] = name.casefold() in COLUMNS, "results.csv has such a column already."
    keys = [*schema.Models.model_fields, *Scenario.model_fields, "only_events"]
    layers: dict[Location, schema.Changes] = {("conditions", name): c for name, c in study.conditions.items()}
    for where, changes in [(("shared",), study.shared), *layers.items()]:
        for key in schema.scenario_keys(changes):
            faults[(*where, key)] = key not in keys, f"there is no such key. {nearest(key, keys)}"
    return [(where, cause) for where, (found, cause) in faults.items() if found]


def _conditions(study: schema.Study, document: Document, folder: Path, asked: Asked) -> list[Condition]:
    beside = folder / study.scenario.replace("\\", "/")
    try:
        scenario, home = opened(asked.scenario or (beside if beside.exists() else study.scenario))
    except BadInput as error:
        raise (error if asked.scenario else document.refusal([(("scenario",), str(error))])) from None
    base, conditions = setting_of(scenario, home), []
    end, span = (asked.until, asked.span) if asked.until or asked.span else (study.until, study.span)
    for name, changes in study.conditions.items():
        layers = {("shared",): study.shared, ("conditions", name): changes}
        own = [(where, schema.scenario_keys(each)) for where, each in layers.items()]
        overlay = Overlay(scenario, cast_names(base.scenario), document, own)
        maps = folder if any("map" in keys for _, keys in own) else home
        setting = setting_of(overlay, maps) if any(keys for _, keys in own) else base
        described = json.dumps(changes.model_dump(exclude_none=True), ensure_ascii=False)
        own_end = "until" in own[-1][1] and not (asked.until or asked.span)
        until = setting.until if own_end else end_time(end, span, setting.start, setting.until)
        conditions.append(Condition(name, described, setting, until, _models(layers, document, asked)))
    return conditions


def _models(
    layers: Mapping[tuple[str, ...], schema.Models], document: Document, asked: Asked
) -> ModelOptions:
    """A study only names its servers, so that it cannot choose where a key goes."""
    models = asked.models
    for where, layer in layers.items():
        for key, value in layer.model_dump(
            include=set(schema.Models.model_fields), exclude_none=True
        ).items():
            if key not in ADDRESSES:
                models = replace(models, **{key: value})
            elif (server := value.casefold()) in (*asked.servers, LOCAL):
                models = models.moved(ADDRESSES[key], asked.servers.get(server))
            else:
                advice = (
                    "a server has a name here, and no address." if "/" in server else "this needs an address."
                )
                example = f"--server {'NAME' if '/' in server else value}=URL"
                raise document.refusal([((*where, key), f"{advice} Give that with {example}.")])
    try:
        models.first_segment(0, 0)
    except BadInput as error:
        raise document.refusal([(where, str(error))]) from None
    return models


def _measure(
    given: schema.Measure, document: Document, number: int, folder: Path, conditions: list[Condition]
) -> PlannedMeasure:
    measure = PlannedMeasure(given.label, given.kind, given.knows or given.believes or "", given.at)
    where = ("measures", number)
    if given.questions:
        return replace(measure, questions=numbered(given.questions, document, (*where, "questions")))
    try:
        _check_reach(measure, conditions)
        if given.ask:
            return replace(measure, questions=[Item(ask=given.ask, id=measure.name)])
        if given.questionnaire:
            return replace(
                measure, kind="questions", questions=read_questionnaire(given.questionnaire, folder)
            )
        if given.gathering:
            buildings = {name for each in conditions for name in each.setting.atlas.buildings}
            return replace(measure, subject=Names("building", sorted(buildings)).find(given.gathering))
        return _function(measure, given.function, folder) if given.function else measure
    except (BadInput, ValueError) as error:
        raise document.refusal([((*where, given.kind), str(error))]) from None


def _check_reach(measure: PlannedMeasure, conditions: list[Condition]) -> None:
    for setting in (each.setting for each in conditions):
        if measure.kind == "acquaintance" and len(setting.cast) > LARGEST_CAST:
            raise ValueError(
                f"this asks everyone about everyone, so it takes at most {LARGEST_CAST} residents."
            )
        if early := [at for at in measure.at if time_of(at, setting.start, setting.until) < setting.start]:
            raise ValueError(f"{early[0]} is before the scenario's start.")


def _function(measure: PlannedMeasure, reference: str, folder: Path) -> PlannedMeasure:
    """It is read and compiled here, and nothing of it is run."""
    file, _, function = reference.rpartition(":")
    if not (file and function.isidentifier()):
        raise ValueError("write this as FILE.py:FUNCTION.")
    code = read_text(folder / file.replace("\\", "/"))
    try:
        defined = compile(code, file, "exec", dont_inherit=True).co_names
    except SyntaxError as error:
        raise ValueError(f"{file}:{error.lineno}: {error.msg}.") from None
    if function not in defined:
        raise ValueError(f"{file} has no '{function}'. {nearest(function, defined)}")
    return replace(measure, subject=function, code=code)
