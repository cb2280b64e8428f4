"""`town trial`: measures a method against its control."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from town.choices import TRIAL_NAMES
from town.cli import options as o
from town.cli.terminal import say, warn


@o.taking_models
def trial(
    models: o.Models,
    method: Annotated[str, Argument(metavar="METHOD", help=", ".join(TRIAL_NAMES))],
    episodes: Annotated[int, Option(min=1, max=100_000, help="How many, with seeds from 1.")] = 20,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Keeps episodes. The default is METHOD.trial.")
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Measure a method against its control. Episodes that are already in the file are not run again."""
    from town.cli.output.progress import print_embedding
    from town.trials.running import run_method

    result, spent = run_method(method, models, episodes, out, warn)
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
