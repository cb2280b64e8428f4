"""The command that learns from runs: `train`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from town.choices import MOST_STEPS, TRAINING_METHODS
from town.cli import options as o
from town.cli.terminal import say, signals_set, warn
from town.errors import BadInput

if TYPE_CHECKING:
    from town.learning.record import Record


@o.taking_models
def train(
    models: o.Models,
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Run files to learn from.")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The folder for the adapter: a new one, or one to resume.")
    ] = None,
    steps: Annotated[
        int | None,
        Option(
            min=1,
            max=MOST_STEPS,
            metavar="N",
            help="How many steps to train. The default is two passes over the examples.",
        ),
    ] = None,
    teacher: Annotated[
        str | None,
        Option(metavar="MODEL", help="A stronger model to learn from, either local or at --base-url."),
    ] = None,
    method: Annotated[
        str | None, Option(metavar="NAME", help=f"Another way to learn: {' or '.join(TRAINING_METHODS)}.")
    ] = None,
    prompt: Annotated[
        str | None, Option(metavar="NAME", help="The prompt for --method multiprompter to improve.")
    ] = None,
    export: Annotated[
        Path | None, Option(metavar="FILE", help="Write the examples as chat JSONL, and train nothing.")
    ] = None,
    seed: Annotated[
        int,
        Option(
            min=0, max=2**32, help="The seed for the adapter's first weights and the order of the examples."
        ),
    ] = 1,
    as_json: o.Json = False,
) -> None:
    """Train an adapter for a local model on recorded runs. Repeat the command to resume."""
    from agents.models.training import Settings
    from town.cli.output.progress import Bar
    from town.learning.job import Job
    from town.learning.learner import Watcher

    method = _checked_method(method, prompt, export, teacher)
    if not (folder := out or (export and export.parent / f"{export.name}-work")):
        raise BadInput("Give --out, a folder for the adapter.")
    with Bar() as bar, signals_set((watcher := Watcher(warn, bar.show)).stop):
        job = Job(runs, folder, models, teacher, steps, Settings(seed=seed), watcher)
        if export:
            lines = job.export(export)
            figures, words = {"examples": lines}, [f"Wrote {lines:,} examples to {export}."]
        elif prompt:
            composed = job.prompt(prompt)
            figures, words = asdict(composed), [composed.block, _rejected(composed.texts, composed.rejected)]
        else:
            record = job.adapter(method)
            figures, words = record.model_dump(mode="json"), _summary(record, folder)
    if as_json:
        print(json.dumps(figures))
    else:
        say("\n".join(words))


def _checked_method(
    method: str | None, prompt: str | None, export: Path | None, teacher: str | None
) -> str | None:
    if (method := method and method.casefold()) not in (None, *TRAINING_METHODS):
        raise BadInput(f"--method takes {' or '.join(TRAINING_METHODS)}. The others learn in 'town trial'.")
    if bool(prompt) != (method == "multiprompter"):
        raise BadInput(
            "--method multiprompter and --prompt NAME go together. 'town prompts' lists the names."
        )
    if prompt and teacher:
        raise BadInput("multiprompter has no teacher. Leave out --teacher.")
    if export and method:
        raise BadInput("--export trains nothing, so it takes no --method.")
    if export and export.suffix.lower() != ".jsonl":
        raise BadInput(
            f"--export writes JSON Lines, so give a name that ends in .jsonl in place of {export}."
        )
    if export and export.exists():
        raise BadInput(f"{export} exists already. Delete it, or give another name.")
    return method


def _summary(record: "Record", folder: Path) -> list[str]:
    answers = ", ".join(f"{count:,} {kind}" for kind, count in record.answers.items())
    lines = [
        f"{folder} holds {record.order.model}, trained to step {record.steps:,} in {record.tokens:,} tokens.",
        f"Answers to learn from: {answers}.",
    ]
    if record.order.teacher:
        cost = f", costing {record.spent['cost']:.4f}" if "cost" in record.spent else ""
        lines.append(
            "The teacher's calls: {calls:,.0f}, of {tokens:,.0f} tokens".format(**record.spent) + f"{cost}."
        )
    if None not in (held := record.held_out).loss:
        lines.append("Loss on held-out examples: {:.3f} before, {:.3f} after.".format(*held.loss))
    return [*lines, _rejected(held.texts, held.rejected), f"Use it with --model {folder}"]


def _rejected(texts: int, rejected: tuple[int, int]) -> str:
    if not texts:
        return "No held-out text could be put to the checks."
    return "Held-out first attempts that the checks reject, of {:,}: {:,} before, {:,} after.".format(
        texts, *rejected
    )
