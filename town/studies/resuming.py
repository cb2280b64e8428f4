"""Works out how much of a study its folder holds already, and refuses runs that were made otherwise."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from agents.core.clock import iso, stamp
from town.bundled import SCENARIOS
from town.errors import BadInput
from town.inference.load import NOTHING, Load
from town.runfile.editions import EDITION, FIRST_EDITION, edition_at, editions_of
from town.runfile.file import RunFile
from town.runfile.segments import read_segments
from town.scenario.document import Given, Recorded
from town.scenario.references import resolve
from town.scenario.schema import Scenario
from town.scenario.setting import Setting
from town.studies.design import Condition, Design, PlannedRun, likely_load, planned_runs
from town.studies.folder import (
    MANIFEST,
    Described,
    Manifest,
    RunEntry,
    read_manifest,
    read_unrecorded,
    run_path,
    spent_on,
)
from town.world.tiled.first_edition import was_read_as


@dataclass(frozen=True)
class Remaining:
    runs: int
    load: Load  # an estimate
    spent: dict[str, Load]  # so far, by run
    unrecorded: Load  # spent besides
    by_another_release: int  # runs that were made so, in whole or in part. It is 0 if none is left to do.


def manifest_for(design: Design, folder: Path) -> Manifest:
    """A run with the same end keeps the figures of the measures that are unchanged. Nothing is written."""
    before = read_manifest(folder) if (folder / MANIFEST).exists() else None
    if not before and folder.is_dir() and any(not each.name.startswith(".") for each in folder.iterdir()):
        raise BadInput(f"{folder} holds other files. Give an --out that is new or empty.")
    earlier, entries = {(each.stem, each.until): each for each in (before.runs if before else ())}, []
    unchanged = [each.name for each in design.measures if before and each in before.measures]
    for planned in planned_runs(design):
        entry = RunEntry(planned.condition.name, planned.seed, iso(planned.condition.until))
        if (path := run_path(folder, planned.stem)).exists():
            with RunFile.open(path) as file:
                _refuse_another(planned, file)
            if (old := earlier.get((entry.stem, entry.until))) and old.result:
                entry.result, entry.made_with = old.result.of_only(unchanged), old.made_with
                entry.status = "done" if len(entry.result.taken) == len(design.measures) else "waiting"
        if planned.fork:
            entry.shares, entry.forked_at = planned.fork.source, iso(planned.first)
        entries.append(entry)
    stems = {entry.stem for entry in entries}
    for stem in (stem for stem, _ in earlier if stem not in stems and run_path(folder, stem).exists()):
        raise BadInput(
            f"{run_path(folder, stem)} would drop out of the results. Give the seeds and conditions that it "
            "was run with, or another --out, or delete its files."
        )
    start = iso(design.conditions[0].setting.start)
    conditions = {each.name: _described(each) for each in design.conditions}
    manifest = Manifest(design.name, design.source, conditions, design.measures, entries, start)
    return replace(manifest, limits=design.limits, main_model=design.main_model)


def remaining(design: Design, manifest: Manifest | None, folder: Path | None) -> Remaining:
    plan = planned_runs(design)
    done = {run.stem for run in manifest.runs if run.status == "done"} if manifest else set()
    spent = {each.stem: spent_on(folder, each.stem) if folder else NOTHING for each in plan}
    whole = {each.condition.name: likely_load(each, design) for each in plan[: len(design.conditions)]}
    rests = [whole[each.condition.name].beyond(spent[each.stem]) for each in plan if each.stem not in done]
    load = sum((rest for rest in rests if min(rest.calls, rest.tokens) > 0), NOTHING)
    others = sum(_by_another_release(run_path(folder, each.stem)) for each in plan) if rests and folder else 0
    return Remaining(len(rests), load, spent, read_unrecorded(folder) if folder else NOTHING, others)


def _by_another_release(path: Path) -> bool:
    if not path.exists():
        return False
    with RunFile.open(path) as file:
        return editions_of(file) != [EDITION]


def _described(condition: Condition) -> Described:
    segment, (embedder, _) = condition.first_segment(0, 0)
    models = {"model": segment.model, "weighty_model": segment.weighty, "embed_model": embedder}
    return Described(condition.changes, models | segment.tuning.chosen() | {"detail": segment.tuning.detail})


def _refuse_another(planned: PlannedRun, file: RunFile) -> None:
    """Only the user's changes count. Another edition may have made something else of the same files."""
    segment, embedding = planned.condition.first_segment(0, planned.seed)
    path, setting, edition = file.path, file.setting(), edition_at(file, file.time("start"))
    if file.time("clock") > planned.condition.until:
        raise BadInput(f"{path} has gone on to {stamp(file.end())}. To end sooner, give another --out.")
    if planned.condition.models.weighty_local and read_segments(file)[0].weighty_served:
        raise BadInput(
            f"{path} was made with its second model on a server, and '{planned.condition.name}' has "
            "'weighty_server: local'. To go on as it was made, take that key out. To use the local "
            "model, give another --out, or delete that condition's files."
        )
    alike = {
        "scenario": _same_scenario(setting, planned.setting, edition),
        "map": _same_map(setting, planned.setting, edition),
        "model": all(each.chosen() == segment.chosen() for each in read_segments(file))
        and (file.value("embedder"), bool(file.value("embedder_served"))) == embedding,
    }
    for what in (what for what, same in alike.items() if not same):
        raise BadInput(
            f"{path} was made with another {what} than '{planned.condition.name}' has now. "
            "Give another --out, or delete that condition's files to run it anew."
        )


def _same_scenario(recorded: Setting, now: Setting, edition: int) -> bool:
    if edition == EDITION:
        return _but_its_end(recorded.scenario) == _but_its_end(now.scenario)
    if recorded.source == now.source:
        return recorded.scenario.seed == now.scenario.seed
    try:
        reread = _reread(recorded.source).checked(Scenario)
    except BadInput:
        return False
    reread.seed = recorded.scenario.seed
    return not resolve(reread, now.atlas) and _but_its_end(reread) == _but_its_end(now.scenario)


@cache
def _reread(source: str) -> Given:
    """YAML is slow to read, and every run of a condition has the same."""
    return Recorded(source)


def _same_map(recorded: Setting, now: Setting, edition: int) -> bool:
    if recorded.atlas == now.atlas or edition == EDITION:
        return recorded.atlas == now.atlas
    if not now.map_file or now.map_file.resolve().parent == SCENARIOS:
        return True  # the user wrote only `places`, or a bundled map's name
    return edition == FIRST_EDITION and was_read_as(now.map_file, recorded.atlas)


def _but_its_end(scenario: Scenario) -> object:
    return scenario.model_dump(exclude={"until"})
