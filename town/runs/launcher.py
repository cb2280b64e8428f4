"""Starts, resumes, forks and verifies runs, for the command line, Python, studies and trials alike.

with Launcher(options).start(path, setting, end) as run:
    run.advance(noon)
    run.finish()
"""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

from agents.models.interface import Model
from agents.models.judge import Judge
from memory.embedder import Embedder
from town.inference.absent import Absent
from town.inference.budget import Budget, Caps
from town.inference.control import RunControl
from town.inference.languages import language_warnings
from town.inference.limits import Limits, Served
from town.inference.options import ModelOptions, warm_up
from town.inference.prompt_budget import with_prompt_budget
from town.runfile.checkpoints import checkpoint_kinds
from town.runfile.editions import EDITION, edition_at
from town.runfile.file import RunFile
from town.runfile.segments import Segment, read_segments, retune, segment_at, segments_to_follow
from town.runs import creation, verifying
from town.runs.live_run import LiveRun
from town.scenario.arguments import Time, end_time, time_option
from town.scenario.plugins import Objects, for_each
from town.scenario.setting import Setting

Loaded = tuple[Model, Embedder]

_log = logging.getLogger(__name__)
_UNLOADED = Absent("none", "The run was opened at its end. Resume it with a later end to go further.")


class RunHandle:
    """A run that is open for writing, with its models. Leaving its `with` block releases them."""

    def __init__(
        self,
        held: ExitStack,
        file: RunFile,
        models: Loaded,
        end: int,
        limits: Limits,
        control: RunControl,
        judge: Judge | None,
    ) -> None:
        self.file, self.end = file, end
        self.limits = limits  # those in force, whether they were given or recorded
        self.now = file.end()  # any thread may read this while the run advances
        self.progress = control.progress  # which a caller may replace
        self.control = replace(control, progress=self._report)
        self._models, self._judge, self._held = models, judge, held.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: Any) -> None:
        self._held.__exit__(*failure)

    @property
    def at_end(self) -> bool:
        return _has_ended(self.file, self.end)

    def advance(self, until: int, *, flush: bool = True) -> None:
        """Runs through the second `until`. Raises `Stopped` if it ends sooner, with all so far saved.

        The town stays in memory, so the next call loads and replays nothing.
        """
        self._live.advance(until, flush=flush)
        self.now = max(self.now, until)

    def is_idle(self, visitor: str) -> bool:
        """Whether nobody is about to answer them."""
        return self._live.is_idle(visitor)

    def finish(self) -> None:
        """Advances to the end, and saves the replies that are still on their way."""
        with self._live:
            self.advance(self.end)

    @cached_property
    def _live(self) -> LiveRun:
        return self._held.enter_context(LiveRun(self.file, *self._models, self.control, self._judge))

    def _report(self, now: int, budget: Budget) -> None:
        self.now = now
        self.progress(now, budget)


