"""Runs a town a second at a time: first on the recorded answers, checking each row, and then on new ones."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager

from agents.models.interface import Model
from agents.models.judge import Judge
from memory.embedder import Embedder
from town.engine.affairs import furnish, set_going
from town.engine.casting import populate
from town.engine.clock import OUTSIDE, Clock, Process
from town.engine.outside import Outside
from town.engine.restoring import restore
from town.engine.spectators import Spectators
from town.engine.stage import Stage
from town.engine.trade import Trade
from town.inference.control import RunControl
from town.inference.dispatcher import Dispatcher
from town.inference.run_caches import run_caches
from town.runfile.file import RunFile
from town.runfile.segments import Segment, read_segments, segment_at
from town.runfile.story import Story
from town.world.gazetteer import Gazetteer
from town.world.state import World

COMMIT_EVERY = 0.25  # real seconds, and whenever a model answers
COLLECT_EVERY = 50_000  # new objects


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A town keeps most of what it makes, and Python would search it all for garbage too often."""
    usual = gc.get_threshold()
    gc.set_threshold(COLLECT_EVERY)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class Simulation:
    """The town as it stands just before the second `first`. The record goes through the second `recorded`."""

    @_collecting_seldom()
    def __init__(
        self,
        run: RunFile,
        model: Model,
        embedder: Embedder,
        judge: Judge,
        first: int,
        recorded: int,
        control: RunControl,
    ) -> None:
        setting, segments, plugins = run.setting(), read_segments(run), run.plugins(control.parts)
        story = Story(run, setting.cast, first, recorded)
        dispatcher = Dispatcher(run, story, model, segments, segment_at(segments, first), control)
        self._run, self._control, self._written = run, dispatcher.control, first - 1
        world, clock = World(setting.atlas, setting.access, setting.scenario.sight), Clock(first)
        gazetteer = Gazetteer(setting.atlas, setting.cast, world.public)
        embed, judged = run_caches(
            run, embedder, judge, dispatcher.budget, self._control, lambda: clock.now, recorded
        )
        self._stage = stage = Stage(clock, world, gazetteer, story, dispatcher, judged)
        stage.trade = Trade(stage, setting.scenario, setting.rules) if setting.rules else None
        furnish(stage, setting)
        if first == setting.start:
            populate(stage, setting, embed, plugins)
        else:
            restore(stage, setting, embed, plugins, run)
        set_going(stage, setting)
        clock.env.process(_change_segments(stage, [each for each in segments if each.time > first]))
        self._outside = Outside(stage, run, setting, first)
        self._spectators = Spectators(run, self._outside, self._control)

    def replay(self) -> None:
        """Runs through the record. Raises `Diverged` at the first thing that is not as recorded."""
        self._run_seconds(self._stage.story.recorded_until, None)
        self._stage.dispatcher.look_up()
        self._stage.story.confirm_all_told()

    def run_until(self, until: int) -> None:
        """Runs through the second `until`. It may be called again, unless it has raised."""
        self._run_seconds(until, self._spectators)

    def close(self) -> None:
        self._stage.dispatcher.close()

    @_collecting_seldom()
    def _run_seconds(self, until: int, spectators: Spectators | None) -> None:
        stage, outside, control, committed = self._stage, self._outside, self._control, time.monotonic()
        env = stage.clock.env
        while self._written < until:
            control.check()
            horizon = spectators.allows(self._written, until) if spectators else until
            upcoming = min(env.peek(), outside.upcoming)
            if upcoming > self._written + 1:  # nothing happens until then
                self._written = int(min(upcoming - 1, horizon))
            else:
                self._written = second = self._written + 1
                stage.dispatcher.settle(second)
                outside.bring(second)
                while env.peek() <= second:
                    env.step()
                control.progress(second, stage.dispatcher.budget)
            stage.story.close_second(self._written)
            if time.monotonic() - committed > COMMIT_EVERY:
                self._run.db.commit()
                committed = time.monotonic()


def _change_segments(stage: Stage, segments: list[Segment]) -> Process[None]:
    for segment in segments:
        yield stage.clock.after(segment.time - stage.clock.now, OUTSIDE)
        stage.dispatcher.segment = segment
        for body in stage.bodies.values():
            body.mind.seed = segment.seed
