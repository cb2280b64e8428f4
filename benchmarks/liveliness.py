"""How much each resident of a finished run talked, and what each cost.

python benchmarks/liveliness.py RUN
"""

import statistics
import sys
from pathlib import Path

from town.runfile.file import RunFile
from town.runfile.legs import read_legs
from town.runfile.summary import summarise

PER_RESIDENT = {
    "conversations": "SELECT count(DISTINCT conversation) FROM lines WHERE resident = ?",
    "spoken lines": "SELECT count(*) FROM lines WHERE resident = ?",
    "calls": "SELECT count(*) FROM calls WHERE resident = ?",
    "tokens": "SELECT total(tokens_in + tokens_out) FROM calls WHERE resident = ?",
}


def main(path: Path) -> None:
    with RunFile.open(path) as run:
        print(
            f"{run.value('name')}, {run.value('start')} to {run.value('clock')}, {read_legs(run)[-1].model}"
        )
        print(f"{'per resident':<15}{'least':>8}{'mean':>10}{'most':>8}")
        cast = run.setting().cast
        for figure, query in PER_RESIDENT.items():
            counts = [run.db.execute(query, (name,)).fetchone()[0] for name in cast]
            print(f"{figure:<15}{min(counts):>8,.0f}{statistics.mean(counts):>10,.1f}{max(counts):>8,.0f}")
        summary = summarise(run)
    for label, part, whole in (
        ("answers that were defaults", summary.defaults, summary.answers),
        ("passed-on lines that were plain", summary.plain, summary.passed_on),
    ):
        print(f"{label}: {part:,} of {whole:,} ({part / max(whole, 1):.1%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
