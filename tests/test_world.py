import json
from itertools import pairwise

import hamlet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.core.clock import HOUR
from agents.core.intentions import Outcome
from agents.core.places import Hours
from town.scenario.loading import load
from town.world.access import Access, Tenancy
from town.world.atlas import Atlas, Room
from town.world.gazetteer import Gazetteer
from town.world.routes import Routes
from town.world.state import World

ATLAS = hamlet.atlas()
tiles = st.tuples(st.integers(0, 7), st.integers(0, 7))


@pytest.fixture
def world():
    tenancies = [Tenancy("Ann", "Ash house", "Kettle Cafe"), Tenancy("Bo", "Birch house", None)]
    return World(ATLAS, Access(ATLAS, tenancies), sight=3)


@given(st.sets(tiles, max_size=25), tiles, tiles)
def test_a_path_is_as_short_as_a_flood_fill_finds_and_avoids_walls(walls, start, goal):
    atlas = Atlas(8, 8, tuple(walls - {start}), (), {})
    path, steps = Routes(atlas).path(start, goal, bool), Routes(atlas).around(start).get(goal)
    assert (path is None) == (steps is None)
    if path:
        assert (path[0], path[-1], len(path) - 1) == (start, goal, steps)
        assert all(map(atlas.walkable, path))
        assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(path))


def test_a_walk_longer_than_the_first_measurement_is_still_exact():
    rooms = tuple(Room(name, "a", ((x, 0), (x + 1, 0))) for name, x in (("Near", 5), ("Far", 298)))
    routes = Routes(Atlas(300, 1, (), rooms, {}))
    assert [routes.steps_from(room, (0, 0)) for room in ("Near:a", "Far:a", "Near:a")] == [6, 299, 6]


def test_recorded_routes_never_cross_a_wall(day):
    walked = {tuple(t) for route in hamlet.column(day, "SELECT tiles FROM routes") for t in json.loads(route)}
    assert len(walked) > 30
    assert walked.isdisjoint(ATLAS.blocked)


@pytest.mark.parametrize(
    ("one", "other", "seen"),
    [
        ((19, 1), (23, 2), True),  # one room, beyond the radius
        ((21, 3), (21, 4), False),  # either side of a door
        ((10, 4), (13, 4), True),
        ((10, 4), (14, 4), False),
        ((27, 3), (27, 5), True),  # a park has no walls
    ],
)
def test_residents_see_their_room_or_a_radius_outdoors(world, one, other, seen):
    world.move("Ann", one)
    world.move("Bo", other)
    assert (world.in_sight("Ann"), world.in_sight("Bo")) == (({"Bo"}, {"Ann"}) if seen else (set(), set()))


@pytest.mark.parametrize(
    ("name", "address", "hour", "refusal"),
    [
        ("Bo", "Ash house:bedroom", 12, Outcome.PRIVATE),
        ("Ann", "Ash house:bedroom", 12, None),
        ("Bo", "Kettle Cafe:cafe", 8, None),
        ("Bo", "Kettle Cafe:cafe", 18, Outcome.CLOSED),
        ("Ann", "Kettle Cafe:cafe", 18, None),
    ],
)
def test_homes_and_opening_hours_keep_out_all_but_keyholders(world, name, address, hour, refusal):
    assert world.refusal(name, ATLAS.by_address[address], hour * HOUR, guest=False) == refusal


def test_opening_hours_may_span_midnight():
    late = Hours(20 * HOUR, 26 * HOUR)
    assert [late.closing(hour * HOUR) for hour in (1, 2, 19, 20)] == [2 * HOUR, None, None, 26 * HOUR]


def test_places_and_people_are_found_as_people_write_them():
    public = [room for room in ATLAS.rooms if "house" not in room.building]
    gazetteer = Gazetteer(ATLAS, ["Will Ash", "Bo Birch", "Bo Cedar"], public)
    found = gazetteer.rooms_in("From the park to kettle's café, past the house.")
    assert [room.building for room in found] == ["Willow Park", "Kettle Cafe"]
    assert gazetteer.people_in("Bo will ask Bo Cedar.") == ["Bo Cedar"]
    assert gazetteer.people_in("Ask Will.") == ["Will Ash"]


def test_staff_stand_behind_a_counter_and_customers_before_it_or_spread_among_the_tables():
    setting = load("valentine")
    world, cafe = World(setting.atlas, setting.access, 5), setting.atlas.by_address["Kingfisher Cafe:cafe"]
    counter, tables = (next(t.tiles for t in cafe.things if t.name == name) for name in ("counter", "table"))
    rows = [world.claim_spot(name, cafe.address, "counter")[1] for name in ("Ines Duarte", "Ada Okafor")]
    assert rows == [counter[0][1] - 1, counter[0][1] + 1]
    seats = [world.claim_spot(name, cafe.address, "table") for name in setting.cast[10:16]]
    assert len(set(seats)) == 6 and all({(x - 1, y), (x + 1, y)} & set(tables) for x, y in seats)


def test_only_keyholders_know_a_use_for_a_private_thing():
    setting = load("valentine")
    cafe = setting.atlas.by_address["Kingfisher Cafe:cafe"]
    owner, customer = (setting.access.place(cafe, n, seen=True).things for n in ("Ines Duarte", "Ada Okafor"))
    assert set(owner) - set(customer) == {"coffee machine", "stove", "sink"}
