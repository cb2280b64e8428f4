"""`town.run` and `town.resume`, and the beginnings that they share with the commands."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from agents.core.clock import moment
from agents.models.interface import Model
from memory.embedder import Embedder
from town.analysis.run import Run
from town.errors import Spent, Stopped, in_python_terms
from town.inference.control import HEARTBEAT, RunControl
from town.inference.limits import Served
from town.inference.options import ModelOptions, warm_up
from town.runfile.file import RunFile
from town.runfile.segments import retune
from town.runs import creation
from town.runs.live_run import simulate
from town.scenario.arguments import Time, end_time, time_option, whole_seed
from town.scenario.loading import Source, load
from town.scenario.plugins import Objects, for_each

Progress = Callable[[datetime], object]


@in_python_terms
def run(
    scenario: Source,
    out: str | os.PathLike[str] | None = None,
    *,
    until: Time | None = None,
    span: str | timedelta | None = None,
    seed: int | None = None,
    parts: Objects | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Run:
    """Runs a bundled scenario, a file, or a dict with a file's keys, and returns what `open_run` would.

    `span` is like "6h". `options` are the command's model options, such as `model` and `max_calls`. An
    interrupt leaves a run that `resume` goes on with.
    """
    models, setting = ModelOptions.of(options), load(scenario)
    if seed is not None:
        setting.scenario.seed = whole_seed(seed)
    end = end_time(until, span, setting.start, setting.until)
    path = (
        Path(out)
        if out
        else creation.unused_path(scenario if isinstance(scenario, str | os.PathLike) else "town")
    )
    creation.refuse_existing(path)
    objects, (segment, embedder) = (
        for_each(setting.scenario, parts or {}),
        models.first_segment(setting.start, setting.scenario.seed),
    )
    control = replace(models.control(), parts=objects)
    with models.opened(segment, *embedder) as loaded:
        warm_up(*loaded)
        creation.create(path, setting, segment, *embedder, end, objects, models.limits())
        with creation.withdrawn_if_misconfigured(path), RunFile.open(path, write=True) as file:
            _sit(file, *loaded, end, control, progress)
    return Run(path, models, parts)


@in_python_terms
def resume(
    path: str | os.PathLike[str],
    *,
    until: Time | None = None,
    span: str | timedelta | None = None,
    parts: Objects | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Run:
    """Goes on to the end that the run was given, or further. Objects and addresses must be given again.

    Each recorded cap and price holds unless another is given. "none" lifts a cap, and None does not.
    """
    models = ModelOptions.of(options)
    with RunFile.open(Path(path), write=True) as file:
        objects, end = for_each(file.setting().scenario, parts or {}), resumed_end(file, until, span)
        file.plugins(objects)
        models, served = models.for_resume(file)
        if end > file.time("clock"):
            segment, embedder = models.resumed_segment(file)
            control = replace(models.control(Served.of(segment, embedder)), parts=objects)
            with models.opened(segment, *embedder) as loaded:
                warm_up(*loaded)
                retune(file, segment)
                models.limits().record(file)
                _sit(file, *loaded, end, control, progress)
        else:
            models.limits().caps(served)  # so that what could not be run on is not recorded
            models.limits().record(file)
    return Run(Path(path), models, parts)


def resumed_end(file: RunFile, until: Time | None, span: str | timedelta | None) -> int:
    """Giving the same `until` again must be harmless, for a script that resumes until the run is done."""
    clock = file.time("clock")
    if until is not None and span is None and time_option("--until", until) == clock:
        return clock
    return end_time(until, span, file.end(), file.time("until"))


def _sit(
    file: RunFile, model: Model, embedder: Embedder, end: int, control: RunControl, progress: Progress | None
) -> None:
    """The town runs on another thread, so that an interrupt never lands in the middle of a second.

    No signal handler or event loop is touched, since in a notebook both are the kernel's.
    """
    reached = [file.end()]
    control = replace(control, progress=lambda now, _: reached.__setitem__(0, now))
    hint = f"Go on with town.resume({os.fspath(file.path)!r}), giving any addresses and parts again."
    with ThreadPoolExecutor(1, "simulation") as thread:
        running = thread.submit(simulate, file, model, embedder, end, control)
        try:
            while not wait([running], HEARTBEAT).done:
                if progress:
                    progress(moment(reached[0]))
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(hint)
            raise
        finally:
            control.stop.set()
    try:
        running.result()
    except Stopped as stop:
        stop.add_note(f'{hint} Give a larger cap too, or "none".' if isinstance(stop, Spent) else hint)
        raise
    if progress:
        progress(moment(end))
