"""`town visit`: takes part in a live run from the terminal."""

import sys
from contextlib import suppress
from typing import Annotated

from typer import Option

from agents.core.clock import spoken_hour
from town.cli import options as o
from town.cli.terminal import err, say, warn


def visit(
    path: o.Run, name: Annotated[str, Option("--as", metavar="NAME", help="Your name in town.")] = "Visitor"
) -> None:
    """Walk into a run that is going on, and talk, from the terminal."""
    from town.runs.visiting import HELP, visiting
    from town.scenario.fields import cleaned

    with visiting(path, name, say) as stay, suppress(KeyboardInterrupt):
        warn(HELP)
        going_on = stay.enter()
        while going_on:
            err.print(f"{spoken_hour(stay.run.end())}> ", end="")
            if not (typed := sys.stdin.readline()) or (typed := cleaned(typed)).casefold() == "/leave":
                return
            try:
                going_on = stay.act(typed)
            except ValueError as error:
                warn(str(error), "red")
        warn("The run has ended.", "yellow")
