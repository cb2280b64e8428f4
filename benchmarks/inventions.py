"""Samples spoken lines with what their speakers knew, for labelling, and counts the lines that invent.

python -m benchmarks.inventions RUN... > sheet.txt
python -m benchmarks.inventions RUN... --labels FILE

FILE has a line for each, with its number and then `founded`, `invented` or `wrong`. A line is invented if it
states a fact about a person, a place or an event that nothing known to the speaker supports, and wrong if it
garbles or contradicts what they know. Opinions, wishes, questions and pleasantries are founded.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import town
from town.analysis.intervals import wilson
from town.runfile.file import RunFile

SAMPLE, MEMORIES, EARLIER = 200, 8, 4  # lines, and for each the memories and earlier lines that are shown
LABELS = ("founded", "invented", "wrong")

Spoken = tuple[Path, int, bool]  # the run, the line's id, and whether it passes on a memory


def sampled(paths: list[Path]) -> list[Spoken]:
    every: list[Spoken] = []
    for path in paths:
        with RunFile.open(path) as run:
            every += [
                (path, line, bool(source)) for line, source in run.db.execute("SELECT id, source FROM lines")
            ]
    return sorted(random.Random(1).sample(every, min(SAMPLE, len(every))))


def print_sheet(path: Path, lines: dict[int, int]) -> None:
    """`lines` has each line's id by its number on the sheet."""
    talk = """SELECT resident, addressee, time, text FROM lines
        WHERE id <= :id AND conversation = (SELECT conversation FROM lines WHERE id = :id) ORDER BY id"""
    doing = (
        "SELECT text FROM events WHERE kind = 'act' AND resident = ? AND time <= ? ORDER BY id DESC LIMIT 1"
    )
    source = "SELECT memories.text FROM lines JOIN memories ON memories.id = source WHERE lines.id = ?"
    with town.open_run(path) as run, RunFile.open(path) as file:
        cast = {each.name: each for each in file.setting().scenario.residents}
        for number, line in lines.items():
            *before, (name, to, time, text) = file.db.execute(talk, {"id": line}).fetchall()
            found = run.memories(name, text, at=time, limit=MEMORIES + 1, rerank=False)
            known = [each["text"] for each in found if each["time"] < time or each["kind"] != "speech"]
            known += [each for (each,) in file.db.execute(source, (line,)) if each not in known]
            known += [f"I am {each}." for (each,) in file.db.execute(doing, (name, time))]
            print(f"\n# {number}\n{name}: {cast[name].about}", *known, sep="\n  knows: ")
            for speaker, _, _, earlier in before[-EARLIER:]:
                print(f"  {speaker}: {earlier}")
            print(f"  LINE, to {to}: {text}")


def print_counts(lines: list[Spoken], labels: Path) -> None:
    given = dict(line.split()[:2] for line in labels.read_text(encoding="utf-8").splitlines())
    groups = {"All lines": (False, True), "Passing on a memory": (True,), "Other talk": (False,)}
    for name, kinds in groups.items():
        counts = Counter(given[str(n)] for n, (*_, passes) in enumerate(lines, 1) if passes in kinds)
        print(f"{name}, of {counts.total()}")
        for label in LABELS:
            low, high = wilson(counts[label], counts.total())
            print(f"  {label}: {counts[label]} ({low:.0%} to {high:.0%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path)
    parser.add_argument("--labels", type=Path)
    given = parser.parse_args()
    lines = sampled(given.runs)
    if given.labels:
        print_counts(lines, given.labels)
        return
    for path in given.runs:
        print_sheet(path, {n: line for n, (run, line, _) in enumerate(lines, 1) if run == path})


if __name__ == "__main__":
    main()
