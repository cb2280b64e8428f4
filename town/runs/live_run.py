"""Carries a run file forward, to any simulated time and then further."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self

from agents.core.clock import iso
from agents.models.interface import Model
from agents.models.judge import RUN_JUDGE, Judge, LocalJudge
from memory.calibration import PROBES, calibrate
from memory.embedder import Embedder
from memory.failure import ModelError
from town.engine.simulation import Simulation
from town.errors import Spent, Stopped, without_addresses
from town.inference.budget import Budget
from town.inference.control import RunControl
from town.inference.spending import paying_from, spent_by
from town.runfile.calibration import note_calibration, read_calibration
from town.runfile.file import RunFile
from town.runs.catching_up import caught_up


class LiveRun:
    """The town is set up at the first `advance`, and kept until `close`.

    Unless it is given a `judge`, it loads the usual one if that is needed.
    """

    def __init__(
        self, run: RunFile, model: Model, embedder: Embedder, control: RunControl, judge: Judge | None = None
    ) -> None:
        run.plugins(control.parts)  # so that a missing part is refused before anything is written
        self._run, self._control, self._own_judge = run, control, LocalJudge(RUN_JUDGE)
        self._models = model, embedder, judge or self._own_judge
        self._simulation: Simulation | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def is_idle(self, visitor: str) -> bool:
        return not self._simulation or self._simulation.is_idle(visitor)

    def advance(self, until: int, *, flush: bool = True) -> None:
        """Runs through the second `until`. Raises `Stopped` if it ends sooner, with all so far saved.

        Without `flush`, the file itself catches up with its log in the usual few seconds.
        """
        run = self._run
        with self._writing(flush=flush):
            run.upgrade()
            run.note(status="loading", cause="", until=iso(max(until, run.time("until"))))
            run.db.commit()
            try:
                if self._simulation is None:
                    self._calibrate()
                    self._simulation = caught_up(run, *self._models, self._control)
                self._simulation.run_until(until)
            except (Stopped, ModelError) as error:
                self._end_simulation()
                run.note(status="stopped", cause=without_addresses(str(error)))
                run.db.commit()
                raise (Spent if isinstance(error, Spent) else Stopped)(str(error)) from error
            run.note(status="finished" if until == run.time("until") else "stopped")
            run.db.commit()

    def close(self) -> None:
        self._own_judge.close()
        with self._writing():
            self._end_simulation()

    def _end_simulation(self) -> None:
        simulation, self._simulation = self._simulation, None
        if simulation:
            simulation.close()

    @contextmanager
    def _writing(self, *, flush: bool = True) -> Iterator[None]:
        run = self._run
        try:
            yield
        except sqlite3.OperationalError as error:
            self._simulation = None
            with suppress(sqlite3.Error):
                run.db.rollback()  # to the last commit, which is always between two seconds of the story
            raise Stopped(f"Cannot write to {run.path}: {error}. If the disk is full, make room.") from None
        finally:
            if flush:
                run.flush()  # a window may keep the run open for long after this

    def _calibrate(self) -> None:
        run, control, embedder = self._run, self._control, self._models[1]
        if read_calibration(run) is None:
            with paying_from(run, Budget(control.caps, spent_by(run), control.tally), embedder, PROBES):
                control.await_any([measuring := control.begin(calibrate, embedder)])
            note_calibration(run, measuring.result())
