"""Weekends, holidays, night shifts, what recurs, changes of life, languages, and what `town check` says."""

import json
from itertools import pairwise
from pathlib import Path

import hamlet
import people
import pytest
from hamlet import ann, bo, column, cy, place_at, rows
from people import CAFE, PARK
from scripted import ScriptedJudge, ScriptedModel
from scripted_reader import marks_of

from agents.core.clock import DAY, HOUR, weekday
from agents.core.routine import Routine, Usual
from agents.core.week import WORKING_DAYS
from agents.prompts.catalogue import CATALOGUE
from agents.prompts.languages import NAMES, phrases_in
from agents.prompts.templates import blanks_in
from town.errors import BadInput
from town.scenario.loading import load

SHED = "Tool Shed:shed"
QUIET = {"chat": False, "needs": "off"}
SLEEP = {"doing": "sleeping", "from": "10 pm", "to": "7 am"}


def knowing(*lines):
    judge = ScriptedJudge()
    judge.marks = marks_of(*lines)
    return judge


def blocks(run, name, time):
    """The day's plan as it stood then, by start."""
    query = "SELECT entries FROM plans WHERE resident = ? AND level = 'day' AND time <= ? ORDER BY id"
    return {each["start"][5:16]: each for each in json.loads(column(run, query, name, time)[-1])}


def test_work_keeps_to_its_days_and_stops_for_a_holiday(tmp_path):
    routine = "works at Tool Shed from 8 am to 3 pm on weekdays, "
    routine += "walks in Willow Park from 10 am to noon on Saturdays"
    span = {"start": "2026-05-08 06:00", "until": "2026-05-12 11:00", "holidays": {"2026-05-11": "May Day"}}
    homebody = ScriptedModel(lambda request: "home" if "home" in request.options else None)
    run = hamlet.live(tmp_path, [ann(routine=routine, work="Tool Shed")], homebody, **span, **QUIET)
    days = {day: blocks(run, "Ann Ash", f"2026-05-{day:02}T09:00:00") for day in range(8, 13)}
    at_work = {day: [e for e in plan.values() if e["place"] == SHED] for day, plan in days.items()}
    hours = {day: (own[0]["start"][11:16], own[-1]["end"][11:16]) for day, own in at_work.items() if own}
    assert hours == {8: ("08:00", "15:00"), 12: ("08:00", "15:00")}
    assert place_at(run, "Ann Ash", "2026-05-09 11:00") == PARK
    asked = column(run, "SELECT request FROM calls WHERE purpose = 'activity'")
    assert any("It is May Day" in each for each in asked) and any(
        "Saturday, at the weekend" in each for each in asked
    )


def test_a_night_worker_sleeps_by_day_with_no_hours_for_it(tmp_path):
    nights = {"name": "Ann Ash", "home": "Ash house", "routine": "works at Tool Shed from 10 pm to 6 am"}
    run = hamlet.live(tmp_path, [nights], until="2026-05-06 00:00", **QUIET)
    assert place_at(run, "Ann Ash", "2026-05-05 03:00") == SHED
    assert column(run, "SELECT substr(time, 12, 2) FROM events WHERE kind = 'sleep'") == ["07", "07"]
    assert not rows(run, "SELECT * FROM calls WHERE purpose = 'sleep'") and hamlet.verifies(run)


def test_a_routine_and_appointments_given_as_data_need_no_reading(tmp_path):
    routine = [
        SLEEP,
        {"days": "Mon, Wed", "from": "9:00", "to": "1:00", "place": "tool shed", "doing": "sawing"},
    ]
    dentist = {"from": "2026-05-04 15:00", "to": "4 pm", "place": "Kettle Cafe", "doing": "seeing my agent"}
    club = {
        "days": "Tuesdays",
        "from": "5 pm",
        "place": "Willow Park",
        "doing": "playing bowls",
        "open": True,
    }
    cast = [ann() | {"routine": routine, "appointments": [dentist, club]}]
    run = hamlet.live(tmp_path, cast, until="2026-05-12 18:00", **QUIET)
    assert [place_at(run, "Ann Ash", each) for each in ("10:00", "15:30")] == [SHED, CAFE]
    kept = column(run, "SELECT starts FROM commitments WHERE standing = 'kept'")
    assert kept == ["2026-05-04T15:00:00", "2026-05-05T17:00:00", "2026-05-12T17:00:00"]
    assert not column(run, "SELECT text FROM marks WHERE text LIKE '%sawing%from%'")
    assert len(rows(run, "SELECT * FROM private_appointments")) == 1


