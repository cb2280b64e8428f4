"""Reads a study file, and everything that it names, before anything is run."""

import json
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from agents.core.detail import BRIEF
from agents.models.local import BASE_MODEL
from town.bundled import bundled
from town.errors import BadInput, nearest
from town.files import read_text
from town.inference.limits import Served
from town.inference.options import ModelOptions
from town.scenario.arguments import end_time
from town.scenario.audience import EVERYONE
from town.scenario.document import Document, Given
from town.scenario.fields import Location, Problem
from town.scenario.loading import opened, setting_of
from town.scenario.names import Names, cast_names
from town.scenario.own_models import LOCAL
from town.scenario.questionnaire import Item, numbered, read_questionnaire
from town.scenario.schema import Scenario
from town.scenario.vocabulary import Vocabulary
from town.studies import schema
from town.studies.design import COLUMNS, Condition, Design, stem_of
from town.studies.folder import MANIFEST, Manifest, read_manifest
from town.studies.measuring import LARGEST_CAST, PlannedMeasure, time_of

# For each key that names a server, the option that takes its address.
ADDRESSES = {"server": "base_url", "weighty_server": "weighty_url", "embed_server": "embed_url"}

Layer = tuple[Location, dict[str, Any]]  # where in the study, and the scenario's keys that are given there


@dataclass(frozen=True)
class Asked:
    """What the command line says, which comes before what the study does."""

    models: ModelOptions = field(default_factory=ModelOptions)
    scenario: str | None = None
    seeds: int | None = None
    until: str | None = None
    span: str | None = None
    out: Path | None = None  # the study's folder, whose recorded limits hold where no others are given


def read_study(name: str, asked: Asked) -> Design:
    before = read_manifest(asked.out) if asked.out and (asked.out / MANIFEST).exists() else None
    path = _locate(name)
    document = Document(path, "study", "name, scenario, conditions and measures")
    study = document.checked(schema.Study)
    seeds = _seeds(study.seeds, asked.seeds)
    if problems := _faults(study, seeds):
        raise document.refusal(problems)
    conditions = _conditions(study, document, path.parent, asked)
    conditions = (
        [_with_recorded_detail(_with_recorded_model(each, before), before) for each in conditions]
        if before
        else conditions
    )
    measures = [_measure(each, document, i, path.parent, conditions) for i, each in enumerate(study.measures)]
    own = [Served.of(*each.first_segment(0, 0)) for each in conditions]
    served = Served.together(own, asked.models.model)
    given = asked.models.over(before.limits, before.main_model, served.main) if before else asked.models
    limits = given.limits()
    conditions = [
        replace(each, models=each.models.without_limits().over(limits, served.main, run.main))
        for each, run in zip(conditions, own, strict=True)
    ]
    return Design(
        study.name, document.source, conditions, seeds, measures, limits, limits.caps(served), served.main
    )


def _with_recorded_model(condition: Condition, before: Manifest) -> Condition:
    """A study that was begun when the untrained model was the default goes on with it."""
    unnamed = (each for each in before.conditions.values() if '"model":' not in each.changes)
    if condition.models.model or all(each.models.get("model") != BASE_MODEL for each in unnamed):
        return condition
    return replace(condition, models=replace(condition.models, model=BASE_MODEL))


def _with_recorded_detail(condition: Condition, before: Manifest) -> Condition:
    """Unless one is given, it keeps the detail that it had. A new one takes that of others with its model."""
    if condition.models.detail:
        return condition
    for name in sorted(before.conditions, key=lambda name: name != condition.name):
        recorded = before.conditions[name]
        if "detail" not in recorded.models:  # the first release had only the one
            return replace(condition, models=replace(condition.models, detail=BRIEF.name))
        if recorded.models.get("model") == condition.segment.model and '"detail":' not in recorded.changes:
            return replace(condition, models=replace(condition.models, detail=str(recorded.models["detail"])))
    return condition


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
        if slips := _slips(base.scenario, own):
            raise document.refusal(slips)
        overlay = _Overlay(scenario, cast_names(base.scenario), document, own)
        maps = folder if any("map" in keys for _, keys in own) else home
        setting = setting_of(overlay, maps) if any(keys for _, keys in own) else base
        described = json.dumps(changes.model_dump(exclude_none=True), ensure_ascii=False)
        own_end = "until" in own[-1][1] and not (asked.until or asked.span)
        until = setting.until if own_end else end_time(end, span, setting.start, setting.until)
        conditions.append(Condition(name, described, setting, until, _models(layers, document, asked)))
        try:
            conditions[-1].first_segment(0, 0)
        except BadInput as error:
            raise document.refusal([(("conditions", name), str(error))]) from None
    return conditions


