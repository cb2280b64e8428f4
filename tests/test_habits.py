"""What is routine is answered from habit, and the record says so."""

import json
import zlib

import hamlet
import pytest
from hamlet import ann, at, bo, column, rows
from scripted import ScriptedModel

from agents.core.clock import from_iso
from agents.core.questions import in_lull
from agents.prompts import hypotheses
from town import open_run

HABITS = "SELECT purpose FROM habits"
STORY = {"until": "2026-05-05 15:00"}


def steady(request):
    """Words a block from its prompt alone, as greedy decoding does."""
    return f" minding {len(request.prompt.lead)} pots." if "-ing phrase" in request.prompt.text else None


def own_steps(request):
    """Steps that no other activity has."""
    if "five steps" in request.prompt.text:
        tag = zlib.crc32(request.prompt.lead.encode()) % 10_000
        return " " + ", ".join(f"{verb} crate {tag}" for verb in ("lifting", "opening", "shutting")) + "."


@pytest.fixture(scope="module", autouse=True)
def no_whims():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("agents.planning.activities.WHIM", 0)
        yield


@pytest.fixture(scope="module")
def lived(tmp_path_factory):
    fire = {"at": "2026-05-05 09:00", "change": {"thing": "stove", "state": "on fire"}}
    cast, model = [ann(), bo(routine="sits at Kettle Cafe from 8 am to 11 am")], ScriptedModel(steady)
    return hamlet.live(tmp_path_factory.mktemp("habits"), cast, model, events=[fire], **STORY), model


def test_only_routine_questions_are_left_to_habit_and_those_reach_no_model(lived):
    run, model = lived
    assert set(column(run, HABITS)) == {"parts", "steps", "activity", "place", "importance"}
    assert len(model.requests) == len(rows(run, "SELECT * FROM calls"))


def test_a_habit_is_the_resident_s_own_and_is_learned_first(lived):
    taught = "SELECT 1 FROM calls WHERE (resident, purpose) = (h.resident, h.purpose) AND due <= h.time"
    assert not rows(lived[0], f"SELECT * FROM habits h WHERE NOT EXISTS ({taught})")


def test_a_surprise_is_rated_by_the_model(lived):
    rated = "SELECT id FROM {} WHERE purpose = 'importance' AND request LIKE '%is on fire%'"
    assert rows(lived[0], rated.format("calls")) and not rows(lived[0], rated.format("habits"))


def test_small_talk_and_retellings_are_rated_from_habit_but_news_never_is(day):
    def rated(table):
        asked = (
            f"SELECT resident, value FROM {table}, json_each(request, '$.items') WHERE purpose = 'importance'"
        )
        return set(rows(day, asked))

    by_habit, speech = rated("habits"), "SELECT resident, text FROM memories WHERE kind = 'speech' AND "
    sourced = "id IN (SELECT memory FROM memory_sources)"
    assert by_habit & set(rows(day, f"{speech} NOT {sourced}"))
    assert not by_habit & set(rows(day, f"{speech} {sourced} AND text NOT LIKE 'I told %'"))
    retold = rows(
        day,
        "SELECT m.resident, m.text, m.importance = s.importance FROM memories m JOIN memory_sources "
        "ON memory = m.id JOIN memories s ON s.id = source WHERE m.text LIKE 'I told %'",
    )
    assert {same for name, text, same in retold if (name, text) in by_habit} == {1}


def test_an_explanation_says_that_a_habit_gave_the_step(lived):
    calls = open_run(lived[0]).explain("Ann", at="2026-05-05 10:05")["calls"]
    assert "habit" in {call["answered_by"] for call in calls}


def test_a_run_with_habits_resumes_as_if_unbroken_and_verifies(lived, tmp_path):
    run, _ = lived
    again = hamlet.create(run.with_name("scenario.yaml"), tmp_path / "again.run")
    (asked,) = column(run, "SELECT min(time) FROM habits")
    for until in (at(asked), None):
        hamlet.advance(again, ScriptedModel(steady), until)
        assert hamlet.verifies(again)
    assert hamlet.story(again) == hamlet.story(run)


def test_without_habits_the_model_answers_everything(tmp_path):
    assert not column(hamlet.live(tmp_path, [ann()], ScriptedModel(steady), **STORY, habits=False), HABITS)


def test_the_trial_s_control_skips_the_model_as_often_as_habits_do(town, scripted):
    scripted.scripts += [
        steady,
        own_steps,
        lambda request: "not go" if "cancelled" in request.prompt.text else None,
    ]
    status, out, _ = town("trial", "swiftsage", "--episodes", 3, "--json")
    method, control = (json.loads(out)[arm] for arm in ("method", "control"))
    assert status == 0 and method["kept"] == 4 >= control["kept"] and method["in vain"] == 0
    assert method["score"] == method["fitting"] > control["fitting"] >= control["score"]
    assert control["fast"] == pytest.approx(method["fast"], abs=0.02) and method["fast"] > 0.1
    assert len(scripted.requests) == round(3 * (method["calls"] + control["calls"]))


def test_thinking_that_can_wait_is_done_by_everyone_together(day):
    asked = column(day, "SELECT time FROM calls WHERE purpose = 'view' AND attempt = 0")
    assert len(asked) > 2 and all(in_lull(from_iso(time)) for time in asked)


def test_going_to_what_was_called_off_counts_against_a_resident_in_the_trial(town, scripted, judge):
    judge.script = lambda _, hypothesis: False if hypothesis == hypotheses.CHANGED else None
    method = json.loads(town("trial", "swiftsage", "--episodes", 1, "--json")[1])["method"]
    assert (method["kept"], method["in vain"], method["score"]) == (4, 2, method["fitting"] / 2)


def test_a_secret_in_a_habit_s_steps_is_as_hidden_on_a_later_day_as_on_the_first(tmp_path):
    def script(request):
        if "five steps" in request.prompt.text:
            return " hiding the emerald, polishing the emerald, weighing the emerald."
        return " having coffee." if "-ing phrase" in request.prompt.text else None

    plan = "I am showing an emerald at Willow Park on May 4 at 7:30 am."
    whisper = {"at": "2026-05-04 06:00", "whisper": {"to": "Bo", "text": plan}}
    quiet = ScriptedModel(
        lambda request: "keep going" if "keep going" in request.options else script(request)
    )
    run = hamlet.live(tmp_path, [ann(), bo()], quiet, events=[whisper], **STORY)
    assert rows(
        run,
        "SELECT 1 FROM habits WHERE resident = 'Bo Birch' AND reply LIKE '%emerald%' AND time > '2026-05-05'",
    )
    assert not column(run, "SELECT text FROM memories WHERE text LIKE 'Bo Birch is % emerald%'")
