"""Makes a folder ready for a study, and works out what of the study it holds already."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from agents.clock import iso, stamp
from town.engine.budget import NOTHING, Load
from town.errors import BadInput
from town.runfile.file import RunFile
from town.runfile.legs import Leg, read_legs
from town.scenario.setting import Setting
from town.studies.accounting import spent_on
from town.studies.design import Condition, Design
from town.studies.manifest import MANIFEST, Described, Entry, Manifest, read_manifest, run_path
from town.studies.plan import Task, likely_load
from town.studies.unrecorded import read_unrecorded

LOCK = ".lock"


@dataclass(frozen=True)
class Remaining:
    runs: int
    load: Load  # an estimate
    spent: dict[str, Load]  # so far, by run
    unrecorded: Load  # spent besides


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


def manifest_for(design: Design, tasks: Sequence[Task], folder: Path) -> Manifest:
    """A run with the same end keeps the figures of the measures that are unchanged. Nothing is written."""
    before = read_manifest(folder) if (folder / MANIFEST).exists() else None
    if not before and folder.is_dir() and any(not each.name.startswith(".") for each in folder.iterdir()):
        raise BadInput(f"{folder} holds other files. Give an --out that is new or empty.")
    earlier, entries = {(each.stem, each.until): each for each in (before.runs if before else ())}, []
    unchanged = [each.name for each in design.measures if before and each in before.measures]
    for task in tasks:
        entry = Entry(task.condition.name, task.seed, iso(task.condition.until))
        if (path := run_path(folder, task.stem)).exists():
            _refuse_another(task, path)
            if (old := earlier.get((entry.stem, entry.until))) and old.result:
                entry.result, entry.made_with = old.result.of_only(unchanged), old.made_with
                entry.status = "done" if len(entry.result.taken) == len(design.measures) else "waiting"
        entries.append(
            replace(entry, shares=task.fork.source, forked_at=iso(task.first)) if task.fork else entry
        )
    stems = {task.stem for task in tasks}
    for stem in (stem for stem, _ in earlier if stem not in stems and run_path(folder, stem).exists()):
        raise BadInput(
            f"{run_path(folder, stem)} would drop out of the results. Give the seeds and conditions that it "
            "was run with, or another --out, or delete its files."
        )
    start = iso(design.conditions[0].setting.start)
    conditions = {each.name: _described(each) for each in design.conditions}
    limits = design.conditions[0].models.limits()  # no condition can have others
    return Manifest(design.name, design.source, conditions, design.measures, entries, start, limits=limits)


def remaining(
    design: Design, tasks: Sequence[Task], manifest: Manifest | None, folder: Path | None
) -> Remaining:
    done = {run.stem for run in manifest.runs if run.status == "done"} if manifest else set()
    spent = {task.stem: spent_on(folder, task.stem) if folder else NOTHING for task in tasks}
    whole = {task.condition.name: likely_load(task, design) for task in tasks[: len(design.conditions)]}
    rests = [whole[task.condition.name] - spent[task.stem] for task in tasks if task.stem not in done]
    load = sum((rest for rest in rests if min(rest.calls, rest.tokens) > 0), NOTHING)
    return Remaining(len(rests), load, spent, read_unrecorded(folder) if folder else NOTHING)


def _described(condition: Condition) -> Described:
    leg, (embedder, _) = condition.models.first_leg(0, 0)
    models = {"model": leg.model, "weighty_model": leg.weighty, "embed_model": embedder}
    return Described(condition.changes, models | asdict(leg.tuning))


def _refuse_another(task: Task, path: Path) -> None:
    leg, embedding = task.condition.models.first_leg(0, task.seed)
    with RunFile.open(path) as file:
        setting, recorded = file.setting(), (file.value("embedder"), bool(file.value("embedder_served")))
        if file.time("clock") > task.condition.until:
            raise BadInput(f"{path} has gone on to {stamp(file.end())}. To end sooner, give another --out.")
        if task.condition.models.weighty_local and read_legs(file)[0].weighty_served:
            raise BadInput(
                f"{path} was made with its second model on a server, and '{task.condition.name}' has "
                "'weighty_server: local'. To go on as it was made, take that key out. To use the local "
                "model, give another --out, or delete that condition's files."
            )
        differences = {
            "scenario": _but_its_end(setting) != _but_its_end(task.setting),
            "map": setting.atlas != task.setting.atlas,
            "model": {_story_of(each) for each in read_legs(file)} != {_story_of(leg)}
            or recorded != embedding,
        }
    for what in (what for what, differs in differences.items() if differs):
        raise BadInput(
            f"{path} was made with another {what} than '{task.condition.name}' has now. "
            "Give another --out, or delete that condition's files to run it anew."
        )


def _but_its_end(setting: Setting) -> object:
    return setting.scenario.model_dump(exclude={"until"})


def _story_of(leg: Leg) -> str:
    """What of a leg decides the story."""
    return repr(replace(leg, time=0, restart=None, tuning=replace(leg.tuning, timeout=0)))
