"""`town verify`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from agents.core.clock import iso, stamp
from town.cli import options as o
from town.cli.terminal import say, warn


def verify(
    path: Annotated[Path, Argument(metavar="RUN", help="A run file, or the folder of a study.")],
    as_json: o.Json = False,
    trust: o.Trust = False,
) -> None:
    """Run a recording again, with no model and no network. Exit status 0 only if it is identical."""
    raise Exit(
        0 if (_verify_study(path, trust, as_json) if path.is_dir() else _verify_run(path, as_json)) else 1
    )


def _verify_run(path: Path, as_json: bool) -> bool:
    from town.runs import launcher

    verdicts = launcher.verify(path)
    identical = not any(verdict.difference for verdict in verdicts)
    if as_json:
        stretches = [
            {
                **{"from": iso(v.first), "to": iso(v.last), "difference": v.difference and str(v.difference)},
                **{"made_by": v.made_by, "beyond_checking": v.beyond_checking},
            }
            for v in verdicts
        ]
        print(json.dumps({"identical": identical, "stretches": stretches}))
    else:
        for i, verdict in enumerate(verdicts):
            span = f"{stamp(verdict.first)} to {stamp(max(verdict.first, verdict.last))}"
            same = f"identical, and made by {verdict.made_by}." if verdict.made_by else "identical."
            found = _found(verdict.difference, verdict.beyond_checking) or same
            say(f"{span}{', taken up from the recorded state' if i else ''}: {found}")
    return identical


def _found(difference: object, beyond_checking: str | None) -> str | None:
    if beyond_checking:
        return f"this release cannot check it. {beyond_checking}"
    return f"different. {difference}" if difference else None


def _verify_study(folder: Path, trust: bool, as_json: bool) -> bool:
    from town.studies.checking import StudyCheck
    from town.studies.results import FILES

    study, tell, runs = StudyCheck(folder, trust), warn if as_json else say, []
    skipped = study.skipped
    for run, finding in study.runs():
        runs.append({"condition": run.condition, "seed": run.seed, "status": run.status, **asdict(finding)})
        found = _found(**asdict(finding)) or f"identical{' as far as checked' * bool(skipped)}."
        tell(f"{run.stem}: {found if run.result else f'{run.status}, so it has no figures.'}")
    if identical := study.identical:
        tell(f"Rebuilt {', '.join(FILES)}.")
    if skipped:
        tell(
            f"Not checked, as it is Python of the study's own and needs --trust: {', '.join(skipped)}",
            "yellow",
        )
    if as_json:
        print(json.dumps({"identical": identical, "runs": runs, "unchecked": skipped}))
    return identical
