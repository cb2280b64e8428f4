"""The commands that run a town, or run it again: `run`, `resume`, `fork` and `verify`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from agents.core.clock import iso, stamp
from town.cli import options as o
from town.cli.terminal import say, warn


@o.taking_models
def run(
    models: o.Models,
    scenario: o.ScenarioName,
    out: Annotated[Path | None, Option(metavar="RUN", help="The run file to create.")] = None,
    until: o.Until = None,
    span: o.For = None,
    seed: Annotated[int | None, Option(help="Overrides the scenario's seed.")] = None,
    headless: o.Headless = False,
    whisper: o.Whispers = None,
) -> None:
    """Run a scenario, in a window when there is a display."""
    from town.cli.live import launcher, show_run
    from town.runs.creation import unused_path
    from town.runs.inputs import inputs
    from town.scenario.arguments import end_time
    from town.scenario.loading import load

    setting = load(scenario)
    story = setting.scenario
    story.seed = story.seed if seed is None else seed
    story.events += inputs(setting, story.start, whisper or [], [])
    end = end_time(until, span, setting.start, setting.until)
    show_run(launcher(models, headless).start(out or unused_path(scenario), setting, end), models, headless)


@o.taking_models
def resume(
    models: o.Models, path: o.Run, until: o.Until = None, span: o.For = None, headless: o.Headless = False
) -> None:
    """Continue a run to the end that it was given, or further."""
    from town.cli.live import launcher, show_run

    show_run(launcher(models, headless).resume(path, until, span), models, headless)


@o.taking_models
def fork(
    models: o.Models,
    path: o.Run,
    at: Annotated[str, Option(metavar="TIME", help="The moment to branch at.")],
    out: Annotated[Path, Option(metavar="RUN2", help="The run file to create.")],
    whisper: o.Whispers = None,
    change: Annotated[
        list[str] | None,
        Option(metavar='"THING: STATE"', help="Set the state of a thing at the branch point. Repeatable."),
    ] = None,
    seed: Annotated[int | None, Option(help="The seed to use from the branch point on.")] = None,
    until: o.Until = None,
    span: o.For = None,
    headless: o.Headless = False,
) -> None:
    """Branch a run at a moment. The branch keeps the past, and reuses answers to identical model calls."""
    from town.cli.live import launcher, show_run
    from town.runs.forks import fork_at

    forked = fork_at(
        launcher(models, headless), path, out, at, until, span, whisper or [], change or [], seed
    )
    show_run(forked, models, headless)


def verify(
    path: Annotated[Path, Argument(metavar="RUN", help="A run file, or the folder of a study.")],
    as_json: o.Json = False,
    trust: o.Trust = False,
) -> None:
    """Replay a run with no model or network, and exit with 0 only if the result is identical."""
    identical = _verify_study(path, trust, as_json) if path.is_dir() else _verify_run(path, as_json)
    raise Exit(0 if identical else 1)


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
        names = ", ".join(skipped)
        tell(f"Not checked, as it is Python of the study's own and needs --trust: {names}", "yellow")
    if as_json:
        print(json.dumps({"identical": identical, "runs": runs, "unchecked": skipped}))
    return identical
