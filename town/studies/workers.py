"""Where a study's jobs are done, and the default: a process for each, on this machine."""

import signal
import time
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread
from typing import Protocol

from town.inference.budget import Budget
from town.inference.control import HEARTBEAT, RunControl
from town.inference.load import NOTHING, Load
from town.studies.job import Job, JobResult, do_job

REPORT_EVERY = 1.0  # real seconds


class Workers(Protocol):
    slots: int  # jobs at a time
    cores: int | None  # for each
    reached: dict[str, tuple[int, Load]]  # the time and spending of runs under way, where they are known

    def start(self, job: Job) -> None: ...

    def finished(self) -> dict[str, JobResult]:
        """Waits a moment for jobs to end. The files of those that have are in the study's folder."""

    def interrupt(self) -> None:
        """Asks every job to stop soon."""


class Processes:
    def __init__(self, folder: Path, slots: int, cores: int | None) -> None:
        self.slots, self.cores, self._folder = slots, cores, folder
        self.reached: dict[str, tuple[int, Load]] = {}
        self._running: dict[Connection, tuple[str, BaseProcess]] = {}

    def start(self, job: Job) -> None:
        context = get_context("spawn")
        ours, theirs = context.Pipe()
        (process := context.Process(target=_work, args=(job, self._folder, theirs))).start()
        theirs.close()
        self._running[ours] = job.planned.stem, process
        self.reached[job.planned.stem] = 0, NOTHING

    def finished(self) -> dict[str, JobResult]:
        ready, outcomes = wait(list(self._running), HEARTBEAT), {}
        for pipe, (stem, process) in [each for each in self._running.items() if each[0] in ready]:
            try:
                message = pipe.recv()
            except (EOFError, OSError):
                message = JobResult("lost", "Its process died. Is memory short?")
            if isinstance(message, JobResult):
                outcomes[stem] = message
                process.join()
                pipe.close()
                del self._running[pipe]
                self.reached.pop(stem, None)
            else:
                self.reached[stem] = message
        return outcomes

    def interrupt(self) -> None:
        for pipe in self._running:
            with suppress(OSError):
                pipe.send("stop")


def _work(job: Job, folder: Path, pipe: Connection) -> None:
    """It stops on any word from the pipe, or on its closing, so it does not outlive a killed study."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reported = [0.0]

    def report(now: int, budget: Budget) -> None:
        if time.monotonic() > reported[0] + REPORT_EVERY:
            reported[0] = time.monotonic()
            with suppress(OSError):
                pipe.send((now, budget.spent))

    def listen() -> None:
        with suppress(EOFError, OSError):
            pipe.recv()
        control.stop.set()

    control = RunControl(progress=report)
    Thread(target=listen, daemon=True).start()
    outcome = do_job(job, folder, control)
    with suppress(OSError):
        pipe.send(outcome)
