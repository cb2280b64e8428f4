"""How a study reads in a terminal: before it runs, while it does, and afterwards."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from rich.table import Table

from agents.core.clock import stamp
from town.analysis.intervals import Mean
from town.cli.output.progress import Bar, print_embedding
from town.cli.terminal import out, plain, roughly, say, warn
from town.inference.budget import Budget
from town.inference.load import Prices
from town.studies.comparing import Comparison, mixture
from town.studies.design import Design, doubts, planned_runs
from town.studies.folder import Manifest
from town.studies.job import JobResult
from town.studies.results import FILES, summary_rows
from town.studies.resuming import Remaining
from town.studies.sweeping import Sweep


def print_forecast(design: Design, rest: Remaining, tell: Callable[..., None]) -> None:
    tell(f"{design.name} (conditions: {len(design.conditions)}, seeds: {len(design.seeds)})", "bold")
    for each in planned_runs(design)[: len(design.conditions)]:
        if each.fork:
            tell(f"'{each.condition.name}' shares the run of '{each.fork.source}' until {stamp(each.first)}.")
    for doubt in dict.fromkeys(doubts(design)):
        tell(doubt, "yellow")
    if others := rest.by_another_release:
        tell(f"Runs here from another release: {others}. They keep their own map and figures.", "yellow")
    amounts = f"{roughly(rest.load.calls)} calls and {roughly(rest.load.tokens)} tokens"
    prices = design.caps.prices
    cost = f", costing {roughly(prices.of(rest.load))}{prices.left_out(rest.load)}" if prices else ""
    tell(f"Runs to do: {rest.runs}" + (f", of about {amounts} in all{cost}." if rest.runs else "."))
    if rest.runs and Budget(design.caps).shortfall(sum(rest.spent.values(), rest.load + rest.unrecorded)):
        tell("That is more than the budget, so it is likely to stop early.", "yellow")


def show_progress(bar: Bar, sweeping: Sweep) -> None:
    bar.show(share := sweeping.progress, f"{share:.0%} of simulated time, {_standing(sweeping)}")


def _standing(sweeping: Sweep) -> str:
    statuses, spent = sweeping.statuses, sweeping.spent
    others = {
        "failed": statuses["failed"],
        "starting": sweeping.starting,
        "being measured": sweeping.measuring,
    }
    runs = f"{statuses['done']} of {statuses.total()} runs done"
    runs += "".join(f", {count} {standing}" for standing, count in others.items() if count)
    return f"{runs}, {spent.calls:,} calls, {spent.tokens:,} tokens"


def print_ending(stem: str, outcome: JobResult) -> None:
    if outcome.ending in ("failed", "lost"):
        warn(f"{stem}: {outcome.cause}", "red")
    elif outcome.ending == "done":
        warn(f"{stem} is done.")


def print_results(
    sweeping: Sweep, comparisons: Sequence[Comparison], prices: Prices | None, folder: Path, as_json: bool
) -> None:
    spent = sweeping.spent
    if as_json:
        figures = {
            "runs": sweeping.statuses,
            "spent": spent.totals,
            "cost": prices.of(spent) if prices else None,
            "embeddings": {"calls": spent.embedding.calls, "tokens": spent.embedding.tokens_in},
            "summary": [*summary_rows(comparisons)],
        }
        print(json.dumps(figures))
    else:
        _print_summary(sweeping.manifest, comparisons)
        print_embedding(spent)
        paid = f", costing {prices.of(spent):.4f}{prices.left_out(spent)}" if prices else ""
        say(f"{_standing(sweeping)}{paid}. Saved in {folder}: {', '.join(FILES)}")
    if mixed := mixture(sweeping.manifest):
        warn(mixed, "yellow")
    if lost := sweeping.budget.unrecorded.calls:
        warn(f"The budget counts {lost:,} calls whose answers were lost on a cluster.")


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
