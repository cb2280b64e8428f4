"""Hands out a study's jobs until every run has ended, the budget is spent, or the user stops it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from threading import Event

from town.errors import BadInput, Stopped, without_addresses
from town.inference.budget import Caps
from town.inference.load import Load
from town.studies import cluster
from town.studies.design import Design, PlannedRun, planned_runs
from town.studies.folder import Status, held, spent_on, write_manifest
from town.studies.job import Job, JobResult
from town.studies.resuming import manifest_for, remaining
from town.studies.workers import Processes, Workers

MOST_LOSSES = 3  # workers that may die on one run before it counts as failed
SERVED_JOBS = 4  # runs at a time by default, where all their language models are on servers


@contextmanager
def sweep_of(
    design: Design, folder: Path, trust: bool, jobs: int | None, ray: str | None
) -> Iterator["Sweep"]:
    """Locks the folder and finds the workers. `ray` is a cluster's address."""
    if not trust and (own := [each.subject for each in design.measures if each.code]):
        raise BadInput(f"This study runs Python of its own ({own[0]}). If you trust it, give --trust.")
    with _workers(design, folder, jobs, ray) as workers, held(folder):
        yield Sweep(design, folder, workers)


def _workers(
    design: Design, folder: Path, jobs: int | None, ray: str | None
) -> AbstractContextManager[Workers]:
    """One local model uses every core and 3 GB, so by default there is one such run at a time."""
    if ray:
        return cluster.joined(ray, folder, jobs)
    from joblib import cpu_count  # slow to import

    served = all(spec.served for each in design.conditions for spec in each.segment.routes.specs)
    jobs = jobs or (min(SERVED_JOBS, cpu_count()) if served else 1)
    cores = max(cpu_count(only_physical_cores=True) // jobs, 1) if jobs > 1 else None
    return nullcontext(Processes(folder, jobs, cores))


class SharedBudget:
    """One budget for runs that go on side by side: each job is lent a share, and returns what is left."""

    def __init__(self, caps: Caps, spent: dict[str, Load], unrecorded: Load) -> None:
        self._caps, self._spent, self.unrecorded = caps, spent, unrecorded
        self._lent: dict[str, dict[str, float]] = {}

    @property
    def spent(self) -> Load:
        return sum(self._spent.values(), self.unrecorded)

    def spent_on(self, stem: str) -> Load:
        return self._spent[stem]

    def lend(self, stem: str, ways: int) -> Caps:
        """One of `ways` equal shares of what is free. The caps that come back count from the run's start."""
        free, own = self._left(self.spent), self._left(self._spent[stem])
        shares = {
            k: max(left - sum(each[k] for each in self._lent.values()), 0) / ways for k, left in free.items()
        }
        self._lent[stem] = shares = {k: share if k == "cost" else int(share) for k, share in shares.items()}
        caps = {k: getattr(self._caps, k) - own[k] + share for k, share in shares.items()}
        return replace(self._caps, **caps)

    def settle(self, stem: str, spent: Load, unrecorded: Load) -> None:
        """`spent` is all that the run's files hold, and `unrecorded` is what this job spent besides."""
        self._spent[stem] = spent
        self.unrecorded += unrecorded
        del self._lent[stem]

    def _left(self, spent: Load) -> dict[str, float]:
        """Of each cap that there is."""
        left = self._caps.less(spent)
        return {k: getattr(left, k) for k in ("calls", "tokens", "cost") if getattr(left, k) is not None}


class Sweep:
    def __init__(self, design: Design, folder: Path, workers: Workers) -> None:
        self._plan, self._folder, self._workers = planned_runs(design), folder, workers
        self.manifest = manifest_for(design, folder)
        self.remaining = remaining(design, self.manifest, folder)  # before this sweep
        self.budget = SharedBudget(design.caps, self.remaining.spent, self.remaining.unrecorded)
        self._entries = {entry.stem: entry for entry in self.manifest.runs}
        self._waiting = {each.stem: each for each in self._plan if self._entries[each.stem].status != "done"}
        self._running: dict[str, PlannedRun] = {}
        self._slots, self._losses = workers.slots, Counter[str]()
        self._has_it_all: str | None = None  # the run that has been lent all of the budget that is left
        self._shortfall: str | None = None

    def run(self, stop: Event, show: Callable[[], object], tell: Callable[[str, JobResult], object]) -> None:
        """The manifest is up to date throughout."""
        write_manifest(self._folder, self.manifest)
        while self._running or (self._waiting and not (stop.is_set() or self._shortfall)):
            if stop.is_set():
                self._workers.interrupt()
            else:
                self._hand_out()
            for stem, outcome in self._workers.finished().items():
                self._take_back(stem, outcome)
                write_manifest(self._folder, self.manifest)
                tell(stem, outcome)
            show()

    def raise_unless_done(self, interrupted: bool) -> None:
        if flag := re.search(r"--max-\w+", self._shortfall or ""):
            raise Stopped(f"The study's budget is spent. The same command goes on, with a larger {flag[0]}.")
        if (statuses := self.statuses)["done"] < len(self._plan):
            cause = (
                "Interrupted." if interrupted else f"{statuses['failed']} of {len(self._plan)} runs failed."
            )
            raise Stopped(f"{cause} The same command goes on with those that are not done.")

    @property
    def statuses(self) -> Counter[Status]:
        return Counter(run.status for run in self.manifest.runs)

    @property
    def spent(self) -> Load:
        """With what is known of the jobs under way."""
        more = (load - self.budget.spent_on(stem) for stem, (_, load) in self._workers.reached.items())
        return sum((each for each in more if each.calls > 0), self.budget.spent)

    @property
    def progress(self) -> float:
        """The share of all simulated time that is behind it."""
        left = sum(
            planned.condition.until + 1 - max(self._workers.reached.get(stem, (0,))[0], planned.first)
            for stem, planned in (self._waiting | self._running).items()
        )
        return 1 - left / sum(planned.condition.until + 1 - planned.first for planned in self._plan)

    @property
    def starting(self) -> int:
        """How many runs are known to be short of their first second, which can take minutes to reach."""
        return sum(time < self._running[stem].first for stem, (time, _) in self._workers.reached.items())

    @property
    def measuring(self) -> int:
        """How many runs have reached their end, and are being interviewed."""
        reached = self._workers.reached
        return sum(reached.get(stem, (0,))[0] >= each.condition.until for stem, each in self._running.items())

    def _hand_out(self) -> None:
        if self._has_it_all or len(self._running) >= self._slots:
            return
        unfinished = self._waiting.keys() | self._running.keys()
        ready = [planned for planned in self._waiting.values() if planned.source not in unfinished]
        ready = ready[: self._slots - len(self._running)]
        self._has_it_all = ready[0].stem if len(ready) == 1 and not self._running else None
        for number, planned in enumerate(ready):
            caps = self.budget.lend(planned.stem, len(ready) - number)
            self._running[planned.stem] = self._waiting.pop(planned.stem)
            kept = self._entries[planned.stem].result
            self._workers.start(Job(planned, self.manifest.measures, caps, self._workers.cores, kept))

    def _take_back(self, stem: str, outcome: JobResult) -> None:
        planned, entry, had_it_all = self._running.pop(stem), self._entries[stem], self._has_it_all == stem
        self.budget.settle(stem, spent_on(self._folder, stem), outcome.unrecorded)
        self._losses[stem] += outcome.ending == "lost"
        self._has_it_all, cause = None, without_addresses(outcome.cause)
        status: Status = "done" if outcome.ending == "done" else "stopped"
        if outcome.ending == "failed" or self._losses[stem] == MOST_LOSSES:
            status = "failed"
        if outcome.ending == "spent":  # fewer at a time get larger shares
            cause, self._slots = "The budget is spent.", max(min(self._slots, len(self._running) + 1) // 2, 1)
            self._shortfall = outcome.cause if had_it_all else None
        if status == "stopped":
            self._waiting = {stem: planned} | self._waiting
        entry.status, entry.cause = status, cause
        if outcome.result:
            entry.result, entry.made_with = outcome.result, outcome.made_with
