"""What a study has spent that is in none of its runs' files, because a cluster's worker lost it."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from town.drafts import draft_of
from town.files import read_json
from town.inference.limits import Count
from town.inference.load import NOTHING, Load

UNRECORDED = "unrecorded.json"


@dataclass(frozen=True)
class _Use:
    calls: Count
    tokens_in: Count
    tokens_out: Count


@dataclass(frozen=True)
class _StoredSpending(_Use):
    served: dict[str, _Use] = field(default_factory=dict)
    embedded: dict[str, _Use] = field(default_factory=dict)


def read_unrecorded(folder: Path) -> Load:
    path = folder / UNRECORDED
    return (
        TypeAdapter(Load).validate_python(asdict(read_json(path, _StoredSpending)))
        if path.exists()
        else NOTHING
    )


def add_unrecorded(folder: Path, change: Load) -> None:
    if change != NOTHING:
        total = read_unrecorded(folder) + change
        with draft_of(folder / UNRECORDED) as draft:
            draft.write_text(json.dumps(asdict(total)), "utf-8")
