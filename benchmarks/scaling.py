"""Time and peak memory of each analysis on a run, and on a copy that is ten times as long.

python -m benchmarks.scaling RUN NAME TOPIC [JOB...]

Each is measured in a fresh process, after a first call has loaded every library and model,
since those would hide any growth. Memory is what Python and NumPy allocate.
"""

import sys
import timeit
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import town
from benchmarks.enlarging import enlarge

LONGER = 10
JOBS = ("memories", "search", "explain", "interview", "trace", "measures", "report", "export")


def work(run: town.Run, job: str, name: str, topic: str) -> None:
    with TemporaryDirectory() as folder:
        jobs: dict[str, Callable[[], object]] = {
            "memories": lambda: run.memories(name),
            "search": lambda: run.memories(name, topic),
            "explain": lambda: run.explain(name),
            "interview": lambda: run.interview(name, f"What do you know about {topic}?"),
            "trace": lambda: run.trace(topic),
            "measures": run.measures,
            "report": lambda: run.report(Path(folder, "report.html")),
            "export": lambda: run.export(folder),
        }
        jobs[job]()


def measure(path: Path, *given: str) -> tuple[float, int]:
    with town.open_run(path) as run:
        work(run, *given)
        took = min(timeit.repeat(lambda: work(run, *given), number=1, repeat=2))
        tracemalloc.start()
        work(run, *given)
        return took, tracemalloc.get_traced_memory()[1]


def main(path: Path, name: str, topic: str, *jobs: str) -> None:
    with TemporaryDirectory() as folder:
        enlarge(path, longer := Path(folder, "longer.run"), 1, LONGER, whole=True)
        for job in jobs or JOBS:
            with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
                (took, held), (took_longer, held_longer) = (
                    pool.submit(measure, each, job, name, topic).result() for each in (path, longer)
                )
            print(
                f"{job:<10}{took:6.2f} s, times {took_longer / took:4.1f}; "
                f"{held / 1e6:6.1f} MB, times {held_longer / held:4.1f}"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
