"""The commands that make and check scenarios: `new`, `import`, `map`, `schema`, `check` and `prompts`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from agents.core.clock import iso, stamp
from agents.core.detail import BRIEF, DETAILS, FULL
from agents.models.tuning import PROMPT_TOKENS, Tuning
from town.choices import LARGEST_NEW_CAST
from town.cli import options as o
from town.cli.terminal import roughly, say
from town.errors import BadInput, nearest, reported_at
from town.inference.flags import check_detail

if TYPE_CHECKING:
    from town.generation.personas import Cast

Encoding = Annotated[
    str | None, Option(metavar="NAME", help="The encoding of a table that is not in UTF-8, such as cp1252.")
]


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write scenario.yaml and its map.")],
    residents: Annotated[
        int | None, Option(metavar="N", min=3, max=LARGEST_NEW_CAST, help="Invent this many residents.")
    ] = None,
    cast: Annotated[
        Path | None, Option(metavar="TABLE", help="Make a resident from each row of a CSV or .xlsx file.")
    ] = None,
    template: Annotated[
        Path | None,
        Option(metavar="FILE.yaml", help="A template that turns the columns of --cast into personas."),
    ] = None,
    show: Annotated[
        str, Option(metavar="COLUMNS", help="Columns of --cast to add to each persona, separated by commas.")
    ] = "",
    ties: Annotated[
        Path | None,
        Option(
            metavar="TABLE", help="A table of who knows whom, with columns from, to, relation and weight."
        ),
    ] = None,
    encoding: Encoding = None,
    header: Annotated[
        str | None, Option(metavar="LINES", help="The lines of --cast that are its header, such as 2 or 1-3.")
    ] = None,
    seed: Annotated[int, Option(help="The random seed for whatever is invented.")] = 1,
) -> None:
    """Write a scenario and a map to fit, for invented residents or for the rows of a table."""
    from town.generation import writing
    from town.generation.personas import cast_from_tables
    from town.generation.population import invented

    if (residents is None) == (cast is None):
        raise BadInput("Give either --residents N or --cast TABLE.")
    if not cast and (template or show or ties or encoding or header):
        raise BadInput("--template, --show, --ties, --encoding and --header go with --cast.")
    writing.refuse_existing(folder)
    if cast:
        shown = [name for name in show.split(",") if name.strip()]
        _describe(made := cast_from_tables(cast, template, shown, ties, encoding, header, seed))
    town = made.districts if cast else invented(residents or 0, seed)
    writing.write_town(folder, town, seed)
    count = sum(len(district.residents) for district in town)
    say(f"Wrote {folder / writing.SCENARIO} and its map, for {count:,} residents. Try `town check`.")


def save_map(
    scenario: o.ScenarioName, out: Annotated[Path, Option(metavar="FILE.tmj", help="The map to write.")]
) -> None:
    """Save the map that a scenario's `places` make, to edit it in Tiled."""
    from town.generation.writing import save_places

    save_places(scenario, out)
    say(f"Wrote {out}. To use it, replace the scenario's `places` with `map: {out.name}`.")


def schema() -> None:
    """Print the JSON Schema of scenario files, for completion in an editor."""
    from town.scenario.schema import json_schema

    print(json_schema(), end="")


