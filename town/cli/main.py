"""The command line: its commands, and how each kind of failure ends.

Help and usage errors must be quick, so a command imports its work only when it is run.
"""

import io
import sqlite3
import sys

from typer import Typer

from town.cli import analysing, evaluating, running, scenarios, studying, training, watching
from town.cli.terminal import show_warnings, warn
from town.errors import BadInput, Stopped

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
app.command()(watching.visit)
app.command()(running.verify)
app.command()(scenarios.check)
app.command()(scenarios.new)
app.command("map")(scenarios.save_map)
app.command()(scenarios.schema)
app.command("prompts")(scenarios.list_prompts)
for command in ("ask", "memories", "explain", "trace", "measures", "usage", "report", "export", "interview"):
    app.command()(getattr(analysing, command))
app.command()(studying.sweep)
app.command()(studying.trial)
app.command()(evaluating.evaluate)
app.command()(training.train)
importers = Typer(help="Turn another project's files into a scenario.", no_args_is_help=True)
app.add_typer(importers, name="import")
importers.command()(scenarios.smallville)
importers.command()(scenarios.personas)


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
    except OSError as error:  # such as a name that is too long, which even looking for a file may raise
        if error.filename is None:
            raise
        warn(f"Cannot use {error.filename}: {error.strerror}.", "red")
        sys.exit(2)
