"""Trains an adapter for the default language model, on the towns and twin cases in `lessons/`.

python -m assets.adapter FOLDER    # the same command goes on after a stop

The runs go in FOLDER/runs, and the adapter in FOLDER/adapter. The teacher's licence is Apache-2.0.
"""

import sys
from pathlib import Path

from town.cli.output.progress import Bar
from town.cli.terminal import say, warn
from town.evaluation.reading import Selection, read_cases
from town.evaluation.running import Evaluation
from town.inference.options import ModelOptions
from town.learning.job import Job
from town.learning.learner import Watcher
from town.scenario.loading import load
from town.trials.learning import LESSONS

TEACHER = "HuggingFaceTB/SmolLM3-3B"


def main(folder: Path) -> None:
    towns = {path.stem: load(path) for path in sorted(LESSONS.glob("towns/*.yaml"))}
    with Bar() as bar:
        playing = Evaluation(ModelOptions(), folder / "runs", progress=bar.show)
        runs = playing.play(read_cases(Selection(LESSONS / "cases")), towns)
        job = Job(runs, folder / "adapter", ModelOptions(), TEACHER, watcher=Watcher(warn, bar.show))
        say(job.adapter().model_dump_json(indent=2, exclude={"order"}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
