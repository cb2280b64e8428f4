"""A resume or a fork loads the last checkpoint, equals the unbroken run, and survives an upgrade."""

import json
import math
import os
import random
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import hamlet
import pytest
import zstandard
from hamlet import advance, ann, at, bo, column, edit, rows
from people import finding
from shopping import CAFE, STALL, errand, event, shopper, steps

import town as package
from agents.core.clock import DAY, HOUR, MINUTE
from agents.prompts import daily, talk
from agents.prompts.book import PromptBook
from town.engine import simulation
from town.runfile import checkpoints
from town.runfile.moments import DEPENDENT_TABLES, TIMED_TABLES

END = "2026-05-06 09:00"
TOMORROW = "I am holding a picnic at Willow Park on May 5 at 3 pm, and want everyone to come."


def everything(path):
    story = {
        name: rows(path, f"SELECT * FROM {name} ORDER BY id") for name in (*TIMED_TABLES, *DEPENDENT_TABLES)
    }
    story["calls"] = rows(path, "SELECT id, key, request, reply FROM calls WHERE outcome != 'pending'")
    return story | {"checkpoints": saved(path)}


def saved(path):
    found = rows(path, "SELECT time, state FROM checkpoints ORDER BY time")
    return {time: json.loads(zstandard.decompress(state)) for time, state in found}


@pytest.fixture(scope="module")
def scenario(tmp_path_factory):
    cast = [ann(memories=[TOMORROW, "I have bought a red canoe."]), bo(coins=9), hamlet.cy()]
    events = [
        errand("1 loaf", "20:00", by="2026-05-05 11:00"),
        event("21:00", change={"thing": "stove", "state": "cold"}),
    ]
    return hamlet.write_scenario(
        tmp_path_factory.mktemp("nights"), cast, until=END, stores=[CAFE], events=events
    )


@pytest.fixture(scope="module")
def unbroken(scenario):
    return advance(hamlet.create(scenario, scenario.with_name("unbroken.run")))


@pytest.fixture(scope="module")
def second_morning(scenario):
    return advance(hamlet.create(scenario, scenario.with_name("morning.run")), until=at("2026-05-05 10:00"))


@pytest.fixture
def stopped(second_morning, tmp_path):
    return shutil.copyfile(second_morning, tmp_path / "stopped.run")


def test_there_is_one_each_night_and_one_where_the_run_stopped(unbroken):
    assert rows(unbroken, "SELECT time, kind FROM checkpoints ORDER BY time") == [
        ("2026-05-05T03:00:00", "night"),
        ("2026-05-06T03:00:00", "night"),
        ("2026-05-06T09:00:01", "latest"),
    ]
    assert not rows(unbroken, "SELECT * FROM events WHERE time LIKE '%T03:%'")  # nobody stirs for it
    assert hamlet.verifies(unbroken)


def test_a_run_that_stops_on_either_side_of_one_equals_the_unbroken_run(scenario, unbroken, tmp_path):
    run = hamlet.create(scenario, tmp_path / "a.run")
    for moment in ("05 02:59:59", "05 03:00:00", "05 03:00:01", "05 15:01:07", "06 03:20:00"):
        advance(run, until=at(f"2026-05-{moment}"))
    assert everything(advance(run)) == everything(unbroken)


def test_a_resume_replays_only_what_followed_it_and_verify_begins_at_the_start(stopped, unbroken):
    edit(stopped, "UPDATE events SET text = 'juggling' WHERE id = 12")
    assert rows(advance(stopped), "SELECT * FROM lines") == rows(unbroken, "SELECT * FROM lines")
    assert not rows(stopped, "SELECT * FROM legs WHERE restart NOTNULL") and not hamlet.verifies(stopped)


@pytest.mark.parametrize("moment", ["2026-05-05 03:00", "2026-05-06 07:30"])
def test_a_fork_from_it_with_no_change_is_the_same_run_and_asks_nothing(town, scripted, unbroken, moment):
    assert town("fork", unbroken, "--at", moment, "--out", "b.run", "--headless")[0] == 0
    assert everything("b.run") == everything(unbroken) and not scripted.requests


