"""What a run has cost and what it has shown, from its two files."""

from collections.abc import Sequence
from pathlib import Path

from agents.models.interface import Model
from agents.models.judge import Judge
from memory.embedder import Embedder
from town.analysis.tables import Row
from town.engine.load import Load
from town.engine.sitting import Sitting
from town.engine.spending import Budgeted, spent_by
from town.errors import BadInput
from town.runfile.editions import EDITION, editions_of
from town.runfile.file import RunFile
from town.runfile.legs import read_legs
from town.runfile.summary import summarise
from town.studies import measuring
from town.studies.design import COLUMNS, Measure
from town.studies.manifest import Result, record_path, run_path, settings_digest
from town.studies.recorded import Record, RecordingAsker, RecordingEmbedder
from town.studies.witness import Figures, Witness


def spent_on(folder: Path, stem: str) -> Load:
    with Record.open(record_path(folder, stem)) as record:
        if not run_path(folder, stem).exists():
            return record.spent()
        with RunFile.open(run_path(folder, stem)) as file:
            return record.spent(read_legs(file)[-1].served_models) + spent_by(file)


def witness_of(
    file: RunFile,
    record: Record,
    model: Model,
    embedder: Embedder,
    sitting: Sitting,
    judge: Judge | None = None,
) -> Witness:
    asker = RecordingAsker(record, model, read_legs(file)[-1], sitting, judge)
    budgeted = Budgeted(embedder, asker.budget, record.count_embedding)
    return Witness(file, asker, RecordingEmbedder(record, budgeted))


def result_of(
    witness: Witness, measures: Sequence[Measure], kept: Result | None = None, answers: Sequence[Row] = ()
) -> tuple[Result, list[str]]:
    """With the cause for each measure that failed, and is left out.

    What is `kept`, with its `answers`, is not taken again, since another release might find otherwise.
    """
    figures, taken, taken_by, faults, summary = Figures(), {}, {}, [], summarise(witness.file)
    for measure in measures:
        asked = len(witness.answers)
        try:
            if kept and measure.name in kept.taken:
                own, edition = kept.of_only([measure.name]).figures, kept.edition_of(measure.name)
                witness.answers += [each for each in answers if each["measure"] == measure.name]
            else:
                own, edition = measuring.take(witness, measure), EDITION
            if twice := {*figures, *COLUMNS} & own.keys():
                raise BadInput(f"There are two columns called '{min(twice)}'. Rename a measure.")
        except BadInput as error:
            faults.append(str(error))
            del witness.answers[asked:]
        else:
            figures, taken[measure.name], taken_by[measure.name] = figures | own, list(own), edition
    habits = sum(summary.habits.values())
    usage = {
        **{"calls": summary.calls, "tokens": summary.tokens, "reused calls": summary.reused},
        "share of defaults": summary.share_of_defaults,
        "share of habits": habits / max(summary.answers + habits, 1),
    }
    settings, made_by = settings_digest(witness.file), editions_of(witness.file)
    return Result(figures, usage, settings, taken, made_by, taken_by), faults
