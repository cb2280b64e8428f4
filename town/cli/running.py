"""`town run` and `town resume`."""

import os
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated

from pydantic import ValidationError
from typer import Argument, Option

from agents.clock import stamp
from agents.models.interface import Model
from memory.embedder import Embedder
from town.cli import options as o
from town.cli.models import ModelOptions, caps
from town.cli.progress import Meter, print_summary
from town.cli.terminal import say, warn
from town.engine.simulation import Sitting, simulate
from town.errors import BadInput, Stopped
from town.runfile.file import RunFile, refuse_existing
from town.scenario.loading import load
from town.scenario.references import cast_names
from town.scenario.schema import LONGEST_TEXT, Event, Scenario, Whisper


def run(
    scenario: o.ScenarioName,
    out: Annotated[Path | None, Option(metavar="RUN", help="The run file to create.")] = None,
    until: o.Until = None,
    span: o.For = None,
    seed: Annotated[int | None, Option(help="Overrides the scenario's seed.")] = None,
    headless: o.Headless = False,
    whisper: Annotated[
        list[str] | None,
        Option(metavar='"NAME: TEXT"', help="Puts a thought in a resident's head at the start. Repeatable."),
    ] = None,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    embed_model: o.EmbedModel = None,
    embed_url: o.EmbedUrl = None,
    concurrency: o.Concurrency = Sitting.concurrency,
    max_calls: o.MaxCalls = None,
    max_tokens: o.MaxTokens = None,
    max_cost: o.MaxCost = None,
    price_in: o.PriceIn = None,
    price_out: o.PriceOut = None,
) -> None:
    """Run a scenario, in a window when there is a display."""
    setting = load(scenario)
    story = setting.scenario
    story.seed = story.seed if seed is None else seed
    story.events += [_whispered(story, text) for text in whisper or ()]
    end = o.end_time(until, span, setting.start, setting.until)
    path = out or _unused_path(scenario)
    refuse_existing(path)
    models = ModelOptions(model, base_url, embed_model, embed_url)
    casting = models.for_new_run()
    sitting = Sitting(concurrency, caps(max_calls, max_tokens, max_cost, price_in, price_out))
    with models.loaded(casting) as loaded, RunFile.create(path, setting, casting, end) as file:
        _carry_out(file, models, *loaded, end, sitting, headless)


def resume(
    path: Annotated[Path, Argument(metavar="RUN", help="A run file.")],
    until: o.Until = None,
    span: o.For = None,
    headless: o.Headless = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    embed_model: o.EmbedModel = None,
    embed_url: o.EmbedUrl = None,
    concurrency: o.Concurrency = Sitting.concurrency,
    max_calls: o.MaxCalls = None,
    max_tokens: o.MaxTokens = None,
    max_cost: o.MaxCost = None,
    price_in: o.PriceIn = None,
    price_out: o.PriceOut = None,
) -> None:
    """Continue a run to the end that it was given, or further."""
    with RunFile.open(path, write=True) as file:
        clock = file.time("clock")
        end = o.end_time(until, span, max(clock, file.time("start")), file.time("until"))
        if end <= clock:
            say(f"{path} has reached its end, {stamp(clock)}. Give --for or --until to go further.")
            return
        models = ModelOptions(model, base_url, embed_model, embed_url)
        models.check_against(file.casting())
        sitting = Sitting(concurrency, caps(max_calls, max_tokens, max_cost, price_in, price_out))
        with models.loaded(file.casting()) as loaded:
            _carry_out(file, models, *loaded, end, sitting, headless)


def _carry_out(
    file: RunFile,
    models: ModelOptions,
    model: Model,
    embedder: Embedder,
    end: int,
    sitting: Sitting,
    headless: bool,
) -> None:
    # Ctrl-C only asks: the engine stops between two seconds, never in the middle of a write.
    before = {
        number: signal.signal(number, lambda *_: sitting.stop.set())
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    file.share()
    clock = file.time("clock")
    try:
        # The window needs the main thread on macOS, so the simulation gets one of its own.
        with Meter(file.time("start"), clock, end) as meter, ThreadPoolExecutor(1, "simulation") as thread:
            running = thread.submit(simulate, file, model, embedder, end, replace(sitting, progress=meter))
            try:
                if not headless and _show(file.path, clock, sitting):
                    sitting.stop.set()
                while not running.done():  # a wait with no timeout would miss Ctrl-C on Windows
                    wait([running], timeout=0.5)
            finally:
                sitting.stop.set()
            running.result()
    except Stopped as stop:
        print_summary(file)
        raise Stopped(f"{stop}\nContinue with: {_resume_command(file.path, models)}") from None
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    print_summary(file)


def _show(path: Path, clock: int, sitting: Sitting) -> bool:
    """Shows the run until the window is closed. Returns False at once if there is no display."""
    from town.viewer.window import NoDisplay, watch

    try:
        watch(path, clock, sitting.stop)
    except NoDisplay:
        warn("There is no display, so the town runs without a window.")
        return False
    return True


def _resume_command(path: Path, models: ModelOptions) -> str:
    words = ["town", "resume", os.fspath(path)]
    for flag, url in (("--base-url", models.base_url), ("--embed-url", models.embed_url)):
        words += [flag, url] if url else []
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _whispered(scenario: Scenario, argument: str) -> Event:
    name, _, text = argument.partition(":")
    try:
        whisper = Whisper(to=name, text=text)
        whisper.to = cast_names(scenario).find(whisper.to)
    except ValidationError:
        raise BadInput(
            f'--whisper takes "NAME: TEXT", with at most {LONGEST_TEXT:,} characters of text.'
        ) from None
    except ValueError as error:
        raise BadInput(f"--whisper: {error}") from None
    return Event(at=scenario.start, whisper=whisper)


def _unused_path(scenario: str) -> Path:
    given = Path(scenario).resolve()
    stem = given.parent.name if given.stem == "scenario" else given.stem
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}.run") for number in count(1))
    return next(path for path in paths if not path.exists())
