"""`town run`, `town resume` and `town fork`: what each makes of its arguments."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Option

from agents.clock import HOUR, moment, stamp
from agents.models.local import DEFAULT_MODEL
from agents.models.tuning import Tuning
from memory.embedder import DEFAULT_EMBEDDER
from town.cli import options as o
from town.cli.inputs import inputs
from town.cli.models import taking_models
from town.cli.sitting import load_models, sit
from town.cli.terminal import say
from town.errors import BadInput
from town.models import ModelOptions, needs_address
from town.runfile import creation
from town.runfile.file import RunFile
from town.runfile.inbox import Branch, Input
from town.runfile.legs import Leg, leg_at, legs_to_follow, read_legs, retune
from town.scenario.loading import load
from town.scenario.schema import Event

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
    end = o.end_time(until, span, setting.start, setting.until)
    path = out or _unused_path(scenario)
    creation.refuse_existing(path)
    models.require_names()
    name, tuning, sitting = models.model or DEFAULT_MODEL, models.tuned(Tuning()), models.sitting()
    leg = Leg(setting.start, story.seed, name, bool(models.base_url), tuning)
    embedder = (models.embed_model or DEFAULT_EMBEDDER, bool(models.embed_url))
    with models.opened(leg, *embedder) as loaded:
        load_models(*loaded, setting, sitting, headless)
        creation.create(path, setting, leg, *embedder, end)
        with creation.withdrawn_if_misconfigured(path), RunFile.open(path, write=True) as file:
            branch = sit(file, models, *loaded, end, sitting, headless)
    follow_branch(models, path, branch)


@taking_models
def resume(
    models: ModelOptions, path: o.Run, until: o.Until = None, span: o.For = None, headless: o.Headless = False
) -> None:
    """Continue a run to the end that it was given, or further."""
    with RunFile.open(path, write=True) as file:
        clock, sitting = file.time("clock"), models.sitting()
        last = leg_at(read_legs(file), clock + 1)
        # Giving the same --until again must be harmless, for a script that resumes until the run is done.
        repeated = until is not None and span is None and o.time_option("--until", until) == clock
        end = clock if repeated else o.end_time(until, span, file.end(), file.time("until"))
        if end <= clock:
            say(f"{path} has reached its end, {stamp(clock)}. Give --for or --until to go further.")
            return
        if models.model not in (None, last.model) or (models.base_url and not last.served):
            raise BadInput(
                f"This run uses {last.model}, {'on a server' if last.served else 'locally'}. "
                "To go on with another model, use 'town fork'."
            )
        embedder = models.recorded_embedder(file)
        if last.served and not models.base_url:
            raise BadInput(needs_address("--base-url"))
        if embedder[1] and not models.embed_url:
            raise BadInput(needs_address("--embed-url"))
        leg = replace(last, time=clock + 1, tuning=models.tuned(last.tuning), restart=None)
        with models.opened(leg, *embedder) as loaded:
            load_models(*loaded, file.setting(), sitting, headless)
            if leg.tuning != last.tuning:
                retune(file, leg)
            branch = sit(file, models, *loaded, end, sitting, headless)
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
    time = o.time_option("--at", at)
    with RunFile.open(path) as live, live.snapshot() as source:
        start, clock = source.time("start"), source.time("clock")
        if not start <= time <= clock + 1:
            raise BadInput(f"--at: {source.extent()}")
        end = o.end_time(until, span, time, source.time("until"))
        if end <= time:
            raise BadInput(f"The run ends at {stamp(end)}. Give --for or --until to take the fork further.")
        events = inputs(source.setting(), moment(time), whisper or [], change or [])
        branch = _sit_fork(models, source, out, time, end, headless, events=events, seed=seed)
    follow_branch(models, out, branch)


def follow_branch(models: ModelOptions, path: Path, branch: Branch | None) -> None:
    """Makes and shows each fork that the user asks for from a window."""
    while branch:
        out = _unused(path.with_name(f"{path.stem}-fork"))
        with RunFile.open(path) as live, live.snapshot() as source:
            served = (leg_at(read_legs(source), branch.time).served, source.value("embedder_served"))
            for flag, needed, given in zip(
                ("--base-url", "--embed-url"), served, (models.base_url, models.embed_url), strict=True
            ):
                if needed and not given:
                    typed = branch.opening.words and f"\nYou typed: {branch.opening.words}"
                    raise BadInput(f"No fork was made. {needs_address(flag)}{typed}")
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
    legs, sitting = read_legs(source), models.sitting()
    leg = models.leg_after(leg_at(legs, time), time, seed)
    with models.opened(leg, *models.recorded_embedder(source)) as loaded:
        if opening or leg.model != leg_at(legs, time).model:
            load_models(*loaded, source.setting(), sitting, headless)
        creation.fork(source, out, leg, events, legs_to_follow(legs, leg), end)
        with creation.withdrawn_if_misconfigured(out), RunFile.open(out, write=True) as file:
            return sit(file, models, *loaded, end, sitting, headless, opening)


def _unused_path(scenario: str) -> Path:
    given = Path(scenario).resolve()
    return _unused(Path(given.parent.name if given.stem == "scenario" else given.stem))


def _unused(stem: Path) -> Path:
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}.run") for number in count(1))
    return next(path for path in paths if not path.exists())
