"""A trial's file: its finished episodes, its budgets, and the replies of an episode that was stopped."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from agents.models.interface import Reply
from town.drafts import draft_of
from town.errors import BadInput
from town.inference.limits import Limits
from town.inference.load import NOTHING, Load
from town.runfile.database import beside
from town.runfile.file import locked


@dataclass(frozen=True)
class Arm:
    """How a method or its control did in one episode."""

    score: float  # from 0, for doing nothing, to 1
    calls: int
    more: dict[str, float] = field(default_factory=dict)  # other figures, which are averaged too


@dataclass
class Account:
    """What one trial on one set of models may spend, and has spent, over every command."""

    trial: str
    models: tuple[str, ...]
    limits: Limits
    spent: Load = NOTHING
    main_model: str | None = None  # the one that the pair of prices is for


class _Stored(BaseModel):
    """Every other key is that of a finished episode."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, tuple[Arm, ...]] = Field(init=False)

    accounts: list[Account] = []  # the one that was used last is last
    unfinished: dict[str, dict[str, list[Reply]]] = {}  # by episode, and then by a digest of the request


class Ledger:
    def __init__(self, path: Path) -> None:
        try:
            stored = _Stored.model_validate_json(path.read_bytes() if path.exists() else "{}")
        except (OSError, ValueError):
            raise BadInput(f"{path} is not a file of trial episodes. Give another --out.") from None
        self._path, self._stored = path, stored
        self.episodes = stored.__pydantic_extra__
        self.accounts, self.unfinished = stored.accounts, stored.unfinished

    @classmethod
    @contextmanager
    def open(cls, path: Path) -> Iterator["Ledger"]:
        """For one command at a time, since each would write over the other's episodes and spending."""
        if not path.parent.is_dir():
            raise BadInput(f"--out: there is no folder {path.parent}.")
        busy = f"Another process is writing {path}. Give another --out."
        with locked(beside(path, "lock"), busy, f"Cannot write beside {path}"):
            yield cls(path)

    def account(self, trial: str, models: tuple[str, ...]) -> Account | None:
        return next((each for each in self.accounts if (each.trial, each.models) == (trial, models)), None)

    def budget(self, trial: str, models: tuple[str, ...], limits: Limits, main_model: str | None) -> Account:
        """Records `limits`. What has been spent stays."""
        old = self.account(trial, models)
        account = Account(trial, models, limits, old.spent if old else NOTHING, main_model)
        changed = self.accounts[-1:] != [account] and bool(self.accounts or limits != Limits())
        self.accounts[:] = [*(each for each in self.accounts if each is not old), account]
        if changed:
            self.save()
        return account

    def save(self) -> None:
        with draft_of(self._path) as draft:
            draft.write_bytes(self._stored.model_dump_json().encode())
