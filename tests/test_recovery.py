"""A run opens whole after a kill, from a backup, and from a copy that was taken during a save."""

import os
import random
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import hamlet
import pytest
from hamlet import advance, column, edit, rows, story
from on_disk import CALLS, alone, read
from scripted import ScriptedModel

from town import open_run
from town.errors import BadInput
from town.runfile.file import RunFile
from town.studies.cluster import _packed
from town.studies.measured_run import MeasuringRecord

PAGE = 4096
# Goes on with a run, saves it at some times, and then pays for more and waits to be killed.
VICTIM = """
import sys, pathlib, hamlet, scripted
from town.inference.control import RunControl
from town.runfile import writer
from town.runfile.file import RunFile
path, *times = sys.argv[1:]
writer.SAVE_AFTER = 1e9
def progress(now, _):
    if now >= hamlet.at(times[0]):
        run.db.commit()
        if len(times) > 1:
            run.flush()
        print(times.pop(0), flush=True)
        input()
with RunFile.open(pathlib.Path(path), write=True) as run:
    models = scripted.ScriptedModel(batched=True), scripted.WordEmbedder()
    control = RunControl(progress=progress)
    hamlet.simulate(run, *models, run.time("until"), control, scripted.ScriptedJudge())
"""
SAVES = ("07:30", "08:00", "08:20", "09:00", "11:00", "13:00")


