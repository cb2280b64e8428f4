"""What the terminal shows while a town runs, and afterwards."""

import time
from dataclasses import asdict
from datetime import timedelta
from typing import Any, Self

from rich.progress import BarColumn, Progress, TextColumn
from rich.table import Table

from agents.core.clock import stamp
from town.cli.terminal import err, out, plain, say, warn
from town.inference.budget import Budget
from town.inference.load import Load, Prices
from town.inference.spending import spent_by
from town.runfile.file import RunFile
from town.runfile.summary import summarise

LOG_EVERY = 30.0  # real seconds between lines, where the output is not a terminal
PACE_WINDOW = 300.0  # real seconds over which the pace is judged
USAGE_HEADINGS = {
    **{"calls": "Calls", "tokens_in": "Tokens in", "tokens_afresh": "Read afresh"},
    **{"tokens_out": "Tokens out", "retried": "Retried", "defaults": "Defaults"},
}


class Bar:
    """A progress bar, or where the output is not a terminal, a line now and then."""

    def __init__(self, total: int = 1, done: int = 0) -> None:
        self._bar = Progress(
            BarColumn(20),
            TextColumn("{task.description}"),
            console=err,
            speed_estimate_period=PACE_WINDOW,
            transient=True,
            disable=not err.is_terminal,
        )
        self._task = self._bar.add_task("starting", total=total, completed=done)
        self._logged = time.monotonic() - LOG_EVERY

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if err.is_terminal:
            self._bar.stop()

    def show(self, done: float, text: str) -> None:
        self._bar.update(self._task, completed=done, description=text)
        if not err.is_terminal and time.monotonic() - self._logged >= LOG_EVERY:
            self._logged = time.monotonic()
            warn(text)


class ProgressLine(Bar):
    """Simulated time, calls, tokens and time left."""

    def __init__(self, start: int, resumed_at: int, until: int) -> None:
        super().__init__(until + 1 - start, resumed_at + 1 - start)
        self._start, self._resumed_at = start, resumed_at

    def __call__(self, now: int, budget: Budget) -> None:
        left = self._left() if now > self._resumed_at else "reading the record"
        text = f"{stamp(now)}  {budget.spent.calls:,} calls  {budget.spent.tokens:,} tokens  {left}"
        self.show(max(now, self._resumed_at) + 1 - self._start, text)  # a replay must not count as pace

    def _left(self) -> str:
        seconds = self._bar.tasks[0].time_remaining
        return "time left unknown" if seconds is None else f"about {timedelta(seconds=seconds)} left"


def print_summary(run: RunFile, prices: Prices | None) -> None:
    summary, start = summarise(run), run.time("start")
    span = f"{stamp(start)} to {stamp(run.end())}"
    say(f"{run.value('name')}: {summary.residents} residents, {span}", "bold")
    say(
        f"{summary.conversations:,} conversations, {summary.lines:,} lines, "
        f"{summary.memories:,} memories, {summary.reflections:,} insights, {summary.views:,} views of others"
    )
    say(f"{summary.passed_on:,} lines passed something on, {summary.plain:,} of them as plain statements")
    deeds = {"choice": summary.choices, "attempt": summary.attempts}
    deeds |= {"message": summary.messages, "post": summary.posts}
    if any(deeds.values()):
        say(", ".join(f"{count:,} {what}{'s' * (count > 1)}" for what, count in deeds.items() if count))
    if summary.commitments:
        counts = ", ".join(f"{count} {standing}" for standing, count in summary.commitments.items())
        say(f"Commitments: {counts}")
    show_usage([*map(asdict, summary.usage)])
    spent = f"{summary.calls:,} calls and {summary.tokens:,} tokens"
    say(f"{spent}. {summary.defaults:,} answers ({summary.share_of_defaults:.1%}) were defaults.")
    say(f"{summary.tokens_afresh:,} of the {summary.tokens_in:,} tokens in were read afresh.")
    if summary.habits:
        say(f"Answered from habit: {', '.join(f'{count:,} {why}' for why, count in summary.habits.items())}")
    paid = spent_by(run)
    if summary.reused:
        say(
            f"{summary.reused:,} calls were reused. The fork made {paid.calls:,}, for {paid.tokens:,} tokens."
        )
    print_embedding(paid)
    if prices:
        say(f"Cost at the given prices: {prices.of(paid):.4f}{prices.left_out(paid)}")
    say(f"Saved in {run.path}")


def show_usage(rows: list[dict[str, Any]]) -> None:
    table = Table("Purpose", box=None, pad_edge=False)
    for heading in USAGE_HEADINGS.values():
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(plain(row["purpose"]), *(f"{row[figure]:,}" for figure in USAGE_HEADINGS))
    out.print(table)


def print_embedding(paid: Load) -> None:
    for name, use in paid.embedded.items():
        say(f"Embeddings from {name}: {use.calls:,} calls and {use.tokens_in:,} tokens besides.")
