"""One worker's turn at one run: begin it or go on with it, and then measure it."""

import os
import sqlite3
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from agents.clock import iso
from agents.models.interface import Model
from memory.embedder import Embedder
from town.engine.budget import Caps
from town.engine.load import NOTHING, Load
from town.engine.simulation import simulate
from town.engine.sitting import Sitting
from town.errors import BadInput, Spent, Stopped
from town.limits import Limits
from town.runfile import creation
from town.runfile.file import RunFile
from town.runfile.legs import Leg
from town.scenario.references import resolve
from town.scenario.setting import Setting
from town.studies.accounting import result_of, spent_on, witness_of
from town.studies.design import Measure
from town.studies.manifest import Result, record_path, run_path
from town.studies.plan import Task
from town.studies.provenance import made_with
from town.studies.recorded import Record


@dataclass(frozen=True)
class Turn:
    task: Task
    measures: list[Measure]
    caps: Caps  # for the run and its measuring together, over every turn
    cores: int | None  # for a local model, where it may not have them all
    kept: Result | None = None  # the measures that it has already


@dataclass(frozen=True)
class Outcome:
    """A turn is `lost` if its worker died."""

    ending: Literal["done", "spent", "interrupted", "failed", "lost"]
    cause: str = ""
    result: Result | None = None
    made_with: dict[str, str] = field(default_factory=dict)
    unrecorded: Load = NOTHING  # spent in this turn, and not in its files


def take_turn(turn: Turn, folder: Path, sitting: Sitting) -> Outcome:
    """Call it in a process of its own."""
    if turn.cores:
        os.environ["LOKY_MAX_CPU_COUNT"] = str(turn.cores)
    task, models = turn.task, turn.task.condition.models
    leg, embedding = models.first_leg(task.condition.setting.start, task.seed)
    sitting = replace(sitting, concurrency=models.concurrency)
    try:
        with models.opened(leg, *embedding) as loaded:
            _live(turn, folder, leg, embedding, loaded, sitting)
            result, faults = _measure(turn, folder, loaded, sitting)
        return Outcome("failed" if faults else "done", " ".join(faults), result, made_with(leg, *embedding))
    except (Stopped, BadInput, OSError, sqlite3.Error) as error:
        if isinstance(error, Spent):
            return Outcome("spent", str(error))
        return Outcome("interrupted" if sitting.stop.is_set() else "failed", str(error))
    except Exception as error:  # a fault in one run must not end the others
        return Outcome("failed", f"{type(error).__name__}: {error}")


def _live(
    turn: Turn,
    folder: Path,
    leg: Leg,
    embedding: tuple[str, bool],
    loaded: tuple[Model, Embedder],
    sitting: Sitting,
) -> None:
    task, path, until = turn.task, run_path(folder, turn.task.stem), turn.task.condition.until
    limits = task.condition.models.limits()  # the study's, in case the run is resumed by itself
    if not path.exists() and task.source:
        _fork(task, run_path(folder, task.source), path, leg, limits)
    elif not path.exists():
        creation.create(path, task.setting, leg, *embedding, until, limits=limits)
    with Record.open(record_path(folder, task.stem)) as record:
        caps = turn.caps.less(record.spent(leg.served_models))
    with creation.withdrawn_if_misconfigured(path), RunFile.open(path, write=True) as file:
        limits.record(file)
        if file.time("clock") < until or file.value("status") != "finished":
            file.note(until=iso(until))
            simulate(file, *loaded, until, replace(sitting, caps=caps))


def _fork(task: Task, source: Path, path: Path, leg: Leg, limits: Limits) -> None:
    assert task.fork
    short = BadInput(f"It shares its past with '{task.fork.source}', which did not get that far.")
    if not source.exists():
        raise short
    with RunFile.open(source) as file:
        if file.time("clock") + 1 < task.first:
            raise short
        setting, leg = _forked_setting(task, file.setting()), replace(leg, time=task.first)
        creation.fork(file, path, setting, leg, [], task.condition.until, limits)


def _forked_setting(task: Task, source: Setting) -> Setting:
    """The source's own town, which an earlier release may have made, with the task's events."""
    own = task.setting
    scenario = source.scenario.model_copy(
        update={"events": deepcopy(own.scenario.events), "until": own.scenario.until}
    )
    if problems := resolve(scenario, source.atlas):
        raise BadInput(
            f"It shares its past with {task.source}, whose map is an earlier release's. On that map, "
            f"{problems[0][1]} Or give another --out."
        )
    return replace(source, scenario=scenario, source=own.source)


def _measure(
    turn: Turn, folder: Path, loaded: tuple[Model, Embedder], sitting: Sitting
) -> tuple[Result, list[str]]:
    stem = turn.task.stem
    sitting = replace(sitting, caps=turn.caps.less(spent_on(folder, stem)))
    with (
        RunFile.open(run_path(folder, stem)) as file,
        Record.open(record_path(folder, stem), write=True) as record,
    ):
        witness = witness_of(file, record, *loaded, sitting)
        result = result_of(witness, turn.measures, turn.kept, record.answers())
        record.keep(witness.answers)
    return result
