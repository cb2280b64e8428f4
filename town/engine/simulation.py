"""Runs a town a second at a time: first on the recorded answers, checking each row, and then on new ones.

Every night the town is saved and set up again from what was saved. A resume sets it up in the same way, and
so equals an unbroken run.
"""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from agents.core.clock import DAY, HOUR
from agents.core.questions import LULL
from agents.language.marks import Marks
from agents.mind import Mind
from agents.mind.mind import UNRATED
from agents.mind.similarity import Similarity
from agents.models.interface import Model
from agents.models.judge import Judge
from memory.embedder import Embedder
from town.engine.casting import empty_mind
from town.engine.checkpoint import Checkpoint
from town.engine.clock import OUTSIDE, Clock, Process
from town.engine.living_town import LivingTown
from town.engine.spectators import Spectators
from town.engine.stage import Stage
from town.errors import Diverged
from town.inference.control import RunControl
from town.inference.dispatcher import Dispatcher
from town.inference.run_caches import run_caches
from town.runfile.amendments import enrol
from town.runfile.checkpoints import (
    NIGHT,
    checkpoint_kinds,
    confirm_checkpoint,
    night_after,
    nights_between,
    read_checkpoint,
    write_checkpoint,
)
from town.runfile.file import RunFile
from town.runfile.segments import Segment, read_segments, segment_at
from town.runfile.story import Story
from town.runfile.streams import streams_before
from town.scenario.plugins import part_rows
from town.scenario.readings import Readings
from town.scenario.schema import ResidentSpec, Scenario
from town.world.gazetteer import Gazetteer
from town.world.state import World

