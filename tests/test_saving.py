"""A live run's one file keeps up with the run, whoever is reading it."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

import hamlet
import pytest
from fake_server import stall
from hamlet import advance, rows, story
from on_disk import CALLS, alone, read
from scripted import ScriptedModel, WordEmbedder

from town import open_run
from town.engine import simulation
from town.inference.control import RunControl
from town.runfile import writer
from town.runfile.chronicle import Chronicle
from town.runfile.file import RunFile
from town.runfile.inbox import Hold, Inbox, Input
from town.studies.measured_run import MeasuringRecord

replacing = pytest.mark.skipif(os.name == "nt", reason="an open file cannot be replaced")


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    """These tests live it again and again, so it ends at lunchtime."""
    return hamlet.live(tmp_path_factory.mktemp("day"), until="2026-05-04 12:30")


@pytest.fixture
def hasty(monkeypatch):
    for name in ("SAVE_AFTER", "LONGEST_READ", "RETRY_EVERY", "STEP_IN_AFTER"):
        monkeypatch.setattr(writer, name, getattr(writer, name) / 10)


def eventually(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    pytest.fail("It never came about.")


@contextmanager
def holding_a_read(path, table="events"):
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN")
        db.execute(f"SELECT count(*) FROM {table}").fetchall()
        yield db


@contextmanager
def going(path, model, embedder=None, **control):
    """Runs on another thread. It must have been let go by the end of the block."""

    def run_through():
        with RunFile.open(path, write=True) as run:
            hamlet.simulate(run, model, embedder or WordEmbedder(), run.time("until"), RunControl(**control))

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(run_through)
        yield running
        running.result()


class Counting(ScriptedModel):
    def __init__(self, script):
        super().__init__(script, batched=True)
        self.answered = 0

    def answer(self, requests):
        replies = super().answer(requests)
        self.answered += len(replies)
        return replies


class Gate:
    """Holds up whoever calls it once it is `shut`, until the end of the block."""

    def __init__(self, shut):
        self._shut, self.reached, self._open = shut, Event(), Event()

    def __call__(self, *given):
        if self._shut(*given):
            self.reached.set()
            self._open.wait()

    def __enter__(self):
        assert self.reached.wait(60)

    def __exit__(self, *_):
        self._open.set()


def test_the_waits_before_a_save_add_up_to_less_than_five_seconds():
    noticing = 2 * simulation.COMMIT_EVERY
    assert noticing + writer.SAVE_AFTER + max(writer.LONGEST_READ, 2 * writer.STEP_IN_AFTER) <= 4


@pytest.mark.parametrize("slow", ["model", "embedder", "own code"])
def test_the_file_alone_catches_up_while_the_engine_is_kept_waiting(day, fresh, hasty, slow):
    gate = Gate(lambda *_: model.answered > 40)
    model, embedder = Counting(gate if slow == "model" else lambda _: None), WordEmbedder()
    if slow == "embedder":
        embedder.embed = lambda texts: gate() or WordEmbedder().embed(texts)
    with going(fresh, model, embedder, progress=gate if slow == "own code" else lambda *_: None), gate:
        eventually(lambda: len(alone(fresh, CALLS)) == model.answered > 40)
    assert story(fresh) == story(day)


def test_replies_that_come_in_while_a_window_holds_the_clock_reach_the_file(fresh, hasty):
    asked, held, inbox = [], Event(), Inbox(fresh)
    model = ScriptedModel(lambda request: asked.append(request) or (held.wait() and None))

    def hold_once_asked(now, budget):
        if budget.promised.calls and not held.is_set():
            inbox.hold("window", Hold(now))
            time.sleep(0.05)

    def waiting():
        inbox.hold("window", Hold(0))
        return read(fresh, "SELECT value FROM run WHERE key = 'status'") == [("waiting",)]

    with going(fresh, model, progress=hold_once_asked):
        try:
            eventually(lambda: asked and waiting())
            held.set()
            eventually(lambda: waiting() and len(alone(fresh, CALLS)) == len(asked))
        finally:
            held.set()
            inbox.release("window")


def test_a_kill_during_a_stall_leaves_every_paid_call_in_the_one_file(town, server, tmp_path):
    scenario = hamlet.write_scenario(tmp_path, hamlet.without_gatherings())
    run = ["run", str(scenario), "--headless", "--for", "3h", *server.flags]
    server.fault = lambda body: "messages" in body and len(server.chats()) > 30 and stall
    with subprocess.Popen([sys.executable, "-m", "town", *run, "--concurrency", "1", "--out", "a.run"]) as it:
        try:
            eventually(lambda: Path("a.run").exists() and len(alone(tmp_path / "a.run", CALLS)) == 30)
        finally:
            it.kill()
    server.fault = lambda body: None
    server.seen.clear()
    assert town("resume", shutil.copyfile("a.run", "mailed.run"), "--headless", *server.flags)[0] == 0
    assert len(rows("mailed.run", CALLS)) == 30 + len(server.chats())


@replacing
def test_a_long_read_keeps_its_moment_and_holds_back_neither_the_file_nor_a_window(day, fresh, hasty):
    first, second = (Gate(lambda _, n=n: model.answered > n) for n in (20, 60))
    model = Counting(lambda request: first(request) or second(request))
    fresh.chmod(0o600)
    with going(fresh, model), closing(sqlite3.connect(fresh)) as analyst, RunFile.open(fresh) as watched:
        with first:
            window = Chronicle(watched).load()
            analyst.execute("BEGIN")
            before = analyst.execute(CALLS).fetchall()
        with second:
            eventually(lambda: len(alone(fresh, CALLS)) == model.answered > 60)
            assert analyst.execute(CALLS).fetchall() == before
            analyst.rollback()
            assert analyst.execute("SELECT value FROM run WHERE key = 'status'").fetchone() == ("replaced",)
            analyst.close()
            assert len(rows(fresh, CALLS)) == model.answered
        eventually(lambda: window.refresh() or window.status == "finished")
    assert (story(fresh), fresh.stat().st_mode & 0o777) == (story(day), 0o600)


def test_a_slow_interview_of_a_live_run_is_not_in_its_way(fresh, hasty, scripted, caplog):
    first, second = (Gate(lambda _, n=n: model.answered > n) for n in (40, 60))
    model, asking = Counting(lambda request: first(request) or second(request)), Gate(lambda _: True)
    scripted.scripts.append(asking)
    with going(fresh, model), ThreadPoolExecutor(1) as analyst:
        with first:
            answer = analyst.submit(open_run(fresh).interview, "Ann", "What would you do on a free day?")
            assert asking.reached.wait(60)
        with asking, second:
            eventually(lambda: len(alone(fresh, CALLS)) == model.answered)
    assert (answer.result()["resident"], caplog.text) == ("Ann Ash", "")


@replacing
def test_a_read_of_a_run_at_rest_does_not_keep_it_from_being_resumed(day, fresh, hasty):
    before = rows(advance(fresh, until=hamlet.at("08:00")), CALLS)
    gate = Gate(lambda now, _: now > hamlet.at("12:00"))
    with holding_a_read(fresh) as analyst, going(fresh, ScriptedModel(), progress=gate), gate:
        assert analyst.execute(CALLS).fetchall() == before
        analyst.executescript("PRAGMA busy_timeout = 0")
        with pytest.raises(sqlite3.OperationalError, match="locked"):  # rather than mix two files
            analyst.execute(CALLS)
    assert story(fresh) == story(day)


def test_where_an_open_file_cannot_be_replaced_the_run_goes_on_and_says_so(
    day, fresh, hasty, monkeypatch, caplog
):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "replace", refuse)
    first, second = (Gate(lambda _, n=n: model.answered > n) for n in (20, 60))
    model = Counting(lambda request: first(request) or second(request))
    with going(fresh, model), closing(sqlite3.connect(fresh)) as analyst:
        with first:
            analyst.execute("BEGIN")
            analyst.execute(CALLS).fetchall()
        with second:
            eventually(lambda: "the file falls behind" in caplog.text)
            analyst.rollback()
            eventually(lambda: len(alone(fresh, CALLS)) == model.answered)
    assert story(fresh) == story(day)


def test_a_run_that_ends_is_all_in_the_file_while_it_is_still_open_and_leaves_no_log(day, fresh):
    with RunFile.open(fresh, write=True) as run:
        hamlet.simulate(run, ScriptedModel(), WordEmbedder(), run.time("until"), RunControl())
        assert alone(fresh, "SELECT * FROM events") == rows(day, "SELECT * FROM events")
    assert {each.name for each in fresh.parent.iterdir()} <= {fresh.name, f"{fresh.name}-lock"}
    assert sorted(rows(fresh, "SELECT * FROM run")) == sorted(rows(day, "SELECT * FROM run"))


def test_a_read_of_the_inbox_only_puts_off_what_is_in_it(tmp_path):
    inbox, whisper = Inbox(tmp_path / "a.run"), Input("whisper", "Bo Birch", "Hello.")
    inbox.send(whisper)
    with holding_a_read(tmp_path / "a.run-inbox", "inputs"):
        assert inbox.collect() is None
    assert [inbox.collect(), inbox.collect()] == [([whisper], []), ([], [])]


@replacing
def test_the_calls_of_a_studys_measures_are_in_their_file_at_once_whoever_is_reading(tmp_path):
    path = tmp_path / "a.interviews"
    with MeasuringRecord.open(path, write=True) as record:
        record.keep([{"answer": 1}])
        with holding_a_read(path, "answers"):
            record.keep([{"answer": 1}, {"answer": 2}])
            assert len(alone(path, "SELECT * FROM answers")) == 2
        assert list(tmp_path.iterdir()) == [path]
