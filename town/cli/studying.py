"""`town sweep`."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from threading import Event
from typing import Annotated

from rich.table import Table
from typer import Argument, Option

from agents.core.clock import seconds, stamp
from agents.models.address import Address
from town.analysis.intervals import Mean
from town.cli import options as o
from town.cli.models import show_limits, taking_models
from town.cli.progress import Bar, print_embedding
from town.cli.signals import signals_set
from town.cli.terminal import out, plain, roughly, say, warn
from town.errors import BadInput, Stopped, nearest
from town.inference.budget import Budget, Caps
from town.inference.flags import check_address, check_variable
from town.inference.options import ModelOptions
from town.studies import cluster
from town.studies.comparing import Comparison
from town.studies.design import Condition, Design, time_of
from town.studies.folder import Remaining, held, made_by_another_release, manifest_for, remaining
from town.studies.job import JobResult
from town.studies.manifest import Manifest, recorded_limits
from town.studies.mixing import mixture
from town.studies.plan import PlannedRun, tasks_of
from town.studies.reading import Asked, read_study
from town.studies.results import FILES, summary_rows, write_results
from town.studies.schema import MOST_SEEDS
from town.studies.shared_budget import SharedBudget
from town.studies.sweeping import Sweep
from town.studies.workers import Processes, Workers

SERVED_JOBS = 4  # runs at a time by default, where all their language models are on servers


@taking_models
def sweep(
    models: ModelOptions,
    study: Annotated[
        str, Argument(metavar="STUDY", help="A bundled name (ablations, correction) or a path.")
    ],
    folder: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Where to write, or to go on.")
    ] = None,
    seeds: Annotated[
        int | None, Option(min=1, max=MOST_SEEDS, help="How many, in place of the study's.")
    ] = None,
    until: o.Until = None,
    span: o.For = None,
    scenario: Annotated[str | None, Option(help="In place of the study's.")] = None,
    server: Annotated[
        list[str] | None,
        Option(metavar="NAME=URL", help="The address of a server that it names. Repeatable."),
    ] = None,
    server_key_env: Annotated[
        list[str] | None,
        Option(metavar="NAME=VARIABLE", help="The environment variable with that server's key. Repeatable."),
    ] = None,
    jobs: Annotated[int | None, Option(min=1, max=10_000, help="Runs at a time.")] = None,
    ray: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Ray cluster.")] = None,
    estimate: Annotated[
        bool, Option("--estimate", help="Check it and estimate its cost, and run nothing.")
    ] = False,
    trust: o.Trust = False,
    as_json: o.Json = False,
) -> None:
    """Run a study's conditions over its seeds, and compare them. The same command goes on after a stop."""
    servers = _servers(models, server or [], server_key_env or [])
    design = read_study(study, Asked(models, servers, scenario, seeds, until, span, *recorded_limits(folder)))
    tasks, caps = tasks_of(design), design.limits.caps(design.served)
    show_limits(models.limits(), design.limits)
    if estimate:
        rest = remaining(design, tasks, manifest_for(design, tasks, folder) if folder else None, folder)
        _forecast(design, tasks, rest, folder, caps, warn if as_json else say)
        if as_json:
            cost = caps.prices.of(rest.load) if caps.prices else None
            print(json.dumps({"runs": len(tasks), "left": rest.runs, **rest.load.totals, "cost": cost}))
        return
    if not folder:
        raise BadInput("Give --out, a folder for the runs and the results.")
    if not trust and (own := [each.subject for each in design.measures if each.code]):
        raise BadInput(f"This study runs Python of its own ({own[0]}). If you trust it, give --trust.")
    with _workers(design, folder, jobs, ray) as workers, held(folder):
        manifest = manifest_for(design, tasks, folder)
        rest = remaining(design, tasks, manifest, folder)
        _forecast(design, tasks, rest, folder, caps, warn)
        shared_budget = SharedBudget(caps, rest.spent, rest.unrecorded)
        sweeping, stop = Sweep(tasks, manifest, folder, workers, shared_budget), Event()
        with signals_set(stop), Bar() as bar:
            sweeping.run(stop, lambda: _show(bar, sweeping), _tell)
        comparisons = write_results(folder, manifest)
    statuses, spent = Counter(run.status for run in manifest.runs), sweeping.spent
    if as_json:
        figures = {
            **{
                "runs": statuses,
                "spent": spent.totals,
                "cost": caps.prices.of(spent) if caps.prices else None,
            },
            "embeddings": {"calls": spent.embedding.calls, "tokens": spent.embedding.tokens_in},
            "summary": [*summary_rows(comparisons)],
        }
        print(json.dumps(figures))
    else:
        _print_summary(manifest, comparisons)
        print_embedding(spent)
        paid = f", costing {caps.prices.of(spent):.4f}{caps.prices.left_out(spent)}" if caps.prices else ""
        say(f"{_standing(sweeping)}{paid}. Saved in {folder}: {', '.join(FILES)}")
    if mixed := mixture(manifest):
        warn(mixed, "yellow")
    if shared_budget.unrecorded.calls:
        warn(
            f"The budget counts {shared_budget.unrecorded.calls:,} calls whose answers were lost on a cluster."
        )
    if flag := re.search(r"--max-\w+", sweeping.shortfall or ""):
        raise Stopped(f"The study's budget is spent. The same command goes on, with a larger {flag[0]}.")
    if statuses["done"] < len(tasks):
        cause = "Interrupted." if stop.is_set() else f"{statuses['failed']} of {len(tasks)} runs failed."
        raise Stopped(f"{cause} The same command goes on with those that are not done.")


