"""`town new`, `town map` and `town schema`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument, Option

from agents.core.persona import ABOUT_LIMIT
from town.cli import options as o
from town.cli.terminal import say, warn
from town.drafts import draft_of
from town.errors import BadInput
from town.generation import writing
from town.generation.personas import LARGEST_NEW_CAST, Cast, cast_of, read_cast
from town.generation.population import invented
from town.generation.sheet import CastSheet, read_sheet
from town.generation.ties import KNOWN_TIE_COLUMNS
from town.scenario.loading import load, write_places
from town.scenario.schema import json_schema
from town.world.mapfile import IMAGES

Encoding = Annotated[
    str | None, Option(metavar="NAME", help="Of a table that is not in UTF-8, such as cp1252.")
]


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write scenario.yaml and its map.")],
    residents: Annotated[
        int | None, Option(metavar="N", min=3, max=LARGEST_NEW_CAST, help="Invent this many.")
    ] = None,
    cast: Annotated[
        Path | None, Option(metavar="TABLE", help="Or make one of each row of a CSV or .xlsx file.")
    ] = None,
    template: Annotated[Path | None, Option(metavar="FILE.yaml", help="How columns become personas.")] = None,
    show: Annotated[str, Option(metavar="COLUMNS", help="More that the model sees, with commas.")] = "",
    ties: Annotated[
        Path | None, Option(metavar="TABLE", help="Who knows whom: from, to, relation, weight.")
    ] = None,
    encoding: Encoding = None,
    header: Annotated[
        str | None, Option(metavar="LINES", help="The cast's header, such as 2 or 1-3, where it is in doubt.")
    ] = None,
    seed: Annotated[int, Option(help="Decides whatever is invented.")] = 1,
) -> None:
    """Write a scenario and a map to fit, for invented residents or for the rows of a table."""
    if (residents is None) == (cast is None):
        raise BadInput("Give either --residents N or --cast TABLE.")
    if not cast and (template or show or ties or encoding or header):
        raise BadInput("--template, --show, --ties, --encoding and --header go with --cast.")
    writing.refuse_existing(folder)
    if cast:
        shown = [name for name in show.split(",") if name.strip()]
        sheet, pattern = read_cast(cast, template, shown, encoding, header)
        tied = read_sheet(ties, KNOWN_TIE_COLUMNS, encoding, ask=False) if ties else None
        made = cast_of(sheet, pattern, tied, seed)
        _describe(made, sheet)
    town = made.districts if cast else invented(residents or 0, seed)
    writing.write_town(folder, town, seed)
    count = sum(len(district.residents) for district in town)
    say(f"Wrote {folder / writing.SCENARIO} and its map, for {count:,} residents. Try `town check`.")


def save_map(
    scenario: o.ScenarioName, out: Annotated[Path, Option(metavar="FILE.tmj", help="The map to write.")]
) -> None:
    """Save the map that a scenario's `places` make, to edit it in Tiled."""
    story = load(scenario).scenario
    if not story.places:
        raise BadInput(f"This scenario has no 'places'. Its map is {story.map}.")
    if out.suffix.casefold() != ".tmj":
        raise BadInput(f"--out: {out} should end in .tmj.")
    if out.exists():
        raise BadInput(f"{out} already exists. Give another --out.")
    with TemporaryDirectory() as folder, draft_of(out) as draft:
        write_places(scenario, made := Path(folder, out.name))
        for image in (Path(folder, name) for name in IMAGES):
            beside = out.with_name(image.name)
            if beside.exists() and beside.read_bytes() != image.read_bytes():
                raise BadInput(
                    f"The map needs its own {image.name}, and {beside} is another. Use another folder."
                )
            shutil.copyfile(image, beside)
        shutil.copyfile(made, draft)
    say(f"Wrote {out}. To use it, replace the scenario's `places` with `map: {out.name}`.")


def schema() -> None:
    """Print the JSON Schema of a scenario, for an editor to complete keys from."""
    print(json_schema(), end="")


def _describe(cast: Cast, sheet: CastSheet) -> None:
    for note in cast.notes:
        say(note)
    unseen = [column for column in sheet.columns if column not in cast.seen]
    say(f"The model sees: {', '.join(cast.seen) or 'no column'}.")
    say(f"It does not see: {', '.join(unseen) or 'nothing else'}.")
    if long := [
        p for district in cast.districts for p in district.residents if len(p.get("about", "")) > ABOUT_LIMIT
    ]:
        warn(
            f"A prompt holds {ABOUT_LIMIT} characters of `about`, and {len(long)} have more, such as "
            f"{long[0]['name']}. Shorten it, or move some of it to `memories`.",
            "yellow",
        )
