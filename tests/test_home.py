"""Life at home: getting up, doing a thing where it can be done, and taking turns in a bathroom."""

from dataclasses import replace
from itertools import pairwise

import hamlet
import pytest
from hamlet import column, rows
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from scripted import ScriptedModel

from agents.core.clock import MINUTE, from_iso
from town.engine.clock import Clock
from town.engine.queues import KEPT_FREE, Facility, Queues
from town.runfile.inbox import Hold, Inbox, Input
from town.runfile.segments import Segment
from town.runs import creation
from town.scenario.loading import load
from town.world.access import bathrooms
from town.world.atlas import Atlas, Room, Thing
from town.world.dressing import Landscape
from town.world.mapfile import write_map
from town.world.state import World

NAMES = ("Nina", "Omar", "Pia", "Raj", "Sol", "Tam", "Una", "Vic", "Wyn", "Zed")
BATH = "taking a bath"
MORNING = f"{BATH}, getting dressed, making breakfast, reading a book"


def doing(steps):
    """Everyone breaks everything down into these steps."""
    return ScriptedModel(lambda request: f" {steps}." if "five steps" in request.prompt.text else None)


def household(count, home="Vale house", routine="Up at 7, asleep by 10.", **more):
    cast = [{"name": f"{name} Vale", "home": home, "routine": routine} for name in NAMES[:count]]
    setting = {"places": [home, "cafe"]} if "map" not in more else {}
    hours = {"start": "2026-05-04 06:30", "until": "2026-05-04 09:00"}
    return {"name": "Home", **hours, **setting, "residents": cast, **more}


def begin(folder, scenario, name="home.run", embedder="words"):
    setting = load(scenario)
    segment = Segment(setting.start, setting.scenario.seed, ScriptedModel.name)
    creation.create(folder / name, setting, segment, embedder, False, setting.until)
    return folder / name


def lived(folder, scenario, steps=MORNING):
    return hamlet.advance(begin(folder, scenario), doing(steps))


def rooms_of(run, text):
    found = column(run, "SELECT place FROM events WHERE kind IN ('act', 'sleep') AND text = ?", text)
    return {place.split(":")[1] for place in found}


def bathers(run):
    return set(column(run, "SELECT resident FROM events WHERE kind = 'act' AND text = ?", BATH))


def spells(run, kinds, wanted):
    """From each event that is `wanted` to the resident's next of these kinds: who, where, and their ids."""
    for name in set(column(run, "SELECT resident FROM events WHERE kind = 'arrive'")):
        events = rows(run, "SELECT id, kind, place, text FROM events WHERE resident = ? ORDER BY id", name)
        own = [*(event for event in events if event[1] in kinds), (10**9,)]
        yield from ((name, a[2], a[0], b[0]) for a, b in pairwise(own) if wanted(*a[1:]))


def most_at_once(found):
    found = list(found)
    return max(sum(o[1] == place and o[2] <= start < o[3] for o in found) for _, place, start, _ in found)


def most_in_a_bathroom(run):
    return most_at_once(spells(run, ("arrive",), lambda _, place, __: ":bathroom" in place))


def assert_sleepers_are_left_out(run):
    said = rows(run, "SELECT id FROM events WHERE kind = 'say' ORDER BY id")
    present = rows(run, "SELECT resident || listeners || overheard FROM lines")
    for name, _, start, end in spells(run, ("act", "walk", "sleep"), lambda kind, *_: kind == "sleep"):
        for (number,), (names,) in zip(said, present, strict=True):
            assert not (start < number < end and name in names)


def test_housemates_who_wake_together_are_up_before_they_talk(tmp_path):
    run = lived(tmp_path, household(2), "making breakfast, reading a book")
    assert column(run, "SELECT time FROM lines")[0] < "2026-05-04T07:10"
    assert_sleepers_are_left_out(run)
    assert rooms_of(run, "getting up") == {"bedroom"}


def test_nobody_talks_to_someone_who_is_taking_a_nap(tmp_path):
    run = lived(tmp_path, household(3, until="2026-05-04 12:00"), "taking a nap, reading a book")
    assert set(column(run, "SELECT kind FROM events WHERE text = 'taking a nap'")) >= {"sleep"}
    assert column(run, "SELECT id FROM lines")
    assert_sleepers_are_left_out(run)


@pytest.mark.parametrize(
    ("more", "cooking", "reading"),
    [
        ({}, "living room", "living room"),
        ({"places": [{"name": "Vale house", "rooms": ["bathroom", "kitchen"]}]}, "kitchen", "living room"),
        ({"home": "Novak house", "map": "riverside"}, "kitchen", "kitchen"),
        ({"home": "Pike house", "map": "riverside"}, "kitchen", "kitchen"),
        ({"home": "Singh house", "map": "riverside"}, "kitchen", "kitchen"),
    ],
)
def test_each_step_is_done_in_the_room_for_it(tmp_path, more, cooking, reading):
    run = lived(tmp_path, household(2, until="2026-05-04 08:00", **more))
    assert rooms_of(run, BATH) == {"bathroom"}
    assert rooms_of(run, "getting dressed") == {"bedroom"}
    assert rooms_of(run, "making breakfast") == {cooking}
    assert rooms_of(run, "reading a book") == {reading}


