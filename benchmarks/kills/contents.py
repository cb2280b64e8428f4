"""What a job's folder holds, as a set of facts. A job only ever adds to them, so one that goes is a loss."""

import json
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from safetensors.numpy import load_file

from agents.models.local import adapter_digest
from town.learning.record import EXAMPLES, ORDER, RECORD
from town.runfile.checkpoints import checkpoint_kinds, read_checkpoint
from town.runfile.file import RunFile
from town.studies.folder import MANIFEST, read_manifest
from town.studies.measured_run import MeasuringRecord

Fact = tuple[object, ...]  # a file, a part of it such as a table, and values
PAID = "paid calls"


def contents(folder: Path, *, finished: bool = False) -> set[Fact]:
    """It reads a copy, since opening a file may mend it, and the next command must meet what a kill left.

    Once the job is `finished`, what it rewrites as it goes counts too.
    """
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"))
        return {
            (str(path.relative_to(copy)), *fact)
            for pattern, read in [*_KEPT.items(), *(_REWRITTEN.items() if finished else ())]
            for path in list(copy.rglob(pattern))
            for fact in read(path)
        }


def paid_calls(facts: set[Fact]) -> int:
    return sum(fact[1] == PAID for fact in facts)


def differences(one: set[Fact], other: set[Fact]) -> set[Fact]:
    """Between finished jobs. A call that falls due after the end may have been sent, or not."""
    return {fact for fact in one ^ other if fact[1] != PAID}


def described(facts: set[Fact]) -> str:
    return ", ".join(sorted({f"{part} of {file}" for file, part, *_ in facts}))


def _tables(db: sqlite3.Connection, *but: str) -> Iterator[Fact]:
    if (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)
    for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        if table not in but:
            yield from ((table, *row) for row in db.execute(f"SELECT * FROM {table}"))


def _run(path: Path) -> Iterator[Fact]:
    with RunFile.open(path) as run:
        yield from _tables(run.db.connection, "run", "calls", "checkpoints")
        for part, query in {
            PAID: "SELECT id, request, reply FROM calls WHERE NOT reused",
            "calls": "SELECT * FROM calls WHERE outcome != 'pending'",
        }.items():
            yield from ((part, *row) for row in run.db.execute(query))
        for time, kind in checkpoint_kinds(run).items():
            state = read_checkpoint(run, time)  # the latest must be readable too, though the next replaces it
            if kind == "night":
                yield "checkpoints", time, state


def _end_of_run(path: Path) -> Iterator[Fact]:
    with RunFile.open(path) as run:
        yield "ending", run.value("status"), run.time("clock"), *run.db.execute("PRAGMA user_version")
        yield from (("last checkpoints", time, read_checkpoint(run, time)) for time in checkpoint_kinds(run))


def _interviews(path: Path) -> Iterator[Fact]:
    with MeasuringRecord.open(path) as record:
        yield from _tables(record.db)
        yield from ((PAID, *row) for row in record.db.execute("SELECT * FROM calls"))


def _manifest(path: Path) -> Iterator[Fact]:
    done = (run for run in read_manifest(path.parent).runs if run.status == "done")
    yield from (("results", run.stem, run.result and repr(run.result.figures)) for run in done)


def _store(path: Path) -> Iterator[Fact]:
    with closing(sqlite3.connect(path)) as db:
        yield from _tables(db, "budgets")


def _steps(note: Path) -> Iterator[Fact]:
    """The state that a training's note names must load, until the adapter takes its place."""
    if note.name != ORDER:
        reached = json.loads(note.read_bytes())
        if not reached["digest"]:
            load_file(note.with_name(f"{note.stem}-{reached['steps']}.safetensors"))
        yield from (("steps", step) for step in range(reached["steps"]))


def _adapter(settings: Path) -> Iterator[Fact]:
    yield "digest", adapter_digest(str(settings.parent))


def _whole(path: Path) -> Iterator[Fact]:
    yield "bytes", path.read_bytes()


_Readers = dict[str, Callable[[Path], Iterator[Fact]]]  # by the pattern of a file's name
_KEPT: _Readers = {
    "*.run": _run,
    "*.interviews": _interviews,
    MANIFEST: _manifest,
    "answers.db": _store,
    "work/*.json": _steps,
    "adapter/adapter_config.json": _adapter,
    RECORD: _whole,
    EXAMPLES: _whole,
}
_REWRITTEN: _Readers = {"*.run": _end_of_run, "*.csv": _whole, "*.html": _whole}
