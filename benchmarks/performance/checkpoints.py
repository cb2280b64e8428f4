"""What checkpoints save on a resume, and what they cost in the engine's time and in the file."""

import gc
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

from agents.core.clock import DAY, MINUTE
from benchmarks.performance.towns import DIMENSIONS, new_run
from town.engine.simulation import Simulation
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runs.live_run import LiveRun

TOWNS = ((25, 8), (1000, 1))  # residents and days
PAIRS = 9


def measure_resuming() -> None:
    residents, days = TOWNS[0]
    with TemporaryDirectory() as folder:
        _go_on(late := new_run(Path(folder), residents, days), DAY)
        early = shutil.copyfile(late, late.with_name("early.run"))
        _go_on(late, (days - 1) * DAY)
        print(f"Going on for a minute after {days} days, against after one")
        compare_resuming(early, late)


def compare_resuming(early: Path, late: Path) -> None:
    """The two are timed in turn, so that a busy machine slows both alike."""
    for label, timed in (("In a new process", _in_new_process), ("With Python warm", _in_this_process)):
        pairs = [
            [timed(shutil.copyfile(each, each.with_name("copy.run"))) for each in (early, late)]
            for _ in range(PAIRS)
        ]
        ratio, (before, after) = median(b / a for a, b in pairs), map(median, zip(*pairs, strict=True))
        print(f"{label}: {ratio:.2f} times as long ({after:.2f} s against {before:.2f} s)", flush=True)


def _in_new_process(path: Path) -> float:
    """As a user resumes, but with no models to load."""
    return float(subprocess.check_output([sys.executable, "-m", __name__, str(path)]))


def _in_this_process(path: Path) -> float:
    """From opening the file to closing it, with no start of Python to hide growth."""
    gc.collect()  # the town before this one
    return _go_on(path, MINUTE)


def measure_cost() -> None:
    for residents, days in TOWNS:
        spent: list[float] = []
        with (
            TemporaryDirectory() as folder,
            patch.object(Simulation, "_take_checkpoint", _timed(Simulation._take_checkpoint, spent)),
            patch.object(Simulation, "_keep_latest", _timed(Simulation._keep_latest, spent)),
        ):
            took = _go_on(path := new_run(Path(folder), residents, days), days * DAY)
            with RunFile.open(path) as run:
                (size,) = run.db.execute("SELECT total(length(state)) FROM checkpoints").fetchone()
            slower, larger = sum(spent) / (took - sum(spent)), size / (path.stat().st_size - size)
        print(
            f"{residents:,} residents, {days} days: {slower:.1%} more time, {larger:.1%} more file",
            flush=True,
        )


def _go_on(path: Path, span: int) -> float:
    """Returns the processor time that it took."""
    began, model = time.process_time(), ScriptedModel(batched=True)
    control = RunControl(progress=lambda *_: model.requests.clear())
    with (
        RunFile.open(path, write=True) as run,
        LiveRun(run, model, WordEmbedder(size=DIMENSIONS), control, ScriptedJudge()) as live,
    ):
        live.advance(run.end() + span)
    return time.process_time() - began


def _timed(method: Callable[..., None], spent: list[float]) -> Callable[..., None]:
    def timed(*arguments: Any) -> None:
        began = time.process_time()
        method(*arguments)
        spent.append(time.process_time() - began)

    return timed


if __name__ == "__main__":
    _go_on(Path(sys.argv[1]), MINUTE)
    print(time.process_time())
