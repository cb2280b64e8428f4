"""Rules 2 and 6: the story depends on the seed and the answers, and never on how the run was carried out."""

import json
import os
import subprocess
import sys
from pathlib import Path
from threading import Event

import hamlet
import pytest
from hamlet import advance, column, create, rows, story
from scripted import ScriptedModel

from agents.core.clock import from_iso
from town.bundled import SCENARIOS
from town.errors import Stopped
from town.scenario.loading import load


@pytest.mark.parametrize("concurrency", [1, 32])
def test_latency_and_concurrency_do_not_change_the_story(day, fresh, concurrency):
    assert story(advance(fresh, ScriptedModel(latency=0.005), concurrency=concurrency)) == story(day)


def test_a_batched_model_gives_the_same_story(day, fresh):
    assert story(advance(fresh, ScriptedModel(batched=True))) == story(day)


@pytest.mark.parametrize("name", sorted(path.stem for path in SCENARIOS.glob("*.yaml")))
def test_twin_runs_of_each_bundled_scenario_agree(name, tmp_path):
    twins = []
    for concurrency, latency in ((1, 0), (32, 0.002)):
        path = create(name, tmp_path / f"{concurrency}.run")
        start = from_iso(column(path, "SELECT value FROM run WHERE key = 'start'")[0])
        advance(path, ScriptedModel(latency=latency), start + 2 * 3600, concurrency=concurrency)
        twins.append(story(path))
    assert twins[0] == twins[1]
    assert twins[0]["lines" if load(name).scenario.chat else "plans"]


def test_the_story_does_not_depend_on_how_python_hashes_strings(day, fresh):
    program = f"import hamlet, pathlib; hamlet.advance(pathlib.Path({str(fresh)!r}))"
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(Path(hamlet.__file__).parent)}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
    assert story(fresh) == story(day)


def test_another_seed_gives_another_story(day, tmp_path):
    assert story(hamlet.live(tmp_path, seed=2))["events"] != story(day)["events"]


def mid_walk(day):
    time, tiles = max(rows(day, "SELECT time, tiles FROM routes"), key=lambda row: len(json.loads(row[1])))
    assert len(json.loads(tiles)) > 4
    return from_iso(time) + 1


def mid_conversation(day):
    return from_iso(column(day, "SELECT time FROM lines WHERE conversation = 1")[1]) + 1


def questions_pending(day):
    return from_iso(column(day, "SELECT time FROM calls WHERE purpose = 'insight'")[0]) + 1


@pytest.mark.parametrize("batched", [False, True])
@pytest.mark.parametrize("moment", [mid_walk, mid_conversation, questions_pending])
def test_a_stopped_run_resumes_to_the_same_story(day, fresh, moment, batched):
    stop, when = Event(), moment(day)
    with pytest.raises(Stopped, match="Interrupted"):
        advance(
            fresh,
            ScriptedModel(batched=batched),
            stop=stop,
            progress=lambda time, _: stop.set() if time >= when - 1 else None,
        )
    assert 0 < len(story(fresh)["events"]) < len(story(day)["events"])
    paid = len(rows(fresh, "SELECT id FROM calls"))
    model = ScriptedModel(batched=batched)
    assert story(advance(fresh, model)) == story(day)
    assert paid + len(model.requests) == len(rows(day, "SELECT id FROM calls"))


def test_a_run_that_goes_further_in_stages_equals_an_unbroken_one(day, fresh):
    for moment in sorted([mid_walk(day), mid_conversation(day), questions_pending(day)]):
        advance(fresh, until=moment)
    assert story(advance(fresh, until=hamlet.at("23:00"))) == story(day)
