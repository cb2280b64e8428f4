"""A run of format 1 changes only when its story goes on, and a kill during its migration loses nothing."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import hamlet
import pytest
from hamlet import advance, at, column, story

from agents.faculties import FACULTIES
from town import open_run
from town.engine.checkpoint import Checkpoint
from town.runfile.checkpoints import read_checkpoint
from town.runfile.file import RunFile
from town.runfile.migrations import FORMAT

TESTS = Path(__file__).parent
# It dies just before the statement that begins with its second argument.
KILLED = """
import os, sqlite3, sys, hamlet
connect = sqlite3.connect
def traced(address, *more, **options):
    db = connect(address, *more, **options)
    if "mode=rw" in str(address):
        db.set_trace_callback(lambda statement: statement.startswith(sys.argv[2]) and os._exit(9))
    return db
sqlite3.connect = traced
hamlet.advance(hamlet.Path(sys.argv[1]), until=hamlet.at("16:00"))
"""


@pytest.fixture
def old(tmp_path):
    return shutil.copyfile(TESTS / "runs" / "format-1.run", tmp_path / "old.run")


@pytest.mark.parametrize(
    ("statement", "left_in"), [("PRAGMA user_version = ", 1), ("INSERT INTO legs", FORMAT)]
)
def test_a_migration_that_is_killed_halfway_is_done_again(old, statement, left_in):
    unharmed = advance(shutil.copyfile(old, old.with_name("unharmed.run")), until=at("16:00"))
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (TESTS, TESTS.parent)))}
    assert (
        subprocess.run([sys.executable, "-c", KILLED, old, statement], env=os.environ | paths).returncode == 9
    )
    assert column(old, "PRAGMA user_version") == [left_in]
    assert story(advance(old, until=at("16:00"))) == story(unharmed)


def test_commands_that_only_read_leave_it_as_it_is(town, scripted, old):
    before = old.read_bytes()
    assert town("verify", old)[0] == 1
    for command, *options in (
        ("watch", "--screenshot", "a.png"),
        ("memories", "Ann"),
        ("usage",),
        ("interview", "Ann", "What is new?"),
        ("export", "--out", "tables"),
        ("fork", "--at", "2026-05-04 08:30", "--for", "10m", "--out", "b.run", "--headless"),
    ):
        assert town(command, old, *options)[0] == 0, command
    assert {row["tokens_cached"] for row in open_run(old).table("calls")} == {0}
    assert old.read_bytes() == before and column("b.run", "PRAGMA user_version") == [FORMAT]


def test_a_table_of_the_user_s_own_is_never_taken_over(town, scripted, old):
    hamlet.edit(old, "CREATE TABLE checkpoints (mine); INSERT INTO checkpoints VALUES (1)")
    status, _, err = town("resume", old, "--for", "1h", "--headless")
    assert status == 2 and "Rename your own" in err and column(old, "SELECT * FROM checkpoints") == [1]
    assert town("fork", old, "--at", "2026-05-04 08:30", "--out", "b.run", "--headless")[0] == 2


@pytest.mark.parametrize("version", range(2, FORMAT + 1))
def test_nothing_in_a_stored_checkpoint_is_dropped_by_today_s_faculties(version, tmp_path):
    """This fails when a saved field is renamed or reshaped, which needs a migration."""
    with RunFile.open(shutil.copyfile(TESTS / "runs" / f"format-{version}.run", tmp_path / "a.run")) as run:
        stored = read_checkpoint(run, run.time("clock") + 1)
    checkpoint, kinds = Checkpoint.decoded(stored), {kind.name: kind for kind in FACULTIES}
    for mind in checkpoint.minds.values():
        mind.update({name: kinds[name].restored(saved).save() for name, saved in mind.items()})
    assert holds(json.loads(checkpoint.encoded()), json.loads(stored))


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old
