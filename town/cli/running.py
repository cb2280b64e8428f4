"""`town run`, `town resume` and `town fork`: what each makes of its arguments."""

from pathlib import Path
from typing import Annotated

from typer import Option

from town.cli import options as o


@o.taking_models
def run(
    models: o.Models,
    scenario: o.ScenarioName,
    out: Annotated[Path | None, Option(metavar="RUN", help="The run file to create.")] = None,
    until: o.Until = None,
    span: o.For = None,
    seed: Annotated[int | None, Option(help="Overrides the scenario's seed.")] = None,
    headless: o.Headless = False,
    whisper: o.Whispers = None,
) -> None:
    """Run a scenario, in a window when there is a display."""
    from town.cli.live import launcher, show_run
    from town.runs.creation import unused_path
    from town.runs.inputs import inputs
    from town.scenario.arguments import end_time
    from town.scenario.loading import load

    setting = load(scenario)
    story = setting.scenario
    story.seed = story.seed if seed is None else seed
    story.events += inputs(setting, story.start, whisper or [], [])
    end = end_time(until, span, setting.start, setting.until)
    show_run(launcher(models, headless).start(out or unused_path(scenario), setting, end), models, headless)


@o.taking_models
def resume(
    models: o.Models, path: o.Run, until: o.Until = None, span: o.For = None, headless: o.Headless = False
) -> None:
    """Continue a run to the end that it was given, or further."""
    from town.cli.live import launcher, show_run

    show_run(launcher(models, headless).resume(path, until, span), models, headless)


@o.taking_models
def fork(
    models: o.Models,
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
    from town.cli.live import launcher, show_run
    from town.runs.forks import fork_at

    forked = fork_at(
        launcher(models, headless), path, out, at, until, span, whisper or [], change or [], seed
    )
    show_run(forked, models, headless)
