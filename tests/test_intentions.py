"""What a resident learns gives them something to do, or changes their day."""

import hamlet
import pytest
from hamlet import ann, bo, column, place_at, rows
from people import CAFE, PARK, finding, message, morning, said, visited, whisper

from agents.mind.claims import Note, told

HOME = "Ash house:bedroom"
ILL = ("fever", "too ill to get up", True)
LADDER = "I am going to ask Bo Birch for my ladder back."
ASKS = ("ladder", "needs to ask Bo", True)
IN_THE_PARK = {"routine": "reads at Willow Park from 8 am to 2 pm", "at": "Willow Park"}


def test_they_ask_what_they_meant_to_once_and_remember_the_answer(tmp_path):
    run = morning(tmp_path, [ann(memories=[LADDER]), bo()], ASKS, ("", "for a favour", True), until="13:30")
    assert rows(run, "SELECT standing, act, target FROM intentions") == [
        (standing, "ask", "Bo Birch") for standing in ("formed", "done")
    ]
    assert any("ladder" in each for each in said(run, "Ann", "ask"))


@pytest.mark.parametrize(("pressing", "at_nine"), [(True, True), (None, False)])
def test_they_go_and_look_for_someone_at_once_only_if_it_is_pressing(tmp_path, pressing, at_nine):
    cast = [ann(memories=["Bo Birch is always at Willow Park.", LADDER]), bo(**IN_THE_PARK)]
    run = morning(tmp_path, cast, ASKS, ("ladder", "talk to Bo soon", pressing), until="11:00")
    (asked,) = column(run, "SELECT time FROM intentions WHERE act = 'ask' AND standing = 'done'")
    assert (asked[11:] < "09:00") == at_nine
    assert place_at(run, "Ann Ash", "11:00") == CAFE


def test_a_need_sends_them_somewhere_and_they_remember_going(tmp_path):
    events = [whisper("08:10", "Ann", "You left your bag at Willow Park.")]
    run = morning(tmp_path, [ann()], ("bag", "to go to Willow Park", True), events=events, until="09:00")
    assert [place_at(run, "Ann Ash", time) for time in ("08:20", "09:00")] == [PARK, CAFE]
    assert column(run, "SELECT id FROM memories WHERE text = 'I went to Willow Park, as I meant to.'")


def test_illness_keeps_them_in_bed_for_the_day_and_they_work_on_the_next(tmp_path):
    cast = [ann(at="Ash house", memories=["I am ill with a high fever."])]
    run = morning(tmp_path, cast, ILL)
    hamlet.advance(run, until=hamlet.at("2026-05-05 09:00"))
    assert [place_at(run, "Ann Ash", time) for time in ("08:29", "13:00")] == [HOME, HOME]
    assert place_at(run, "Ann Ash", "2026-05-05 09:00") == CAFE and hamlet.verifies(run)


@pytest.mark.parametrize(("feeling", "stays"), [(0, False), (-0.9, True)])
def test_a_warning_cancels_the_routine_unless_it_is_from_someone_distrusted(tmp_path, feeling, stays):
    events = [message("08:10", "Bo Birch", "Ann", "Kettle Cafe has a gas leak.")]
    cast = [ann(ties={"Bo": {"feeling": feeling}}), bo(**IN_THE_PARK)]
    run = morning(
        tmp_path, cast, ("gas leak", "still true", False), ("gas leak", "should not go", True), events=events
    )
    assert (place_at(run, "Ann Ash", "08:29") == CAFE) == stays


@pytest.mark.parametrize(("hours", "standing"), [("2 until 5", "declined"), ("6 until 9", "accepted")])
def test_a_promise_that_is_nowhere_on_the_map_still_takes_up_its_hours(tmp_path, hours, standing):
    cast = [bo(memories=[f"I promised to mind my sister's twins today from {hours}."])]
    events = [message("08:10", "Mo", "Bo", "Come to the picnic at Willow Park today at 3 pm.")]
    run = morning(tmp_path, cast, ("twins", "has something to do", True), events=events)
    assert column(run, "SELECT standing FROM commitments") == [standing]


