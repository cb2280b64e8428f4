"""Makes run files: new from a scenario, or forked from a moment of another."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from uuid import uuid4

from agents.core.clock import iso
from memory.failure import Misconfigured
from town.errors import BadInput, Stopped
from town.inference.limits import Limits
from town.runfile.amendments import enrol, strike_off
from town.runfile.calls import CallLog
from town.runfile.database import Database, address, beside
from town.runfile.file import APPLICATION_ID, MAP, SCHEMA, RunFile, sole_writer
from town.runfile.migrations import migrate
from town.runfile.moments import rewind
from town.runfile.recovery import LOGS
from town.runfile.saves import forget_saves
from town.runfile.segments import Segment, add_segment
from town.scenario.functions import RULES, function_rows
from town.scenario.plugins import Objects
from town.scenario.setting import Setting


def create(
    path: Path,
    setting: Setting,
    segment: Segment,
    embedder: str,
    embedder_served: bool,
    until: int,
    objects: Objects | None = None,
    limits: Limits | None = None,
) -> None:
    objects = objects or {}
    with _draft(path) as run:
        run.db.executescript(
            f"BEGIN; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1; {SCHEMA}"
        )
        migrate(run.db)
        parts = {
            "source": setting.source,
            "scenario": setting.scenario.model_dump_json(),
            "map": MAP.dump_json((setting.atlas, setting.art)).decode(),
        }
        run.db.executemany("INSERT INTO setting VALUES (?, ?)", parts.items())
        enrol(run.db, setting.scenario, objects, goods=bool(setting.economy))
        run.db.executemany(
            "INSERT INTO parts VALUES (?, ?, ?, ?)", function_rows(setting.scenario, objects.get(RULES, {}))
        )
        run.plugins(objects)  # a part that cannot be loaded leaves no file
        run.note(name=setting.scenario.name, start=iso(setting.start), forked_at=None)
        run.note(embedder=embedder, embedder_served=embedder_served, **(limits or Limits()).noted())
        _make_ready(run, segment, until)


def fork(
    source: RunFile,
    path: Path,
    setting: Setting,
    segment: Segment,
    later: Sequence[Segment],
    until: int,
    limits: Limits,
) -> None:
    """A copy of everything before the second `segment.time`, with the later answers kept for reuse.

    `setting` is the source's, but for events from that second on. `later` are the segments after `segment`.
    """
    source.plugins({})
    with _draft(path) as run:
        source.db.backup(run.db)
        run.db.execute("PRAGMA journal_mode = OFF")
        db, time = run.db, iso(segment.time)
        strike_off(db, segment.time)
        rewind(db, segment.time)
        forget_saves(db)
        db.execute("UPDATE calls SET reused = 1")
        db.execute("DELETE FROM legs WHERE time >= ?", (time,))
        texts = {"source": setting.source, "scenario": setting.first.scenario.model_dump_json()}
        db.executemany("REPLACE INTO setting VALUES (?, ?)", texts.items())
        run.note(forked_at=time, embedding_calls=0, embedding_tokens=0, **limits.noted())
        _make_ready(run, segment, until)
        for each in later:
            add_segment(run, each)


def unused_path(scenario: str | os.PathLike[str]) -> Path:
    """Named for the scenario, in the working directory."""
    given = Path(scenario).resolve()
    return unused(Path(given.parent.name if given.stem == "scenario" else given.stem))


def unused(stem: Path) -> Path:
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}.run") for number in count(1))
    return next(path for path in paths if not path.exists())


def refuse_existing(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise BadInput(
            f"{path} already exists, and a run is never overwritten. "
            "Give another --out, or use 'town resume'."
        )


@contextmanager
def withdrawn_if_misconfigured(path: Path) -> Iterator[None]:
    """If a wrong key or name stops a run before its first answer, that is bad input, and leaves no file."""
    try:
        yield
    except Stopped as stop:
        if not isinstance(stop.__cause__, Misconfigured):
            raise
        with RunFile.open(path) as run:
            if CallLog(run).spent()[0]:
                raise
        path.unlink()
        raise BadInput(str(stop.__cause__)) from None


def _make_ready(run: RunFile, segment: Segment, until: int) -> None:
    add_segment(run, segment)
    run.note(until=iso(until), clock=iso(segment.time - 1), status="loading", cause="")


@contextmanager
def _draft(path: Path) -> Iterator[RunFile]:
    """The file gets its name only once it is whole, so that no kill leaves half a run in the way."""
    draft = path.with_name(f".{path.name}.{uuid4().hex}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with sole_writer(path):
            refuse_existing(path)
            for suffix in (*LOGS, "shm"):  # of a deleted run of the same name
                beside(path, suffix).unlink(missing_ok=True)
            try:
                with closing(Database(address(draft, "mode=rwc"))) as db:
                    db.execute("PRAGMA journal_mode = OFF")
                    yield RunFile(path, db)
                    db.commit()
                draft.rename(path)
            finally:
                draft.unlink(missing_ok=True)
    except (OSError, sqlite3.OperationalError) as error:
        raise BadInput(f"Cannot create {path}: {getattr(error, 'strerror', error)}.") from None
