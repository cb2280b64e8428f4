"""What a study has spent that is in none of its runs' files, because a cluster's worker lost it."""

import json
from dataclasses import asdict
from pathlib import Path

from town.drafts import draft_of
from town.errors import BadInput
from town.files import read_json
from town.inference.load import NOTHING, Load

UNRECORDED = "unrecorded.json"


def read_unrecorded(folder: Path) -> Load:
    load = read_json(path, Load) if (path := folder / UNRECORDED).exists() else NOTHING
    if NOTHING.beyond(load) != NOTHING:
        raise BadInput(f"{path}: no amount can be below zero.")
    return load


def add_unrecorded(folder: Path, change: Load) -> None:
    if change != NOTHING:
        total = read_unrecorded(folder) + change
        with draft_of(folder / UNRECORDED) as draft:
            draft.write_text(json.dumps(asdict(total)), "utf-8")
