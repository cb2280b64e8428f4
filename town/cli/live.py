"""Shows a run while it goes on: its progress, its window, and how it ended."""

import os
import shlex
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from threading import Event

from agents.core.clock import moment, stamp
from agents.models.interface import Model
from memory.embedder import Embedder
from memory.failure import Misconfigured
from town.cli.output.progress import ProgressLine, print_summary
from town.cli.terminal import say, signals_set, warn
from town.errors import Stopped
from town.inference.control import RunControl
from town.inference.flags import flag_of
from town.inference.options import ModelOptions, warm_up
from town.runfile.inbox import Branch, Input
from town.runs.forks import fork_from_viewer
from town.runs.launcher import Launcher, RunHandle
from town.scenario.setting import Setting

# The options that a resume cannot read from the run file.
UNRECORDED = (
    *("base_url", "embed_url", "embed_key_env", "weighty_url", "weighty_key_env"),
    *("server", "server_key_env", "extra", "ray", "concurrency", "rule_limit"),
)


def launcher(models: ModelOptions, headless: bool) -> Launcher:
    """Unless it is headless, it shows the town in its window while the local models load."""
    control = RunControl()

    def load(model: Model, embedder: Embedder, setting: Setting) -> None:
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

    return Launcher(models, control, load)


def show_run(run: RunHandle, models: ModelOptions, headless: bool, opening: Input | None = None) -> None:
    """Takes a run to its end, and closes it. `opening` is sent to it as if from the window."""
    path = run.file.path
    with run:
        if run.at_end:
            say(f"{path} has reached its end, {stamp(run.now)}. Give --for or --until to go further.")
            return
        if notice := run.limits.notice(models.limits()):
            warn(notice)
        branch, running = _advance(run, headless, opening)
        try:
            running.result()
        except Stopped as stop:
            with suppress(sqlite3.OperationalError):
                if run.file.db.execute("SELECT 1 FROM calls").fetchone():
                    print_summary(run.file, run.control.caps.prices)
            command = _resume_command(run, models, headless, str(stop))
            if not branch:
                raise Stopped(f"{stop}\nContinue with: {command}") from stop.__cause__
            warn(f"{path} is stopped for the fork. Continue it with: {command}")
        else:
            print_summary(run.file, run.control.caps.prices)
    show_fork(models, path, branch)


def show_fork(models: ModelOptions, path: Path, branch: Branch | None) -> None:
    """Makes and shows the fork that the user asked for in a run's window, if they did."""
    if branch:
        show_run(fork_from_viewer(launcher(models, False), path, branch), models, False, branch.opening)


def _advance(run: RunHandle, headless: bool, opening: Input | None) -> tuple[Branch | None, Future[None]]:
    """Returns any fork that the user asked for in the window, and how the run ended."""
    file, stop = run.file, run.control.stop
    with suppress(sqlite3.OperationalError):  # before the window reads it; the engine reports any failure
        file.share()
    # The window needs the main thread on macOS, so the simulation gets one of its own.
    with (
        signals_set(stop),
        ProgressLine(file.time("start"), file.time("clock"), run.end) as run.progress,
        ThreadPoolExecutor(1, "simulation") as thread,
    ):

        @cache
        def begin() -> Future[None]:
            running = thread.submit(run.finish)
            running.add_done_callback(lambda done: stop.set() if _failed(done.exception()) else None)
            return running

        try:
            branch = None if headless else _show(file.path, run.now, stop, opening, begin)
            while not begin().done():  # a wait with no timeout would miss Ctrl-C on Windows
                wait([begin()], timeout=0.5)
        finally:
            stop.set()
    return branch, begin()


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


def _resume_command(run: RunHandle, models: ModelOptions, headless: bool, cause: str) -> str:
    """A spent cap is doubled, since at the recorded one the run would stop again."""
    words = ["town", "resume", os.fspath(run.file.path)]
    for name in UNRECORDED:
        if (value := getattr(models, name)) != getattr(ModelOptions, name):
            for each in value if isinstance(value, list) else [value]:
                words += [flag_of(name), str(each)]
    for name, cap in asdict(run.limits).items():
        if f"is spent ({flag_of(name)})" in cause:
            words += [flag_of(name), str(2 * cap or 1)]
    words += ["--headless"] * headless
    words += ["--until", str(moment(run.end))] if run.end < run.file.time("until") else []
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
