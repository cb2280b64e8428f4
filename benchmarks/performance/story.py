"""Real runs: what two days of 25 residents cost, and what habits do to a story."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import town
from benchmarks.liveliness import describe
from benchmarks.performance.critical_path import calls_between, critical_path
from town.bundled import SCENARIOS
from town.runfile.file import RunFile


def measure_tokens() -> None:
    with TemporaryDirectory() as folder:
        path = town.run("valentine", Path(folder, "a.run"), span="24h").path
        began = time.perf_counter()
        town.resume(path, span="24h")
        print(f"The second day took {(time.perf_counter() - began) / 60:.0f} minutes")
        describe(path)
        with RunFile.open(path) as run:
            calls = calls_between(run, run.time("start"), run.end())
        print(f"Its critical path allows an overlap of {len(calls) / len(critical_path(calls)):.1f}")


def compare_habits() -> None:
    for habits in ("off", "on"):
        with TemporaryDirectory() as folder:
            scenario = Path(folder, "scenario.yaml")
            scenario.write_text(
                f"{(SCENARIOS / 'morning.yaml').read_text('utf-8')}habits: {habits}\n", "utf-8"
            )
            print(f"With habits {habits}")
            describe(town.run(scenario, Path(folder, "a.run"), span="48h").path)
