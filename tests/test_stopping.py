"""However a run ends early, it resumes to the story of an unbroken one."""

import os
import random
import subprocess
import sys
from pathlib import Path
from threading import Event, Thread

import hamlet
import pytest
from hamlet import advance, column, rows, story
from scripted import ScriptedModel, WordEmbedder

from memory.failure import ModelError
from town.engine.budget import Caps, Prices
from town.engine.simulation import simulate
from town.engine.sitting import Sitting
from town.errors import Stopped
from town.runfile.file import RunFile

KILLS = 12  # benchmarks/kills.py makes a hundred, of the command itself
# Resumes a run, and says a line on each call and each second, so that it can be killed at any of them.
VICTIM = """
import os, sys, pathlib, hamlet, scripted
say = lambda word: lambda *_: os.write(1, word + b"\\n") and None
model = scripted.ScriptedModel(say(b"call"), batched=sys.argv[2] == "True")
hamlet.advance(pathlib.Path(sys.argv[1]), model, concurrency=2, progress=say(b"second"))
"""


@pytest.mark.parametrize("batched", [False, True])
def test_random_kills_change_nothing_and_cost_only_the_calls_in_flight(day, fresh, batched):
    dice, kills, calls = random.Random(1), 0, 0
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(Path(hamlet.__file__).parent), *sys.path])}
    while kills < KILLS:
        command = [sys.executable, "-c", VICTIM, fresh, str(batched)]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as victim:
            calls_left, seconds_left, made = dice.randrange(8), dice.randrange(12), 0
            for line in victim.stdout:
                made += line == "call\n"
                seconds_left -= made >= calls_left
                if seconds_left < 0:
                    victim.kill()
        kills, calls = kills + 1, calls + made
        assert victim.returncode != 0
    paid = len(rows(fresh, "SELECT id FROM calls"))
    assert hamlet.verifies(fresh)
    assert story(advance(fresh, ScriptedModel(batched=batched))) == story(day)
    assert 0 <= calls - paid <= KILLS * (9 if batched else 2)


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
        simulate(run, ScriptedModel(), WordEmbedder(), run.time("until"), Sitting())
    assert story(advance(fresh)) == story(day)


@pytest.mark.parametrize("batched", [False, True])
@pytest.mark.parametrize("caps", [Caps(calls=30), Caps(tokens=2500), Caps(cost=0.006, prices=Prices(2, 8))])
def test_a_cap_counts_calls_in_flight_and_stops_the_run_resumably(day, fresh, caps, batched):
    model = ScriptedModel(latency=0.002, batched=batched)
    with pytest.raises(Stopped, match="is spent"):
        advance(fresh, model, caps=caps, concurrency=32)
    ((calls, read, written),) = rows(fresh, "SELECT count(*), sum(tokens_in), sum(tokens_out) FROM calls")
    assert 0 < calls == len(model.requests) <= (caps.calls or calls)
    assert read + written <= (caps.tokens or 10**9)
    assert (2 * read + 8 * written) / 1e6 <= (caps.cost or 1)
    assert story(advance(fresh, ScriptedModel(batched=batched))) == story(day)


def test_a_model_that_gives_nothing_usable_stops_the_run(fresh):
    with pytest.raises(Stopped, match="unusable"):
        advance(fresh, ScriptedModel(lambda request: "???"))
    assert set(column(fresh, "SELECT outcome FROM calls")) >= {"retried", "default"}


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
