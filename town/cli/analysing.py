"""The commands that analyse a run. Each prints what a method of `town.Run` returns."""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from typer import Argument, Option

from town.choices import EXPORT_FORMATS
from town.cli import options as o
from town.cli.terminal import err, say, warn
from town.errors import BadInput

if TYPE_CHECKING:
    from town.analysis.run import Run

T = TypeVar("T")
At = Annotated[
    str | None,
    Option(metavar="TIME", help="Use the run as it was at this time. The default is its latest moment."),
]
ALL_FORMATS = ",".join(EXPORT_FORMATS)
FOUND = 10  # memories shown for a query, unless there is a limit


@o.taking_models
def ask(
    models: o.Models,
    path: o.Run,
    question: Annotated[
        str | None, Argument(metavar="[QUESTION]", help="A question about the run, in plain English.")
    ] = None,
    sql: Annotated[
        str | None, Option(metavar="QUERY", help="Run this SQL query in place of a question, with no model.")
    ] = None,
    at: At = None,
    as_json: o.Json = False,
) -> None:
    """Answer a question about a run, and show the query and the rows behind the answer."""
    from town.analysis.run import Run
    from town.cli.output.findings import show_answer

    if (question is None) == (sql is None):
        raise BadInput("Give either a question or --sql.")
    with Run(path, models) as run:
        if question is not None:
            _show_limits(models, path)
        _print(
            run.query(sql or "", at=at) if question is None else run.ask(question, at=at),
            show_answer,
            as_json,
        )


def memories(
    path: o.Run,
    name: Annotated[str, Argument(metavar="NAME", help="A resident. A first name will do.")],
    query: Annotated[str | None, Option(metavar="TEXT", help="Search the memories for this text.")] = None,
    at: At = None,
    kind: Annotated[
        str | None,
        Option(help="Only this kind: seed, observation, speech, plan, reflection, whisper or summary."),
    ] = None,
    since: Annotated[str | None, Option(metavar="TIME", help="Only memories from this moment on.")] = None,
    min_importance: Annotated[
        int, Option(metavar="N", help="Only memories of at least this importance, from 1 to 10.")
    ] = 0,
    recall: Annotated[
        bool, Option("--recall", help="Rank the results of --query as the resident would recall them.")
    ] = False,
    limit: Annotated[
        int | None,
        Option(metavar="N", help="Show the best N matches for --query, or else the latest N memories."),
    ] = None,
    no_rerank: Annotated[bool, Option("--no-rerank", help="Search without loading the reranker.")] = False,
    embed_url: Annotated[str | None, o.model_option("embed_url")] = None,
    embed_key_env: Annotated[str | None, o.model_option("embed_key_env")] = None,
    as_json: o.Json = False,
) -> None:
    """List or search a resident's memories."""
    from town.cli.output.findings import show_memories

    limit = FOUND if limit is None and query is not None else limit
    with _opened(path, embed_url=embed_url, embed_key_env=embed_key_env) as run:
        found = run.memories(
            name,
            query,
            at=at,
            kind=kind,
            since=since,
            min_importance=min_importance,
            recall=recall,
            rerank=not no_rerank,
            limit=limit,
        )
    _print(found, show_memories, as_json)


def explain(
    path: o.Run,
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="The resident whose latest action or line to explain.")
    ] = None,
    at: At = None,
    event: Annotated[
        int | None, Option(metavar="ID", help="Explain the row of the table `events` that has this id.")
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Show what a resident had in mind for an action, a decision or a spoken line."""
    from town.cli.output.findings import show_explanation

    _print(_opened(path).explain(name, at=at, event=event), show_explanation, as_json)


@o.taking_models
def trace(
    models: o.Models,
    path: o.Run,
    topic: Annotated[str, Argument(metavar="TOPIC", help="The topic to trace, in plain words.")],
    poll: Annotated[
        bool, Option("--poll", help="Ask each resident who knows of the topic whether they believe it.")
    ] = False,
    as_json: o.Json = False,
) -> None:
    """Show who knew of a topic, when, from whom and in what words."""
    from town.analysis.run import Run
    from town.cli.output.findings import show_trace

    with Run(path, models) as run:
        if poll:
            _show_limits(models, path)
        _print(run.trace(topic, poll=poll), show_trace, as_json)


def measures(path: o.Run, as_json: o.Json = False) -> None:
    """Show diffusion, network density, attendance and invented knowledge."""
    from town.cli.output.findings import show_measures

    _print(_opened(path).measures(), show_measures, as_json)


def usage(path: o.Run, as_json: o.Json = False) -> None:
    """Show a run's model calls and tokens by purpose, and how many tokens were not cached."""
    from town.cli.output.progress import show_usage

    _print(_opened(path).usage(), show_usage, as_json)


def report(
    path: o.Run,
    out: Annotated[Path, Option(metavar="FILE.html", help="The page to write.")],
    as_json: o.Json = False,
) -> None:
    """Write an HTML report on a run, as one page that works offline."""
    _print({"files": [str(_opened(path).report(out))]}, lambda _: say(f"Wrote {out}."), as_json)


def export(
    path: o.Run,
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write into.")],
    formats: Annotated[
        str, Option("--format", help="The formats to write, separated by commas.")
    ] = ALL_FORMATS,
    as_json: o.Json = False,
) -> None:
    """Write a run's tables as CSV, JSON Lines and Parquet, and its networks as GraphML."""
    files = _opened(path).export(out, formats.split(","))
    _print({"files": list(map(str, files))}, lambda _: say(f"Wrote {len(files)} files in {out}."), as_json)


@o.taking_models
def interview(
    models: o.Models,
    path: o.Run,
    name: Annotated[str, Argument(metavar="NAME", help="A resident, or 'all'.")],
    question: Annotated[
        str | None, Argument(metavar="[QUESTION]", help="The question to ask. Without one, a chat begins.")
    ] = None,
    at: At = None,
    questionnaire: Annotated[
        str | None,
        Option(metavar="FILE", help="Ask the questions in this YAML file, or the bundled 'believability'."),
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Ask residents questions. They answer from their memories, and remember nothing of it."""
    from town.analysis.run import Run
    from town.scenario.audience import EVERYONE

    if question is not None and questionnaire is not None:
        raise BadInput("Give a question or --questionnaire, not both.")
    with Run(path, models) as run:
        _show_limits(models, path)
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


def _show_limits(given: o.Models, path: Path) -> None:
    from town.runfile.file import RunFile

    with RunFile.open(path) as file:
        if notice := given.for_questions(file)[0].limits().notice(given.limits()):
            warn(notice)


def _opened(path: Path, **options: Any) -> "Run":
    from town.analysis.run import Run
    from town.inference.options import ModelOptions

    return Run(path, ModelOptions(**options))


def _print(result: T, show: Callable[[T], None], as_json: bool) -> None:
    if as_json:
        print(json.dumps(result))
    else:
        show(result)
