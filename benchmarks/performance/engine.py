"""The engine's own time, memory and file size, as the town grows and as the days go by."""

import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

from agents.core.clock import DAY
from benchmarks.performance.towns import DIMENSIONS, new_run
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runs.live_run import LiveRun
from town.viewer.recording import screenshot
from town.viewer.viewer import Framing

FEW, MANY, LONG = 100, 1000, (25, 10)  # residents, and for the last also days


@dataclass(frozen=True)
class Cost:
    days: list[float]  # seconds of processor time for each resident. The first includes setting the town up.
    calls: float  # for each resident and day
    memory: int  # bytes, the most of samples a simulated minute apart
    file: int


def measure_growth() -> None:
    few, many = _in_fresh_process(FEW, 1), _in_fresh_process(MANY, 1)
    print(f"Engine time for a resident's day at {FEW}: {few.days[0]:.3f} s, with {few.calls:.0f} calls")
    print(f"At {MANY:,}: {many.days[0] / few.days[0]:.2f} times that, with {many.calls:.0f} calls")
    print(
        f"{many.memory / 1e9:.2f} GB of memory, and {many.file / 1e9:.2f} GB of file, which the viewer opened"
    )


def measure_ageing() -> None:
    days = _in_fresh_process(*LONG).days
    print(f"Engine time on day {len(days)}: {days[-1] / days[1]:.2f} times day 2", flush=True)


def _in_fresh_process(residents: int, days: int) -> Cost:
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        path = new_run(Path(folder), residents, days)
        cost = pool.submit(_live, path, residents).result()
        screenshot(path, Framing(None), path.with_suffix(".png"))
        return cost


def _live(path: Path, residents: int) -> Cost:
    marks, model, process = [time.process_time()], ScriptedModel(batched=True), psutil.Process()
    memory = 0
    with RunFile.open(path, write=True) as run:
        start, until = run.time("start"), run.time("until")

        def progress(now: int, _: object) -> None:
            nonlocal memory
            model.requests.clear()
            if start + len(marks) * DAY <= now < until:
                marks.append(time.process_time())
            if now % 60 == 0:
                memory = max(memory, process.memory_info().rss)

        with LiveRun(
            run, model, WordEmbedder(size=DIMENSIONS), RunControl(progress=progress), ScriptedJudge()
        ) as live:
            live.advance(until)
        marks.append(time.process_time())
        (calls,) = run.db.execute("SELECT count(*) FROM calls").fetchone()
    days = [(later - earlier) / residents for earlier, later in pairwise(marks)]
    return Cost(days, calls / residents / len(days), memory, path.stat().st_size)