@dataclass(frozen=True)
class Launcher:
    """Each method checks its input and loads the models before it writes, so a refusal changes no file."""

    options: ModelOptions
    control: RunControl = field(default_factory=RunControl)  # its caps and concurrency are replaced
    load: Callable[[Model, Embedder, Setting], None] = lambda model, embedder, _: warm_up(model, embedder)
    # A study or a trial keeps one budget over many runs, and opens and closes the models itself.
    caps: Caps | None = None
    models: Loaded | None = None
    judge: Judge | None = None

    def start(self, path: Path, setting: Setting, end: int) -> RunHandle:
        creation.refuse_existing(path)
        scenario = setting.scenario
        segment, embedder = self.options.first_segment(setting.start, scenario.seed, scenario.residents)
        limits, control = self._terms(setting, self.options, Served.of(segment, embedder))
        if not self.models:  # a study or a trial would say it for each of its runs
            control = replace(control, warn=partial(_log.warning, "%s"))
            for warning in language_warnings(setting, segment.model, embedder[0]):
                _log.warning("%s", warning)
        with ExitStack() as held:
            models = self._models(held, segment, embedder, setting)
            segment = with_prompt_budget(segment, models[0])
            creation.create(path, setting, segment, *embedder, end, control.parts, limits)
            return RunHandle(held, _open_new(held, path), models, end, limits, control, self.judge)

    def resume(self, path: Path, until: Time | None = None, span: str | timedelta | None = None) -> RunHandle:
        """A run that is at its end only has its limits recorded, and needs no models or addresses."""
        with ExitStack() as held:
            file = held.enter_context(RunFile.open(path, write=True))
            setting, end = file.setting(), _resumed_end(file, until, span)
            limits, control = self._terms(setting, *self.options.for_resume(file))
            models = self.models or (_UNLOADED, _UNLOADED)
            if not _has_ended(file, end):
                segment, embedder = self.options.resumed_segment(file)
                file.plugins(control.parts)  # refuses a missing part
                models = self._models(held, segment, embedder, setting)
                before = segment_at(read_segments(file), segment.time)
                retune(file, with_prompt_budget(segment, models[0], before))
            limits.record(file)
            return RunHandle(held, file, models, end, limits, control, self.judge)

    def fork(
        self,
        source: RunFile,
        path: Path,
        setting: Setting,
        time: int,
        end: int,
        seed: int | None = None,
        load_first: bool = False,
    ) -> RunHandle:
        """`setting` is the source's, with any other events from `time` on. The source may be closed after.

        A fork may need no new answer. So unless it is to `load_first`, the source's models wait to be asked.
        A cluster is always joined first, so that a wrong address is refused.
        """
        limits, control = self._terms(setting, *self.options.for_fork(source, time))
        segments = read_segments(source)
        segment = self.options.segment_after(before := segment_at(segments, time), time, seed)
        self.options.require_named_servers(segment)
        embedder = self.options.recorded_embedder(source)
        load = load_first or segment.models != before.models or bool(self.options.ray)
        with ExitStack() as held:
            models = self._models(held, segment, embedder, setting, load)
            segment = with_prompt_budget(segment, models[0], before)
            creation.fork(source, path, setting, segment, segments_to_follow(segments, segment), end, limits)
            return RunHandle(held, _open_new(held, path), models, end, limits, control, self.judge)

    def _terms(
        self, setting: Setting, with_recorded: ModelOptions, served: Served
    ) -> tuple[Limits, RunControl]:
        """The limits to record, and the control that keeps to them."""
        limits = (self.options if self.caps else with_recorded).limits()
        caps, parts = self.caps or limits.caps(served), for_each(setting.scenario, self.control.parts)
        control = replace(
            self.control, concurrency=self.options.concurrency, rule_limit=self.options.rule_limit
        )
        return limits, replace(control, caps=caps, parts=parts)

    def _models(
        self,
        held: ExitStack,
        segment: Segment,
        embedder: tuple[str, bool],
        setting: Setting,
        load: bool = True,
    ) -> Loaded:
        if self.models:
            return self.models
        models = held.enter_context(self.options.opened(segment, *embedder))
        if load:
            self.load(*models, setting)
        return models


def verify(path: Path, parts: Objects | None = None) -> list[verifying.StretchVerdict]:
    """Runs a recording again with no models. It works on a copy, so the run may be live."""
    with RunFile.open(path) as file, file.snapshot() as copy:
        return verifying.verify(copy, parts)


def _has_ended(file: RunFile, end: int) -> bool:
    """A run that was killed just after its last second has still to save its status and its latest state."""
    if end > (clock := file.time("clock")):
        return False
    if edition_at(file, clock) != EDITION:  # another release's file is left as it is
        return True
    return file.value("status") in ("finished", "stopped") and clock + 1 in checkpoint_kinds(file)


def _resumed_end(file: RunFile, until: Time | None, span: str | timedelta | None) -> int:
    """Giving the same `until` again must be harmless, for a script that resumes until the run is done."""
    clock = file.time("clock")
    if until is not None and span is None and time_option("--until", until) == clock:
        return clock
    return end_time(until, span, file.end(), file.time("until"))


def _open_new(held: ExitStack, path: Path) -> RunFile:
    held.enter_context(creation.withdrawn_if_misconfigured(path))
    return held.enter_context(RunFile.open(path, write=True))
