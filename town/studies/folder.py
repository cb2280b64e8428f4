"""What a study's folder holds: the manifest, two files for each run, and any spending that those lack."""

import json
from collections.abc import Collection
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from town.drafts import draft_of
from town.errors import BadInput
from town.files import read_json
from town.inference.limits import Limits
from town.inference.load import NOTHING, Load
from town.inference.spending import spent_by
from town.runfile.editions import FIRST_EDITION
from town.runfile.file import RunFile, locked
from town.runfile.segments import read_segments
from town.studies.design import stem_of
from town.studies.measured_run import Figures, MeasuringRecord
from town.studies.measuring import PlannedMeasure

FORMAT = 1
MANIFEST, UNRECORDED, LOCK = "manifest.json", "unrecorded.json", ".lock"

Status = Literal["waiting", "done", "stopped", "failed"]


@dataclass(frozen=True)
class Result:
    """All of it can be worked out again from the run's two files."""

    figures: Figures
    usage: dict[str, float]
    settings: str  # a digest of the run's scenario, map, seed, models and their settings
    taken: dict[str, list[str]] = field(default_factory=dict)  # for each measure that it has, its figures
    made_by: list[int] = field(default_factory=lambda: [FIRST_EDITION])  # the editions that made the run
    taken_by: dict[str, int] = field(default_factory=dict)  # for each measure, the edition that took it

    def edition_of(self, measure: str) -> int:
        return self.taken_by.get(measure, FIRST_EDITION)

    @property
    def measured_by(self) -> list[int]:
        return sorted(set(map(self.edition_of, self.taken)))

    def of_only(self, measures: Collection[str]) -> "Result":
        taken = {name: figures for name, figures in self.taken.items() if name in measures}
        figures = {name: self.figures[name] for own in taken.values() for name in own}
        return replace(self, taken=taken, figures=figures, taken_by={m: self.edition_of(m) for m in taken})


@dataclass
class RunEntry:
    condition: str
    seed: int
    until: str
    shares: str | None = None  # the condition whose run it was forked from
    forked_at: str | None = None
    status: Status = "waiting"
    cause: str = ""
    result: Result | None = None
    made_with: dict[str, str] = field(default_factory=dict)  # versions and model revisions, where it last ran

    @property
    def stem(self) -> str:
        return stem_of(self.condition, self.seed)


@dataclass(frozen=True)
class Described:
    """A condition, without any address."""

    changes: str
    models: dict[str, object]


@dataclass
class Manifest:
    """What was run, with what, and what came of it."""

    name: str
    study: str  # the file as it was written
    conditions: dict[str, Described]
    measures: list[PlannedMeasure]
    runs: list[RunEntry]
    start: str
    format: int = FORMAT
    limits: Limits = field(default_factory=Limits)  # for the whole study
    main_model: str | None = None  # the one that the pair of prices is for


_MANIFEST = TypeAdapter(Manifest)


@dataclass(frozen=True)
class _Versioned:
    format: int


def held(folder: Path) -> AbstractContextManager[None]:
    """Makes the folder if need be, and keeps other commands out of it."""
    return locked(folder / LOCK, f"Another process is working on {folder}.", f"Cannot write to {folder}")


def run_path(folder: Path, stem: str) -> Path:
    return folder / "runs" / f"{stem}.run"


def record_path(folder: Path, stem: str) -> Path:
    return folder / "runs" / f"{stem}.interviews"


def read_manifest(folder: Path) -> Manifest:
    if not (path := folder / MANIFEST).is_file():
        raise BadInput(f"{folder} has no {MANIFEST}, so it is not the folder of a study.")
    if read_json(path, _Versioned).format > FORMAT:
        raise BadInput(f"{path} is from a newer release. Upgrade generative-town.")
    return read_json(path, Manifest)


def write_manifest(folder: Path, manifest: Manifest) -> None:
    with draft_of(folder / MANIFEST) as draft:
        draft.write_bytes(_MANIFEST.dump_json(manifest, indent=1))


def spent_on(folder: Path, stem: str) -> Load:
    """On a run and its measuring."""
    with MeasuringRecord.open(record_path(folder, stem)) as record:
        if not run_path(folder, stem).exists():
            return record.spent()
        with RunFile.open(run_path(folder, stem)) as file:
            return record.spent(read_segments(file)[-1].served_models) + spent_by(file)


def read_unrecorded(folder: Path) -> Load:
    """What has been spent and is in no run's files, because a cluster's worker lost it."""
    load = read_json(path, Load) if (path := folder / UNRECORDED).exists() else NOTHING
    if NOTHING.beyond(load) != NOTHING:
        raise BadInput(f"{path}: no amount can be below zero.")
    return load


def add_unrecorded(folder: Path, change: Load) -> None:
    if change != NOTHING:
        total = read_unrecorded(folder) + change
        with draft_of(folder / UNRECORDED) as draft:
            draft.write_text(json.dumps(asdict(total)), "utf-8")
