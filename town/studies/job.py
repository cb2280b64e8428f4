"""A job is what a worker is given: to start one of a study's runs or go on with it, and then measure it."""

import hashlib
import os
import platform
import sqlite3
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from agents.core.clock import iso, moment
from town.analysis.tables import Row
from town.errors import BadInput, Spent, Stopped
from town.inference.budget import Caps
from town.inference.control import RunControl
from town.inference.load import NOTHING, Load
from town.runfile.editions import EDITION, editions_of
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runfile.summary import summarise
from town.runs.creation import withdrawn_if_misconfigured
from town.runs.launcher import Launcher, Loaded, RunHandle
from town.scenario.references import resolve
from town.scenario.setting import Setting
from town.studies import measuring
from town.studies.design import COLUMNS, PlannedRun
from town.studies.folder import Result, record_path, run_path, spent_on
from town.studies.measured_run import Figures, MeasuredRun, MeasuringRecord
from town.studies.measuring import PlannedMeasure

# Those whose versions the manifest records, besides the project's own.
LIBRARIES = ("numba", "transformers", "sentence-transformers", "torch", "numpy", "openai")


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
    segment, embedding = planned.condition.first_segment(planned.condition.setting.start, planned.seed)
    control = replace(control, concurrency=models.concurrency)
    try:
        with models.opened(segment, *embedding) as loaded:
            _finish(job, folder, segment, loaded, control)
            result, faults = _measure(job, folder, loaded, control)
        made_with = _made_with(segment, *embedding)
        return JobResult("failed" if faults else "done", " ".join(faults), result, made_with)
    except Spent as error:
        return JobResult("spent", str(error))
    except (Stopped, BadInput, OSError, sqlite3.Error) as error:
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
        measured = MeasuredRun(file, record, loaded, control)
        result = result_of(measured, job.measures, job.kept, record.answers())
        record.keep(measured.answers)
    return result


def result_of(
    measured: MeasuredRun,
    measures: Sequence[PlannedMeasure],
    kept: Result | None = None,
    answers: Sequence[Row] = (),
) -> tuple[Result, list[str]]:
    """With the cause for each measure that failed, and is left out.

    What is `kept`, with its `answers`, is not taken again, since another release might find otherwise.
    """
    figures, taken, taken_by, faults, summary = Figures(), {}, {}, [], summarise(measured.file)
    for measure in measures:
        asked = len(measured.answers)
        try:
            if kept and measure.name in kept.taken:
                own, edition = kept.of_only([measure.name]).figures, kept.edition_of(measure.name)
                measured.answers += [each for each in answers if each["measure"] == measure.name]
            else:
                own, edition = measuring.take(measured, measure), EDITION
            if twice := {*figures, *COLUMNS} & own.keys():
                raise BadInput(f"There are two columns called '{min(twice)}'. Rename a measure.")
        except BadInput as error:
            faults.append(str(error))
            del measured.answers[asked:]
        else:
            figures, taken[measure.name], taken_by[measure.name] = figures | own, list(own), edition
    habits = sum(summary.habits.values())
    usage = {
        **{"calls": summary.calls, "tokens": summary.tokens, "reused calls": summary.reused},
        "share of defaults": summary.share_of_defaults,
        "share of habits": habits / max(summary.answers + habits, 1),
    }
    settings, made_by = _settings_digest(measured.file), editions_of(measured.file)
    return Result(figures, usage, settings, taken, made_by, taken_by), faults


def _settings_digest(file: RunFile) -> str:
    queries = (
        "SELECT content FROM setting WHERE part != 'source' ORDER BY part",
        "SELECT time, seed, model, served, settings, weighty, weighty_served FROM legs ORDER BY id",
        "SELECT value FROM run WHERE key = 'embedder'",
    )
    return hashlib.sha256(repr([file.db.execute(query).fetchall() for query in queries]).encode()).hexdigest()


def _made_with(segment: Segment, embedder: str, embedder_served: bool) -> dict[str, str]:
    """The versions and model revisions on this machine."""
    models = {each.name: each.served for each in segment.routes.specs} | {embedder: embedder_served}
    return {
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
        **{name: version(name) for name in ("generative-town", *LIBRARIES)},
        **{name: "on a server" if served else _revision(name) for name, served in models.items()},
    }


def _revision(name: str) -> str:
    """The commit of a Hugging Face model, or a digest of the weights in a folder or a GGUF file."""
    if (path := Path(name)).exists():
        digest = hashlib.sha256()
        for weights in sorted(path.glob("*.safetensors")) if path.is_dir() else [path]:
            with weights.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return f"sha256 {digest.hexdigest()}"
    from huggingface_hub import try_to_load_from_cache  # slow to import

    config = try_to_load_from_cache(name, "config.json")
    return Path(config).parent.name if isinstance(config, str) else "unknown"
