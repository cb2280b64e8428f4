"""The commands that compare many runs: `sweep` and `trial`."""

import json
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Annotated

from typer import Argument, Option

from town.choices import MOST_SEEDS, TRIAL_NAMES
from town.cli import options as o
from town.cli.terminal import say, signals_set, warn
from town.errors import BadInput


@o.taking_models
def sweep(
    models: o.Models,
    study: Annotated[
        str, Argument(metavar="STUDY", help="A study's path, or a bundled name such as correction.")
    ],
    folder: Annotated[
        Path | None,
        Option("--out", metavar="DIR", help="The folder for the study: a new one, or one to resume."),
    ] = None,
    seeds: Annotated[
        int | None, Option(min=1, max=MOST_SEEDS, help="How many seeds to run, in place of the study's own.")
    ] = None,
    until: o.Until = None,
    span: o.For = None,
    scenario: Annotated[str | None, Option(help="The scenario to run, in place of the study's own.")] = None,
    jobs: Annotated[int | None, Option(min=1, max=10_000, help="How many runs to make at a time.")] = None,
    estimate: Annotated[
        bool, Option("--estimate", help="Check the study and estimate its cost, without running it.")
    ] = False,
    trust: o.Trust = False,
    as_json: o.Json = False,
) -> None:
    """Run a study's conditions over its seeds, and compare them. Repeat the command to resume."""
    from town.cli.output.progress import Bar
    from town.cli.output.study import print_ending, print_forecast, print_results, show_progress
    from town.studies.reading import Asked, read_study
    from town.studies.results import write_results
    from town.studies.resuming import manifest_for, remaining
    from town.studies.sweeping import sweep_of

    ray, models = models.ray, replace(models, ray=None)  # a study spreads whole runs
    design = read_study(study, Asked(models, scenario, seeds, until, span, folder))
    if notice := design.limits.notice(models.limits()):
        warn(notice)
    if estimate:
        rest = remaining(design, manifest_for(design, folder) if folder else None, folder)
        print_forecast(design, rest, warn if as_json else say)
        if as_json:
            runs, prices = len(design.conditions) * len(design.seeds), design.caps.prices
            cost = prices.of(rest.load) if prices else None
            print(json.dumps({"runs": runs, "left": rest.runs, **rest.load.totals, "cost": cost}))
        return
    if not folder:
        raise BadInput("Give --out, a folder for the runs and the results.")
    with sweep_of(design, folder, trust, jobs, ray) as sweeping:
        print_forecast(design, sweeping.remaining, warn)
        with signals_set(stop := Event()), Bar() as bar:
            sweeping.run(stop, lambda: show_progress(bar, sweeping), print_ending)
        comparisons = write_results(folder, sweeping.manifest)
    print_results(sweeping, comparisons, design.caps.prices, folder, as_json)
    sweeping.raise_unless_done(stop.is_set())


@o.taking_models
def trial(
    models: o.Models,
    method: Annotated[
        str, Argument(metavar="METHOD", help=f"The method to measure: {', '.join(TRIAL_NAMES)}.")
    ],
    episodes: Annotated[int, Option(min=1, max=100_000, help="How many episodes to run.")] = 20,
    seed: Annotated[
        int, Option(min=1, max=10**9, help="The seed of the first episode. Later episodes count up from it.")
    ] = 1,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="The file that keeps finished episodes. The default is METHOD.trial."),
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Measure an agent method against its control. Repeat the command to resume."""
    from town.cli.output.progress import Bar, print_embedding
    from town.learning.learner import Watcher
    from town.trials.running import run_method

    with Bar() as bar:
        result, spent = run_method(method, models, range(seed, seed + episodes), out, Watcher(warn, bar.show))
    if as_json:
        print(json.dumps(result))
        return
    say(f"{result['trial']}: {episodes} episodes with {result['model']}", "bold")
    for label in (key for key, value in result.items() if isinstance(value, dict)):
        arm = dict(result[label])
        score, interval = arm.pop("score"), arm.pop("interval")
        reach = " (95%: {:.3f} to {:.3f})".format(*interval) if interval else ""
        each = ", ".join(f"{name} {figure:,.{2 if figure < 10 else 0}f}" for name, figure in arm.items())
        say(f"{label:<11}{score:.3f}{reach}{each and f'. An episode: {each}'}")
    print_embedding(spent)