@settings(max_examples=12, phases=[Phase.generate])
@given(
    st.sampled_from([(2, "Vale house"), (3, "Vale house"), (5, "Vale house"), (10, "Dorm B")]),
    st.permutations([BATH, "brushing teeth", "making breakfast", "reading a book", "taking a nap"]),
    st.integers(2, 5),
    st.sampled_from([("06:30", "09:00"), ("20:30", "23:30")]),
    st.integers(1, 99),
)
def test_a_bathroom_holds_one_person_who_is_washing_and_not_talking(
    tmp_path_factory, home, steps, count, hours, seed
):
    start, until = (f"2026-05-04 {hour}" for hour in hours)
    steps = dict.fromkeys([*steps[:count], BATH])
    scenario = household(*home, start=start, until=until, seed=seed)
    run = lived(tmp_path_factory.mktemp("home"), scenario, ", ".join(steps))
    assert most_in_a_bathroom(run) == 1
    there = rows(run, "SELECT kind, text FROM events WHERE place LIKE '%:bathroom%'")
    assert {text for kind, text in there if kind in ("act", "sleep", "say")} <= {BATH, "brushing teeth"}
    assert not rows(run, "SELECT * FROM events WHERE kind = 'stuck'")
    assert_sleepers_are_left_out(run)
    if hours[1] > "22:00":
        last = "SELECT kind, max(id) FROM events WHERE kind IN ('act', 'sleep') GROUP BY resident"
        assert {kind for kind, _ in rows(run, last)} == {"sleep"}


@pytest.mark.parametrize(("count", "home"), [(2, "Vale house"), (5, "Vale house"), (10, "Dorm B")])
def test_everyone_gets_one_turn_and_does_something_else_until_then(tmp_path, count, home):
    run = lived(tmp_path, household(count, home))
    baths = rows(run, "SELECT resident, time FROM events WHERE text = ?", BATH)
    assert len(baths) == len(bathers(run)) == count
    assert from_iso(baths[-1][1]) - hamlet.at("07:00") < 12 * MINUTE * min(count, 5)
    assert len(rooms_of(run, BATH)) == (2 if count > 5 else 1)
    assert rows(run, "SELECT * FROM events WHERE kind = 'refused' AND text LIKE '% is occupied'")
    assert not rooms_of(run, "waiting for the bathroom") or count > 2


def test_a_turn_is_waited_for_past_bedtime(tmp_path):
    scenario = household(3, start="2026-05-04 21:45", until="2026-05-04 23:00")
    run = lived(tmp_path, scenario, f"{BATH}, showering")
    assert len(set(column(run, "SELECT resident FROM events WHERE place LIKE '%:bathroom'"))) == 3
    assert rooms_of(run, "waiting for the bathroom") == {"living room"}
    assert rooms_of(run, "sleeping") == {"bedroom 1", "bedroom 2"}


def test_customers_take_turns_in_a_restroom_and_spend_no_time_there(tmp_path):
    routine = "Up at 5, sits at Cafe from 6 am to 10 am, asleep by 10."
    scenario = household(4, routine=routine, places=[{"name": "cafe", "rooms": ["bathroom"]}])
    run = lived(tmp_path, scenario, "reading a book, washing hands, sipping tea")
    there = rows(run, "SELECT resident, text FROM events WHERE kind = 'act' AND place = 'Cafe:bathroom'")
    assert set(there) == {(f"{name} Vale", "washing hands") for name in NAMES[:4]}
    assert most_in_a_bathroom(run) == 1
    assert not rows(run, "SELECT * FROM calls WHERE purpose = 'place' AND request LIKE '%bathroom%'")


def test_away_from_home_cooking_is_done_in_a_kitchen_or_not_at_all(tmp_path):
    scenario = household(2, places=["library", {"name": "school", "rooms": ["kitchen"]}])
    for each, place in zip(scenario["residents"], ("Library", "School"), strict=True):
        each["routine"] = f"Up at 4, studies at {place} from 6 am to 10 am, asleep by 10."
    run = lived(tmp_path, scenario, "reading a book, baking bread, making notes")
    assert set(column(run, "SELECT place FROM events WHERE text = 'baking bread'")) == {"School:kitchen"}


