"""Carries a run forward from the terminal: signals, progress, the window, and how it ends."""

import os
import shlex
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

from agents.clock import moment
from agents.models.interface import Model
from memory.embedder import Embedder
from memory.failure import Misconfigured
from town.cli.models import ModelOptions
from town.cli.progress import Meter, print_summary
from town.cli.terminal import warn
from town.engine.simulation import simulate
from town.engine.sitting import Sitting
from town.errors import Stopped
from town.runfile.file import RunFile

# The options that a resume cannot read from the run file.
UNRECORDED = (
    *("base_url", "embed_url", "extra", "concurrency"),
    *("max_calls", "max_tokens", "max_cost", "price_in", "price_out"),
)


def sit(
    file: RunFile,
    models: ModelOptions,
    model: Model,
    embedder: Embedder,
    end: int,
    sitting: Sitting,
    headless: bool,
) -> None:
    clock = file.time("clock")
    with suppress(sqlite3.OperationalError):  # before the window reads it; the engine reports any failure
        file.share()
    try:
        # The window needs the main thread on macOS, so the simulation gets one of its own.
        with (
            _signals_set(sitting.stop),
            Meter(file.time("start"), clock, end) as meter,
            ThreadPoolExecutor(1, "simulation") as thread,
        ):
            running = thread.submit(simulate, file, model, embedder, end, replace(sitting, progress=meter))
            running.add_done_callback(lambda done: sitting.stop.set() if _failed(done.exception()) else None)
            try:
                if not headless and _show(file.path, clock, sitting.stop):
                    sitting.stop.set()
                while not running.done():  # a wait with no timeout would miss Ctrl-C on Windows
                    wait([running], timeout=0.5)
            finally:
                sitting.stop.set()
            running.result()
    except Stopped as stop:
        with suppress(sqlite3.OperationalError):
            if file.db.execute("SELECT 1 FROM calls").fetchone():
                print_summary(file, sitting.caps.prices)
        words = _resume_words(file.path, models, str(stop)) + ["--headless"] * headless
        words += ["--until", str(moment(end))] if end < file.time("until") else []
        command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
        raise Stopped(f"{stop}\nContinue with: {command}") from stop.__cause__
    print_summary(file, sitting.caps.prices)


def _failed(error: BaseException | None) -> bool:
    """Whether to close the window. It stays open on a run that finished, or stopped with a story to show."""
    return isinstance(error.__cause__, Misconfigured) if isinstance(error, Stopped) else error is not None


@contextmanager
def _signals_set(stop: Event) -> Iterator[None]:
    """Ctrl-C only asks: the engine stops at a point where the run file is whole."""
    numbers = (signal.SIGINT, signal.SIGTERM)

    def ask(number: int, _: object) -> None:
        stop.set()
        signal.signal(number, signal.SIG_DFL)  # a second one kills, which a run survives too

    before = {number: signal.signal(number, ask) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _show(path: Path, clock: int, stop: Event) -> bool:
    """Shows the run until the window is closed. Returns False at once if there is no display."""
    from town.viewer.window import NoDisplay, watch

    try:
        watch(path, clock, stop)
    except NoDisplay:
        warn("There is no display, so the town runs without a window.")
        return False
    return True


def _resume_words(path: Path, models: ModelOptions, cause: str) -> list[str]:
    """A spent cap is doubled: left as it is the run would stop again, and left out it would have no limit."""
    words = ["town", "resume", os.fspath(path)]
    for name in UNRECORDED:
        flag, value = f"--{name.replace('_', '-')}", getattr(models, name)
        if value != getattr(ModelOptions, name):
            words += [flag, str((2 * value or 1) if f"is spent ({flag})" in cause else value)]
    return words
