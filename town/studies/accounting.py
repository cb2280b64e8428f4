"""What a run has cost and what it has shown, from its two files."""

from collections.abc import Sequence
from pathlib import Path

from agents.models.interface import Model
from agents.models.judge import Judge
from memory.embedder import Embedder
from town.analysis.tables import Row
from town.errors import BadInput
from town.inference.control import RunControl
from town.inference.embeddings import reader_embeddings
from town.inference.load import Load
from town.inference.spending import BudgetedEmbedder, spent_by
from town.runfile.editions import EDITION, editions_of
from town.runfile.file import RunFile
from town.runfile.segments import read_segments
from town.runfile.summary import summarise
from town.studies import measuring
from town.studies.design import COLUMNS, PlannedMeasure
from town.studies.manifest import Result, record_path, run_path, settings_digest
from town.studies.measured_run import Figures, MeasuredRun
from town.studies.recorded import MeasuringRecord, RecordingAsker


def spent_on(folder: Path, stem: str) -> Load:
    with MeasuringRecord.open(record_path(folder, stem)) as record:
        if not run_path(folder, stem).exists():
            return record.spent()
        with RunFile.open(run_path(folder, stem)) as file:
            return record.spent(read_segments(file)[-1].served_models) + spent_by(file)


def measured_run_of(
    file: RunFile,
    record: MeasuringRecord,
    model: Model,
    embedder: Embedder,
    control: RunControl,
    judge: Judge | None = None,
) -> MeasuredRun:
    asker = RecordingAsker(record, model, read_segments(file)[-1], control, judge)
    budgeted = BudgetedEmbedder(embedder, asker.budget, record.count_embedding)
    return MeasuredRun(file, asker, reader_embeddings(file, budgeted.embed, record))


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
    settings, made_by = settings_digest(measured.file), editions_of(measured.file)
    return Result(figures, usage, settings, taken, made_by, taken_by), faults