KILLED = """
import os, sys, hamlet
from town.engine import simulation
write = simulation.write_checkpoint
def write_and_die(run, *rest):
    write(run, *rest)
    if sys.argv[2] == "committed":
        run.db.commit()
    os._exit(9)
simulation.write_checkpoint = write_and_die
hamlet.advance(hamlet.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("stage", ["written", "committed"])
def test_a_kill_during_one_changes_nothing(stopped, unbroken, stage):
    paths = os.pathsep.join(map(str, (Path(__file__).parent, Path(__file__).parents[1])))
    command = [sys.executable, "-c", KILLED, str(stopped), stage]
    assert subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}).returncode == 9
    assert everything(advance(stopped)) == everything(unbroken)


@pytest.mark.parametrize("name", ["election", "festival", "market-day"])
def test_one_that_falls_among_talk_errands_and_meetings_still_repeats(name, tmp_path, monkeypatch):
    dice, whole = random.Random(name), hamlet.create(name, tmp_path / "whole.run")
    start = at(column(whole, "SELECT value FROM run WHERE key = 'start'")[0])
    due, end = start + dice.randrange(HOUR, 2 * HOUR), start + 3 * HOUR
    monkeypatch.setattr(checkpoints, "NIGHT", due % DAY)
    monkeypatch.setattr(simulation, "LONGEST_DELAY", 0)
    pieces = advance(hamlet.create(name, tmp_path / "pieces.run"), until=due + dice.randrange(MINUTE))
    assert everything(advance(pieces, until=end)) == everything(advance(whole, until=end))
    assert len(saved(whole)) == 2 and not rows(whole, "SELECT * FROM events WHERE kind = 'stuck'")


def test_it_waits_for_a_conversation_to_end(tmp_path):
    owl = "Up at noon, sits at Willow Park from 1 am to 5 am, asleep by 6 am."
    cast = [each | {"routine": owl, "at": "Willow Park"} for each in (ann(), bo())]
    run = hamlet.live(tmp_path, cast, start="2026-05-04 02:59", until="2026-05-04 04:30")
    (night,) = column(run, "SELECT time FROM checkpoints WHERE kind = 'night'")
    spans = rows(run, "SELECT min(time), max(time) FROM lines GROUP BY conversation")
    assert night > "2026-05-04T03:00:00" and spans and not any(a < night <= b for a, b in spans)


def test_an_errand_under_way_goes_on_through_one_without_a_step_done_twice(tmp_path, monkeypatch):
    cast, more = [ann(at="Kettle Cafe"), shopper(mind=["react"])], {"stores": [CAFE, STALL]}
    more |= {"events": [errand("1 bun, 1 apple")], "start": "2026-05-04 08:30", "until": "2026-05-04 12:00"}
    plain = hamlet.live(tmp_path, cast, **more)
    first_step = at(column(plain, "SELECT time FROM thoughts WHERE kind = 'step'")[0])
    monkeypatch.setattr(checkpoints, "NIGHT", (first_step + 1) % DAY)
    run = advance(hamlet.create(tmp_path / "scenario.yaml", tmp_path / "b.run"))
    assert next(iter(saved(run).values()))["minds"]["Bo Birch"]["outings"]["attempt"]["steps"]
    assert steps(run) == steps(plain) and column(run, "SELECT standing FROM errands")[-1] == "done"


@pytest.mark.parametrize("purpose", ["wonder", "view", "aim"])
def test_a_thought_that_one_breaks_off_is_thought_again(tmp_path, monkeypatch, purpose):
    plain = hamlet.live(tmp_path, until="2026-05-04 22:30")
    time, name = rows(plain, "SELECT time, resident FROM calls WHERE purpose = ? ORDER BY id", purpose)[0]
    monkeypatch.setattr(checkpoints, "NIGHT", (at(time) + 1) % DAY)
    monkeypatch.setattr(simulation, "LONGEST_DELAY", 0)
    run = advance(hamlet.create(tmp_path / "scenario.yaml", tmp_path / "b.run"), until=at(time) + 20 * MINUTE)
    outcomes = "SELECT outcome FROM calls WHERE purpose = ? AND resident = ? AND time >= ? ORDER BY id"
    broken_off, again, *_ = column(run, outcomes, purpose, name, time)
    assert broken_off == "pending" != again


def test_news_that_one_breaks_off_the_reading_of_is_read_again(tmp_path, monkeypatch):
    hurt = event("09:00", whisper={"to": "Ann", "text": "You have twisted your ankle."})
    judge = finding(("ankle", "still true", False))
    monkeypatch.setattr(
        PromptBook, "rewords", lambda _, prompt: prompt is daily.OWN_PLAN
    )  # so the model decides
    monkeypatch.setattr(checkpoints, "NIGHT", at("09:00:01") % DAY)
    monkeypatch.setattr(simulation, "LONGEST_DELAY", 0)
    run = hamlet.live(tmp_path, judge=judge, events=[hurt], until="2026-05-04 09:30")
    asked = "SELECT outcome FROM calls WHERE purpose = 'attend' AND request LIKE '%But now%' ORDER BY id"
    assert column(run, asked) == ["pending", "ok"]


def test_it_never_breaks_off_a_meeting(tmp_path, monkeypatch):
    meeting = {
        "name": "the vote",
        "place": "Kettle Cafe",
        "at": "2026-05-04 10:00",
        "until": "10:03",
        "chair": "Ann",
    }
    meeting |= {"question": "Which colour?", "options": ["red", "blue"], "ballot": True}
    plain = hamlet.live(tmp_path, meetings=[meeting], until="2026-05-04 11:00")
    (first_vote, *_), dealings = (
        column(plain, "SELECT time FROM dealings WHERE kind = 'vote'"),
        "SELECT time, resident, kind FROM dealings",
    )
    monkeypatch.setattr(simulation, "LONGEST_DELAY", 0)
    monkeypatch.setattr(checkpoints, "NIGHT", at(first_vote) % DAY)
    run = advance(hamlet.create(tmp_path / "scenario.yaml", tmp_path / "b.run"))
    assert rows(run, dealings) == rows(plain, dealings) and len(saved(run)) == 2


def test_those_whose_talk_it_ends_have_met(day, fresh, monkeypatch):
    time, speaker, other = rows(day, "SELECT time, resident, addressee FROM lines")[0]
    monkeypatch.setattr(simulation, "LONGEST_DELAY", 0)
    monkeypatch.setattr(checkpoints, "NIGHT", (at(time) + 1) % DAY)
    cut = advance(fresh, until=at(time) + 2)
    assert saved(cut).popitem()[1]["minds"][other]["ties"]["people"][speaker]["talked"] == at(time) + 1


@pytest.mark.parametrize("killed", [False, True])
def test_a_new_prompt_loses_nothing_of_any_mind(stopped, monkeypatch, killed):
    time, before = saved(stopped).popitem()
    edit(stopped, "DELETE FROM checkpoints WHERE kind = 'latest'" * killed)
    for book, name in ((daily, "ACTIVITY"), (talk, "LINE"), (daily, "STEPS"), (daily, "IMPORTANCE")):
        monkeypatch.setattr(book, name, replace(getattr(book, name), system="Reworded."))
    advance(stopped, until=at("2026-05-05 23:30"))
    assert rows(stopped, "SELECT time FROM legs WHERE restart NOTNULL") == [(time,)]
    assert saved(stopped)[time] == before and before["minds"]["Bo Birch"]["habits"]["answers"]
    assert rows(stopped, "SELECT * FROM habits WHERE purpose = 'activity' AND time > ?", time)


def test_a_new_rule_loses_nothing_of_a_run_that_stopped_in_order(town, stopped):
    time, before = saved(stopped).popitem()
    hamlet.unrepeatable(stopped)
    edit(stopped, "UPDATE legs SET release = '0.1.0'")
    assert saved(advance(stopped))[time] == before
    status, out, _ = town("verify", stopped)
    earlier, own = out.splitlines()
    assert status == 1 and "made by an earlier release" in earlier and own.endswith("identical.")


def test_verify_names_an_earlier_release_s_stretch_even_where_it_repeats(town, stopped):
    edit(stopped, "UPDATE legs SET release = '0.1.0'")
    status, out, _ = town("verify", advance(stopped, until=at("2026-05-05 10:30")))
    assert status == 0 and ["made by an earlier release" in line for line in out.splitlines()] == [
        True,
        False,
    ]


def test_after_a_kill_and_a_new_rule_the_record_brings_the_last_one_up_to_date(stopped):
    (_, night), (time, before) = saved(stopped).items()
    edit(stopped, "DELETE FROM checkpoints WHERE kind = 'latest'")
    hamlet.unrepeatable(stopped)
    after = saved(advance(stopped))[time]
    assert after["holdings"] == before["holdings"] and after["world"]["states"] == before["world"]["states"]
    for name, mind in after["minds"].items():
        lived = before["minds"][name]
        assert mind["habits"] == night["minds"][name]["habits"]
        assert all(mind[faculty] == lived[faculty] for faculty in ("importance", "dealings"))
        assert mind["news"]["texts"] == lived["news"]["texts"]
        assert {(each["start"], each["standing"]) for each in mind["appointments"]["known"]} == {
            (each["start"], each["standing"]) for each in lived["appointments"]["known"]
        }
    assert column(stopped, "SELECT count(*) FROM commitments WHERE standing = 'kept'") == [3]


def test_the_latest_is_renewed_as_the_run_goes_and_changes_nothing(stopped, unbroken, monkeypatch):
    for name, value in {"COMMIT_EVERY": -1, "LATEST_EVERY": 0, "LATEST_SHARE": math.inf}.items():
        monkeypatch.setattr(simulation, name, value)
    latest, seen = "SELECT time FROM checkpoints WHERE kind = 'latest'", set()
    advance(stopped, until=at("2026-05-05 10:30"), progress=lambda *_: seen.update(column(stopped, latest)))
    monkeypatch.undo()
    assert len(seen) > 2 and everything(advance(stopped)) == everything(unbroken)


class Tiring:
    """A rater that keeps state of its own."""

    def __init__(self):
        self.rated = 0

    def rate(self, resident, texts):
        self.rated += 1
        return [1 + self.rated % 10] * len(texts)


def test_a_part_that_keeps_state_gets_it_back_on_a_resume(tmp_path, scripted):
    given = {"parts": {"all": {"rater": Tiring}}, "until": "2026-05-05 12:00"}
    scenario = hamlet.write_scenario(tmp_path, [ann(), bo()], start="2026-05-04 18:00")
    package.run(scenario, tmp_path / "a.run", **given)
    package.run(scenario, tmp_path / "b.run", **given | {"until": "2026-05-05 07:30"})
    package.resume(tmp_path / "b.run", **given)
    assert everything(tmp_path / "a.run") == everything(tmp_path / "b.run")


def rewritten(path, change):
    time, state = next(iter(saved(path).items()))
    change(state)
    packed = zstandard.compress(json.dumps(state, separators=(",", ":")).encode()).hex()
    edit(path, f"UPDATE checkpoints SET state = x'{packed}' WHERE time = '{time}'")


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: rewritten(path, lambda state: state["minds"]["Bo Birch"]["day"].update(aim="Juggle.")),
        lambda path: edit(path, "DELETE FROM checkpoints WHERE kind = 'night'"),
        lambda path: edit(
            path, "UPDATE checkpoints SET time = '2026-05-05T09:00:00', kind = 'night' WHERE kind = 'latest'"
        ),
    ],
)
def test_verify_finds_one_that_was_changed_removed_or_added(town, stopped, harm):
    harm(stopped)
    status, out, _ = town("verify", stopped)
    assert status == 1 and "a checkpoint is" in out


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: edit(path, "UPDATE checkpoints SET state = substr(state, 1, 500)"),
        lambda path: edit(path, "UPDATE checkpoints SET state = 7"),
        lambda path: rewritten(path, lambda state: state["minds"].pop("Bo Birch")),
        lambda path: rewritten(path, lambda state: state["minds"]["Bo Birch"]["day"].update(bedtime="late")),
        lambda path: rewritten(path, lambda state: state["world"]["tiles"].update(Nobody=[1, 1])),
        lambda path: rewritten(path, lambda state: state["world"]["states"].append(["Moon", "lamp", "on"])),
    ],
)
def test_a_damaged_one_is_refused_and_the_story_is_kept(town, scripted, stopped, harm):
    before = hamlet.story(stopped)
    harm(stopped)
    status, _, err = town("resume", stopped, "--headless")
    assert status == 2 and "is damaged" in err and hamlet.story(stopped) == before
