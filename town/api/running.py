"""`town.run` and `town.resume`."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from agents.core.clock import moment
from town.analysis.run import Run
from town.errors import Spent, Stopped, in_python_terms
from town.inference.control import HEARTBEAT, RunControl
from town.inference.options import ModelOptions
from town.runs.creation import unused_path
from town.runs.launcher import Launcher, RunHandle
from town.scenario.arguments import Time, end_time, whole_seed
from town.scenario.loading import Source, load
from town.scenario.plugins import Objects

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
    models = ModelOptions.of(options)
    with started(scenario, out, until, span, seed, parts, models) as handle:
        on_a_thread(handle, handle.finish, progress)
    return opened(handle.file.path, models, parts)


def started(
    scenario: Source,
    out: str | os.PathLike[str] | None,
    until: Time | None,
    span: str | timedelta | None,
    seed: int | None,
    parts: Objects | None,
    models: ModelOptions,
) -> RunHandle:
    setting = load(scenario)
    if seed is not None:
        setting.scenario.seed = whole_seed(seed)
    end = end_time(until, span, setting.start, setting.until)
    path = Path(out) if out else unused_path(scenario if isinstance(scenario, str | os.PathLike) else "town")
    return Launcher(models, RunControl(parts=parts or {})).start(path, setting, end)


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
    with Launcher(models, RunControl(parts=parts or {})).resume(Path(path), until, span) as resumed:
        if not resumed.at_end:
            on_a_thread(resumed, resumed.finish, progress)
    return opened(Path(path), models, parts)


def opened(path: Path, models: ModelOptions, parts: Objects | None) -> Run:
    """Without any cluster, which an interview would otherwise hold, and so keep from the next `resume`."""
    return Run(path, replace(models, ray=None), parts)


def on_a_thread(run: RunHandle, work: Callable[[], None], progress: Progress | None) -> None:
    """The town runs on another thread, so that an interrupt never lands in the middle of a second.

    No signal handler or event loop is touched, since in a notebook both are the kernel's.
    """
    hint = f"Go on with town.resume({os.fspath(run.file.path)!r}), giving any addresses and parts again."
    with ThreadPoolExecutor(1, "simulation") as thread:
        running = thread.submit(work)
        try:
            while not wait([running], HEARTBEAT).done:
                if progress:
                    progress(moment(run.now))
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(hint)
            raise
        finally:
            if not running.done():
                run.control.stop.set()
    try:
        running.result()
    except Stopped as stop:
        stop.add_note(f'{hint} Give a larger cap too, or "none".' if isinstance(stop, Spent) else hint)
        raise
    if progress:
        progress(moment(run.now))
