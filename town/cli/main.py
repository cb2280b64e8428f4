"""The command line: its commands, and how each kind of failure ends."""

import io
import sqlite3
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from town.cli import (
    analysing,
    checking,
    interviewing,
    prompting,
    running,
    studying,
    trialling,
    verifying,
    visiting,
    watching,
)
from town.cli import generating as founding
from town.cli.terminal import say, show_warnings, warn
from town.errors import BadInput, Stopped
from town.generation.smallville.importer import import_simulation

app = Typer(
    help="A town of generative agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(running.run)
app.command()(running.resume)
app.command()(running.fork)
app.command()(watching.watch)
app.command()(visiting.visit)
app.command()(verifying.verify)
app.command()(checking.check)
app.command()(founding.new)
app.command("map")(founding.save_map)
app.command()(founding.schema)
app.command("prompts")(prompting.list_prompts)
for command in ("memories", "explain", "trace", "measures", "report", "export"):
    app.command()(getattr(analysing, command))
app.command()(interviewing.interview)
app.command()(studying.sweep)
app.command()(trialling.trial)
importers = Typer(help="Turn another project's files into a scenario.", no_args_is_help=True)
app.add_typer(importers, name="import")


@importers.command()
def smallville(
    simulation: Annotated[Path, Argument(metavar="SIM_DIR", help="A folder under the original's storage/.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where to write scenario.yaml and the map.")],
    history: Annotated[Path | None, Option(metavar="TABLE", help="An agent history file.")] = None,
    encoding: founding.Encoding = None,
) -> None:
    """Import a simulation of the original generative-agents project."""
    say(import_simulation(simulation, history, out, encoding))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console that is not UTF-8 must not end a run
            stream.reconfigure(errors="replace")
    show_warnings()
    try:
        app(prog_name="town")
    except BadInput as error:
        warn(str(error), "red")
        sys.exit(2)
    except Stopped as error:
        warn(str(error), "yellow")
        sys.exit(3)
    except sqlite3.DatabaseError as error:
        warn(f"The run file cannot be used: {error}.", "red")
        sys.exit(2)
