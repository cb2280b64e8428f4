"""`town trial`: measures a method against its control."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from town.cli import options as o
from town.cli.models import show_limits, taking_models
from town.cli.progress import print_embedding
from town.cli.terminal import say, warn
from town.errors import BadInput, Spent, Stopped, nearest
from town.inference.asking import Asker
from town.inference.budget import Caps
from town.inference.limits import Served
from town.inference.options import ModelOptions
from town.trials.catalogue import TRIALS
from town.trials.ledger import Account, Ledger
from town.trials.meter import Meter
from town.trials.trial import Lab, run_trial


@taking_models
def trial(
    models: ModelOptions,
    method: Annotated[str, Argument(metavar="METHOD", help=", ".join(TRIALS))],
    episodes: Annotated[int, Option(min=1, max=100_000, help="How many, with seeds from 1.")] = 20,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Keeps episodes. The default is METHOD.trial.")
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Measure a method against its control. Episodes that are already in the file are not run again."""
    if (name := method.casefold()) not in TRIALS:
        raise BadInput(f"There is no trial called '{method}'. {nearest(method, TRIALS)}")
    segment, embedding = models.first_segment(0, 1)
    with Ledger.open(out or Path(f"{name}.trial")) as ledger, models.opened(segment, *embedding) as loaded:
        account, caps = _account(ledger, name, segment.models, Served.of(segment, embedding), models)
        meter = Meter(ledger, account, caps, segment.tuning)
        models = models.without_limits()  # the meter keeps to those
        model, embedder = meter.around(loaded[0]), meter.around_embedder(loaded[1])
        lab = Lab(Asker(model, segment, models.control()), embedder, segment, models.control())
        try:
            result = run_trial(
                name,
                TRIALS[name],
                lab,
                range(1, episodes + 1),
                meter,
                lambda n: warn(f"Episode {n} of {episodes}"),
            )
        except Stopped as stop:
            more = ", with a larger cap" * isinstance(stop, Spent)
            raise Stopped(f"{stop}\nThe same command goes on{more}.") from None
    if as_json:
        print(json.dumps(result))
        return
    say(f"{name}: {episodes} episodes with {segment.model}", "bold")
    for label in (key for key, value in result.items() if isinstance(value, dict)):
        arm = dict(result[label])
        score, interval = arm.pop("score"), arm.pop("interval")
        reach = " (95%: {:.3f} to {:.3f})".format(*interval) if interval else ""
        each = ", ".join(f"{name} {figure:,.{2 if figure < 10 else 0}f}" for name, figure in arm.items())
        say(f"{label:<11}{score:.3f}{reach}{each and f'. An episode: {each}'}")
    print_embedding(account.spent)


def _account(
    ledger: Ledger, name: str, names: tuple[str, ...], served: Served, given: ModelOptions
) -> tuple[Account, Caps]:
    """Another trial or model in the same file is like a fork: it has the last caps, and its own count."""
    before = ledger.account(name, names) or next(reversed(ledger.accounts), None)
    in_force = given.over(before.limits, before.main_model, served.main) if before else given
    caps = in_force.limits().caps(served)  # first, so that a cap with no prices is not recorded
    show_limits(given.limits(), in_force.limits())
    return ledger.budget(name, names, in_force.limits(), served.main), caps
