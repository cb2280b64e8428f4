"""`town verify`."""

import json

from typer import Exit

from agents.clock import iso, stamp
from town.cli import options as o
from town.cli.terminal import say
from town.engine import verifying
from town.runfile.file import RunFile


def verify(path: o.Run, as_json: o.Json = False) -> None:
    """Run a recording again, with no model and no network. Exit status 0 only if it is identical."""
    with RunFile.open(path) as live, live.snapshot() as run:
        verdicts = verifying.verify(run)
    identical = not any(verdict.difference for verdict in verdicts)
    if as_json:
        stretches = [
            {"from": iso(v.first), "to": iso(v.last), "difference": v.difference and str(v.difference)}
            for v in verdicts
        ]
        print(json.dumps({"identical": identical, "stretches": stretches}))
    else:
        for i, verdict in enumerate(verdicts):
            span = f"{stamp(verdict.first)} to {stamp(max(verdict.first, verdict.last))}"
            found = f"different. {verdict.difference}" if verdict.difference else "identical."
            say(f"{span}{', taken up from the recorded state' if i else ''}: {found}")
    raise Exit(0 if identical else 1)
