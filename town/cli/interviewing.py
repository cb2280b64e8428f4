"""`town interview`: one question, a chat, or a questionnaire."""

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from town.cli import options as o
from town.cli.analysing import At, show_limits_for_questions
from town.cli.terminal import err, say
from town.errors import BadInput

if TYPE_CHECKING:
    from town.analysis.run import Run


@o.taking_models
def interview(
    models: o.Models,
    path: o.Run,
    name: Annotated[str, Argument(metavar="NAME", help="A resident, or 'all'.")],
    question: Annotated[
        str | None, Argument(metavar="[QUESTION]", help="Without one, a chat begins.")
    ] = None,
    at: At = None,
    questionnaire: Annotated[
        str | None, Option(metavar="FILE", help="A YAML file, or 'believability'.")
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Ask residents questions. They answer from their memories, and remember nothing of it."""
    from town.analysis.run import Run
    from town.scenario.events import EVERYONE

    if question is not None and questionnaire is not None:
        raise BadInput("Give a question or --questionnaire, not both.")
    with Run(path, models) as run:
        show_limits_for_questions(models, path)
        names = None if name.casefold() in EVERYONE else [name]
        if questionnaire is not None:
            rows = iter(run.survey(questionnaire, names, at=at))
        elif question is None and not names:
            raise BadInput("A chat is with one resident. For 'all', give a question or --questionnaire.")
        elif question is None:
            rows = _chat(run, name, at)
        else:
            rows = iter(run.survey([question], names, at=at))
        if as_json:
            print(json.dumps(next(rows) if names and question is not None else list(rows)))
            return
        asked = question
        for row in rows:
            if questionnaire and row["question"] != asked:
                say(f"\n{(asked := row['question'])}", "bold")
            say(f"{row['resident']}: {row['answer']}")
            cited = ", ".join(map(str, row["memories"]))
            if row["evidence"]:
                source = f"memory {cited}" if cited else "their persona or plan"
                say(f"  From {source}: {' '.join(row['evidence'])}", "dim")


def _chat(run: "Run", name: str, at: str | None) -> Iterator[dict[str, Any]]:
    run.memories(name, at=at, limit=1)  # so that a wrong name is refused before anything is typed
    last = None
    while True:
        if sys.stdin.isatty():
            err.print("> ", end="")
        if not (question := sys.stdin.readline().strip()):
            return
        yield (last := run.interview(name, question, at=at, after=last))
