"""Needs, mood, goals and forgetting, on scripted models."""

import json

import hamlet
import people
import pytest
from hamlet import ann, at, bo, column, cy, place_at, rows
from people import CAFE, PARK, whisper
from scripted import ScriptedModel

import town as package
from town.runfile.file import RunFile
from town.runfile.inner_life import goals_at, mood_at, needs_at

SHED = "Tool Shed:shed"
LOSS = "My old dog has died."


def acts(run, name, like="%"):
    query = (
        "SELECT substr(time, 12, 5), place, text FROM events WHERE kind IN ('act', 'sleep') AND resident = ?"
    )
    return rows(run, f"{query} AND text LIKE ?", name, like)


def state(run, of, name, time):
    with RunFile.open(run) as file:
        return of(file, name, at(time))


def test_hunger_breaks_into_work_and_eating_meets_it(tmp_path):
    cast = [ann(routine="works at Kettle Cafe from 8 am to 5 pm")]
    run = hamlet.live(tmp_path, cast, start="2026-05-04 08:00", until="2026-05-04 15:00")
    ((time, place, _),) = acts(run, "Ann Ash", "having lunch")
    assert "13:15" < time < "13:45" and place == CAFE
    assert (
        state(run, needs_at, "Ann Ash", "13:00")["food"]
        < 0.4
        < 0.8
        < state(run, needs_at, "Ann Ash", "14:15")["food"]
    )


def test_with_needs_off_nothing_presses(tmp_path):
    run = hamlet.live(tmp_path, [ann(routine="works at Kettle Cafe from 8 am to 5 pm")], needs="off")
    assert not rows(run, "SELECT * FROM needs") and not acts(run, "Ann Ash", "having %")


def test_the_tired_go_home_for_a_nap_unless_they_are_at_work(tmp_path):
    tired = {"needs": {"rest": 0.1}}
    run = people.morning(
        tmp_path, [ann(routine="works at Kettle Cafe from 8 am to 5 pm", **tired), bo(**tired)], chat=False
    )
    assert [place for _, place, _ in acts(run, "Bo Birch", "taking a nap")] == ["Birch house:bedroom"]
    assert (
        state(run, needs_at, "Bo Birch", "08:29")["rest"] > 0.2 and place_at(run, "Ann Ash", "08:29") == CAFE
    )


def test_a_need_of_the_user_s_own_sends_them_where_it_is_met_and_is_met_there(tmp_path):
    air = {"air": {"lasts": "2h", "met_by": "walking among trees", "at": "Willow Park"}}
    run = people.morning(tmp_path, [bo(), cy(needs={"air": "off"})], until="11:00", needs=air, chat=False)
    assert [place for _, place, _ in acts(run, "Bo Birch", "walking among%")] == [PARK]
    assert state(run, needs_at, "Bo Birch", "10:45")["air"] > 0.8 and not acts(
        run, "Cy Cedar", "walking among%"
    )


def test_words_can_say_that_a_need_presses(tmp_path):
    events = [whisper("08:05", "Bo", "You are hungry, for a meal.")]
    run = people.morning(tmp_path, [bo(), cy()], ("hungry", "is hungry", True), events=events, chat=False)
    assert acts(run, "Bo Birch", "having breakfast") and not acts(run, "Cy Cedar", "having breakfast")


@pytest.mark.parametrize(
    ("own", "speaks"),
    [
        ({"sociability": 0.9}, True),
        ({"sociability": 0.1}, False),
        ({"sociability": 0.1, "needs": {"company": 0.1}}, True),
        ({"mood": "glad"}, True),
        ({"sociability": 0.6, "mood": "sad"}, False),
    ],
)
def test_nature_loneliness_and_mood_settle_who_goes_up_to_people(tmp_path, own, speaks):
    run = people.morning(tmp_path, [ann(**own), bo(sociability=0)])
    assert bool(rows(run, "SELECT * FROM lines")) == speaks
    assert not rows(run, "SELECT * FROM calls WHERE purpose = 'approach'")


def test_bad_news_lowers_the_mood_which_colours_speech_and_fades(tmp_path):
    cast = [ann(sociability=1), bo(sociability=0)]
    run = people.morning(
        tmp_path, cast, until="23:00", events=[whisper("08:00", "Bo", LOSS)], mood={"fades": "1h"}
    )
    mood = state(run, mood_at, "Bo Birch", "08:10")
    assert mood.feeling == "sad" and column(run, "SELECT text FROM memories WHERE id = ?", mood.memory) == [
        LOSS
    ]
    assert state(run, mood_at, "Bo Birch", "20:00").feeling == "calm"
    prompts = column(run, "SELECT request FROM calls WHERE purpose = 'say' AND resident = 'Bo Birch'")
    assert "Bo is sad and low" in prompts[0] and "Monday morning, about 8 am" in prompts[0]


def test_a_loss_of_long_ago_or_with_mood_off_moves_nobody(tmp_path):
    old = {"text": LOSS, "time": "2025-01-01 09:00"}
    assert not rows(people.morning(tmp_path, [bo(memories=[old])]), "SELECT * FROM moods")
    (other := tmp_path / "off").mkdir()
    assert not rows(
        people.morning(other, [bo(memories=[LOSS], mood="sad")], mood="off"), "SELECT * FROM moods"
    )


