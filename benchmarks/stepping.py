"""The processor time of stepping a town, over that of running it straight through.

python -m benchmarks.stepping [SCENARIO] [--for 12h] [--step 10m]

All models are scripted, so this is the engine's time alone. Each is run three times, and its least counts.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import benchmarks.performance  # noqa: F401  (puts the scripted model on the path)

# isort: split
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

import town
from town.inference.options import ModelOptions

TURNS = 3


def seconds_for(work: Callable[[Path], object]) -> float:
    with TemporaryDirectory() as folder:
        began = time.process_time()
        work(Path(folder, "town.run"))
        return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description="Times stepping against running straight through.")
    parser.add_argument("scenario", nargs="?", default="valentine")
    parser.add_argument("--for", dest="span", default="12h")
    parser.add_argument("--step", default="10m")
    options = parser.parse_args()

    def straight(path: Path) -> None:
        town.run(options.scenario, path, span=options.span)

    def stepped(path: Path) -> None:
        with town.Simulation(options.scenario, path, span=options.span) as sim:
            while not sim.done:
                sim.step(options.step)

    with (
        patch.object(ModelOptions, "language_model", lambda *_: ScriptedModel(batched=True)),
        patch.object(ModelOptions, "embedder", lambda _, name, *__: WordEmbedder(name)),
        patch("town.runs.live_run.LocalJudge", lambda _: ScriptedJudge()),
    ):
        whole, in_steps = zip(
            *((seconds_for(straight), seconds_for(stepped)) for _ in range(TURNS)), strict=True
        )
    print(f"Steps of {options.step} take {min(in_steps) / min(whole):.2f} of the time of a straight run.")


if __name__ == "__main__":
    main()
