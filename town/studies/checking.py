"""Checks a study with no model and no network: each run is run again, and measured again, on its record."""

import math
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from agents.core.clock import iso
from agents.models.judge import SURVEY_JUDGE
from agents.models.routing import Router
from town.errors import BadInput, Stopped
from town.inference.absent import Absent
from town.inference.control import RunControl
from town.runfile.editions import EDITION, release_of
from town.runfile.file import RunFile
from town.runfile.segments import read_segments
from town.runs.launcher import verify
from town.studies.folder import RunEntry, held, read_manifest, record_path, run_path
from town.studies.job import result_of
from town.studies.measured_run import MeasuredRun, MeasuringRecord
from town.studies.measuring import PlannedMeasure
from town.studies.results import write_results

UNRECORDED = "Measuring it asks something that is not recorded."


@dataclass(frozen=True)
class CheckResult:
    difference: str | None = None
    beyond_checking: str | None = None  # why some of it cannot be checked


class StudyCheck:
    """Measures that are the study's own Python are `skipped`, unless it is trusted."""

    def __init__(self, folder: Path, trust: bool) -> None:
        self._folder, self._manifest = folder, read_manifest(folder)
        self._measures = [each for each in self._manifest.measures if trust or not each.code]
        self.skipped = [each.name for each in self._manifest.measures if each not in self._measures]
        self.identical = not self.skipped and any(run.result for run in self._manifest.runs)

    def runs(self) -> Iterator[tuple[RunEntry, CheckResult]]:
        """Checks each in order. If the study is still `identical` after the last, rebuilds its results."""
        with held(self._folder):
            for run in self._manifest.runs:
                finding = _check(self._folder, run, self._measures) if run.result else CheckResult()
                self.identical &= finding == CheckResult()
                yield run, finding
            if self.identical:
                write_results(self._folder, self._manifest)


def _check(folder: Path, entry: RunEntry, measures: list[PlannedMeasure]) -> CheckResult:
    """Checks a run and its figures for `measures`, as far as this release made them."""
    assert entry.result
    editions = {each.name: entry.result.edition_of(each.name) for each in measures}
    ours = [each for each in measures if editions[each.name] == EDITION]
    others = [editions[name] for name in entry.result.taken if editions.get(name, EDITION) != EDITION]
    path = run_path(folder, entry.stem)
    try:
        differing = [verdict for verdict in verify(path) if verdict.difference]
        for verdict in (each for each in differing if not each.beyond_checking):
            return CheckResult(str(verdict.difference))
        with RunFile.open(path) as file:
            if (read_segments(file)[0].seed, iso(file.end())) != (entry.seed, entry.until):
                return CheckResult("Its file has another seed or end than the manifest gives.")
            with MeasuringRecord.open(record_path(folder, entry.stem)) as record:
                if difference := _measured_again(file, record, entry, ours):
                    return CheckResult(difference)
                if differing:
                    return CheckResult(beyond_checking=differing[0].beyond_checking)
                if others and not _repeats(file, record, entry, measures):
                    cause = f"It was measured by {release_of(others[0])}, whose measures differ."
                    return CheckResult(beyond_checking=cause)
    except (BadInput, Stopped, sqlite3.Error, ValueError) as error:
        return CheckResult(str(error))
    return CheckResult()


def _repeats(file: RunFile, record: MeasuringRecord, entry: RunEntry, measures: list[PlannedMeasure]) -> bool:
    try:
        return not _measured_again(file, record, entry, measures)
    except Stopped:  # it asks something that is not recorded
        return False


def _measured_again(
    file: RunFile, record: MeasuringRecord, entry: RunEntry, measures: list[PlannedMeasure]
) -> str | None:
    assert entry.result
    absent = Router(read_segments(file)[-1].routes, lambda spec: Absent(spec.name, UNRECORDED))
    models = absent, Absent(file.value("embedder"), UNRECORDED)
    measures = [each for each in measures if each.name in entry.result.taken]
    measured = MeasuredRun(file, record, models, RunControl(), Absent(SURVEY_JUDGE, UNRECORDED))
    names = [each.name for each in measures]
    again, _ = result_of(measured, measures)
    if again.settings != entry.result.settings:
        return "Its file has other settings than the manifest gives."
    unchecked = {f for name, own in entry.result.taken.items() if name not in names for f in own}
    new, old = again.figures | again.usage, entry.result.figures | entry.result.usage
    for name in (name for name in new | old if name not in unchecked):
        if name not in new or name not in old or not _same(new[name], old[name]):
            return f"The manifest has {old.get(name)} for '{name}', and the record gives {new.get(name)}."
    recorded = [each for each in record.answers() if each["measure"] in names]
    return None if measured.answers == recorded else "Its residents' answers are not those recorded."


def _same(one: float | None, other: float | None) -> bool:
    return one is other if one is None or other is None else math.isclose(one, other, abs_tol=1e-9)