def test_a_weekly_gathering_comes_round_again_after_one_week_is_called_off(tmp_path):
    cast = [ann(memories=["I hold a quiz at Willow Park every Tuesday at 6 pm."])]
    off = {
        "at": "2026-05-12 09:00",
        "whisper": {"to": "Ann", "text": "The quiz at Willow Park is cancelled."},
    }
    run = hamlet.live(tmp_path, cast, until="2026-05-19 19:00", events=[off], **QUIET)
    last = dict(rows(run, "SELECT substr(starts, 9, 2), standing FROM commitments"))
    assert last == {"05": "kept", "12": "dropped", "19": "kept"}


def test_an_event_recurs_on_its_weekdays(tmp_path):
    bell = {
        "at": "2026-05-04 09:00",
        "every": "Tue, Thu",
        "whisper": {"to": "Ann", "text": "The bell rings."},
    }
    run = hamlet.live(tmp_path, [ann()], until="2026-05-08 10:00", events=[bell], **QUIET)
    assert column(run, "SELECT time FROM inputs") == ["2026-05-05T09:00:00", "2026-05-07T09:00:00"]


def test_people_move_in_move_away_and_change_their_job_also_across_a_resume(tmp_path):
    job = {"who": "Bo", "work": "Tool Shed", "routine": "Up at 7, works from 9 am to 5 pm, asleep by 10."}
    events = [
        {"at": "2026-05-04 10:00", "move_away": "Ann"},
        {"at": "2026-05-04 12:00", "job": job},
        {"at": "2026-05-05 09:00", "move_in": "Cy"},
        {"at": "2026-05-05 08:00", "broadcast": {"from": "The radio", "text": "Rain is coming."}},
    ]
    run = hamlet.live(
        tmp_path, [ann(), bo(ties={"Ann": "friend"}), cy()], until="2026-05-05 12:00", events=events
    )
    assert not rows(run, "SELECT * FROM events WHERE resident = 'Ann Ash' AND time > '2026-05-04T10:10'")
    assert not rows(run, "SELECT * FROM events WHERE resident = 'Cy Cedar' AND time < '2026-05-05T09:00'")
    assert [place_at(run, "Bo Birch", each) for each in ("13:00", "2026-05-05 11:00")] == [SHED, SHED]
    assert place_at(run, "Cy Cedar", "2026-05-05 11:00") == CAFE
    assert column(run, "SELECT target FROM inputs WHERE kind = 'broadcast'") == ["Bo Birch"]
    assert column(run, "SELECT resident FROM memories WHERE text LIKE 'Ann Ash has moved away%'") == [
        "Bo Birch"
    ]
    broken = hamlet.advance(
        hamlet.create(tmp_path / "scenario.yaml", tmp_path / "b.run"), until=hamlet.at("2026-05-05 05:00")
    )
    assert hamlet.story(hamlet.advance(broken)) == hamlet.story(run) and hamlet.verifies(run)


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ({"routine": [{"from": "9", "place": "Tool Shed"}]}, "morning or evening"),
        ({"routine": [{"from": "9 am", "place": "Tool Shad"}]}, "Tool Shed"),
        ({"routine": [{"from": "9 am", "doing": "x", "days": "Funday"}]}, "names no days"),
        ({"routine": [{"place": "Tool Shed"}]}, "needs 'from'"),
        (
            {"appointments": [{"from": "2026-01-01 09:00", "place": "home", "doing": "x"}]},
            "before the scenario",
        ),
        ({"appointments": [{"from": "2026-05-07", "place": "home", "doing": "x"}]}, "needs an hour"),
        ({"needs": {"fod": 0.2}}, "food"),
        ({"needs": {"food": 3}}, "1"),
        ({"needs": {"food": {"lasts": "0h"}}}, "too short"),
        ({"mood": "peevish"}, "glad"),
    ],
)
def test_bad_data_of_a_life_is_refused_with_its_cause(tmp_path, own, message):
    with pytest.raises(BadInput, match=message):
        load(hamlet.write_scenario(tmp_path, [ann() | own]))


def checked(town, cast, **more):
    status, out, _ = town("check", hamlet.write_scenario(Path(), cast, **more), "--json")
    assert status == 0
    return json.loads(out)


