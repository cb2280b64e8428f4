"""What is routine is answered from habit, and the record says so."""

import json

import hamlet
import pytest
from hamlet import ann, at, bo, column, rows
from scripted import ScriptedModel

HABITS = "SELECT purpose FROM calls WHERE answered_by = 'habit'"
STORY = {"habits": True, "until": "2026-05-05 15:00"}


def steady(request):
    """Words a block from its prompt alone, as greedy decoding does."""
    return f" minding {len(request.prompt.lead)} pots." if "-ing phrase" in request.prompt.text else None


@pytest.fixture(scope="module", autouse=True)
def no_whims():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("agents.planning.WHIM", 0)
        yield


@pytest.fixture(scope="module")
def lived(tmp_path_factory):
    fire = {"at": "2026-05-05 09:00", "change": {"thing": "stove", "state": "on fire"}}
    cast, model = [ann(), bo(routine="sits at Kettle Cafe from 8 am to 11 am")], ScriptedModel(steady)
    return hamlet.live(tmp_path_factory.mktemp("habits"), cast, model, events=[fire], **STORY), model


def test_only_routine_questions_are_left_to_habit_and_those_reach_no_model(lived):
    run, model = lived
    assert set(column(run, HABITS)) == {"parts", "steps", "activity", "place", "importance"}
    assert len(model.requests) == len(rows(run, "SELECT * FROM calls WHERE answered_by != 'habit'"))
    assert rows(
        run, "SELECT DISTINCT tokens_in, outcome != 'retried' FROM calls WHERE answered_by = 'habit'"
    ) == [(0, 1)]


def test_a_habit_is_the_resident_s_own_and_is_learned_first(lived):
    firsts = "SELECT min(id), answered_by FROM calls GROUP BY resident, purpose"
    assert "habit" not in {by for _, by in rows(lived[0], firsts)}


def test_a_surprise_is_rated_by_the_model(lived):
    rated = rows(lived[0], "SELECT answered_by, request FROM calls WHERE purpose = 'importance'")
    assert {by for by, asked in rated if any("fire" in item for item in json.loads(asked)["items"])} == {
        "scripted"
    }


def test_a_run_with_habits_resumes_as_if_unbroken_and_verifies(lived, tmp_path):
    run, _ = lived
    again = hamlet.create(run.with_name("scenario.yaml"), tmp_path / "again.run")
    (asked,) = column(run, "SELECT min(time) FROM calls WHERE answered_by = 'habit'")
    for until in (at(asked), None):
        hamlet.advance(again, ScriptedModel(steady), until)
        assert hamlet.verifies(again)
    assert hamlet.story(again) == hamlet.story(run)


def test_without_habits_the_model_answers_everything(day):
    assert not column(day, HABITS)