def test_two_who_have_agreed_to_meet_in_a_restroom_both_get_in(tmp_path):
    scenario = household(2, places=[{"name": "cafe", "rooms": ["bathroom"]}])
    for each in scenario["residents"]:
        each["memories"] = ["I am rehearsing in the Cafe bathroom today at 8 am."]
    run = lived(tmp_path, scenario, "reading a book, sipping tea")
    assert column(run, "SELECT place FROM commitments WHERE standing = 'kept'") == ["Cafe:bathroom"] * 2


def test_a_visitor_does_not_follow_anyone_into_the_bathroom(tmp_path, monkeypatch):
    run = hamlet.advance(begin(tmp_path, household(1)), doing(MORNING), hamlet.at("07:03"))
    tile = load(household(1)).atlas.by_address["Vale house:living room"].tiles[-1]
    sent = iter([[Input.move("enter", "Robin", tile), Input.line("Robin", "Nina Vale", "Hello!")]])
    monkeypatch.setattr(Inbox, "collect", lambda _: (next(sent, []), [Hold(hamlet.at("09:00"), "Robin")]))
    hamlet.advance(run, doing(MORNING), hamlet.at("07:08"))
    refused = column(run, "SELECT text FROM events WHERE kind = 'refused'")
    assert refused == ["Nina Vale is washing, so this was not said: Hello!"]
    assert most_in_a_bathroom(run) == 1


def own_map(folder, *things):
    """The hamlet, with these in Ash house's only room."""
    atlas = hamlet.atlas()
    rooms = (hamlet.room("Ash house", "bedroom", "a", things), *atlas.rooms[1:])
    write_map(replace(atlas, rooms=rooms), Landscape(), folder / "own.tmj")
    return household(2, "Ash house", map=str(folder / "own.tmj"))


def test_a_shower_in_a_house_with_no_bathroom_is_used_by_one_at_a_time(tmp_path):
    run = lived(tmp_path, own_map(tmp_path, "bed", "desk", "shower"))
    assert len(bathers(run)) == 2
    assert most_at_once(spells(run, ("act", "walk", "sleep"), lambda _, __, text: text == BATH)) == 1


def test_nobody_takes_a_bath_in_a_house_with_nowhere_to_wash(tmp_path):
    run = lived(tmp_path, own_map(tmp_path, "bed", "desk"))
    assert not bathers(run) and rooms_of(run, "reading a book")


@pytest.mark.parametrize(
    ("name", "things", "capacity", "fit"),
    [
        ("WC", (), None, 1),
        ("Jo's en-suite", ("mirror",), None, 1),
        ("salle de bain", ("bathtub", "mirror", "sink"), None, 1),
        ("showers", ("shower",), 4, 4),
        ("bedroom", ("bed", "shower"), None, None),
        ("gym", ("shower", "weights", "locker"), None, None),
        ("scullery", ("sink", "shelf"), None, None),
    ],
)
def test_a_bathroom_is_known_by_its_name_or_its_things(name, things, capacity, fit):
    room = Room("Inn", name, ((1, 0),), tuple(Thing(each, ((1, 0),)) for each in things), capacity=capacity)
    atlas = Atlas(2, 1, (), (Room("Inn", "hall", ((0, 0),)), room), {})
    assert bathrooms(atlas).get(room.address) == fit


def test_the_queue_is_fair_and_passes_over_someone_who_does_not_come():
    setting, clock, called = load(household(1)), Clock(0), []
    turns = Queues(clock, World(setting.atlas, setting.access, 5), called.append)
    bathroom = Facility("Vale house:bathroom")
    assert [turns.take(name, bathroom) for name in "abc"] == [True, False, False]
    turns.release("a")
    assert called == ["b"] and not turns.take("c", bathroom) and not turns.take("a", bathroom)
    clock.env.run(KEPT_FREE + 1)
    assert called == ["b", "c"] and turns.take("c", bathroom)
    assert turns.awaited_by("a") == (bathroom.place,) and not turns.awaited_by("b")


def test_a_run_stopped_with_a_queue_at_the_door_goes_on_the_same(tmp_path):
    whole, broken = lived(tmp_path, household(4)), begin(tmp_path, household(4), "broken.run")
    for until in (hamlet.at("07:05"), hamlet.at("07:11"), None):
        hamlet.advance(broken, doing(MORNING), until)
    assert hamlet.story(broken) == hamlet.story(whole) and hamlet.verifies(broken)


@pytest.mark.parametrize("time", ["06:59", "07:05"])
def test_a_run_taken_up_from_its_record_keeps_sleepers_and_bathers_to_themselves(tmp_path, time):
    run = hamlet.advance(begin(tmp_path, household(4)), doing(MORNING), hamlet.at(time))
    hamlet.edit(run, "UPDATE events SET text = 'musing' WHERE text = 'thinking about the day'")
    hamlet.advance(run, doing(MORNING))
    assert most_in_a_bathroom(run) == 1 and len(bathers(run)) == 4
    assert_sleepers_are_left_out(run)
