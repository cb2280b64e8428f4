"""Creates and opens run files, and reads what describes a run as a whole."""

import sqlite3
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from pydantic import ConfigDict, TypeAdapter, ValidationError

from agents.clock import from_iso, iso, seconds
from town.errors import BadInput
from town.scenario.schema import Scenario
from town.scenario.setting import Setting
from town.world.atlas import Art, Atlas

APPLICATION_ID = 0x546F776E  # "Town"
FORMAT = 1

_MAP = TypeAdapter(tuple[Atlas, Art], config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))


@dataclass(frozen=True)
class Casting:
    """Which models a run uses. Never their addresses: a run file must not choose where a key goes."""

    model: str
    model_served: bool
    embedder: str
    embedder_served: bool


class RunFile:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db

    @classmethod
    def create(cls, path: Path, setting: Setting, casting: Casting, until: int) -> Self:
        refuse_existing(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
        except OSError as error:
            raise BadInput(f"Cannot create {path}: {error.strerror}.") from None
        run = cls(path, sqlite3.connect(path, check_same_thread=False))
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        run.db.executescript(
            f"BEGIN; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; {schema}"
        )
        parts = {
            "source": setting.source,
            "scenario": setting.scenario.model_dump_json(),
            "map": _MAP.dump_json((setting.atlas, setting.art)).decode(),
        }
        run.db.executemany("INSERT INTO setting VALUES (?, ?)", parts.items())
        run.db.executemany("INSERT INTO residents (name) VALUES (?)", [(name,) for name in setting.cast])
        start = seconds(setting.scenario.start)
        run.note(
            name=setting.scenario.name,
            start=iso(start),
            until=iso(until),
            clock=iso(start - 1),
            **asdict(casting),
        )
        run.note(status="running", cause="")
        run.db.commit()
        return run

    @classmethod
    def open(cls, path: Path, *, write: bool = False) -> Self:
        if not path.is_file():
            raise BadInput(f"There is no run file at {path}.")
        try:
            uri = f"{path.resolve().as_uri()}?mode={'rw' if write else 'ro'}"
            db = sqlite3.connect(uri, uri=True, check_same_thread=False)
            ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
            version = db.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.Error as error:
            raise BadInput(f"{path} cannot be opened as a run file: {error}.") from None
        if not ours or version > FORMAT:
            db.close()
            raise BadInput(
                f"{path} is from a newer release. Upgrade generative-town."
                if ours
                else f"{path} is not a run file."
            )
        return cls(path, db)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.db.rollback()
        # Fold the write-ahead log back in, so that a run at rest is one file. A reader may still hold it.
        with suppress(sqlite3.Error):
            self.db.execute("PRAGMA busy_timeout = 0")
            self.db.execute("PRAGMA journal_mode = DELETE")
        self.db.close()

    def share(self) -> None:
        """Lets readers in while this connection writes."""
        self.db.execute("PRAGMA journal_mode = WAL")
        self.db.execute("PRAGMA synchronous = NORMAL")

    def note(self, **values: object) -> None:
        self.db.executemany("INSERT OR REPLACE INTO run VALUES (?, ?)", values.items())

    def value(self, key: str) -> Any:
        return self.db.execute("SELECT value FROM run WHERE key = ?", (key,)).fetchone()[0]

    def time(self, key: str) -> int:
        """`start`, `until`, or `clock`: the last second whose story is wholly written."""
        return from_iso(self.value(key))

    def casting(self) -> Casting:
        value = self.value
        return Casting(
            value("model"), bool(value("model_served")), value("embedder"), bool(value("embedder_served"))
        )

    def setting(self) -> Setting:
        parts = dict(self.db.execute("SELECT part, content FROM setting"))
        try:
            return Setting(
                Scenario.model_validate_json(parts["scenario"]),
                *_MAP.validate_json(parts["map"]),
                parts["source"],
            )
        except (KeyError, ValidationError):
            raise BadInput(f"{self.path} is damaged: its scenario cannot be read.") from None


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise BadInput(
            f"{path} already exists, and a run is never overwritten. "
            "Give another --out, or use 'town resume'."
        )
