"""Carries a run file forward, to any simulated time and then further."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Self

from agents.core.clock import iso, stamp
from agents.models.interface import Model
from agents.models.judge import RUN_JUDGE, Judge, LocalJudge
from memory.calibration import PROBES, calibrate
from memory.embedder import Embedder
from memory.failure import ModelError
from town.engine.simulation import Simulation
from town.errors import Diverged, Spent, Stopped, without_addresses
from town.inference.budget import Budget
from town.inference.control import RunControl
from town.inference.spending import paying_from, spent_by
from town.runfile.calibration import note_calibration, read_calibration
from town.runfile.file import RunFile
from town.runfile.segments import add_segment, read_segments, segment_at
from town.runfile.story import refuse_gaps

_log = logging.getLogger(__name__)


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

    def advance(self, until: int) -> None:
        """Runs through the second `until`. Raises `Stopped` if it ends sooner, with all so far saved."""
        run = self._run
        with self._writing():
            run.upgrade()
            run.note(status="loading", cause="", until=iso(max(until, run.time("until"))))
            run.db.commit()
            try:
                self._simulation = self._simulation or self._caught_up()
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
    def _writing(self) -> Iterator[None]:
        run = self._run
        try:
            yield
        except sqlite3.OperationalError as error:
            self._simulation = None
            with suppress(sqlite3.Error):
                run.db.rollback()  # to the last commit, which is always between two seconds of the story
            raise Stopped(f"Cannot write to {run.path}: {error}. If the disk is full, make room.") from None
        finally:
            run.flush()  # a window may keep the run open for long after this

    def _caught_up(self) -> Simulation:
        run, clock = self._run, self._run.time("clock")
        self._calibrate()
        try:
            simulation = Simulation(run, *self._models, beginnings(run)[-1], clock, self._control)
            simulation.replay()
        except Diverged as difference:
            if difference.time > clock:
                raise run.damage("it has calls past the end of the run") from None
            refuse_gaps(run)
            _log.warning(
                "The record does not repeat, as happens when another release made it. %s\n"
                "The history stays as it is, and the run goes on from the state recorded at %s.",
                difference,
                stamp(clock),
            )
            last = segment_at(read_segments(run), clock + 1)
            add_segment(run, replace(last, time=clock + 1, restart=str(difference)))
            simulation = Simulation(run, *self._models, clock + 1, clock, self._control)
        return simulation

    def _calibrate(self) -> None:
        run, control, embedder = self._run, self._control, self._models[1]
        if read_calibration(run) is None:
            with paying_from(run, Budget(control.caps, spent_by(run), control.tally), embedder, PROBES):
                control.await_any([measuring := control.begin(calibrate, embedder)])
            note_calibration(run, measuring.result())


def beginnings(run: RunFile) -> list[int]:
    """Where the story can be told from: its start, and wherever it was taken up from the record."""
    return sorted({run.time("start"), *(each.time for each in read_segments(run) if each.restart)})
