"""`town verify`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from agents.core.clock import iso, stamp
from town.cli import options as o
from town.cli.terminal import say, warn
from town.runfile.file import RunFile
from town.runs import verifying
from town.studies.checking import CheckResult, check
from town.studies.folder import held
from town.studies.manifest import read_manifest
from town.studies.results import FILES, write_results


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
    with RunFile.open(path) as live, live.snapshot() as run:
        verdicts = verifying.verify(run)
    identical = not any(verdict.difference for verdict in verdicts)
    if as_json:
        stretches = [
            {
                **{"from": iso(v.first), "to": iso(v.last), "difference": v.difference and str(v.difference)},
                "beyond_checking": v.beyond_checking,
            }
            for v in verdicts
        ]
        print(json.dumps({"identical": identical, "stretches": stretches}))
    else:
        for i, verdict in enumerate(verdicts):
            span = f"{stamp(verdict.first)} to {stamp(max(verdict.first, verdict.last))}"
            found = _found(verdict.difference, verdict.beyond_checking) or "identical."
            say(f"{span}{', taken up from the recorded state' if i else ''}: {found}")
    return identical


def _found(difference: object, beyond_checking: str | None) -> str | None:
    if beyond_checking:
        return f"this release cannot check it. {beyond_checking}"
    return f"different. {difference}" if difference else None


def _verify_study(folder: Path, trust: bool, as_json: bool) -> bool:
    """Its results are rebuilt only if there are figures, and the record bears out every one."""
    manifest = read_manifest(folder)
    measures = [each for each in manifest.measures if trust or not each.code]
    skipped = [each.name for each in manifest.measures if each not in measures]
    tell, runs = warn if as_json else say, []
    with held(folder):
        for run in manifest.runs:
            finding = check(folder, run, measures) if run.result else CheckResult()
            runs.append(
                {"condition": run.condition, "seed": run.seed, "status": run.status, **asdict(finding)}
            )
            found = _found(**asdict(finding)) or f"identical{' as far as checked' * bool(skipped)}."
            tell(f"{run.stem}: {found if run.result else f'{run.status}, so it has no figures.'}")
        checked = not skipped and any(run.result for run in manifest.runs)
        if identical := checked and not any(run["difference"] or run["beyond_checking"] for run in runs):
            write_results(folder, manifest)
            tell(f"Rebuilt {', '.join(FILES)}.")
    if skipped:
        tell(
            f"Not checked, as it is Python of the study's own and needs --trust: {', '.join(skipped)}",
            "yellow",
        )
    if as_json:
        print(json.dumps({"identical": identical, "runs": runs, "unchecked": skipped}))
    return identical
