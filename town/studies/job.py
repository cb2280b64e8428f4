"""One worker's turn at one run: begin it or go on with it, and then measure it."""

import os
import sqlite3
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from agents.core.clock import iso
from agents.models.interface import Model
from memory.embedder import Embedder
from town.errors import BadInput, Spent, Stopped
from town.inference.budget import Caps
from town.inference.control import RunControl
from town.inference.limits import Limits
from town.inference.load import NOTHING, Load
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs import creation
from town.runs.live_run import simulate
from town.scenario.references import resolve
from town.scenario.setting import Setting
from town.studies.accounting import measured_run_of, result_of, spent_on
from town.studies.design import PlannedMeasure
from town.studies.manifest import Result, record_path, run_path
from town.studies.plan import PlannedRun
from town.studies.provenance import made_with
from town.studies.recorded import MeasuringRecord


@dataclass(frozen=True)
class Job:
    task: PlannedRun
    measures: list[PlannedMeasure]
    caps: Caps  # for the run and its measuring together, over every turn
    cores: int | None  # for a local model, where it may not have them all
    kept: Result | None = None  # the measures that it has already


@dataclass(frozen=True)
class JobResult:
    """A turn is `lost` if its worker died."""

    ending: Literal["done", "spent", "interrupted", "failed", "lost"]
    cause: str = ""
    result: Result | None = None
    made_with: dict[str, str] = field(default_factory=dict)
    unrecorded: Load = NOTHING  # spent in this turn, and not in its files


def do_job(job: Job, folder: Path, control: RunControl) -> JobResult:
    """Call it in a process of its own."""
    if job.cores:
        os.environ["LOKY_MAX_CPU_COUNT"] = str(job.cores)
    task, models = job.task, job.task.condition.models
    segment, embedding = models.first_segment(task.condition.setting.start, task.seed)
    control = replace(control, concurrency=models.concurrency)
    try:
        with models.opened(segment, *embedding) as loaded:
            _live(job, folder, segment, embedding, loaded, control)
            result, faults = _measure(job, folder, loaded, control)
        return JobResult(
            "failed" if faults else "done", " ".join(faults), result, made_with(segment, *embedding)
        )
    except (Stopped, BadInput, OSError, sqlite3.Error) as error:
        if isinstance(error, Spent):
            return JobResult("spent", str(error))
        return JobResult("interrupted" if control.stop.is_set() else "failed", str(error))
    except Exception as error:  # a fault in one run must not end the others
        return JobResult("failed", f"{type(error).__name__}: {error}")


def _live(
    job: Job,
    folder: Path,
    segment: Segment,
    embedding: tuple[str, bool],
    loaded: tuple[Model, Embedder],
    control: RunControl,
) -> None:
    task, path, until = job.task, run_path(folder, job.task.stem), job.task.condition.until
    limits = task.condition.models.limits()  # the study's, in case the run is resumed by itself
    if not path.exists() and task.source:
        _fork(task, run_path(folder, task.source), path, segment, limits)
    elif not path.exists():
        creation.create(path, task.setting, segment, *embedding, until, limits=limits)
    with MeasuringRecord.open(record_path(folder, task.stem)) as record:
        caps = job.caps.less(record.spent(segment.served_models))
    with creation.withdrawn_if_misconfigured(path), RunFile.open(path, write=True) as file:
        limits.record(file)
        if file.time("clock") < until or file.value("status") != "finished":
            file.note(until=iso(until))
            simulate(file, *loaded, until, replace(control, caps=caps))


def _fork(task: PlannedRun, source: Path, path: Path, segment: Segment, limits: Limits) -> None:
    assert task.fork
    short = BadInput(f"It shares its past with '{task.fork.source}', which did not get that far.")
    if not source.exists():
        raise short
    with RunFile.open(source) as file:
        if file.time("clock") + 1 < task.first:
            raise short
        setting, segment = _forked_setting(task, file.setting()), replace(segment, time=task.first)
        creation.fork(file, path, setting, segment, [], task.condition.until, limits)


def _forked_setting(task: PlannedRun, source: Setting) -> Setting:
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
    job: Job, folder: Path, loaded: tuple[Model, Embedder], control: RunControl
) -> tuple[Result, list[str]]:
    stem = job.task.stem
    control = replace(control, caps=job.caps.less(spent_on(folder, stem)))
    with (
        RunFile.open(run_path(folder, stem)) as file,
        MeasuringRecord.open(record_path(folder, stem), write=True) as record,
    ):
        measured = measured_run_of(file, record, *loaded, control)
        result = result_of(measured, job.measures, job.kept, record.answers())
        record.keep(measured.answers)
    return result
