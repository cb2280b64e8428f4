"""What an adapter's folder says of how it was made."""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from agents.models.local import adapter_digest
from agents.models.training import Settings
from town.drafts import draft_of
from town.errors import BadInput

RECORD, EXAMPLES, WORK, ORDER = "training.json", "examples.jsonl", "work", "order.json"


class Order(BaseModel):
    """All that the user chose. The same order gives the same adapter."""

    model: str
    method: str | None
    runs: list[tuple[str, int]]  # each file's name, and its number of distinct questions
    data: str  # a digest of those questions and their answers
    teacher: str | None
    steps: int | None
    settings: Settings

    def write(self, folder: Path) -> None:
        """As training begins, since the adapter is written some time before its record."""
        with draft_of(folder / WORK / ORDER) as draft:
            draft.write_text(self.model_dump_json(), encoding="utf-8")


class HeldOut(BaseModel):
    """Each pair is before training and after it."""

    texts: int  # first attempts that the engine's checks were put to
    rejected: tuple[int, int]
    loss: tuple[float | None, float | None]


class Record(BaseModel):
    format: int = 1
    release: str
    order: Order
    base: str
    adapter: str  # its digest, which a run records too
    steps: int
    tokens: int
    answers: dict[str, int]  # by what became of them
    held_out: HeldOut
    spent: dict[str, int | float]  # on the teacher: its calls and tokens, and their cost if it has prices

    def write(self, folder: Path) -> None:
        with draft_of(folder / RECORD) as draft:
            draft.write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")


def finished(folder: Path, order: Order) -> Record | None:
    """Raises `BadInput` if going on with `order` would write over another adapter."""
    if not (adapter := adapter_digest(str(folder))):
        return None
    with suppress(OSError, ValueError):
        record = Record.model_validate_json((folder / RECORD).read_bytes())
        if (record.order, record.adapter) == (order, adapter):
            return record
    with suppress(OSError, ValueError):
        if Order.model_validate_json((folder / WORK / ORDER).read_bytes()) == order:
            return None
    raise BadInput(f"{folder} holds an adapter that was trained otherwise. Give another --out.")