def python(script, *arguments):
    paths = os.pathsep.join([str(Path(hamlet.__file__).parent), *sys.path])
    return subprocess.Popen(
        [sys.executable, "-c", script, *arguments],
        env=os.environ | {"PYTHONPATH": paths},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def kill_after_saves(path, *times):
    with python(VICTIM, path, *times) as victim:
        for each in times[:-1]:
            assert victim.stdout.readline() == f"{each}\n"
            shutil.copyfile(path, path.with_name(f"{path.stem}-{each.replace(':', '')}.copy"))
            print(file=victim.stdin, flush=True)
        assert victim.stdout.readline()
        victim.kill()


@pytest.fixture(scope="module")
def kills(day, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kills")
    run = advance(hamlet.create(day.with_name("scenario.yaml"), folder / "a.run"), until=hamlet.at("07:10"))
    shutil.copyfile(run, folder / "at-rest.copy")
    kill_after_saves(run, *SAVES, "15:30")
    other = hamlet.create(hamlet.write_scenario(folder, seed=7), folder / "other.run")
    kill_after_saves(other, "13:00", "13:30")
    shutil.copyfile(day, folder / "finished.copy")
    return folder


@pytest.fixture
def killed(kills, tmp_path):
    """A killed run with its side files, among copies of it and of another run."""
    return shutil.copytree(kills, tmp_path / "killed") / "a.run"


def test_a_killed_run_keeps_what_is_only_in_its_own_log(day, killed, caplog):
    kept, model = read(killed, CALLS), ScriptedModel(batched=True)
    assert len(kept) > len(alone(killed, CALLS))
    assert story(advance(killed, model)) == story(day)
    assert (len(kept) + len(model.requests), caplog.text) == (len(rows(killed, CALLS)), "")


@pytest.mark.parametrize("share", [0.01, 0.3, 0.7])
def test_a_kill_in_the_middle_of_a_save_loses_nothing(day, killed, tmp_path, share):
    saved = shutil.copytree(killed.parent, tmp_path / "saved") / killed.name
    calls, old = rows(saved, CALLS), killed.read_bytes()
    cut = (1 + int(len(old) * share) // PAGE) * PAGE
    killed.write_bytes(saved.read_bytes()[:cut] + old[cut:])
    assert read(killed, CALLS) == calls
    assert story(advance(killed)) == story(day)


def assert_stays_whole(town, run, backup, *flags):
    """Of a backup that is copied over a killed run."""
    expected = story(shutil.copyfile(backup, "apart.run"))
    shutil.copyfile(backup, run)
    files = {each: each.read_bytes() for each in (run, Path(f"{run}-wal"))}
    assert [tuple(row.values()) for row in open_run(run).table("events")] == expected["events"]
    assert town("verify", run)[:2] == town("verify", "apart.run")[:2]
    for command in (["export", run, "--out", "tables"], ["watch", run, "--screenshot", "a.png"]):
        assert town(*command)[0] == 0
    assert {each: each.read_bytes() for each in files} == files
    for each in (run, "apart.run"):
        assert town("resume", each, "--for", "1h", "--headless", *flags)[0] == 0
    assert (story(run), rows(run, "PRAGMA integrity_check")) == (story("apart.run"), [("ok",)])
    assert Path(f"{run}-stray-wal").read_bytes() == files[Path(f"{run}-wal")]


@pytest.mark.parametrize("backup", ["at-rest", "a-0730", "a-1100", "other-1300", "finished"])
def test_a_backup_that_is_copied_over_a_killed_run_stays_whole(town, scripted, killed, backup, caplog):
    assert_stays_whole(town, killed, killed.with_name(f"{backup}.copy"))
    assert caplog.text.count("a.run-wal was written for another file") == 1


@pytest.mark.parametrize("backup", [None, "at-rest", "a-0730", "other-1300", "finished"])
def test_a_cluster_is_sent_a_killed_run_with_its_own_log_and_a_restored_backup_without(killed, backup):
    if backup:
        shutil.copyfile(killed.with_name(f"{backup}.copy"), killed)
    with RunFile.open(killed) as file:
        expected = file.db.execute(CALLS).fetchall()
    (sent := killed.with_name("sent.run")).write_bytes(_packed(killed))
    for each in (sent, killed):
        assert (rows(each, CALLS), rows(each, "PRAGMA integrity_check")) == (expected, [("ok",)])


def test_a_later_copy_of_the_same_run_is_not_set_back_by_an_old_log(killed, tmp_path):
    later = shutil.copytree(killed.parent, tmp_path / "later") / killed.name
    kill_after_saves(later, "15:40", "15:50")
    shutil.copyfile(later, killed)
    assert read(killed, "SELECT * FROM events") == alone(later, "SELECT * FROM events")


def test_a_file_that_is_no_run_is_refused_and_the_log_beside_it_is_left(town, killed):
    killed.write_text("name: a scenario\n" * 99)
    before = {each: each.read_bytes() for each in killed.parent.iterdir()}
    for command in (["resume", killed], ["verify", killed]):
        status, _, err = town(*command)
        assert (status, "is not a run file" in err) == (2, True)
    assert {each: each.read_bytes() for each in killed.parent.iterdir()} == before


def torn_copies(folder):
    """As a program gets them that reads from the front, while saves go by or while it overtakes one."""
    dice, saves = random.Random(1), [each.read_bytes() for each in sorted(folder.glob("a-*.copy"))]
    for old, new in combinations(saves, 2):
        cut = dice.randrange(2, len(old) // PAGE) * PAGE
        yield old[:cut] + new[cut : dice.choice([len(old), None])]
        yield new[:cut] + old[cut:]


def test_a_copy_that_overlaps_a_save_opens_as_the_run_was_at_a_save_or_is_refused(day, kills, tmp_path):
    whole, contents, opened = story(day), list(torn_copies(kills)), []
    for number, content in enumerate(contents):
        (copy := tmp_path / f"{number}.run").write_bytes(content)
        try:
            with RunFile.open(copy) as run:
                assert run.db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                events, clock = run.db.execute("SELECT * FROM events").fetchall(), run.value("clock")
            assert events == [row for row in whole["events"] if row[1] <= clock]
            opened.append(copy)
        except BadInput as refusal:
            assert "Copy it again" in str(refusal)
        assert copy.read_bytes() == content
    assert len(opened) > len(contents) / 3
    for copy in opened[::6]:
        assert hamlet.verifies(copy)
        assert story(advance(copy)) == whole


def test_rows_that_were_deleted_from_a_copy_on_purpose_do_not_set_it_back(kills, tmp_path):
    copy = shutil.copyfile(kills / "a-1300.copy", tmp_path / "smaller.run")
    edit(copy, "DELETE FROM embeddings")
    assert read(copy, "SELECT * FROM events") == alone(kills / "a-1300.copy", "SELECT * FROM events")


def test_a_slow_copy_has_all_that_was_saved_when_it_began_and_is_kept_as_it_came(kills, tmp_path, caplog):
    old, new = (kills / f"a-{each}.copy" for each in ("0800", "0900"))
    content = old.read_bytes()[: 10 * PAGE] + new.read_bytes()[10 * PAGE :]
    (copy := tmp_path / "slow.run").write_bytes(content)
    assert read(copy, CALLS) == alone(old, CALLS)
    assert "was copied while its run was being saved" in caplog.text
    advance(copy, until=hamlet.at("08:30"))
    assert Path(f"{copy}-torn").read_bytes() == content


def test_a_copy_that_is_past_mending_is_refused_and_left_as_it_is(kills, tmp_path):
    content = (kills / "a-1300.copy").read_bytes()[:100_000]
    (copy := tmp_path / "short.run").write_bytes(content)
    with pytest.raises(BadInput, match="is damaged"):
        advance(copy)
    assert copy.read_bytes() == content


HALF_WRITTEN = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM answers")
db.executemany("INSERT INTO answers VALUES (?)", [("[" * 900,)] * 900)
print("written", flush=True)
input()
"""


@pytest.mark.parametrize("restored", [False, True])
def test_the_journal_of_a_killed_write_is_applied_only_to_its_own_file(tmp_path, restored):
    path, answers = tmp_path / "a.interviews", [{"answer": "x" * 500}] * 50
    for each, count in ((tmp_path / "backup", 3), (path, 50)):
        with MeasuringRecord.open(each, write=True) as record:
            record.keep(answers[:count])
    with python(HALF_WRITTEN, path) as victim:
        assert victim.stdout.readline()
        victim.kill()
    if restored:
        shutil.copyfile(tmp_path / "backup", path)
    before = path.read_bytes()
    with MeasuringRecord.open(path) as record:
        assert (record.answers(), path.read_bytes()) == (answers[: 3 if restored else 50], before)
    with MeasuringRecord.open(path, write=True) as record:
        record.keep([*record.answers(), {}])
    assert len(column(path, "SELECT answer FROM answers")) == (4 if restored else 51)


def test_an_analysts_own_table_survives_mending(kills, tmp_path):
    old = shutil.copyfile(kills / "a-0800.copy", tmp_path / "old.run")
    edit(old, 'CREATE TABLE "my notes" (text); INSERT INTO "my notes" VALUES (1)')
    edit(
        old, "INSERT INTO events SELECT max(id) + 1, '2026-05-04T09:00:00', 'act', 'a', 'b', 'c' FROM events"
    )
    assert read(old, 'SELECT * FROM "my notes"') == [(1,)]
    assert read(old, "SELECT * FROM events") == alone(kills / "a-0800.copy", "SELECT * FROM events")
