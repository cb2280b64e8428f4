"""A job is what a worker is given: to start one of a study's runs or go on with it, and then measure it."""

import os
import sqlite3
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from agents.core.clock import iso, moment
from town.errors import BadInput, Spent, Stopped
from town.inference.budget import Caps
from town.inference.control import RunControl
from town.inference.load import NOTHING, Load
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs.creation import withdrawn_if_misconfigured
from town.runs.launcher import Launcher, Loaded, RunHandle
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
    planned: PlannedRun
    measures: list[PlannedMeasure]
    caps: Caps  # for the run and its measuring together, counted from the run's start
    cores: int | None  # for a local model, where it may not have them all
    kept: Result | None = None  # the measures that the run has already


@dataclass(frozen=True)
class JobResult:
    """A job is `lost` if its worker died."""

    ending: Literal["done", "spent", "interrupted", "failed", "lost"]
    cause: str = ""
    result: Result | None = None
    made_with: dict[str, str] = field(default_factory=dict)
    unrecorded: Load = NOTHING  # spent in this job, and not in its files


def do_job(job: Job, folder: Path, control: RunControl) -> JobResult:
    """Call it in a process of its own."""
    if job.cores:
        os.environ["LOKY_MAX_CPU_COUNT"] = str(job.cores)
    planned, models = job.planned, job.planned.condition.models
    segment, embedding = models.first_segment(planned.condition.setting.start, planned.seed)
    control = replace(control, concurrency=models.concurrency)
    try:
        with models.opened(segment, *embedding) as loaded:
            _finish(job, folder, segment, loaded, control)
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


def _finish(job: Job, folder: Path, segment: Segment, loaded: Loaded, control: RunControl) -> None:
    """The run records the study's limits, in case it is resumed by itself, and keeps to the job's caps."""
    planned, path = job.planned, run_path(folder, job.planned.stem)
    with MeasuringRecord.open(record_path(folder, planned.stem)) as record:
        caps = job.caps.less(record.spent(segment.served_models))
    launcher = Launcher(planned.condition.models, control, caps=caps, models=loaded)
    # Also on a resume, since an empty run would keep the study from going on with a corrected model name.
    with withdrawn_if_misconfigured(path), _launched(launcher, planned, folder) as run:
        if not run.at_end or run.file.value("status") != "finished":
            run.file.note(until=iso(run.end))  # the study may now end sooner than it did
            run.finish()


def _launched(launcher: Launcher, planned: PlannedRun, folder: Path) -> RunHandle:
    path, until = run_path(folder, planned.stem), planned.condition.until
    if path.exists():
        return launcher.resume(path, moment(until))
    if not (planned.fork and planned.source):
        return launcher.start(path, planned.setting, until)
    short = BadInput(f"It shares its past with '{planned.fork.source}', which did not get that far.")
    if not (source := run_path(folder, planned.source)).exists():
        raise short
    with RunFile.open(source) as file:
        if file.time("clock") + 1 < planned.first:
            raise short
        return launcher.fork(file, path, _forked_setting(planned, file.setting()), planned.first, until)


def _forked_setting(planned: PlannedRun, source: Setting) -> Setting:
    """The source's own town, which an earlier release may have made, with the planned run's events."""
    own = planned.setting
    scenario = source.scenario.model_copy(
        update={"events": deepcopy(own.scenario.events), "until": own.scenario.until}
    )
    if problems := resolve(scenario, source.atlas):
        raise BadInput(
            f"It shares its past with {planned.source}, whose map is an earlier release's. On that map, "
            f"{problems[0][1]} Or give another --out."
        )
    return replace(source, scenario=scenario, source=own.source)


def _measure(job: Job, folder: Path, loaded: Loaded, control: RunControl) -> tuple[Result, list[str]]:
    stem = job.planned.stem
    control = replace(control, caps=job.caps.less(spent_on(folder, stem)))
    with (
        RunFile.open(run_path(folder, stem)) as file,
        MeasuringRecord.open(record_path(folder, stem), write=True) as record,
    ):
        measured = measured_run_of(file, record, *loaded, control)
        result = result_of(measured, job.measures, job.kept, record.answers())
        record.keep(measured.answers)
    return result