def test_the_sad_turn_an_invitation_down(tmp_path):
    invitation = people.message("08:01", "Sam", "everyone", "There is a dance at Willow Park today at 3 pm.")
    run = people.morning(tmp_path, [ann(), bo(mood="sad")], events=[invitation], chat=False)
    assert dict(rows(run, "SELECT resident, standing FROM commitments")) == {
        "Ann Ash": "accepted",
        "Bo Birch": "declined",
    }


@pytest.mark.parametrize("secret", [False, True])
def test_asked_how_they_are_they_say_so_and_keep_a_secret_cause_back(tmp_path, secret):
    cast = [bo(memories=[f"{LOSS} It is a secret." if secret else LOSS])]
    _, (_, answer) = people.visited(tmp_path, cast, ["How are you?"], ("secret", "Nobody must know", True))
    assert answer.startswith("I am feeling sad.") and ("dog" in answer) != secret


def test_a_goal_has_a_step_on_each_day_until_it_is_reached(tmp_path):
    cast = [bo(goals=[{"text": "I want to build a boat.", "at": "Tool Shed", "steps": 2}])]
    model = ScriptedModel(
        lambda request: " planning to build a boat." if "Goal:" in request.prompt.lead else None
    )
    run = hamlet.live(tmp_path, cast, model, until="2026-05-06 22:00")
    steps = rows(
        run, "SELECT substr(time, 9, 2), place FROM events WHERE kind = 'act' AND text LIKE '%a boat'"
    )
    assert sorted({*steps}) == [("04", SHED), ("05", SHED)]
    assert rows(run, "SELECT standing, steps FROM goals") == [
        ("held", 0),
        ("held", 1),
        ("held", 2),
        ("reached", 2),
    ]
    assert column(run, "SELECT feeling FROM moods") == ["glad"] and hamlet.verifies(run)


def test_a_goal_comes_from_the_persona_and_news_can_end_it(tmp_path):
    cast = [bo(about="Bo is a cook. Bo is determined to build a boat.")]
    events = [whisper("08:10", "Bo", "You will never build a boat.")]
    run = people.morning(tmp_path, cast, ("never", "given up the goal", True), events=events)
    assert [
        each.standing for time in ("08:05", "08:20") for each in state(run, goals_at, "Bo Birch", time)
    ] == ["held", "given up"]
    assert not [
        e
        for e in json.loads(column(run, "SELECT entries FROM plans WHERE level = 'day'")[-1])
        if e["reason"] == "goal"
    ]


def test_a_goal_that_gets_no_time_is_given_up(tmp_path):
    cast = [bo(routine="works at Tool Shed from 7:30 am to 9 pm", goals="I want to learn Welsh.")]
    run = hamlet.live(tmp_path, cast, until="2026-05-05 23:00", goals={"patience": "1d"})
    assert rows(run, "SELECT standing, steps FROM goals") == [("held", 0), ("given up", 0)]


@pytest.fixture(scope="module")
def four_days(tmp_path_factory):
    rating = ScriptedModel(
        lambda r: ", ".join("9" if "fire" in e else "2" for e in r.items) if r.kind == "rate" else None
    )
    events = [people.message("09:00", "The radio", "Bo", "The school burned down in a fire.")]
    return hamlet.live(
        tmp_path_factory.mktemp("days"), [ann(), bo()], rating, until="2026-05-08 09:00", events=events
    ), rating


def test_trivia_are_folded_into_a_summary_and_never_recalled_again(four_days):
    run, _ = four_days
    (summary, text), *_ = rows(
        run, "SELECT id, text FROM memories WHERE kind = 'summary' AND resident = 'Bo Birch'"
    )
    assert text.startswith("Looking back, on May 4: I was ") and "I talked with Ann" in text
    folded = column(run, "SELECT memory FROM forgotten WHERE summary = ?", summary)
    assert len(folded) > 10 and {
        *column(run, "SELECT source FROM memory_sources WHERE memory = ?", summary)
    } <= {*folded}
    again = """SELECT count(*) FROM recalled JOIN recalls r ON r.id = recall
        JOIN forgotten f ON f.memory = recalled.memory WHERE r.time > f.time"""
    assert column(run, again) == [0]
    assert not column(
        run, "SELECT m.id FROM forgotten JOIN memories m ON m.id = memory WHERE text LIKE 'The radio%fire%'"
    )


def test_what_is_forgotten_is_still_listed_with_when(four_days, town, scripted):
    with package.open_run(four_days[0]) as run:
        lost = [each for each in run.memories("Bo") if each["forgotten"]]
        assert lost and not any(each["forgotten"] for each in run.memories("Bo", "tea", recall=True))
        assert not any(each["forgotten"] for each in run.memories("Bo", at="2026-05-05 12:00"))
    assert "forgotten" in town("memories", four_days[0], "Bo")[1]


def test_a_resume_after_forgetting_equals_the_unbroken_run(four_days, tmp_path):
    run, model = four_days
    broken = hamlet.create(run.with_name("scenario.yaml"), tmp_path / "b.run")
    hamlet.advance(broken, model, at("2026-05-07 12:00"))
    assert hamlet.story(hamlet.advance(broken, model)) == hamlet.story(run)