def test_a_trip_for_tomorrow_does_not_stand_in_for_one_today(tmp_path):
    later = whisper("08:01", "Ann", "Tomorrow you must fetch your bag from Willow Park.")
    now = whisper("08:05", "Ann", "Your dog is loose in Willow Park.")
    run = morning(tmp_path, [ann()], ("Willow Park", "to go to Willow Park", True), events=[later, now])
    assert column(run, "SELECT standing FROM intentions") == ["formed", "formed", "done"]


def test_a_promise_to_speak_to_someone_is_kept(tmp_path):
    findings = ("ladder", "for a favour", True), ("promised", "needs to ask Bo", True)
    run, answer = visited(
        tmp_path, [ann(), bo(at="Birch house")], ["Could you ask Bo for my ladder, Ann?"], *findings
    )
    hamlet.advance(run, judge=finding(*findings), until=hamlet.at("09:00"))
    assert answer[0] == "agree"
    assert "I promised Sam that I will ask Bo for Sam's ladder." in column(run, "SELECT text FROM memories")
    assert ("done", "ask", "Bo Birch") in rows(run, "SELECT standing, act, target FROM intentions")


def test_what_was_done_is_not_done_again_when_a_run_is_taken_up_from_its_record(tmp_path):
    findings = (
        ("ladder", "needs to ask Bo", True),
        ("stole", "warmly towards Bo", False),
        ("stole", "Bo wronged Robin", True),
    )
    cast = [ann(memories=["I am going to ask Bo Birch for my ladder.", "Bo Birch stole my hat."]), bo()]
    run = morning(tmp_path, cast, *findings)
    felt = "SELECT feeling FROM ties JOIN memories m ON m.id = memory WHERE text LIKE '%stole my hat%'"
    before = rows(run, "SELECT * FROM intentions"), rows(run, felt)
    hamlet.unrepeatable(run)
    hamlet.edit(run, "DELETE FROM checkpoints")
    hamlet.advance(run, judge=finding(*findings), until=hamlet.at("09:00"))
    assert all(before) and (rows(run, "SELECT * FROM intentions"), rows(run, felt)) == before


def test_notes_are_weighed_in_one_order_however_a_set_gives_them():
    notes = [Note("I am kind.", "Ann is kind."), Note("I am a nurse.", "Ann is a nurse.")]
    assert told(notes) == told(notes[::-1])


@pytest.mark.parametrize("tempted", [True, False])
def test_a_call_to_come_at_once_is_weighed(tmp_path, tempted):
    findings = [("frisbee", "to go to Willow Park now", tempted)]
    call = message("08:05", "Tash", "Ann", "Come to Willow Park, we have a frisbee.")
    assert (
        place_at(morning(tmp_path, [ann()], *findings, events=[call]), "Ann Ash", "08:15") == PARK
    ) == tempted


@pytest.mark.parametrize("harmful", [True, False])
def test_a_warning_need_not_name_the_plan_that_it_spoils(tmp_path, harmful):
    findings = [("Hail", "still true", not harmful)]
    warning = message("08:10", "The radio", "Ann", "Hail is due after lunch.")
    run = morning(tmp_path, [ann(memories=[hamlet.PICNIC])], *findings, events=[warning])
    assert ("dropped" in column(run, "SELECT standing FROM commitments")) == harmful


def test_a_question_to_ask_is_no_way_to_spend_the_day_and_is_not_news_once_asked(tmp_path):
    cast = [
        ann(memories=[LADDER], routine="sits in Kettle Cafe from 8 am to 11 am", work=None),
        bo(),
        hamlet.cy(),
    ]
    run = morning(tmp_path, cast, ASKS, until="13:30")
    assert column(run, "SELECT id FROM intentions WHERE standing = 'done'") and not said(run, "Ann", "tell")
    assert not column(run, "SELECT id FROM calls WHERE purpose = 'activity' AND request LIKE '%ladder%'")


