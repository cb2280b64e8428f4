"""Memory, reflection and planning can each be switched off."""

import json

import hamlet
from hamlet import column, rows

from town import open_run

PURPOSES = "SELECT DISTINCT purpose FROM calls"
UNTIL = {"until": "2026-05-04 17:00"}


def test_without_reflection_there_are_no_insights_or_views(day, tmp_path):
    reflections = "SELECT 1 FROM memories WHERE kind = 'reflection'"
    assert rows(day, reflections) and not rows(hamlet.live(tmp_path, reflection=False), reflections)


def test_without_planning_each_hour_is_decided_as_it_begins_and_no_promise_enters_a_plan(tmp_path):
    run = hamlet.live(tmp_path, planning=False, **UNTIL)
    plans = rows(run, "SELECT time, entries FROM plans WHERE level = 'day'")
    ahead = [e for time, entries in plans for e in json.loads(entries) if e["start"] > time]
    assert {entry["text"] for entry in ahead} == {"sleeping"}
    assert not {"parts", "steps", "aim"} & set(column(run, PURPOSES))
    assert rows(run, "SELECT 1 FROM commitments WHERE standing = 'accepted'") and hamlet.verifies(run)


def test_without_memory_nothing_reaches_a_prompt_or_an_interview(day, tmp_path, scripted):
    run = hamlet.live(tmp_path, memory=False, **UNTIL)
    assert rows(run, "SELECT 1 FROM lines") and not rows(run, "SELECT 1 FROM recalls")
    assert not rows(run, "SELECT 1 FROM calls WHERE request LIKE '%canoe%' OR request LIKE '%picnic%'")
    answers = [open_run(each).interview("Ann", "Have you bought a red canoe?") for each in (day, run)]
    assert [answer["knows"] for answer in answers] == [True, False]
