"""`town new`, `town map` and `town schema`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument, Option

from agents.persona import ABOUT_LIMIT
from town.cli import options as o
from town.cli.terminal import say, warn
from town.drafts import draft_of
from town.errors import BadInput
from town.founding import writing
from town.founding.personas import LARGEST_NEW_CAST, cast_of, read_template
from town.founding.population import invented
from town.founding.sheet import read_sheet
from town.founding.stock import District
from town.scenario.loading import load, write_places
from town.scenario.schema import json_schema
from town.world.mapfile import IMAGES


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write scenario.yaml and its map.")],
    residents: Annotated[
        int | None, Option(metavar="N", min=3, max=LARGEST_NEW_CAST, help="Invent this many.")
    ] = None,
    cast: Annotated[Path | None, Option(metavar="FILE.csv", help="Or make one of each row.")] = None,
    template: Annotated[Path | None, Option(metavar="FILE.yaml", help="How columns become personas.")] = None,
    show: Annotated[str, Option(metavar="COLUMNS", help="More that the model sees, with commas.")] = "",
    ties: Annotated[
        Path | None, Option(metavar="FILE.csv", help="Who knows whom: from, to, relation.")
    ] = None,
    seed: Annotated[int, Option(help="Decides whatever is invented.")] = 1,
) -> None:
    """Write a scenario and a map to fit, for invented residents or for the rows of a table."""
    if (residents is None) == (cast is None):
        raise BadInput("Give either --residents N or --cast FILE.csv.")
    if not cast and (template or show or ties):
        raise BadInput("--template, --show and --ties go with --cast.")
    writing.refuse_existing(folder)
    town = _from_table(cast, template, show, ties, seed) if cast else invented(residents or 0, seed)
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


def _from_table(path: Path, template: Path | None, show: str, ties: Path | None, seed: int) -> list[District]:
    sheet, shown = read_sheet(path), [name for name in show.split(",") if name.strip()]
    cast = cast_of(sheet, read_template(template, sheet, shown), read_sheet(ties) if ties else None, seed)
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
    return cast.districts
