"""`town run`, `town resume` and `town fork`: what each makes of its arguments."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from agents.core.clock import HOUR, moment, stamp
from town.api.running import resumed_end
from town.cli import options as o
from town.cli.inputs import inputs
from town.cli.live import load_models, sit
from town.cli.models import show_limits, taking_models
from town.cli.terminal import say
from town.errors import BadInput
from town.inference.limits import Served
from town.inference.options import ModelOptions
from town.runfile.file import RunFile
from town.runfile.inbox import Branch, Input
from town.runfile.segments import read_segments, retune, segment_at, segments_to_follow
from town.runs import creation
from town.scenario.arguments import end_time, time_option
from town.scenario.events import Event
from town.scenario.loading import load

SHORTEST_FORK = HOUR  # of one that is made from the window, near the end of its run


@taking_models
def run(
    models: ModelOptions,
    scenario: o.ScenarioName,
    out: Annotated[Path | None, Option(metavar="RUN", help="The run file to create.")] = None,
    until: o.Until = None,
    span: o.For = None,
    seed: Annotated[int | None, Option(help="Overrides the scenario's seed.")] = None,
    headless: o.Headless = False,
    whisper: o.Whispers = None,
) -> None:
    """Run a scenario, in a window when there is a display."""
    setting = load(scenario)
    story = setting.scenario
    story.seed = story.seed if seed is None else seed
    story.events += inputs(setting, story.start, whisper or [], [])
    end = end_time(until, span, setting.start, setting.until)
    path = out or creation.unused_path(scenario)
    creation.refuse_existing(path)
    control, (segment, embedder) = models.control(), models.first_segment(setting.start, story.seed)
    with models.opened(segment, *embedder) as loaded:
        load_models(*loaded, setting, control, headless)
        creation.create(path, setting, segment, *embedder, end, limits=models.limits())
        with creation.withdrawn_if_misconfigured(path), RunFile.open(path, write=True) as file:
            branch = sit(file, models, *loaded, end, control, headless)
    follow_branch(models, path, branch)


@taking_models
def resume(
    models: ModelOptions, path: o.Run, until: o.Until = None, span: o.For = None, headless: o.Headless = False
) -> None:
    """Continue a run to the end that it was given, or further."""
    with RunFile.open(path, write=True) as file:
        going_on, served = models.for_resume(file)
        clock, end = file.time("clock"), resumed_end(file, until, span)
        if end <= clock:
            going_on.limits().caps(served)  # so that what could not be run on is not recorded
            going_on.limits().record(file)
            say(f"{path} has reached its end, {stamp(clock)}. Give --for or --until to go further.")
            return
        segment, embedder = models.resumed_segment(file)
        control = going_on.control(Served.of(segment, embedder))
        file.plugins({})  # a missing part is refused before the models are loaded
        with models.opened(segment, *embedder) as loaded:
            load_models(*loaded, file.setting(), control, headless)
            retune(file, segment)
            going_on.limits().record(file)
            show_limits(models.limits(), going_on.limits())
            branch = sit(file, going_on, *loaded, end, control, headless)
    follow_branch(models, path, branch)


@taking_models
def fork(
    models: ModelOptions,
    path: o.Run,
    at: Annotated[str, Option(metavar="TIME", help="The moment to branch at.")],
    out: Annotated[Path, Option(metavar="RUN2", help="The run file to create.")],
    whisper: o.Whispers = None,
    change: Annotated[
        list[str] | None, Option(metavar='"THING: STATE"', help="Changes a thing at that moment. Repeatable.")
    ] = None,
    seed: Annotated[int | None, Option(help="Another seed, from that moment.")] = None,
    until: o.Until = None,
    span: o.For = None,
    headless: o.Headless = False,
) -> None:
    """Branch a run at a moment. The past is shared, and so is every later answer to the same question."""
    creation.refuse_existing(out)
    time = time_option("--at", at)
    with RunFile.open(path) as live, live.snapshot() as source:
        start, clock = source.time("start"), source.time("clock")
        if not start <= time <= clock + 1:
            raise BadInput(f"--at: {source.extent()}")
        end = end_time(until, span, time, source.time("until"))
        if end <= time:
            raise BadInput(f"The run ends at {stamp(end)}. Give --for or --until to take the fork further.")
        events = inputs(source.setting(), moment(time), whisper or [], change or [])
        branch = _sit_fork(models, source, out, time, end, headless, events=events, seed=seed)
    follow_branch(models, out, branch)


def follow_branch(models: ModelOptions, path: Path, branch: Branch | None) -> None:
    """Makes and shows each fork that the user asks for from a window."""
    while branch:
        out = creation.unused(path.with_name(f"{path.stem}-fork"))
        with RunFile.open(path) as live, live.snapshot() as source:
            segment = segment_at(read_segments(source), branch.time)
            if missing := models.missing_address(segment, source.value("embedder_served")):
                typed = branch.opening.words and f"\nYou typed: {branch.opening.words}"
                raise BadInput(f"No fork was made. {missing}{typed}")
            end = max(source.time("until"), branch.time + SHORTEST_FORK)
            path, branch = (
                out,
                _sit_fork(models, source, out, branch.time, end, False, opening=branch.opening),
            )


def _sit_fork(
    models: ModelOptions,
    source: RunFile,
    out: Path,
    time: int,
    end: int,
    headless: bool,
    *,
    events: Sequence[Event] = (),
    seed: int | None = None,
    opening: Input | None = None,
) -> Branch | None:
    forked, served = models.for_fork(source, time)
    segments, control, setting = read_segments(source), forked.control(served), source.setting()
    setting.scenario.events += events
    segment = models.segment_after(segment_at(segments, time), time, seed)
    with models.opened(segment, *models.recorded_embedder(source)) as loaded:
        if opening or segment.models != segment_at(segments, time).models:
            load_models(*loaded, setting, control, headless)
        creation.fork(
            source, out, setting, segment, segments_to_follow(segments, segment), end, forked.limits()
        )
        with creation.withdrawn_if_misconfigured(out), RunFile.open(out, write=True) as file:
            show_limits(models.limits(), forked.limits())
            return sit(file, forked, *loaded, end, control, headless, opening)
