"""Checks a study with no model and no network: each run is run again, and measured again, on its record."""

import math
import sqlite3
from pathlib import Path

from agents.clock import iso
from agents.models.interface import Model
from agents.models.judge import SURVEY_JUDGE
from agents.models.pair import paired
from town.engine.absent import Absent
from town.engine.sitting import Sitting
from town.engine.verifying import verify
from town.errors import BadInput, Stopped
from town.runfile.file import RunFile
from town.runfile.legs import read_legs
from town.studies.accounting import result_of, witness_of
from town.studies.design import Measure
from town.studies.manifest import Entry, record_path, run_path
from town.studies.recorded import Record

UNRECORDED = "Measuring it asks something that is not recorded."


def difference_in(folder: Path, entry: Entry, measures: list[Measure]) -> str | None:
    """Of a run that has figures, in those of `measures`."""
    try:
        with RunFile.open(run_path(folder, entry.stem)) as file:
            with file.snapshot() as copy:
                if differences := [verdict.difference for verdict in verify(copy) if verdict.difference]:
                    return str(differences[0])
            if (read_legs(file)[0].seed, iso(file.end())) != (entry.seed, entry.until):
                return "Its file has another seed or end than the manifest gives."
            with Record.open(record_path(folder, entry.stem)) as record:
                return _measured_again(file, record, entry, measures)
    except (BadInput, Stopped, sqlite3.Error, ValueError) as error:
        return str(error)


def _measured_again(file: RunFile, record: Record, entry: Entry, measures: list[Measure]) -> str | None:
    assert entry.result
    absent: list[Model] = [Absent(name, UNRECORDED) for name in read_legs(file)[-1].models]
    model, embedder = paired(absent), Absent(file.value("embedder"), UNRECORDED)
    measures = [each for each in measures if each.name in entry.result.taken]
    witness = witness_of(file, record, model, embedder, Sitting(), Absent(SURVEY_JUDGE, UNRECORDED))
    names = [each.name for each in measures]
    again, _ = result_of(witness, measures)
    if again.settings != entry.result.settings:
        return "Its file has other settings than the manifest gives."
    unchecked = {f for name, own in entry.result.taken.items() if name not in names for f in own}
    new, old = again.figures | again.usage, entry.result.figures | entry.result.usage
    for name in (name for name in new | old if name not in unchecked):
        if name not in new or name not in old or not _same(new[name], old[name]):
            return f"The manifest has {old.get(name)} for '{name}', and the record gives {new.get(name)}."
    recorded = [each for each in record.answers() if each["measure"] in names]
    return None if witness.answers == recorded else "Its residents' answers are not those recorded."


def _same(one: float | None, other: float | None) -> bool:
    return one is other if one is None or other is None else math.isclose(one, other, abs_tol=1e-9)
