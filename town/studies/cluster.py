"""Does a study's jobs on a Ray cluster. No disk is shared: a run's files travel with its job."""

import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

from town.drafts import draft_of
from town.errors import BadInput, Stopped
from town.inference.cluster.connection import join, last_line
from town.inference.control import HEARTBEAT, RunControl
from town.inference.load import NOTHING, Load
from town.runfile.file import sole_writer
from town.runfile.recovery import repair
from town.studies.folder import add_unrecorded, record_path, run_path, spent_on
from town.studies.job import Job, JobResult, do_job
from town.studies.permits import Permit, PermitBroker

GRACE = 15.0  # seconds that an interrupted job has to send its files back, before it is cancelled
MOST_WAITING = 100_000  # requests at the broker, of which each job has one at a time


@dataclass
class _Running:
    stem: str
    reference: Any
    before: Load  # what its files held when it began
    counted: Load = NOTHING  # what it has been allowed to spend since


class Cluster:
    """Ray's own retries are off, so that a lost run is counted, and its share of the budget settled.

    A job's calls count as unrecorded from before they are sent until its files are back.
    """

    def __init__(self, ray: Any, folder: Path, slots: int | None) -> None:
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        self._ray, self._folder, self._remote = ray, folder, ray.remote(num_cpus=1, max_retries=0)(_work)
        self.slots = slots or max(int(ray.cluster_resources().get("CPU", 0)), 1)
        self.cores: int | None = 1
        self.reached: dict[str, tuple[int, Load]] = {}
        self._running: dict[int, _Running] = {}
        self._unsent: dict[str, JobResult] = {}
        self._numbers = count()
        self._deadline: float | None = None  # once interrupted
        self._broker = ray.remote(
            num_cpus=0,
            max_concurrency=MOST_WAITING,
            max_restarts=-1,
            max_task_retries=-1,
            scheduling_strategy=NodeAffinitySchedulingStrategy(
                ray.get_runtime_context().get_node_id(), soft=True
            ),
        )(PermitBroker).remote()
        self._requests = self._broker.take.remote(set())

    def start(self, job: Job) -> None:
        stem, number = job.planned.stem, next(self._numbers)
        try:
            files = [_packed(path) for path in _paths(job, self._folder)]
        except BadInput as error:  # as when the run is being resumed by itself, which must not end the others
            self._unsent[stem] = JobResult("failed", str(error))
            return
        reference = self._remote.remote(job, files, self._broker, number)
        self._running[number] = _Running(stem, reference, spent_on(self._folder, stem))

    def finished(self) -> dict[str, JobResult]:
        until = time.monotonic() + HEARTBEAT
        while (left := until - time.monotonic()) > 0 and self._ray.wait([self._requests], timeout=left)[0]:
            self._answer_requests()
        references = [each.reference for each in self._running.values()]
        ready = set(
            self._ray.wait(references, num_returns=len(references), timeout=0)[0] if references else ()
        )
        outcomes, self._unsent = self._unsent, {}
        overdue = self._deadline is not None and time.monotonic() > self._deadline
        for number, each in list(self._running.items()):
            if each.reference in ready:
                outcomes[each.stem] = self._fetch(self._running.pop(number))
            elif overdue:
                self._ray.cancel(self._running.pop(number).reference, force=True)
                outcomes[each.stem] = JobResult("interrupted", "Interrupted.", unrecorded=each.counted)
        return outcomes

    def interrupt(self) -> None:
        self._deadline = self._deadline or time.monotonic() + GRACE

    def close(self) -> None:
        self._ray.kill(self._broker)

    def _answer_requests(self) -> None:
        try:
            totals: dict[int, Load] = self._ray.get(self._requests)
        except self._ray.exceptions.RayError as error:
            raise Stopped(f"The cluster failed: {last_line(error)}\nThe same command goes on.") from None
        allowed = set() if self._deadline else totals.keys() & self._running.keys()
        add_unrecorded(self._folder, sum((totals[n] - self._running[n].counted for n in allowed), NOTHING))
        for number in allowed:
            self._running[number].counted = totals[number]
        self._requests = self._broker.take.remote(allowed)

    def _fetch(self, job: _Running) -> JobResult:
        try:
            outcome, files, total = self._ray.get(job.reference)
        except self._ray.exceptions.RayError as error:
            return JobResult("lost", f"Its worker was lost: {last_line(error)}", unrecorded=job.counted)
        _unpack([run_path(self._folder, job.stem), record_path(self._folder, job.stem)], files)
        # Calls that were in flight when it stopped are in neither file.
        unrecorded = total.beyond(spent_on(self._folder, job.stem) - job.before)
        add_unrecorded(self._folder, unrecorded - job.counted)
        assert isinstance(outcome, JobResult)
        return replace(outcome, unrecorded=unrecorded)


@contextmanager
def joined(address: str, folder: Path, slots: int | None) -> Iterator[Cluster]:
    ray = join(address)
    with redirect_stdout(sys.stderr):  # Ray prints news of a lost node, which would spoil --json
        try:
            with closing(Cluster(ray, folder, slots)) as cluster:
                yield cluster
        finally:
            ray.shutdown()


def _work(job: Job, files: list[bytes], broker: Any, number: int) -> tuple[JobResult, list[bytes], Load]:
    """Returns the job's result, the run's two files, and all that the job spent."""
    import ray

    def ask(total: Load) -> bool:
        try:
            return bool(ray.get(broker.ask.remote(number, total)))
        except ray.exceptions.RayError:  # the command is gone, and nobody would count the calls
            return False

    permit = Permit(ask, stop := Event())
    Thread(target=permit.keep_checking, daemon=True).start()
    with TemporaryDirectory() as folder:
        paths = _paths(job, Path(folder))
        try:
            _unpack(paths[: len(files)], files)
            outcome = do_job(job, Path(folder), RunControl(stop=stop, tally=permit.tally))
        finally:
            stop.set()
        return outcome, [_packed(path) for path in paths[:2]], permit.total


def _paths(job: Job, folder: Path) -> list[Path]:
    """The run's two files, and its source's while it has yet to be forked."""
    own = [run_path(folder, job.planned.stem), record_path(folder, job.planned.stem)]
    return own if own[0].exists() or not job.planned.source else [*own, run_path(folder, job.planned.source)]


def _packed(path: Path) -> bytes:
    """With what a kill left in its own log, and nothing of another's. It is empty if there is no file."""
    if not (path.exists() and path.stat().st_size):
        return b""
    with sole_writer(path):
        repair(path)
        with closing(sqlite3.connect(path)) as db:
            return db.serialize()


def _unpack(paths: list[Path], files: list[bytes]) -> None:
    for path, content in zip(paths, files, strict=True):
        if content:
            path.parent.mkdir(exist_ok=True)
            with draft_of(path) as draft:
                draft.write_bytes(content)
