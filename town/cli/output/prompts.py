"""How prompts read in a terminal. `own` are those that a scenario overrides."""

import json

from rich.table import Table

from agents.prompts.book import PERSONAL
from agents.prompts.catalogue import CATALOGUE
from agents.prompts.templates import Phrases, Template
from town.cli.terminal import out, plain, say
from town.scenario.wordings import blanks_of

PARTS = ("system", "text", "lead", "examples")


def print_catalogue(own: dict[str, Template | Phrases]) -> None:
    table = Table("Prompt", "Asks, or says", box=None, pad_edge=False)
    for key, usual in sorted(CATALOGUE.items(), key=lambda item: isinstance(item[1], Phrases)):
        each = own.get(key, usual)
        about = each.asks if isinstance(each, Template) else " | ".join(each.texts)
        table.add_row(key + " (overridden)" * (key in own), plain(about))
    out.print(table)


def print_preview(shown: dict[str, str | list[str]], as_json: bool) -> None:
    if as_json:
        print(json.dumps(shown))
    for part, text in shown.items() if not as_json else ():
        say(part, "bold")
        say(text if isinstance(text, str) else "\n".join(text))


def print_described(own: dict[str, Template | Phrases], name: str | None) -> None:
    """As JSON: the one that is named, or else all."""
    described = {key: _described(own.get(key, each), key in own) for key, each in CATALOGUE.items()}
    print(json.dumps(described[name] if name else described))


def _described(prompt: Template | Phrases, overridden: bool) -> dict[str, object]:
    texts = (
        {part: getattr(prompt, part) for part in PARTS}
        if isinstance(prompt, Template)
        else {"phrases": prompt.texts}
    )
    return texts | {"blanks": [*blanks_of(CATALOGUE[prompt.name]), *PERSONAL], "overridden": overridden}


def print_as_yaml(prompt: Template | Phrases) -> None:
    """To paste into a scenario."""
    say(f"# Blanks: {', '.join([*blanks_of(CATALOGUE[prompt.name]), *PERSONAL])}")
    say(f"prompts:\n  {prompt.name}:")
    if isinstance(prompt, Phrases):
        say("\n".join(f"    - {json.dumps(text, ensure_ascii=False)}" for text in prompt.texts))
        return
    for part in (part for part in PARTS if getattr(prompt, part)):
        say(f"    {part}: {json.dumps(getattr(prompt, part), ensure_ascii=False)}")