def test_check_lists_each_time_that_a_reading_comes_round(town):
    cast = [ann(routine="walks in Willow Park from 10 am to noon on Tuesdays", memories=[hamlet.PICNIC])]
    wake, walk, _, picnic = checked(town, cast, until="2026-05-12 23:00")["readings"]
    assert len(wake["occurrences"]) == 9 and wake["occurrences"][0]["place"] is None
    assert walk["occurrences"] == [
        {"start": f"2026-05-{day}T10:00:00", "end": f"2026-05-{day}T12:00:00", "place": PARK}
        for day in ("05", "12")
    ]
    assert [each["start"] for each in picnic["occurrences"]] == ["2026-05-04T15:00:00"]


def test_check_lists_only_the_first_year_of_a_longer_scenario_and_says_so(town):
    darts = {"days": "Mondays", "from": "7 pm", "place": "Willow Park", "doing": "playing darts"}
    found = checked(town, [ann(appointments=darts)], until="2036-05-04 23:00")
    assert found["occurrences_until"] == "2027-05-05T06:00:00"
    assert [len(each["occurrences"]) for each in found["readings"]] == [366, 366, 366, 53]


@pytest.mark.parametrize(
    ("key", "marked", "cause"),
    [
        ("routine", "work: Works {at at the hospital} {am from 9} {-pm to 5}", "not on the map"),
        ("routine", "do: Jogs {at in Willow Park} {am at dawn}", "no clock time"),
        ("routine", "do: Sits {at in Kettle Cafe} {pm from 19:00} {-pm to 21:00}", "closed then"),
        ("routine", "do: Jogs at 7:30", "'7:30' is not used"),
        ("routine", "do: Jogs {alternate every other} {mon Monday} {am at 8}", "not weekly"),
        ("memories", "plan: I see the dentist {tomorrow tomorrow} {am at 10}", "names no place"),
        ("memories", "plan: I am dancing {at in Willow Park} {fri on Friday}.", "no hour"),
    ],
)
def test_what_cannot_be_placed_gets_a_warning_with_the_resident_and_the_sentence(
    town, judge, key, marked, cause
):
    judge.marks = marks_of(marked)
    (text,) = judge.marks
    (warning,) = checked(town, [bo() | {key: [text]}])["warnings"]
    assert warning.startswith(f'Bo Birch: "{text}"') and cause in warning


def test_a_run_warns_too(town, scripted, caplog):
    path = hamlet.write_scenario(Path(), [bo(memories=["I see the dentist tomorrow at 10 am."])])
    status, _, errors = town("run", path, "--headless", "--for", "1m")
    assert status == 0 and "I see the dentist" in errors + caplog.text


def test_a_place_that_is_never_gone_to_is_kept_out_of_free_time(tmp_path):
    model = ScriptedModel(lambda request: "the park" if "the park" in request.options else None)
    run = hamlet.live(
        tmp_path, [bo(routine="never goes to Willow Park"), cy(routine="likes tea")], model, **QUIET
    )
    assert column(run, "SELECT DISTINCT resident FROM events WHERE kind = 'act' AND place = ?", PARK) == [
        "Cy Cedar"
    ]


@pytest.mark.parametrize("code", [each for each in NAMES if each != "en"])
def test_each_language_has_every_note_with_its_blanks(code):
    own = phrases_in(code)
    assert {
        name for name in CATALOGUE if name.startswith(("note.", "time.", "doing.", "plain."))
    } <= own.keys()
    assert all(
        {*blanks_in(each.texts[0])} == {*blanks_in(CATALOGUE[name].texts[0])} for name, each in own.items()
    )


def test_in_spanish_an_invitation_spreads_and_is_kept_and_the_notes_are_spanish(tmp_path):
    party = "plan: Doy una fiesta {at en Willow Park}"
    judge = knowing(party + " {date el 4 de mayo} {pm a las 3}.")
    (said,), usual = marks_of(party + " {today hoy} {pm a las 15:00}.").values(), judge.mark
    judge.mark = lambda passages: [said if "hoy a las 15:00" in e.text else usual([e])[0] for e in passages]

    def script(request):
        if "just what is being done" in request.prompt.text:
            return "leyendo, cantando."
        return "gathering" if "gathering" in request.options else None

    model = ScriptedModel(script)
    cast = [ann(memories=["Doy una fiesta en Willow Park el 4 de mayo a las 3."]), bo()]
    run = hamlet.live(tmp_path, cast, model, judge, language="Español", until="2026-05-04 16:00")
    assert column(run, "SELECT resident FROM commitments WHERE standing = 'kept' ORDER BY 1") == [
        "Ann Ash",
        "Bo Birch",
    ]
    notes = column(run, "SELECT text FROM memories WHERE kind IN ('observation', 'plan')")
    assert "Mi actividad en Kettle Cafe: leyendo." in notes
    assert not [each for each in notes if {"I", "is", "at"} & {*each.split()}]
    assert not column(run, "SELECT id FROM memories WHERE text LIKE '% said: %' OR text LIKE 'I told %'")


