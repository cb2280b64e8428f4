"""Writes a study's tables and its report, from its manifest and the recorded answers."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from town.analysis.export import write_csv
from town.analysis.tables import Row
from town.drafts import draft_of
from town.studies.comparing import Comparison, compared, figure_names
from town.studies.design import ORIGIN_COLUMNS, RUN_COLUMNS
from town.studies.folder import Manifest, record_path
from town.studies.measured_run import MeasuringRecord

RESULTS, SUMMARY, ANSWERS, REPORT = FILES = "results.csv", "summary.csv", "answers.csv", "report.html"

_SUMMARY = ("figure", "condition", "against", "seeds", "mean", "low", "high")
_ANSWERS = ("measure", "time", "resident", "id", "question", "answer", "knows", "value", "verdict")


def write_results(folder: Path, manifest: Manifest) -> list[Comparison]:
    from town.studies.report import write_report  # slow to import

    comparisons, figures = compared(manifest), figure_names(manifest)
    usage = list(dict.fromkeys(name for run in manifest.runs if run.result for name in run.result.usage))
    rows = (
        [
            *(run.condition, run.seed, run.status),
            *(_figure(run.result.figures.get(name)) if run.result else None for name in figures),
            *(_figure(run.result.usage.get(name)) if run.result else None for name in usage),
            *(run.until, run.shares, run.forked_at, run.cause, f"runs/{run.stem}.run"),
            *(map(_listed, (run.result.made_by, run.result.measured_by)) if run.result else (None, None)),
        ]
        for run in manifest.runs
    )
    _write(folder / RESULTS, (*RUN_COLUMNS, *figures, *usage, *ORIGIN_COLUMNS), rows)
    _write(folder / SUMMARY, _SUMMARY, (map(_figure, row.values()) for row in summary_rows(comparisons)))
    _write(folder / ANSWERS, ("condition", "seed", *_ANSWERS, "evidence"), _answers(folder, manifest))
    write_report(manifest, comparisons, folder / REPORT)
    return comparisons


def summary_rows(comparisons: Sequence[Comparison]) -> Iterator[Row]:
    """A row with an `against` is a paired difference."""
    for each in comparisons:
        alone = (((name, None), mean) for name, mean in each.means.items())
        for pair, mean in (*alone, *each.differences.items()):
            cells = (each.figure, *pair, mean.count, mean.value, *(mean.interval or (None, None)))
            yield dict(zip(_SUMMARY, cells, strict=True))


def _answers(folder: Path, manifest: Manifest) -> Iterator[list[object]]:
    for run in (run for run in manifest.runs if run.result):
        with MeasuringRecord.open(record_path(folder, run.stem)) as record:
            answers = [
                each for each in record.answers() if run.result and each["measure"] in run.result.taken
            ]
        for answer in answers:
            yield [run.condition, run.seed, *map(answer.get, _ANSWERS), " | ".join(answer["evidence"])]


def _listed(editions: list[int]) -> str:
    return " and ".join(map(str, editions))


def _figure(value: object) -> object:
    """A count without a point, and a share without the noise in its last places."""
    if not isinstance(value, float):
        return value
    return int(value) if value.is_integer() else float(f"{value:.10g}")


def _write(path: Path, columns: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    with draft_of(path) as draft:
        write_csv(columns, rows, draft)
