"""`town prompts`: lists the prompts, shows one as a scenario would override it, or previews it."""

from typing import Annotated

from typer import Argument, Option

from town.cli import options as o
from town.errors import BadInput, nearest


def list_prompts(
    name: Annotated[str | None, Argument(metavar="[PROMPT]", help="Without one, all are listed.")] = None,
    scenario: Annotated[
        str | None, Option(metavar="SCENARIO", help="With this scenario's overrides.")
    ] = None,
    resident: Annotated[str | None, Option(metavar="NAME", help="Filled in for this resident of it.")] = None,
    as_json: o.Json = False,
) -> None:
    """List the prompts, show one to override in a scenario, or preview it for a resident."""
    from agents.prompts.catalogue import CATALOGUE
    from town.cli.output.prompts import print_as_yaml, print_catalogue, print_described, print_preview
    from town.scenario.loading import load
    from town.scenario.names import cast_names
    from town.scenario.preview import previewed
    from town.scenario.wordings import all_overridden

    if name is not None and (name := name.casefold()) not in CATALOGUE:
        raise BadInput(f"There is no prompt called '{name}'. {nearest(name, CATALOGUE)}")
    if resident and not (scenario and name):
        raise BadInput("--resident needs a prompt and --scenario.")
    setting = load(scenario) if scenario else None
    own = all_overridden(setting.scenario.prompts) if setting else {}
    if setting and name and resident:
        try:
            shown = previewed(setting, cast_names(setting.scenario).find(resident), CATALOGUE[name])
        except ValueError as error:
            raise BadInput(f"--resident: {error}") from None
        print_preview(shown, as_json)
    elif as_json:
        print_described(own, name)
    elif name:
        print_as_yaml(own.get(name, CATALOGUE[name]))
    else:
        print_catalogue(own)
