"""Plans, reactions, ratings and reflection, as a run records them."""

import json
from itertools import pairwise

import hamlet
import pytest
from hamlet import ann, bo, column, rows
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.core.clock import HOUR, MINUTE, from_iso


@pytest.fixture(scope="module")
def two_days(tmp_path_factory):
    return hamlet.live(tmp_path_factory.mktemp("two"), until="2026-05-05 23:00", reflect_after=15)


def plans(run, condition):
    found = column(run, f"SELECT entries FROM plans WHERE resident = 'Bo Birch' AND {condition}")
    return [json.loads(entries) for entries in found]


def length(entry):
    return from_iso(entry["end"]) - from_iso(entry["start"])


def test_a_day_is_planned_end_to_end_in_five_to_eight_blocks(day):
    blocks = plans(day, "why = 'planned the day'")[0]
    assert 5 <= sum(block["reason"] == "routine" for block in blocks) <= 8
    assert all(first["end"] == second["start"] for first, second in pairwise(blocks))


def test_parts_are_hour_sized_and_steps_are_short_and_at_a_thing(day):
    assert all(length(part) <= 1.6 * HOUR for parts in plans(day, "level = 'parts'") for part in parts)
    steps = [step for steps in plans(day, "level = 'steps'") for step in steps]
    assert len(steps) > 40
    assert all(5 * MINUTE <= length(step) <= 15 * MINUTE for step in steps)
    assert all(step["thing"] or step["reason"] == "commitment" for step in steps)


def test_tomorrow_is_planned_at_bedtime_from_what_happened_today(two_days):
    planned = column(two_days, "SELECT time FROM plans WHERE resident = 'Bo Birch' AND why = 'a new day'")
    assert planned[1] == "2026-05-04T22:00:00"
    (aim,) = column(
        two_days,
        "SELECT id FROM memories WHERE resident = 'Bo Birch' AND text LIKE 'Tomorrow%' "
        "AND time < '2026-05-05'",
    )
    assert column(two_days, "SELECT source FROM memory_sources WHERE memory = ?", aim)
    assert column(two_days, "SELECT id FROM calls WHERE purpose = 'activity' AND request LIKE '%Today Bo%'")


def test_people_sleep_at_home_and_a_sleeping_town_costs_nothing(two_days):
    asleep = set(rows(two_days, "SELECT resident, place FROM events WHERE kind = 'sleep'"))
    assert {(name.split()[1], place) for name, place in asleep} == {
        (house, f"{house} house:bedroom") for house in ("Ash", "Birch", "Cedar")
    }
    for table in ("calls", "events"):
        assert not rows(
            two_days, f"SELECT * FROM {table} WHERE time BETWEEN '2026-05-05T00' AND '2026-05-05T06'"
        )


def test_insights_cite_their_owners_earlier_memories_and_earlier_insights(two_days):
    cited = rows(
        two_days,
        "SELECT m.resident = e.resident AND e.id < m.id, e.kind FROM memories m "
        "LEFT JOIN memory_sources s ON s.memory = m.id LEFT JOIN memories e ON e.id = s.source "
        "WHERE m.kind = 'reflection' AND m.id NOT IN (SELECT memory FROM views)",
    )
    assert all(own_and_earlier for own_and_earlier, _ in cited)
    assert "reflection" in {kind for _, kind in cited}


def test_each_distinct_text_is_rated_once_in_batches_of_one_residents_memories(two_days):
    for name in ("Ann Ash", "Bo Birch"):
        requests = column(
            two_days, "SELECT request FROM calls WHERE purpose = 'importance' AND resident = ?", name
        )
        items = [item for request in requests for item in json.loads(request)["items"]]
        texts = column(two_days, "SELECT text FROM memories WHERE resident = ?", name)
        assert len(items) == len(set(items)) > 3 * len(requests)
        assert all(any(text.startswith(item) for text in texts) for item in items)  # a long one is cut
        assert len(texts) > len(set(texts))


@pytest.mark.parametrize(("state", "urgent"), [("on fire", True), ("freshly painted", False)])
def test_only_an_urgent_sight_changes_the_plan(tmp_path, state, urgent):
    change = {"at": "2026-05-04 09:00", "change": {"thing": "Kettle Cafe:stove", "state": state}}
    run = hamlet.live(tmp_path, [ann()], events=[change], until="2026-05-04 10:00")
    assert bool(column(run, "SELECT id FROM plans WHERE why = ?", f"the stove is {state}")) == urgent
    assert column(run, "SELECT state FROM thing_states") == [state, "as usual"][: 1 + urgent]


def test_a_full_room_turns_a_resident_away_to_do_something_else(tmp_path):
    routine = "carves wood at Tool Shed from 9 am to 11 am"
    run = hamlet.live(tmp_path, [ann(routine=routine), bo(routine=routine)], until="2026-05-04 11:00")
    assert len(rows(run, "SELECT * FROM events WHERE kind = 'arrive' AND place = 'Tool Shed:shed'")) == 1
    (refused,) = column(run, "SELECT resident FROM events WHERE text = 'Tool Shed:shed is full'")
    assert hamlet.place_at(run, refused, "10:00") not in ("Tool Shed:shed", "Outdoors:street")


def test_a_customer_leaves_at_closing_time_and_the_staff_may_stay(tmp_path):
    routine = "sits at Kettle Cafe from 4 pm to 8 pm"
    run = hamlet.live(tmp_path, [ann(routine=routine), bo(routine=routine)])
    assert hamlet.place_at(run, "Bo Birch", "17:30") == "Kettle Cafe:cafe"
    assert hamlet.place_at(run, "Bo Birch", "18:30") != "Kettle Cafe:cafe"
    assert hamlet.place_at(run, "Ann Ash", "19:30") == "Kettle Cafe:cafe"


def test_a_routine_that_starts_before_opening_time_waits_for_it(tmp_path):
    run = hamlet.live(tmp_path, [bo(routine="sits at Kettle Cafe from 7:30 am to 11 am")])
    assert hamlet.place_at(run, "Bo Birch", "08:10") == "Kettle Cafe:cafe"
    assert not rows(run, "SELECT * FROM events WHERE kind = 'refused' AND time < '2026-05-04T11'")


places = st.sampled_from(["Kettle Cafe", "Tool Shed", "Willow Park", "Ash house", "Birch house"])
times = st.sampled_from(["07:55", "08:00", "17:45", "17:55", "18:00", "18:03", "21:55", "22:00", "22:30"])


@settings(max_examples=8)
@given(st.lists(st.tuples(places, times), min_size=3, max_size=3), times)
def test_no_clash_of_hours_homes_crowds_and_fires_leaves_anyone_stuck(tmp_path_factory, meetings, fire):
    cast = [
        who(
            routine=f"sits at {place} from 4 pm to 8 pm",
            memories=[f"I am singing at {place} today at {time}."],
        )
        for who, (place, time) in zip((ann, bo, hamlet.cy), meetings, strict=True)
    ]
    change = {"at": f"2026-05-04 {fire}", "change": {"thing": "stove", "state": "on fire"}}
    run = hamlet.live(tmp_path_factory.mktemp("clash"), cast, events=[change], until="2026-05-05 02:00")
    assert not rows(run, "SELECT * FROM events WHERE kind = 'stuck'")
    assert hamlet.place_at(run, "Bo Birch", "2026-05-05 02:00") == "Birch house:bedroom"
