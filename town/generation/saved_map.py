"""Saves the map that a scenario's `places` make, with its images beside it."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from town.drafts import draft_of
from town.errors import BadInput
from town.scenario.loading import load, write_places
from town.world.mapfile import IMAGES


def save_places(scenario: str, out: Path) -> None:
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
