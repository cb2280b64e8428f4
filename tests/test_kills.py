"""A few kills of each kind from `benchmarks.kills`, and its checks for a loss."""

import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from hamlet import edit

from benchmarks.kills.contents import contents, described
from town.errors import BadInput

# The benchmark, with a fault that drops a call at each kill.
FORGETFUL = """
from benchmarks.kills import __main__ as kills
import hamlet
def attempt(*given, usual=kills.attempt):
    found = usual(*given)
    if found.killed:
        hamlet.edit("out/killed.run", "DELETE FROM calls WHERE id = 3")
    return found
kills.attempt = attempt
kills.main()
"""
on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="it forks, with FAISS and PyTorch in one process"
)


def python(*arguments):
    root = Path(__file__).parents[1]
    return subprocess.run([sys.executable, *arguments], cwd=root, capture_output=True, text=True)


@on_linux
@pytest.mark.parametrize("kind", ["runs", "checkpoints", "migrations", "studies", "training"])
def test_random_kills_lose_nothing(kind):
    done = python("-m", "benchmarks.kills", "2", kind)
    assert done.returncode == 0 and f"{kind}: 2 kills, 0 losses" in done.stdout, done.stdout + done.stderr


@on_linux
def test_a_loss_is_named_and_its_files_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    done = python("-c", FORGETFUL, "1", "migrations")
    assert done.returncode == 1 and "paid calls of killed.run" in done.stdout, done.stdout + done.stderr
    assert list(tmp_path.glob("lost-*/job/out/killed.run"))


def test_a_changed_row_is_missed_and_a_damaged_file_is_not_read(copy):
    before = contents(copy.parent)
    edit(copy, "UPDATE lines SET text = 'juggling' WHERE id = 3")
    assert described(before - contents(copy.parent)) == "lines of copy.run"
    copy.write_bytes(copy.read_bytes()[:-5000])
    with pytest.raises((BadInput, sqlite3.DatabaseError)):
        contents(copy.parent)
