"""Hands out a study's turns until every run has ended, the budget is spent, or the user stops it."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event

from town.errors import without_addresses
from town.inference.load import Load
from town.studies.accounting import spent_on
from town.studies.job import Job, JobResult
from town.studies.manifest import Manifest, Status, write_manifest
from town.studies.plan import PlannedRun
from town.studies.shared_budget import SharedBudget
from town.studies.workers import Workers

LIVES = 3  # workers that one run may lose


class Sweep:
    def __init__(
        self,
        tasks: Sequence[PlannedRun],
        manifest: Manifest,
        folder: Path,
        workers: Workers,
        shared_budget: SharedBudget,
    ) -> None:
        self.manifest, self._tasks, self._folder, self._workers = manifest, tasks, folder, workers
        self._entries = {entry.stem: entry for entry in manifest.runs}
        self._shared_budget = shared_budget
        self._waiting = {task.stem: task for task in tasks if self._entries[task.stem].status != "done"}
        self._running: dict[str, PlannedRun] = {}
        self._slots, self._losses = workers.slots, Counter[str]()
        self._has_it_all: str | None = None  # the run that has been lent all of the budget that is left
        self.shortfall: str | None = None

    def run(self, stop: Event, show: Callable[[], object], tell: Callable[[str, JobResult], object]) -> None:
        """The manifest is up to date throughout."""
        write_manifest(self._folder, self.manifest)
        while self._running or (self._waiting and not (stop.is_set() or self.shortfall)):
            if stop.is_set():
                self._workers.interrupt()
            else:
                self._hand_out()
            for stem, outcome in self._workers.finished().items():
                self._take_back(stem, outcome)
                write_manifest(self._folder, self.manifest)
                tell(stem, outcome)
            show()

    @property
    def spent(self) -> Load:
        """With what is known of the turns under way."""
        reached, shared_budget = self._workers.reached, self._shared_budget
        more = (load - shared_budget.spent_on(stem) for stem, (_, load) in reached.items())
        return sum((each for each in more if each.calls > 0), shared_budget.spent)

    @property
    def progress(self) -> float:
        """The share of all simulated time that is behind it."""
        left = sum(
            task.condition.until + 1 - max(self._workers.reached.get(stem, (0,))[0], task.first)
            for stem, task in (self._waiting | self._running).items()
        )
        return 1 - left / sum(task.condition.until + 1 - task.first for task in self._tasks)

    @property
    def measuring(self) -> int:
        """How many runs have reached their end, and are being interviewed."""
        reached = self._workers.reached
        return sum(reached.get(stem, (0,))[0] >= task.condition.until for stem, task in self._running.items())

    def _hand_out(self) -> None:
        if self._has_it_all or len(self._running) >= self._slots:
            return
        unfinished = self._waiting.keys() | self._running.keys()
        ready = [task for task in self._waiting.values() if task.source not in unfinished]
        ready = ready[: self._slots - len(self._running)]
        self._has_it_all = ready[0].stem if len(ready) == 1 and not self._running else None
        for number, task in enumerate(ready):
            caps = self._shared_budget.lend(task.stem, len(ready) - number)
            self._running[task.stem] = self._waiting.pop(task.stem)
            kept = self._entries[task.stem].result
            self._workers.start(Job(task, self.manifest.measures, caps, self._workers.cores, kept))

    def _take_back(self, stem: str, outcome: JobResult) -> None:
        task, entry, had_it_all = self._running.pop(stem), self._entries[stem], self._has_it_all == stem
        self._shared_budget.settle(stem, spent_on(self._folder, stem), outcome.unrecorded)
        self._losses[stem] += outcome.ending == "lost"
        self._has_it_all, cause = None, without_addresses(outcome.cause)
        status: Status = "done" if outcome.ending == "done" else "stopped"
        if outcome.ending == "failed" or self._losses[stem] == LIVES:
            status = "failed"
        if outcome.ending == "spent":  # fewer at a time get larger shares
            cause, self._slots = "The budget is spent.", max(min(self._slots, len(self._running) + 1) // 2, 1)
            self.shortfall = outcome.cause if had_it_all else None
        if status == "stopped":
            self._waiting = {stem: task} | self._waiting
        entry.status, entry.cause = status, cause
        if outcome.result:
            entry.result, entry.made_with = outcome.result, outcome.made_with
