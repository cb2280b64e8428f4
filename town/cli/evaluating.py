"""The command that plays twin cases: `evaluate`."""

import json
from pathlib import Path
from threading import Event
from typing import Annotated

from typer import Argument, Option

from town.choices import ABLATIONS, CASE_HALVES, CASE_KINDS
from town.cli import options as o
from town.cli.terminal import say, signals_set, warn


@o.taking_models
def evaluate(
    models: o.Models,
    folder: Annotated[
        Path | None,
        Argument(
            metavar="[FOLDER]", help="A folder of cases or one case file, in place of the bundled cases."
        ),
    ] = None,
    half: Annotated[
        str | None,
        Option(metavar="NAME", help=f"Play one half of the bundled cases: {' or '.join(CASE_HALVES)}."),
    ] = None,
    kind: Annotated[
        list[str] | None,
        Option(metavar="NAME", help=f"Play only cases of this kind: {', '.join(CASE_KINDS)}. Repeatable."),
    ] = None,
    count: Annotated[
        int | None,
        Option("--cases", min=1, metavar="N", help="Play this many cases, spread evenly over the kinds."),
    ] = None,
    case: Annotated[
        list[str] | None, Option(metavar="NAME", help="Play the case that has this file name. Repeatable.")
    ] = None,
    seed: Annotated[int | None, Option(help="Overrides each scenario's seed.")] = None,
    without: Annotated[
        str | None,
        Option(metavar="NAME", help=f"Also play each case with one of these off: {', '.join(ABLATIONS)}."),
    ] = None,
    out: Annotated[
        Path, Option(metavar="DIR", help="The folder for the runs and the cached answers.")
    ] = Path("evaluation"),
    again: Annotated[
        bool, Option("--again", help="Play finished runs again, reusing cached answers.")
    ] = False,
    failures: Annotated[bool, Option("--failures", help="Show what each failed twin did and said.")] = False,
    check: Annotated[bool, Option("--check", help="Check the case files, and play nothing.")] = False,
    as_json: o.Json = False,
) -> None:
    """Score residents on pairs of scenarios that differ in one thing. Repeat the command to resume."""
    from town.cli.output.evaluation import print_failures, print_scores
    from town.cli.output.progress import Bar
    from town.evaluation.reading import Selection, read_cases
    from town.evaluation.results import in_detail, scores
    from town.evaluation.running import Evaluation

    evaluation = Evaluation(models, out, seed, without, again, Event(), warn)
    cases = read_cases(selection := Selection(folder, half, kind or (), case or (), count))
    if check:
        print(
            json.dumps({"cases": len(cases)}) if as_json else f"Cases checked: {len(cases)}. All are sound."
        )
        return
    with signals_set(evaluation.stop), Bar() as bar:
        evaluation.progress = bar.show
        results = evaluation.run(cases)
    shown, traffic = [each for each in results if selection.shows(each.case)], evaluation.traffic
    if failures:
        print_failures(shown, warn if as_json else say)
    if as_json:
        segment = evaluation.segment
        setup = {"model": segment.model, "detail": segment.tuning.detail, "seed": seed, "without": without}
        work = {"played": evaluation.played, "calls": vars(traffic)}
        print(json.dumps(setup | work | {"scores": scores(results), "cases": [*map(in_detail, shown)]}))
        return
    print_scores(scores(results), evaluation.segment.model, without)
    say(
        f"Runs played: {evaluation.played}. They made {traffic.asked:,} calls, of which {traffic.sent:,} "
        f"were new, in {traffic.batches:,} batches. All is kept in {out}."
    )