def test_a_language_that_the_reader_lacks_is_read_by_the_run_s_model_and_check_says_so(town, tmp_path):
    cast = [bo() | {"routine": "Työskentelee 9-11.", "memories": ["Pidän juhlat."]}]
    facts = checked(town, cast, language="Finnish")
    assert all("run's model" in each["read_as"] for each in facts["readings"])
    assert any("can read Finnish" in each for each in facts["warnings"])
    assert any("default model knows only English" in each for each in facts["warnings"])
    english = {"Työ": "Up at 7, works at Tool Shed from 9 am to 11 am, asleep by 10.", "Pid": hamlet.PICNIC}
    model = ScriptedModel(
        lambda request: english.get(request.prompt.text[:3]) if "Translate" in request.prompt.text else None
    )
    run = hamlet.live(tmp_path, cast, model, language="Finnish", until="2026-05-04 16:00")
    assert [place_at(run, "Bo Birch", each) for each in ("10:00", "15:30")] == [SHED, PARK]


def week_of(*parts):
    return [Routine(parts).on(hamlet.at("00:00") + n * DAY) for n in range(8)]


@pytest.mark.parametrize(("start", "end"), [(3, 11), (22, 6), (6, 14), (14, 22)])
def test_a_shift_keeps_to_its_dates_and_leaves_a_sensible_night(start, end):
    week = week_of(Usual("work", "works", WORKING_DAYS, start * HOUR, end * HOUR))
    assert [weekday(slot.start) for day in week[:7] for slot in day.fixed] == [*WORKING_DAYS]
    assert all(day.wake < slot.start < slot.end <= day.bed for day in week for slot in day.fixed)
    assert all(4 * HOUR <= after.wake - day.bed <= 10 * HOUR for day, after in pairwise(week))


def test_a_day_sleeper_gets_up_early_for_a_saturday_morning():
    sleep = Usual("bed", "sleeps", (), 8 * HOUR), Usual("wake", "sleeps", (), 15 * HOUR)
    saturday = week_of(*sleep, Usual("do", "shops", (5,), 10 * HOUR, 12 * HOUR))[5]
    assert saturday.wake < saturday.fixed[0].start == hamlet.at("2026-05-09 10:00")


def test_a_new_job_brings_its_key_and_a_visitor_is_told_of_someone_who_has_left(tmp_path):
    job = {
        "who": "Bo",
        "work": "Kettle Cafe",
        "routine": [SLEEP, {"from": "7 pm", "to": "9 pm", "place": "work"}],
    }
    run = hamlet.live(tmp_path, [bo()], events=[{"at": "2026-05-04 06:00", "job": job}], **QUIET)
    assert place_at(run, "Bo Birch", "20:00") == CAFE
    (other := tmp_path / "other").mkdir()
    with pytest.raises(IndexError):  # there is no answer
        people.visited(
            other, [bo(), cy()], ["Hello."], events=[{"at": "2026-05-04 08:00", "move_away": "Bo"}]
        )
    assert "not in town" in column(other / "a.run", "SELECT text FROM events WHERE kind = 'refused'")[0]


def test_a_nap_in_the_routine_is_slept(tmp_path):
    run = hamlet.live(tmp_path, [bo(routine="takes a nap at 2 pm")], until="2026-05-04 15:30")
    assert column(run, "SELECT text FROM events WHERE kind = 'sleep' AND time LIKE '%T14:%'") == [
        "taking a nap"
    ]


def test_yesterday_s_news_is_not_told_as_today_s(tmp_path):
    old = {"text": "I was laid off from the mill today.", "time": "2026-05-03 15:00"}
    run = people.morning(tmp_path, [ann(memories=[old]), bo()])
    assert "from the mill yesterday" in people.said(run, "Ann", "tell")[0]


@pytest.mark.parametrize(("kind", "stays"), [("chore", True), ("meal", False)])
def test_a_clause_with_only_an_end_goes_on_where_the_one_before_it_began(town, judge, kind, stays):
    judge.marks = marks_of(
        kind + ": Opens {at Kettle Cafe} {am at 8 am}, | work: and stands at the till {-pm until 4 pm}"
    )
    (text,) = judge.marks
    found = checked(town, [bo() | {"routine": text}])
    (standing,) = (each for each in found["readings"] if "till" in each["text"])
    assert ("Kettle Cafe" in json.dumps(standing)) == stays != bool(found["warnings"])
