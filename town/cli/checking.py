"""`town check`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from agents.core.clock import iso, stamp
from town.cli import options as o
from town.cli.terminal import roughly, say
from town.errors import BadInput
from town.inference.flags import PriceIn, PriceOut


def check(
    scenario: o.ScenarioName,
    as_json: o.Json = False,
    until: o.Until = None,
    span: o.For = None,
    price_in: PriceIn = None,
    price_out: PriceOut = None,
    preview: Annotated[Path | None, Option(metavar="FILE.png", help="Draw the map into this file.")] = None,
) -> None:
    """Validate a scenario, summarise its cast and places, and estimate a run's cost, with no model."""
    from town.cli.output.scenario import draw_map, print_scenario
    from town.inference.estimate import estimate
    from town.inference.limits import price_of
    from town.scenario.arguments import end_time
    from town.scenario.facts import facts
    from town.scenario.loading import load

    try:
        setting = load(scenario)
        end, priced = end_time(until, span, setting.start, setting.until), price_of(price_in, price_out)
        if preview:
            draw_map(setting, preview)
    except BadInput as error:
        if as_json:
            print(json.dumps({"valid": False, "errors": str(error).splitlines()}))
        raise
    usage = estimate(setting, end)
    cost = priced.of(usage) if priced else None
    if as_json:
        figures = {"until": iso(end), **usage.totals, "tokens": usage.tokens, "cost": cost}
        print(json.dumps(facts(setting) | {"estimate": figures}, indent=1))
        return
    print_scenario(setting)
    amounts = f"{roughly(usage.calls)} calls and {roughly(usage.tokens)} tokens"
    say(f"A run to {stamp(end)} takes about {amounts}{'' if cost is None else f', costing {roughly(cost)}'}.")