def smallville(
    simulation: Annotated[
        Path,
        Argument(metavar="SIM_DIR", help="A simulation's folder, under the original project's storage/."),
    ],
    out: Annotated[Path, Option(metavar="DIR", help="Where to write scenario.yaml and the map.")],
    history: Annotated[
        Path | None, Option(metavar="TABLE", help="An agent history file, whose entries become memories.")
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Import a simulation of the original generative-agents project."""
    from town.generation.smallville.importer import import_simulation

    say(import_simulation(simulation, history, out, encoding))


def personas(
    sources: Annotated[list[Path], Argument(metavar="SOURCE...", help="Persona files, or folders of them.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where to write scenario.yaml and the map.")],
    encoding: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="The encoding of transcripts and tables that are not in UTF-8, such as cp1252.",
        ),
    ] = None,
) -> None:
    """Import TinyTroupe agents, character cards, OASIS profiles and interview transcripts."""
    from town.generation.profiles.importer import import_personas

    for line in import_personas(sources, out, encoding):
        say(line)


def _describe(cast: "Cast") -> None:
    for note in cast.notes:
        say(note)
    say(f"The model sees: {', '.join(cast.seen) or 'no column'}.")
    say(f"It does not see: {', '.join(cast.unseen) or 'nothing else'}.")


def check(
    scenario: o.ScenarioName,
    as_json: o.Json = False,
    until: o.Until = None,
    span: o.For = None,
    price_in: Annotated[float | None, o.model_option("price_in")] = None,
    price_out: Annotated[float | None, o.model_option("price_out")] = None,
    price: Annotated[list[str] | None, o.model_option("price")] = None,
    preview: Annotated[Path | None, Option(metavar="FILE.png", help="Draw the map into this file.")] = None,
) -> None:
    """Validate a scenario, show how it is understood, and estimate a run's cost without running it."""
    from town.cli.output.scenario import draw_map, print_scenario
    from town.inference.estimate import estimate, routes_and_prices
    from town.inference.languages import language_warnings
    from town.inference.limits import Limits, read_prices
    from town.inference.local_marks import local_marks
    from town.scenario.arguments import end_time
    from town.scenario.facts import facts, oddities
    from town.scenario.loading import load
    from town.scenario.readings import Readings

    try:
        setting = load(scenario)
        end = end_time(until, span, setting.start, setting.until)
        limits = Limits(price_in=price_in, price_out=price_out, price=read_prices(price or ()))
        routes, priced = routes_and_prices(setting, limits)
        if preview:
            draw_map(setting, preview)
    except BadInput as error:
        if as_json:
            print(json.dumps({"valid": False, "errors": str(error).splitlines()}))
        raise
    with local_marks() as marks:
        readings = Readings(setting, marks)
    odd = [*oddities(setting), *readings.warnings, *language_warnings(setting)]
    loads = {detail: estimate(setting, readings.routines, end, detail, routes) for detail in DETAILS}
    if as_json:
        brief, full = (
            {**load.totals, "tokens": load.tokens, "cost": priced.of(load) if priced else None}
            for load in (loads[BRIEF.name], loads[FULL.name])
        )
        figures = {"until": iso(end), **brief, "full": full}
        print(json.dumps(facts(setting, readings) | {"warnings": odd, "estimate": figures}, indent=1))
        return
    print_scenario(setting, readings, odd)
    amounts = {
        detail: f"{roughly(load.calls)} calls and {roughly(load.tokens)} tokens"
        + (f", costing {roughly(priced.of(load))}{priced.left_out(load)}" if priced else "")
        for detail, load in loads.items()
    }
    say(f"A run to {stamp(end)} takes about {amounts[BRIEF.name]}.")
    say(f"With --detail full, which is the default on a server, it takes about {amounts[FULL.name]}.")


def list_prompts(
    name: Annotated[
        str | None, Argument(metavar="[PROMPT]", help="The prompt to show. Without one, all are listed.")
    ] = None,
    scenario: Annotated[
        str | None, Option(metavar="SCENARIO", help="Apply this scenario's overrides to the prompts.")
    ] = None,
    resident: Annotated[
        str | None, Option(metavar="NAME", help="Preview the prompt for this resident of --scenario.")
    ] = None,
    detail: Annotated[
        str, Option(metavar="|".join(DETAILS), help="How much context the preview for --resident includes.")
    ] = BRIEF.name,
    as_json: o.Json = False,
) -> None:
    """List the prompts, show one to override in a scenario, or preview it for a resident."""
    from agents.prompts.catalogue import CATALOGUE
    from town.cli.output.scenario import print_as_yaml, print_catalogue, print_described, print_preview
    from town.scenario.loading import load
    from town.scenario.names import cast_names
    from town.scenario.preview import previewed
    from town.scenario.wordings import all_overridden

    check_detail(detail)
    if name is not None and (name := name.casefold()) not in CATALOGUE:
        raise BadInput(f"There is no prompt called '{name}'. {nearest(name, CATALOGUE)}")
    if resident and not (scenario and name):
        raise BadInput("--resident needs a prompt and --scenario.")
    setting = load(scenario) if scenario else None
    own = all_overridden(setting.scenario.prompts) if setting else {}
    if setting and name and resident:
        allowances = Tuning(detail=detail, prompt_tokens=PROMPT_TOKENS[detail]).allowances
        with reported_at("--resident"):
            who = cast_names(setting.scenario).find(resident)
            shown = previewed(setting, who, CATALOGUE[name], allowances)
        print_preview(shown, as_json)
    elif as_json:
        print_described(own, name)
    elif name:
        print_as_yaml(own.get(name, CATALOGUE[name]))
    else:
        print_catalogue(own)