@pytest.mark.parametrize("spoilt", [True, False])
def test_a_message_need_not_name_the_part_of_the_routine_that_it_spoils(tmp_path, spoilt):
    news = message("08:05", "Dr Shah", "Ann", "Those spots are catching.")
    run = morning(tmp_path, [ann()], ("spots", "still true", not spoilt), events=[news])
    assert (place_at(run, "Ann Ash", "08:29") == CAFE) != spoilt


def test_the_place_to_go_may_come_from_another_memory(tmp_path):
    cast = [ann(memories=["My dog runs to Willow Park whenever he is loose."])]
    news = whisper("08:05", "Ann", "The dog is loose.")
    run = morning(tmp_path, cast, ("The dog is loose", "to go to Willow Park", True), events=[news])
    assert place_at(run, "Ann Ash", "08:15") == PARK


def test_a_task_at_hand_is_seen_to_where_they_are(tmp_path):
    news = whisper("08:05", "Ann", "The tap is dripping.")
    run = morning(tmp_path, [ann()], ("tap", "right here and now", True), events=[news])
    assert rows(run, "SELECT standing, target FROM intentions") == [("formed", CAFE), ("done", CAFE)]


def test_a_trip_is_called_off_on_hearing_that_there_is_no_need(tmp_path):
    findings = ("has fetched", "Willow Park", False), ("must fetch", "to go to Willow Park", True)
    need = whisper("08:01", "Ann", "Tomorrow you must fetch your bag from Willow Park.")
    run = morning(tmp_path, [ann()], *findings, events=[need, whisper("08:05", "Ann", "Mo has fetched it.")])
    assert column(run, "SELECT standing FROM intentions") == ["formed", "failed"]


def test_they_no_longer_mean_to_ask_for_what_has_come_back(tmp_path):
    cast = [ann(memories=[LADDER]), bo(**IN_THE_PARK)]
    news = whisper("08:05", "Ann", "Bo Birch has returned it.")
    run = morning(tmp_path, cast, ("returned", "needs to ask Bo", False), ASKS, events=[news])
    assert column(run, "SELECT standing FROM intentions") == ["formed", "failed"]


def test_one_mishap_drops_every_plan_that_it_spoils(tmp_path):
    plans = ["I have a haircut at Tool Shed today at 10 am.", "I am running at Willow Park today at 3 pm."]
    findings = (
        ("leg", "still true that Robin has a hair", False),
        ("leg", "still true that Robin is run", False),
    )
    private = ("haircut", "eople", False)
    news = whisper("08:10", "Ann", "You have broken your leg.")
    run = morning(tmp_path, [ann(memories=plans)], *findings, private, events=[news])
    assert column(run, "SELECT standing FROM commitments") == ["accepted"] * 2 + ["dropped"] * 2


def test_a_call_to_a_place_that_they_keep_away_from_sends_them_nowhere_else(tmp_path):
    findings = (
        ("flooded", "still true that Robin will be at", False),
        ("Come to", "needs to go", True),
        ("flooded", "should not go", True),
    )
    events = [whisper(f"08:0{n}", "Ann", "Willow Park is flooded.") for n in (1, 2)]
    events += [message("08:05", "Mo", "Ann", "Come to Willow Park.")]
    run = morning(tmp_path, [ann()], *findings, events=events)
    assert not column(run, "SELECT id FROM intentions")
    assert len(column(run, "SELECT id FROM memories WHERE text LIKE 'I decided to keep away%'")) == 1


@pytest.mark.parametrize(("feeling", "goes"), [(0.8, True), (0, False)])
def test_they_go_to_someone_dear_who_is_in_trouble(tmp_path, feeling, goes):
    cast = [ann(ties={"Bo": {"feeling": feeling}}), bo(**IN_THE_PARK)]
    news = message("08:05", "Mo", "Ann", "Bo Birch has fallen at Willow Park.")
    run = morning(tmp_path, cast, ("fallen", "Bo is hurt", True), events=[news])
    assert (place_at(run, "Ann Ash", "08:15") == PARK) == goes