# Kilobytes of SQLite's cache. Each resident has a page of their own in use in several indexes.
PAGES_EACH, LEAST_CACHE, MOST_CACHE = 64, 2000, 64_000
MOST_WARNINGS = 10
COMMIT_EVERY = 0.25  # real seconds, and whenever a model answers
COLLECT_EVERY = 50_000  # new objects
LATEST_EVERY, LATEST_SHARE = 10, 0.02  # real seconds at least between saves, and their share of time at most
LONGEST_DELAY = HOUR  # that a checkpoint waits for talk and thought to end, trying at each lull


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
    """The town as it stands just before the second `first`, which is the start or has a checkpoint.

    The record goes through the second `recorded`. With `any_wording`, a recorded question may be worded
    otherwise than this release words it, and `reworded` then names the first such.
    """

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
        *,
        any_wording: bool = False,
    ) -> None:
        self._run, self._written, self._between_seconds = run, first - 1, True
        setting, self._segments = run.setting(before=first), (segments := read_segments(run))
        pages = min(max(PAGES_EACH * len(setting.cast), LEAST_CACHE), MOST_CACHE)
        run.db.execute(f"PRAGMA cache_size = -{pages}")
        self._plugins, self._newcomers = run.plugins(control.parts), list[Scenario]()
        story = Story(run, setting.cast, first, recorded, any_wording)
        dispatcher = Dispatcher(run, story, model, segments, segment_at(segments, first), control)
        self._control, clock = dispatcher.control, Clock(first)
        caches = run_caches(
            run, embedder, judge, dispatcher.budget, self._control, lambda: clock.now, recorded
        )
        world = World(setting.atlas, setting.first.access, setting.scenario.sight)
        gazetteer = Gazetteer(setting.atlas, setting.first.cast, world.public)
        for name in setting.cast[len(setting.first.cast) :]:
            gazetteer.introduce(name)
        self._stage = stage = Stage(setting, clock, world, gazetteer, story, dispatcher, *caches)
        self._latest_due = time.monotonic() + LATEST_EVERY
        self._similarity = Similarity(stage.embed, stage.embed.calibration)
        self._minds = {
            each.name: empty_mind(stage, self._similarity, each, self._plugins)
            for each in setting.scenario.residents
        }
        self._spectators, self._nights = Spectators(run, self._control), {first}
        if first == setting.start:
            if control.warn and recorded < first:
                self._warn_of_misreadings(control.warn)
            self._set_up(None)
        else:
            with run.undamaged():
                self._load_memories()
                self._set_up(Checkpoint.decoded(read_checkpoint(run, first)))

    @property
    def reworded(self) -> str:
        return self._stage.story.reworded

    def is_idle(self, visitor: str) -> bool:
        """Whether nobody is about to answer them."""
        person = self._town.outside.visitors.get(visitor)
        return not person or person.awaited or not person.conversation

    def replay(self) -> None:
        """Runs through the record. Raises `Diverged` at the first thing that is not as recorded."""
        self._run_seconds(self._stage.story.recorded_until, None)
        self._stage.dispatcher.look_up()
        self._stage.story.confirm_all_told()
        for night in nights_between(self._run, min(self._nights), self._written):
            if night not in self._nights:
                raise Diverged(night, "a checkpoint is recorded, and is not taken again")

    def run_until(self, until: int) -> None:
        """Runs through the second `until`. It may be called again, unless it has raised."""
        self._spectators.look_next()
        self._run_seconds(until, self._spectators)

    @_collecting_seldom()
    def save(self) -> bytes:
        """A checkpoint for the coming second."""
        return self._town.save(complete=not self._plugins.hold_state()).encoded()

    def close(self) -> None:
        """Keeps the replies that have been paid for, and the latest state if no second is half run."""
        self._stage.dispatcher.close()
        if self._between_seconds and self._written >= self._stage.setting.start:
            self._keep_latest()
        self._run.db.commit()

    def _warn_of_misreadings(self, warn: Callable[[str], None]) -> None:
        found = Readings(self._stage.setting, Marks(self._stage.marked)).warnings
        for warning in found[:MOST_WARNINGS]:
            warn(warning)
        if found[MOST_WARNINGS:]:
            warn(f"`town check` lists {len(found) - MOST_WARNINGS:,} more warnings.")

    def _new_mind(self, resident: ResidentSpec) -> Mind:
        """They are put on the run's list of residents once this second has been written."""
        stage = self._stage
        alone = stage.setting.scenario.model_copy(update={"residents": [resident]})
        if stage.clock.now > stage.story.recorded_until:
            self._plugins.add(
                self._control.parts, part_rows(alone, self._control.parts, goods=bool(stage.setting.economy))
            )
            self._newcomers.append(alone)
        self._minds[resident.name] = mind = empty_mind(stage, self._similarity, resident, self._plugins)
        return mind

    def _load_memories(self) -> None:
        for name, stored in streams_before(self._run, self._written + 1).items():
            if mind := self._minds.get(name):  # a newspaper has memories too
                importance = [stored.importance.get(memory.id, UNRATED) for memory in stored.memories]
                mind.stream.extend(stored.memories, importance, stored.accessed)
                mind.stream.forget(stored.forgotten)
                mind.ratings = stored.ratings

    def _set_up(self, saved: Checkpoint | None) -> None:
        self._stage = stage = replace(self._stage)
        stage.clock.restart(now := self._written + 1)
        stage.world.access = self._stage.setting.access_at(now)
        for cache in (stage.embed, stage.judged, stage.marked):
            cache.age()
        self._enter(segment_at(self._segments, now))
        self._checkpoint_due = night_after(now)
        self._town = LivingTown(self._run, stage, self._minds, saved, self._plugins.functions, self._new_mind)
        stage.clock.env.process(self._enter_each([each for each in self._segments if each.time > now]))

    @_collecting_seldom()
    def _run_seconds(self, until: int, spectators: Spectators | None) -> None:
        committed = time.monotonic()
        while self._written < until:
            self._control.check()
            if self._written + 1 == self._checkpoint_due:
                self._take_checkpoint(self._checkpoint_due)
            stage, outside = self._stage, self._town.outside
            for given in self._control.outbox if spectators else ():
                outside.add(self._written + 1, given)
            horizon = spectators.allows(outside, self._written, until) if spectators else until
            upcoming = min(stage.clock.env.peek(), outside.upcoming)
            if upcoming > self._written + 1:  # nothing happens until then
                self._written = int(min(upcoming - 1, horizon, self._checkpoint_due - 1))
                stage.story.close_second(self._written)
            else:
                self._run_second(self._written + 1)
                if spectators:
                    self._control.outbox.clear()
            if time.monotonic() - committed > COMMIT_EVERY:
                if spectators and time.monotonic() > self._latest_due:
                    self._keep_latest()
                self._run.db.commit()
                committed = time.monotonic()

    def _run_second(self, second: int) -> None:
        stage, env = self._stage, self._stage.clock.env
        stage.dispatcher.settle(second)
        self._between_seconds = False
        self._town.outside.bring(second)
        while env.peek() <= second:
            env.step()
        self._control.progress(second, stage.dispatcher.budget)
        stage.story.close_second(second)
        while self._newcomers:
            enrol(
                self._run.db, self._newcomers.pop(0), self._control.parts, goods=bool(stage.setting.economy)
            )
        self._written, self._between_seconds = second, True

    def _take_checkpoint(self, second: int) -> None:
        stage = self._stage
        talking = any(person.conversation for person in stage.people.values())
        thinking = stage.dispatcher.has_pending or any(mind.thinking for mind in self._minds.values())
        patient = (second - NIGHT) % DAY < LONGEST_DELAY
        if (patient and (talking or thinking)) or self._town.in_meeting(second):
            self._checkpoint_due += LULL
            return
        stage.dispatcher.settle_all(second)
        if second <= stage.story.recorded_until:
            confirm_checkpoint(self._run, second, state := self.save())
        else:
            write_checkpoint(self._run, second, "night", state := self.save())
        self._between_seconds = False
        self._set_up(Checkpoint.decoded(state))
        self._nights.add(second)
        self._between_seconds = True

    def _keep_latest(self) -> None:
        """For a later release that cannot replay up to here. It changes nothing in the town."""
        began = time.monotonic()
        if self._written + 1 not in checkpoint_kinds(self._run):
            write_checkpoint(self._run, self._written + 1, "latest", self.save())
        self._latest_due = began + max(LATEST_EVERY, (time.monotonic() - began) / LATEST_SHARE)

    def _enter(self, segment: Segment) -> None:
        self._stage.dispatcher.segment = segment
        detail = segment.tuning.allowances
        for mind in self._minds.values():
            mind.seed, mind.book = segment.seed, replace(mind.book, detail=detail)

    def _enter_each(self, segments: list[Segment]) -> Process[None]:
        for segment in segments:
            yield self._stage.clock.after(segment.time - self._stage.clock.now, OUTSIDE)
            self._enter(segment)
