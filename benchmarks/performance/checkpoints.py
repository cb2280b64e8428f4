"""What checkpoints save on a resume, and what they cost in the engine's time and in the file."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path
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
REPEATS = 5


def measure_resuming() -> None:
    """From opening the file to closing it, with no start of Python or loading of models to hide growth."""
    residents, days = TOWNS[0]
    with TemporaryDirectory() as folder:
        path, took = new_run(Path(folder), residents, days), []
        for span in (DAY, (days - 1) * DAY):
            _go_on(path, span)
            copies = (shutil.copyfile(path, path.with_name("copy.run")) for _ in range(REPEATS))
            took.append(min(_go_on(copy, MINUTE) for copy in copies))
    print(f"Going on for a minute after {days} days: {took[1] / took[0]:.2f} times as long as after one")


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