def _slips(scenario: Scenario, layers: Sequence[Layer]) -> list[Problem]:
    """A misspelt value would be a new one that nothing reads, and its condition a second control."""
    known, slips = set(scenario.state), list[Problem]()
    for where, changes in layers:
        given = changes.get("state")
        for name in given if isinstance(given, dict) else ():
            used = f"{scenario.model_dump_json()} {layers}".casefold().count(name) > 1
            if name not in known and not used and get_close_matches(name, known):
                slips.append(((*where, "state", name), f"nothing uses this value. {nearest(name, known)}"))
            known.add(name)
    return slips


class _Overlay(Given):
    """A study's changes, laid over its scenario. A fault in the result is reported where the study caused it.

    Mappings are merged key by key, `events` are added, and anything else is replaced.
    """

    def __init__(self, scenario: Given, cast: Names, study: Given, layers: Sequence[Layer]) -> None:
        self._scenario, self._cast, self._study, self._last = scenario, cast, study, layers[-1][0]
        self._origins: dict[Location, Location] = {}  # from the scenario to the study
        self._value: dict[str, Any] = deepcopy(scenario.value)
        for where, changes in layers:
            for key, given in changes.items():
                self._change(key, deepcopy(given), (*where, key))
        super().__init__(self._value)
        self.source = self.source if self._origins else scenario.source

    def place(self, where: Location) -> str:
        for depth in range(len(where), 0, -1):
            if origin := self._origins.get(where[:depth]):
                return self._study.place((*origin, *where[depth:]))
        return self._study.place(self._last) + self._scenario.place(where)

    def _change(self, key: str, given: Any, origin: Location) -> None:
        if key == "seed":
            raise self._study.refusal([(origin, "conditions share the study's 'seeds'.")])
        if key == "events" and isinstance(given, list):
            events = self._value["events"] = self._value.get("events") or []
            self._origins |= {("events", len(events) + i): (*origin, i) for i in range(len(given))}
            events += given
        elif key == "residents" and isinstance(given, dict):
            for name, changes in given.items():
                for number in self._numbers(name, (*origin, name)):
                    cast = self._value["residents"]
                    cast[number] = self._merged(cast[number], changes, ("residents", number), (*origin, name))
        else:
            key = "events" if key == "only_events" else key
            self._value.pop({"map": "places", "places": "map"}.get(key, ""), None)
            self._value[key] = self._merged(self._value.get(key), given, (key,), origin)

    def _merged(self, old: Any, new: Any, where: Location, origin: Location) -> Any:
        if isinstance(old, dict) and isinstance(new, dict):
            return old | {k: self._merged(old.get(k), v, (*where, k), (*origin, k)) for k, v in new.items()}
        self._origins = {at: was for at, was in self._origins.items() if at[: len(where)] != where}
        self._origins[where] = origin
        return new

    def _numbers(self, name: str, origin: Location) -> list[int]:
        cast = self._value["residents"]
        if ("residents",) in self._origins:
            raise self._study.refusal(
                [(origin, "'shared' replaces the cast, so give the whole cast here too.")]
            )
        if name in EVERYONE:
            return list(range(len(cast)))
        try:
            return [list(self._cast).index(self._cast.find(name))]
        except ValueError as error:
            raise self._study.refusal([(origin, str(error))]) from None


def _models(
    layers: Mapping[tuple[str, ...], schema.Models], document: Document, asked: Asked
) -> ModelOptions:
    """A study only names its servers, so that it cannot choose where a key goes."""
    models, servers = asked.models, asked.models.named_servers()
    for where, layer in layers.items():
        given = layer.model_dump(include=set(schema.Models.model_fields), exclude_none=True)
        for key, value in given.items():
            if key not in ADDRESSES:
                models = replace(models, **{key: value})
            elif (server := value.casefold()) in (*servers, LOCAL):
                models = models.moved(ADDRESSES[key], servers.get(server))
            else:
                advice = (
                    "a server has a name here, and no address." if "/" in server else "this needs an address."
                )
                example = f"--server {'NAME' if '/' in server else value}=URL"
                raise document.refusal([((*where, key), f"{advice} Give that with {example}.")])
    return models


def _measure(
    given: schema.Measure, document: Document, number: int, folder: Path, conditions: list[Condition]
) -> PlannedMeasure:
    measure = PlannedMeasure(
        given.label, given.kind, given.knows or given.believes or given.value or "", given.at
    )
    where = ("measures", number)
    if given.questions:
        return replace(measure, questions=numbered(given.questions, document, (*where, "questions")))
    try:
        _check_reach(measure, conditions)
        if given.ask:
            return replace(measure, questions=[Item(ask=given.ask, id=measure.name)])
        if given.questionnaire:
            questions = read_questionnaire(given.questionnaire, folder)
            return replace(measure, kind="questions", questions=questions)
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
        if measure.kind == "value":
            Vocabulary(setting.scenario, recorded=True).check(measure.subject, ())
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
