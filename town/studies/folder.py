"""Makes a folder ready for a study, and works out what of the study it holds already."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from agents.core.clock import iso
from town.errors import BadInput
from town.inference.load import NOTHING, Load
from town.runfile.editions import EDITION, editions_of
from town.runfile.file import RunFile
from town.studies.accounting import spent_on
from town.studies.design import Condition, Design
from town.studies.manifest import MANIFEST, Described, Manifest, RunEntry, read_manifest, run_path
from town.studies.plan import likely_load, planned_runs
from town.studies.sameness import refuse_another
from town.studies.unrecorded import read_unrecorded

LOCK = ".lock"


@dataclass(frozen=True)
class Remaining:
    runs: int
    load: Load  # an estimate
    spent: dict[str, Load]  # so far, by run
    unrecorded: Load  # spent besides
    by_another_release: int  # runs that were made so, in whole or in part. It is 0 if none is left to do.


@contextmanager
def held(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (lock := FileLock(folder / LOCK)).acquire(0)
    except Timeout:
        raise BadInput(f"Another process is working on {folder}.") from None
    except OSError as error:
        raise BadInput(f"Cannot write to {folder}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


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
                refuse_another(planned, file)
            if (old := earlier.get((entry.stem, entry.until))) and old.result:
                entry.result, entry.made_with = old.result.of_only(unchanged), old.made_with
                entry.status = "done" if len(entry.result.taken) == len(design.measures) else "waiting"
        entries.append(
            replace(entry, shares=planned.fork.source, forked_at=iso(planned.first))
            if planned.fork
            else entry
        )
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
    segment, (embedder, _) = condition.models.first_segment(0, 0)
    models = {"model": segment.model, "weighty_model": segment.weighty, "embed_model": embedder}
    return Described(condition.changes, models | asdict(segment.tuning))
