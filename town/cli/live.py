"""Carries a run forward from the terminal: signals, progress, the window, and how it ends."""

import os
import shlex
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from threading import Event

from agents.core.clock import moment
from agents.models.interface import Model
from memory.embedder import Embedder
from memory.failure import Misconfigured
from town.cli.progress import ProgressLine, print_summary
from town.cli.signals import signals_set
from town.cli.terminal import warn
from town.errors import Stopped
from town.inference.control import RunControl
from town.inference.flags import flag_of
from town.inference.options import ModelOptions, warm_up
from town.runfile.file import RunFile
from town.runfile.inbox import Branch, Input
from town.runs.live_run import simulate
from town.scenario.setting import Setting

# The options that a resume cannot read from the run file.
UNRECORDED = (
    *("base_url", "embed_url", "embed_key_env", "weighty_url", "weighty_key_env"),
    *("extra", "concurrency"),
)


def sit(
    file: RunFile,
    models: ModelOptions,
    model: Model,
    embedder: Embedder,
    end: int,
    control: RunControl,
    headless: bool,
    opening: Input | None = None,
) -> Branch | None:
    """`opening` is sent as if from the window. Returns the fork that the user asked for there, if any."""
    clock, branch = file.time("clock"), None
    with suppress(sqlite3.OperationalError):  # before the window reads it; the engine reports any failure
        file.share()
    try:
        # The window needs the main thread on macOS, so the simulation gets one of its own.
        with (
            signals_set(control.stop),
            ProgressLine(file.time("start"), clock, end) as meter,
            ThreadPoolExecutor(1, "simulation") as thread,
        ):

            @cache
            def begin() -> Future[None]:
                running = thread.submit(
                    simulate, file, model, embedder, end, replace(control, progress=meter)
                )
                running.add_done_callback(
                    lambda done: control.stop.set() if _failed(done.exception()) else None
                )
                return running

            try:
                if not headless:
                    branch = _show(file.path, file.end(), control.stop, opening, begin)
                while not begin().done():  # a wait with no timeout would miss Ctrl-C on Windows
                    wait([begin()], timeout=0.5)
            finally:
                control.stop.set()
            begin().result()
    except Stopped as stop:
        with suppress(sqlite3.OperationalError):
            if file.db.execute("SELECT 1 FROM calls").fetchone():
                print_summary(file, control.caps.prices)
        words = _resume_words(file.path, models, str(stop)) + ["--headless"] * headless
        words += ["--until", str(moment(end))] if end < file.time("until") else []
        command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
        if not branch:
            raise Stopped(f"{stop}\nContinue with: {command}") from stop.__cause__
        warn(f"{file.path} is stopped for the fork. Continue it with: {command}")
        return branch
    print_summary(file, control.caps.prices)
    return branch


def load_models(
    model: Model, embedder: Embedder, setting: Setting, control: RunControl, headless: bool
) -> None:
    """Loads the local ones, with the town already in its window."""
    if headless:
        warm_up(model, embedder, warn)
        return
    from town.viewer.window import NoDisplay, show_loading

    work = control.begin(lambda _: warm_up(model, embedder, warn), None)
    with suppress(NoDisplay):
        if not show_loading(setting, "Loading the models. The first time, they are downloaded.", work):
            raise KeyboardInterrupt
    control.await_any([work])
    work.result()


def _failed(error: BaseException | None) -> bool:
    """Whether to close the window. It stays open on a run that finished, or stopped with a story to show."""
    return isinstance(error.__cause__, Misconfigured) if isinstance(error, Stopped) else error is not None


def _show(
    path: Path, time: int, stop: Event, opening: Input | None, begin: Callable[[], object]
) -> Branch | None:
    """Shows the run until the window is closed, which stops it. Returns at once if there is no display."""
    from town.viewer.viewer import Framing
    from town.viewer.window import NoDisplay, watch

    try:
        branch = watch(path, Framing(time), stop, opening, begin)
    except NoDisplay:
        warn("There is no display, so the town runs without a window.")
        return None
    stop.set()
    return branch


def _resume_words(path: Path, models: ModelOptions, cause: str) -> list[str]:
    """A spent cap is doubled, since at the recorded one the run would stop again."""
    words = ["town", "resume", os.fspath(path)]
    for name in UNRECORDED:
        if (value := getattr(models, name)) != getattr(ModelOptions, name):
            words += [flag_of(name), str(value)]
    for name, cap in asdict(models.limits()).items():
        if f"is spent ({flag_of(name)})" in cause:
            words += [flag_of(name), str(2 * cap or 1)]
    return words
