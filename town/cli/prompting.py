"""`town prompts`: lists the prompts, shows one as a scenario would override it, or previews it."""

import json
from typing import Annotated

from rich.table import Table
from typer import Argument, Option

from agents.prompts.book import PERSONAL
from agents.prompts.catalogue import CATALOGUE
from agents.prompts.templates import Phrases, Template
from town.cli import options as o
from town.cli.terminal import out, plain, say
from town.errors import BadInput, nearest
from town.scenario.loading import load
from town.scenario.names import cast_names
from town.scenario.preview import previewed
from town.scenario.wordings import all_overridden, blanks_of

PARTS = ("system", "text", "lead", "examples")


def list_prompts(
    name: Annotated[str | None, Argument(metavar="[PROMPT]", help="Without one, all are listed.")] = None,
    scenario: Annotated[
        str | None, Option(metavar="SCENARIO", help="With this scenario's overrides.")
    ] = None,
    resident: Annotated[str | None, Option(metavar="NAME", help="Filled in for this resident of it.")] = None,
    as_json: o.Json = False,
) -> None:
    """List the prompts, show one to override in a scenario, or preview it for a resident."""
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
        if as_json:
            print(json.dumps(shown))
        for part, text in shown.items() if not as_json else ():
            say(part, "bold")
            say(text if isinstance(text, str) else "\n".join(text))
    elif as_json:
        described = {key: _described(own.get(key, each), key in own) for key, each in CATALOGUE.items()}
        print(json.dumps(described[name] if name else described))
    elif name:
        _show(own.get(name, CATALOGUE[name]))
    else:
        table = Table("Prompt", "Asks, or says", box=None, pad_edge=False)
        for key, usual in sorted(CATALOGUE.items(), key=lambda item: isinstance(item[1], Phrases)):
            each = own.get(key, usual)
            about = each.asks if isinstance(each, Template) else " | ".join(each.texts)
            table.add_row(key + " (overridden)" * (key in own), plain(about))
        out.print(table)


def _described(prompt: Template | Phrases, overridden: bool) -> dict[str, object]:
    texts = (
        {part: getattr(prompt, part) for part in PARTS}
        if isinstance(prompt, Template)
        else {"phrases": prompt.texts}
    )
    return texts | {"blanks": [*blanks_of(CATALOGUE[prompt.name]), *PERSONAL], "overridden": overridden}


def _show(prompt: Template | Phrases) -> None:
    """As YAML to paste into a scenario."""
    say(f"# Blanks: {', '.join([*blanks_of(CATALOGUE[prompt.name]), *PERSONAL])}")
    say(f"prompts:\n  {prompt.name}:")
    if isinstance(prompt, Phrases):
        say("\n".join(f"    - {json.dumps(text, ensure_ascii=False)}" for text in prompt.texts))
        return
    for part in (part for part in PARTS if getattr(prompt, part)):
        say(f"    {part}: {json.dumps(getattr(prompt, part), ensure_ascii=False)}")
