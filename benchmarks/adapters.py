"""Compares local models, such as the default and an adapter of it, on what was held aside from all training.

python -m benchmarks.adapters FOLDER MODEL...    # the same command goes on after a stop

Each plays the twin cases and the two towns in `learning/held-aside`, which are model-written. The time is
that of the towns, played from nothing, and is given as a ratio to the first model's.
"""

import json
import sys
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path

from agents.core.clock import from_iso
from agents.core.text import words
from benchmarks import interviews
from benchmarks.gathering import seconds_in
from town.analysis.intervals import paired_difference
from town.cli.output.progress import Bar
from town.evaluation.reading import Selection, read_cases
from town.evaluation.running import Evaluation
from town.inference.options import ModelOptions
from town.learning.learner import Learner, Watcher
from town.learning.scoring import first_attempts
from town.learning.traces import read_traces
from town.runfile.file import RunFile
from town.scenario.loading import load

HELD_ASIDE = Path(__file__).with_name("learning") / "held-aside"
VENUE, BEGINS, ENDS = "Park", from_iso("2026-05-04T11:00"), from_iso("2026-05-04T11:45")
PAIRS = 1500  # of words, in which variety is counted. Its share falls as a text grows.


def played_towns(model: str, folder: Path, bar: Bar) -> tuple[dict[str, Path], float]:
    """With the seconds that they took, over every command."""
    towns = {path.stem: load(path) for path in sorted(HELD_ASIDE.glob("towns/*.yaml"))}
    playing, note = Evaluation(ModelOptions(model), folder, progress=bar.show), folder / "seconds.json"
    began, earlier = time.monotonic(), json.loads(note.read_bytes()) if note.exists() else 0.0
    runs = playing.play([], towns)
    if playing.played:
        note.write_text(json.dumps(earlier := earlier + time.monotonic() - began))
    return dict(zip(towns, runs, strict=True)), earlier


def spoken(runs: list[Path]) -> list[str]:
    """By residents, and not by a case's visitor."""
    lines = []
    for path in runs:
        with RunFile.open(path) as run:
            query = "SELECT text FROM lines WHERE resident IN (SELECT name FROM residents) ORDER BY id"
            lines += [text for (text,) in run.db.execute(query)]
    return lines


def guests(path: Path) -> int:
    with RunFile.open(path) as run:
        stays = (seconds_in(run, name, VENUE, BEGINS, ENDS) for name in run.setting().cast)
        return sum(each >= (ENDS - BEGINS) / 3 for each in stays)


def main(folder: Path, models: list[str]) -> None:
    cases, first = read_cases(Selection(HELD_ASIDE / "cases")), None
    for model in models:
        own = folder / Path(model).name
        with Bar() as bar:
            towns, seconds = played_towns(model, own / "towns", bar)
            results = Evaluation(ModelOptions(model), own / "cases", progress=bar.show).run(cases)
            runs = [*towns.values(), *dict.fromkeys(twin.run for each in results for twin in each.twins)]
            with Learner.open(own / "checks", ModelOptions(), Watcher(progress=bar.show)) as learner:
                reviews = learner.review([(each, each.reply) for each in first_attempts(read_traces(runs))])
        right, lines = [each.right for each in results], spoken(runs)
        first = first or (right, seconds)
        faults = Counter(each.fault.name.lower() for each in reviews if each.fault)
        pairs = [pair for line in lines for pair in pairwise(words(line))][:PAIRS]
        low, high = paired_difference(right, first[0])
        print(
            f"{model}\nTwin pairs: {sum(right)} of {len(right)}. Less the first's: {low:+.0%} to {high:+.0%}"
        )
        print(
            f"First attempts rejected: {faults.total() / len(reviews):.1%} of {len(reviews)}. {dict(faults)}"
        )
        print(f"Different lines: {len(set(lines)) / len(lines):.1%} of {len(lines)}")
        print(f"Different pairs of words: {len(set(pairs)) / len(pairs):.1%} of {len(pairs)}")
        print(
            f"At the gathering, with its host: {guests(towns['gathering'])}. Time: {seconds / first[1]:.2f}"
        )
        interviews.main(towns["neighbours"], HELD_ASIDE / "towns" / "neighbours-questions.txt")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
