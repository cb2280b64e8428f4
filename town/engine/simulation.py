"""Runs a run file forward.

Starting, resuming, forking and verifying are one mechanism: set the town up as it stood at some second, and
run it on the recorded answers for as long as there are any, checking each row against the record.
"""

import gc
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import replace

from agents.core.clock import iso, stamp
from agents.models.interface import Model
from agents.models.judge import RUN_JUDGE, Judge, LocalJudge
from memory.calibration import PROBES, calibrate
from memory.embedder import Embedder
from memory.failure import ModelError
from town.engine.affairs import furnish, set_going
from town.engine.casting import populate
from town.engine.clock import OUTSIDE, Clock, Process
from town.engine.outside import Outside
from town.engine.restoring import restore
from town.engine.spectators import Spectators
from town.engine.stage import Stage
from town.engine.trade import Trade
from town.errors import Diverged, Spent, Stopped, without_addresses
from town.inference.budget import Budget
from town.inference.control import RunControl
from town.inference.dispatcher import Dispatcher
from town.inference.embeddings import Embeddings
from town.inference.judgements import Judgements
from town.inference.spending import paying_from, spent_by
from town.runfile.calibration import note_calibration, read_calibration
from town.runfile.file import RunFile
from town.runfile.segments import Segment, add_segment, read_segments, segment_at
from town.runfile.story import Story, refuse_gaps
from town.world.gazetteer import Gazetteer
from town.world.state import World

COMMIT_EVERY = 0.25  # real seconds, and whenever a model answers
COLLECT_EVERY = 50_000  # new objects

_log = logging.getLogger(__name__)


def simulate(
    run: RunFile,
    model: Model,
    embedder: Embedder,
    until: int,
    control: RunControl,
    judge: Judge | None = None,
) -> None:
    """Runs through the second `until`. Raises `Stopped` if it ends sooner, with everything so far saved.

    Unless it is given a `judge`, it loads the usual one if that is needed.
    """
    run.plugins(control.parts)  # so that a missing part is refused before anything is written
    try:
        run.upgrade()
        run.note(status="loading", cause="", until=iso(max(until, run.time("until"))))
        run.db.commit()
        try:
            _calibrate(run, embedder, control)
            with nullcontext(judge) if judge else closing(LocalJudge(RUN_JUDGE)) as ready:
                _go_on(run, model, embedder, ready, until, control)
        except (Stopped, ModelError) as error:
            run.note(status="stopped", cause=without_addresses(str(error)))
            run.db.commit()
            raise (Spent if isinstance(error, Spent) else Stopped)(str(error)) from error
        run.note(status="finished" if until == run.time("until") else "stopped", clock=iso(until))
        run.db.commit()
    except sqlite3.OperationalError as error:
        with suppress(sqlite3.Error):
            run.db.rollback()  # to the last commit, which is always between two seconds of the story
        raise Stopped(f"Cannot write to {run.path}: {error}. If the disk is full, make room.") from None
    finally:
        run.flush()  # a window may keep the run open for long after this


def beginnings(run: RunFile) -> list[int]:
    """Where the story can be told from: its start, and wherever it was taken up from the record."""
    return sorted({run.time("start"), *(segment.time for segment in read_segments(run) if segment.restart)})


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A town keeps most of what it makes, and Python would search it all for garbage too often."""
    usual = gc.get_threshold()
    gc.set_threshold(COLLECT_EVERY)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def play(
    run: RunFile,
    model: Model,
    embedder: Embedder,
    judge: Judge,
    first: int,
    recorded: int,
    until: int,
    control: RunControl,
) -> None:
    """Runs the seconds `first` to `until`. Raises `Diverged` if one up to `recorded` is not as recorded."""
    setting, segments = run.setting(), read_segments(run)
    plugins = run.plugins(control.parts)
    scenario, story = setting.scenario, Story(run, setting.cast, first, recorded)
    dispatcher = Dispatcher(run, story, model, segments, segment_at(segments, first), control)
    control = dispatcher.control
    world = World(setting.atlas, setting.access, scenario.sight)
    clock, gazetteer = Clock(first), Gazetteer(setting.atlas, setting.cast, world.public)
    stage = Stage(
        clock, world, gazetteer, story, dispatcher, Judgements(run, judge, clock, recorded, control)
    )
    stage.trade = Trade(stage, scenario, setting.rules) if setting.rules else None
    furnish(stage, setting)
    embed = Embeddings(run, embedder, stage, control)
    if first == setting.start:
        populate(stage, setting, embed, plugins)
    else:
        restore(stage, setting, embed, plugins, run)
    set_going(stage, setting)
    stage.clock.env.process(
        _change_segments(stage, [segment for segment in segments if segment.time > first])
    )
    outside = Outside(stage, run, setting, first)
    try:
        _run_seconds(run, stage, outside, None, range(first, recorded + 1), control)
        dispatcher.look_up()
        story.confirm_all_told()
        audience = Spectators(run, outside, control)
        _run_seconds(run, stage, outside, audience, range(recorded + 1, until + 1), control)
    except (Stopped, ModelError):
        dispatcher.close()
        raise
    dispatcher.close()


def _calibrate(run: RunFile, embedder: Embedder, control: RunControl) -> None:
    if read_calibration(run) is None:
        with paying_from(run, Budget(control.caps, spent_by(run), control.tally), embedder, PROBES):
            control.await_any([measuring := control.begin(calibrate, embedder)])
        note_calibration(run, measuring.result())


def _go_on(
    run: RunFile, model: Model, embedder: Embedder, judge: Judge, until: int, control: RunControl
) -> None:
    clock = run.time("clock")
    try:
        play(run, model, embedder, judge, beginnings(run)[-1], clock, until, control)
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
        add_segment(
            run, replace(segment_at(read_segments(run), clock + 1), time=clock + 1, restart=str(difference))
        )
        play(run, model, embedder, judge, clock + 1, clock, until, control)


def _run_seconds(
    run: RunFile,
    stage: Stage,
    outside: Outside,
    audience: Spectators | None,
    span: range,
    control: RunControl,
) -> None:
    env, committed = stage.clock.env, time.monotonic()
    written, until = span.start - 1, span.stop - 1
    while written < until:
        control.check()
        horizon = audience.allows(written, until) if audience else until
        upcoming = min(env.peek(), outside.upcoming)
        if upcoming > written + 1:  # nothing happens until then
            written = int(min(upcoming - 1, horizon))
        else:
            written += 1
            stage.dispatcher.settle(written)
            outside.bring(written)
            while env.peek() <= written:
                env.step()
            control.progress(written, stage.dispatcher.budget)
        stage.story.close_second(written)
        if time.monotonic() - committed > COMMIT_EVERY:
            run.db.commit()
            committed = time.monotonic()


def _change_segments(stage: Stage, segments: list[Segment]) -> Process[None]:
    for segment in segments:
        yield stage.clock.after(segment.time - stage.clock.now, OUTSIDE)
        stage.dispatcher.segment = segment
        for body in stage.bodies.values():
            body.mind.seed = segment.seed
