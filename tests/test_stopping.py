"""However a run ends early, it resumes to the story of an unbroken one."""

import os
import signal
import subprocess
import sys
from itertools import product
from threading import Event, Thread

import hamlet
import pygame
import pytest
from fake_server import stall
from hamlet import advance, column, rows, story
from scripted import ScriptedModel, WordEmbedder

from memory.failure import ModelError
from town.errors import Stopped
from town.inference.budget import Caps
from town.inference.control import RunControl
from town.inference.load import Price, Prices
from town.runfile.file import RunFile


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    """These tests live it again and again, so it ends at lunchtime."""
    return hamlet.live(tmp_path_factory.mktemp("day"), until="2026-05-04 12:30")


@pytest.mark.parametrize("status", ["running", "finished"])
def test_a_run_that_was_killed_just_after_its_last_second_is_finished_by_a_resume(
    town, scripted, day, copy, status
):
    hamlet.edit(copy, f"DELETE FROM checkpoints; UPDATE run SET value = '{status}' WHERE key = 'status'")
    assert town("resume", copy, "--headless")[0] == 0
    for query in ("SELECT * FROM checkpoints", "SELECT * FROM legs", "SELECT * FROM run ORDER BY key"):
        assert rows(copy, query) == rows(day, query)
    assert story(copy) == story(day) and "has reached its end" in town("resume", copy)[1]


@pytest.mark.skipif(os.name == "nt", reason="signals cannot be sent to one process")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 3), ("SIGTERM", 3), ("SIGKILL", -9)])
def test_a_signal_ends_the_command_while_a_server_hangs(town, server, tmp_path, name, status):
    scenario = hamlet.write_scenario(tmp_path, hamlet.without_gatherings())
    run = ["run", str(scenario), "--headless", "--for", "3h", *server.flags]
    town(*run, "--out", "clean.run")
    server.seen.clear()
    hanging = Event()
    server.fault = lambda body: "messages" in body and len(server.chats()) > 30 and (hanging.set() or stall)
    with subprocess.Popen([sys.executable, "-m", "town", *run, "--out", "a.run"]) as command:
        hanging.wait()
        command.send_signal(getattr(signal, name))
    assert command.returncode == status
    server.fault = lambda body: None
    town("resume", "a.run", "--headless", *server.flags)
    assert story("a.run") == story("clean.run")


def test_closing_the_window_stops_the_run_resumably(town, server, tmp_path, monkeypatch):
    run = ["run", hamlet.write_scenario(tmp_path), "--for", "3h", *server.flags]
    town(*run, "--headless", "--out", "clean.run")
    server.seen.clear()
    server.fault = lambda body: "messages" in body and len(server.chats()) > 30 and stall
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)] * (len(server.chats()) > 30))
    assert town(*run, "--out", "a.run")[0] == 3
    server.fault = lambda body: None
    town("resume", "a.run", "--headless", *server.flags)
    assert story("a.run") == story("clean.run")


def test_a_dead_model_stops_the_run_and_never_becomes_a_default(day, fresh):
    def dying(request):
        if len(model.requests) > 40:
            raise ModelError("The server is gone.")

    model = ScriptedModel(dying)
    with pytest.raises(Stopped, match="The server is gone"):
        advance(fresh, model)
    assert column(fresh, "SELECT value FROM run WHERE key = 'status'") == ["stopped"]
    assert story(advance(fresh)) == story(day)


def test_a_stop_does_not_wait_for_a_model_that_hangs(day, fresh):
    stop, released = Event(), Event()
    with pytest.raises(Stopped, match="Interrupted"):
        advance(fresh, ScriptedModel(lambda request: stop.set() or (released.wait() and None)), stop=stop)
    released.set()
    assert story(advance(fresh)) == story(day)


@pytest.mark.parametrize("spare_pages", [3, 20, 45, 70, 110])
def test_a_full_disk_stops_the_run_resumably(day, fresh, spare_pages):
    with RunFile.open(fresh, write=True) as run, pytest.raises(Stopped, match="disk is full"):
        pages = run.db.execute("PRAGMA page_count").fetchone()[0]
        run.db.execute(f"PRAGMA max_page_count = {pages + spare_pages}")
        hamlet.simulate(run, ScriptedModel(), WordEmbedder(), run.time("until"), RunControl())
    assert story(advance(fresh)) == story(day)


@pytest.mark.parametrize(
    ("caps", "batched"),
    [
        *product([Caps(calls=30)], [False, True]),
        (Caps(tokens=1000), False),
        (Caps(tokens=2500), True),  # a whole batch must fit
        (Caps(cost=0.0025, prices=Prices({ScriptedModel.name: Price(2, 8)})), False),
    ],
)
def test_a_cap_counts_calls_in_flight_and_stops_the_run_resumably(day, fresh, caps, batched):
    model = ScriptedModel(latency=0.002, batched=batched)
    with pytest.raises(Stopped, match="is spent"):
        advance(fresh, model, caps=caps, concurrency=32)
    ((calls, read, written),) = rows(fresh, "SELECT count(*), sum(tokens_in), sum(tokens_out) FROM calls")
    assert 0 < calls == len(model.requests) <= (caps.calls or calls)
    assert read + written <= (caps.tokens or 10**9)
    assert (2 * read + 8 * written) / 1e6 <= (caps.cost or 1)
    assert story(advance(fresh, ScriptedModel(batched=batched))) == story(day)


def test_a_second_writer_is_refused_and_readers_are_welcome(town, day, fresh):
    paused, released = Event(), Event()

    def pause(time, budget):
        if time > hamlet.at("09:00"):
            paused.set()
            released.wait()

    writer = Thread(target=advance, args=(fresh,), kwargs={"progress": pause})
    writer.start()
    try:
        paused.wait()
        status, _, err = town("resume", fresh, "--headless")
        assert (status, "Another process is writing" in err) == (2, True)
        assert town("verify", fresh)[0] == town("watch", fresh, "--screenshot", "a.png")[0] == 0
        assert column(fresh, "SELECT text FROM lines")
    finally:
        released.set()
        writer.join()
    assert story(fresh) == story(day)
