"""Compares local models, such as the default and an adapter of it, on what was held aside from all training.

python -m benchmarks.adapters FOLDER MODEL...    # the same command goes on after a stop

Each plays the twin cases and the two towns in `learning/held-aside`, which are model-written. The time is
that of the towns, played from nothing and with no stop, and is given as a ratio to the first model's.
"""

import json
import random
import shutil
import sys
import time
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from agents.core.clock import from_iso
from agents.core.places import building_of
from agents.core.text import tokens, words
from agents.models.local import adapter_digest
from benchmarks import interviews
from town.analysis.intervals import paired_difference
from town.analysis.stays import stays
from town.cli.output.progress import Bar
from town.evaluation.reading import Selection, read_cases
from town.evaluation.running import Evaluation
from town.inference import store
from town.inference.options import ModelOptions
from town.learning.learner import Learner, Watcher
from town.learning.scoring import first_attempts
from town.learning.traces import read_traces
from town.runfile.file import RunFile
from town.scenario.loading import load

HELD_ASIDE = Path(__file__).with_name("learning") / "held-aside"
VENUE, BEGINS, ENDS = "Park", from_iso("2026-05-04T11:00"), from_iso("2026-05-04T11:45")
SEEDS = range(1, 7)  # of the gathering, where much turns on whom the host happens to meet
PAIRS = 1500  # of words, in which variety is counted. Its share falls as a text grows.


def played_towns(model: str, folder: Path, bar: Bar) -> tuple[dict[str, Path], float]:
    """With the seconds that they took."""
    towns = {"neighbours": load(HELD_ASIDE / "towns" / "neighbours.yaml")}
    for seed in SEEDS:
        towns[f"gathering-{seed}"] = gathering = load(HELD_ASIDE / "towns" / "gathering.yaml")
        gathering.scenario.seed = seed
    if not (note := folder / "seconds.json").exists():
        shutil.rmtree(folder, ignore_errors=True)  # answers that were kept would take no time
    began = time.monotonic()
    runs = Evaluation(ModelOptions(model), folder, progress=bar.show).play([], towns)
    if not note.exists():
        note.write_text(json.dumps(time.monotonic() - began))
    return dict(zip(towns, runs, strict=True)), json.loads(note.read_bytes())


def rejections(runs: Sequence[Path], folder: Path, bar: Bar) -> str:
    traces = first_attempts(read_traces(runs))
    with Learner.open(folder, ModelOptions(), Watcher(progress=bar.show)) as learner:
        reviews = learner.review([(each, each.reply) for each in traces])
    asked = Counter(each.purpose for each in traces)
    rejected = Counter(trace.purpose for trace, each in zip(traces, reviews, strict=True) if each.fault)
    faults = Counter(each.fault.name.lower() for each in reviews if each.fault)
    return (
        f"First attempts rejected: {rejected.total() / len(traces):.1%} of {len(traces)}\n"
        f"  By purpose: {', '.join(f'{name} {rejected[name]} of {n}' for name, n in asked.most_common())}\n"
        f"  By fault: {', '.join(f'{name} {n}' for name, n in faults.most_common())}"
    )


def variety(runs: Sequence[Path]) -> str:
    """Of what residents say, and not a case's visitor. Where no draft passed, a line is plain."""
    spoken = []
    for path in runs:
        with RunFile.open(path) as run:
            query = "SELECT text, plain FROM lines WHERE resident IN (SELECT name FROM residents) ORDER BY id"
            spoken += run.db.execute(query).fetchall()
    lines = [text for text, plain in spoken if not plain]
    shuffled = random.Random(1).sample(lines, len(lines))
    pairs = [pair for line in shuffled for pair in pairwise(words(line))][:PAIRS]
    return (
        f"Plain lines: {1 - len(lines) / len(spoken):.1%} of {len(spoken)}. Of the others:\n"
        f"  Different lines: {len(set(lines)) / len(lines):.1%} of {len(lines)}\n"
        f"  Different pairs of words: {len(set(pairs)) / len(pairs):.1%} of {len(pairs)}\n"
        f"  Words in a line: {fmean(len(words(each)) for each in lines):.1f}"
    )


def guests(path: Path) -> int:
    seconds = Counter[str]()
    with RunFile.open(path) as run:
        for stay in stays(run):
            if building_of(stay.place) == VENUE:
                seconds[stay.resident] += stay.overlap(BEGINS, ENDS)
    return sum(each >= (ENDS - BEGINS) / 3 for each in seconds.values())


def main(folder: Path, models: list[str]) -> None:
    cases, first, kept = read_cases(Selection(HELD_ASIDE / "cases")), None, None
    for model in models:
        own = folder / (adapter_digest(model) or "-".join(tokens(model)))
        with Bar() as bar:
            towns, seconds = played_towns(model, own / "towns", bar)
            if kept and not (own / "cases").exists():  # so that what both ask of a judge is judged once
                (own / "cases").mkdir()
                shutil.copy(kept, own / "cases")
            results = Evaluation(ModelOptions(model), own / "cases", progress=bar.show).run(cases)
            twins = dict.fromkeys(twin.run for each in results for twin in each.twins)
            rejected = rejections([*towns.values(), *twins], own / "checks", bar)
        kept = own / "cases" / store.NAME
        right = [each.right for each in results]
        first = first or (right, seconds)
        low, high = paired_difference(right, first[0])
        print(model, f"Twin pairs: {sum(right)} of {len(right)}", sep="\n")
        print(f"  Less the first's: {fmean(right) - fmean(first[0]):+.0%} ({low:+.0%} to {high:+.0%})")
        # Twins say much the same, so one of each pair is counted.
        print(rejected, variety([*towns.values(), *(each.twins[0].run for each in results)]), sep="\n")
        came = [guests(towns[f"gathering-{seed}"]) for seed in SEEDS]
        print(f"At the gathering, with its host: {fmean(came):.1f}, from {came}")
        print(f"Time: {seconds / first[1]:.2f}")
        interviews.main(towns["neighbours"], HELD_ASIDE / "towns" / "neighbours-questions.txt")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