def _servers(models: ModelOptions, urls: Sequence[str], keys: Sequence[str]) -> dict[str, Address]:
    named = _by_name(urls, "--server takes NAME=URL, like big=http://localhost:8000/v1.")
    variables = _by_name(keys, "--server-key-env takes NAME=VARIABLE, like big=BIG_KEY.")
    for url in named.values():
        check_address("--server", url)
    for name, variable in variables.items():
        check_variable("--server-key-env", variable)
        if name not in named:
            raise BadInput(f"--server-key-env: no --server is called '{name}'. {nearest(name, named)}")
    return {
        name: models.other_address(url, variables.get(name), "--server", f"--server-key-env {name}=VARIABLE")
        for name, url in named.items()
    }


def _by_name(given: Sequence[str], form: str) -> dict[str, str]:
    values: dict[str, str] = {}
    for name, _, value in (each.partition("=") for each in given):
        if not (name.strip() and value):
            raise BadInput(form)
        if values.setdefault(name.strip().casefold(), value) != value:
            raise BadInput(f"{form} Give each name once.")
    return values


def _workers(
    design: Design, folder: Path, jobs: int | None, ray: str | None
) -> AbstractContextManager[Workers]:
    """One local model uses every core and 3 GB, so by default there is one such run at a time."""
    if ray:
        return cluster.joined(ray, folder, jobs)
    from joblib import cpu_count  # slow to import

    segments = [each.models.first_segment(0, 0)[0] for each in design.conditions]
    served = all(segment.served and (segment.weighty_served or not segment.weighty) for segment in segments)
    jobs = jobs or (min(SERVED_JOBS, cpu_count()) if served else 1)
    cores = max(cpu_count(only_physical_cores=True) // jobs, 1) if jobs > 1 else None
    return nullcontext(Processes(folder, jobs, cores))


def _forecast(
    design: Design,
    tasks: list[PlannedRun],
    rest: Remaining,
    folder: Path | None,
    caps: Caps,
    tell: Callable[..., None],
) -> None:
    tell(f"{design.name} (conditions: {len(design.conditions)}, seeds: {len(design.seeds)})", "bold")
    for task in tasks[: len(design.conditions)]:
        if task.fork:
            tell(f"'{task.condition.name}' shares the run of '{task.fork.source}' until {stamp(task.first)}.")
    for doubt in dict.fromkeys(
        text for condition in design.conditions for text in _doubts(design, condition)
    ):
        tell(doubt, "yellow")
    if rest.runs and folder and (others := made_by_another_release(tasks, folder)):
        tell(f"Runs here from another release: {others}. They keep their own map and figures.", "yellow")
    amounts = f"{roughly(rest.load.calls)} calls and {roughly(rest.load.tokens)} tokens"
    prices = caps.prices
    cost = f", costing {roughly(prices.of(rest.load))}{prices.left_out(rest.load)}" if prices else ""
    tell(f"Runs to do: {rest.runs}" + (f", of about {amounts} in all{cost}." if rest.runs else "."))
    if rest.runs and Budget(caps).shortfall(sum(rest.spent.values(), rest.load + rest.unrecorded)):
        tell("That is more than the budget, so it is likely to stop early.", "yellow")


def _doubts(design: Design, condition: Condition) -> Iterator[str]:
    start, end = condition.setting.start, condition.until
    for measure in design.measures:
        if late := [at for at in measure.at if time_of(at, start, end) > end]:
            yield f"Runs end at {stamp(end)}, before {late[0]}, so '{measure.name}' is taken at their end."
    if missed := [event for event in condition.setting.scenario.events if seconds(event.at) > end]:
        yield f"'{condition.name}' ends before its {missed[0].kind} at {stamp(seconds(missed[0].at))}."


def _show(bar: Bar, sweeping: Sweep) -> None:
    bar.show(share := sweeping.progress, f"{share:.0%} of simulated time, {_standing(sweeping)}")


def _standing(sweeping: Sweep) -> str:
    statuses, spent = Counter(run.status for run in sweeping.manifest.runs), sweeping.spent
    failed = f", {statuses['failed']} failed" if statuses["failed"] else ""
    measuring = f", {sweeping.measuring} being measured" if sweeping.measuring else ""
    runs = f"{statuses['done']} of {statuses.total()} runs done{failed}{measuring}"
    return f"{runs}, {spent.calls:,} calls, {spent.tokens:,} tokens"


def _tell(stem: str, outcome: JobResult) -> None:
    if outcome.ending in ("failed", "lost"):
        warn(f"{stem}: {outcome.cause}", "red")
    elif outcome.ending == "done":
        warn(f"{stem} is done.")


def _print_summary(manifest: Manifest, comparisons: Sequence[Comparison]) -> None:
    from town.studies.report import number  # slow to import

    def cell(mean: Mean | None) -> str:
        reach = (
            f" ({number(mean.interval[0])} to {number(mean.interval[1])})" if mean and mean.interval else ""
        )
        return f"{number(mean.value)}{reach}" if mean else ""

    first = next(iter(manifest.conditions))
    table = Table("Figure", "Condition", "Mean (95%)", box=None, pad_edge=False)
    table.add_column(plain(f"Minus {first}" if len(manifest.conditions) > 1 else ""))
    for each in comparisons:
        for row, (name, mean) in enumerate(each.means.items()):
            cells = ("" if row else each.figure, name, cell(mean), cell(each.differences.get((name, first))))
            table.add_row(*map(plain, cells))
    out.print(table)
