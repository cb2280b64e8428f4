"""Maps from places in plain words, and invented towns."""

import json
import re
from collections import Counter
from pathlib import Path

import jsonschema
import pytest
from hamlet import advance, create, rows
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML
from scripted import ScriptedJudge

import town as package
from agents.language.marks import Marks
from town import BadInput
from town.bundled import SCENARIOS
from town.generation.population import invented
from town.scenario.loading import load
from town.scenario.places.briefs import briefs
from town.scenario.places.kinds import KINDS, kind_of
from town.scenario.places.layout import lay_out
from town.scenario.readings import Readings
from town.scenario.schema import PlaceSpec, ResidentSpec, json_schema
from town.world.routes import Routes
from town.world.tileset import SIDES, picture_of


def built(places, residents=({"name": "Ann Ash"},)):
    return load({"name": "Test", "start": "2026-05-04 07:00", "places": places, "residents": residents})


def assert_joined(atlas):
    routes = Routes(atlas)
    assert len(atlas.by_tile) == sum(len(room.tiles) for room in atlas.rooms)
    for room in atlas.rooms:
        reached = {tile for tile in room.tiles if tile in routes}
        assert reached, room.address
        for thing in room.things:
            beside = {(x + dx, y + dy) for x, y in thing.tiles for dx, dy in ((0, 0), *SIDES.values())}
            assert beside & reached, (room.address, thing.name)


nouns = st.sampled_from([*(kind.noun for kind in KINDS), "dorm", "house", "zoo"])
objects = st.lists(
    st.sampled_from(sorted({"yak", *(name for kind in KINDS for name in kind.objects)})),
    max_size=12,
    unique=True,
)
rooms = st.lists(
    st.fixed_dictionaries({"name": nouns, "objects": objects}),
    max_size=6,
    unique_by=lambda room: room["name"],
)
places = st.fixed_dictionaries(
    {"name": nouns, "objects": objects, "rooms": rooms},
    optional={"outdoors": st.booleans(), "capacity": st.integers(1, 200)},
)


def test_a_bed_that_ends_a_full_wall_can_be_reached():
    lounge = {"name": "common room", "objects": ["tool rack", "armchair", "rose garden", "bed"]}
    assert_joined(built(["living room", lounge]).atlas)


@settings(max_examples=25)
@given(st.lists(places, min_size=1, max_size=4, unique_by=lambda place: place["name"]), st.integers(1, 30))
def test_whatever_is_listed_is_built_and_can_be_reached_and_everyone_has_a_bed(listed, count):
    cast = [ResidentSpec(name=f"P{i}", home=listed[0]["name"] if i else "") for i in range(count)]
    atlas, _ = lay_out([briefs([PlaceSpec(**place) for place in listed], cast)], 1)
    assert_joined(atlas)
    for place in listed:
        there = {
            thing.name
            for room in atlas.rooms
            if room.building.casefold() == place["name"]
            for thing in room.things
        }
        assert there >= {*place["objects"], *(name for room in place["rooms"] for name in room["objects"])}
    beds = {
        room.owners: sum(len(t.tiles) for t in room.things if t.name == "bed")
        for room in atlas.rooms
        if room.owners
    }
    assert sorted(name for owners in beds for name in owners) == sorted(each.name for each in cast)
    assert all(count >= len(owners) for owners, count in beds.items())


def test_every_kind_is_known_by_its_name_in_the_docs_and_has_pictures_for_its_objects():
    page = (SCENARIOS.parent / "docs" / "maps.md").read_text("utf-8")
    named = re.findall(
        r"[a-z][a-z ]+", " ,".join(re.findall(r"^\| [A-Z][\w ]+ \| ([a-z, ]+,[a-z, ]+) \|$", page, re.M))
    )
    assert {kind_of(name.strip()) for name in named} == set(KINDS)
    assert {name for kind in KINDS for name in kind.objects if picture_of(name) == "crate"} == {"crates"}
    assert [kind_of(name).noun for name in ("Library Cafe", "Old Lecture Hall", "Dorm B")] == [
        "cafe",
        "lecture hall",
        "common room",
    ]


def test_homes_are_made_shared_and_private():
    cast = [
        *({"name": name} for name in ("Ann Ash", "Al Ash", "Smith, Jo")),
        *({"name": name, "home": "dorm b:101"} for name in ("Bo", "Cy")),
        {"name": "Di", "home": "Library"},
    ]
    setting = built(["Dorm B", {"name": "library", "hours": "9am - 5pm"}], cast)
    homes = [each.home for each in setting.scenario.residents]
    assert homes == [
        "Ash house:bedroom",
        "Al Ash's house:bedroom",
        "Smith house:bedroom",
        *["Dorm B:101"] * 2,
        "Library:bedroom",
    ]
    assert [room.address for room in setting.atlas.rooms if not setting.access.is_private(room)] == [
        "Library:library",
        "Library:bathroom",
    ]


@pytest.mark.parametrize(
    ("places", "home", "message"),
    [
        (["Dorm B"], "Drom B", "did you mean 'Dorm B'"),
        (["cafe", "Cafe"], "", "two places called 'Cafe'"),
        ([{"name": "Nook", "kind": "caffe"}], "", "Did you mean 'cafe'"),
        ([{"name": "Nook", "kind": "hous"}], "", "Did you mean 'house'"),
        ([{"name": "Nook", "hours": "late"}], "", "Write them like"),
        ([{"name": "Nook", "room": ["a"]}], "", "Did you mean 'rooms'"),
        (["a: b"], "", "no colon"),
        (["cafe"], "home", "cannot be called 'home'"),
        ([], "", "unless there is a list of 'places'"),
    ],
)
def test_a_faulty_place_is_named(places, home, message):
    with pytest.raises(BadInput, match=message):
        built(places, [{"name": "Ann", "home": home}])


@pytest.mark.parametrize("count", [3, 14, 130])
def test_a_new_town_is_sound_with_its_example_events_and_every_routine_is_understood(town, count):
    assert town("new", "t", "--residents", count)[0] == 0
    path = Path("t/scenario.yaml")
    path.write_text(re.sub(r"^# (events:|  )", r"\1", path.read_text("utf-8"), flags=re.M), "utf-8")
    setting = load("t")
    assert (len(setting.cast), len(setting.scenario.events)) == (count, 3)
    assert_joined(setting.atlas)
    read = Readings(setting, Marks(ScriptedJudge().mark)).found
    assert {each.resident for each in read if each.read_as.startswith("daily")} == set(setting.cast)
    assert not [each for each in read if "no set place" in each.read_as or "only news" in each.read_as]
    jsonschema.validate(
        YAML(typ="safe").load(path), json.loads(Path("t/scenario.schema.json").read_text("utf-8"))
    )


def test_a_new_town_lives_a_day_with_nobody_stuck_or_turned_away_from_work(town, tmp_path):
    town("new", "t", "--residents", 6, "--seed", 3)
    run = advance(create("t", tmp_path / "t.run"))
    assert not rows(run, "SELECT * FROM events WHERE kind = 'stuck' OR text LIKE '% is out of reach'")
    assert rows(run, "SELECT count(DISTINCT resident) FROM lines") == [(6,)]


def test_ten_thousand_invented_people_differ_and_their_acquaintance_is_mutual():
    people = {person["name"]: person for district in invented(10_000, 1) for person in district.residents}
    assert (
        len(people) == 10_000
        and len({person["about"].partition(" is ")[2] for person in people.values()}) > 100
    )
    knows = {
        (name, text.partition(" is my ")[0])
        for name, each in people.items()
        for text in each["memories"]
        if " is my " in text
    }
    assert knows == {pair[::-1] for pair in knows} and {name for name, _ in knows} == set(people)
    assert {1, 2, 3, 4} <= set(Counter(person["home"] for person in people.values()).values())


def test_the_seed_decides_a_new_town_and_nothing_is_overwritten(town):
    for folder, seed in (("a", 1), ("b", 1), ("c", 2)):
        town("new", folder, "--residents", 5, "--seed", seed)
    a, b, c = (
        [Path(folder, name).read_bytes() for name in ("scenario.yaml", "town.tmj")] for folder in "abc"
    )
    assert a == b != c
    status, _, err = town("new", "a", "--residents", 9)
    assert status == 2 and "already exists" in err and Path("a/scenario.yaml").read_bytes() == a[0]


def test_the_schema_takes_the_bundled_scenarios_and_the_guides_and_marks_a_wrong_key():
    schema, yaml = json.loads(json_schema()), YAML(typ="safe")
    guide = re.search(
        r'campus.yaml"\n(.*?)```', (SCENARIOS.parent / "docs" / "campus.md").read_text("utf-8"), re.S
    )[1]
    for scenario in (*SCENARIOS.glob("*.yaml"), guide):
        jsonschema.validate(yaml.load(scenario), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.load(guide.replace("traits:", "trait:")), schema)


def test_a_party_at_my_place_has_host_and_guest_in_one_room(scripted, tmp_path):
    cast = [
        {"name": name, "home": home, "routine": "Up at 7, sits at Cafe Zoe from 8 am to 10 am, asleep by 10."}
        for name, home in (("Ada", "Dorm B"), ("Ben", ""))
    ]
    cast[0]["memories"] = ["I am throwing a party at my place today at 11 am."]
    scenario = {"name": "A", "start": "2026-05-04 08:00", "places": ["Café Zoë", "Dorm B"], "residents": cast}
    kept = package.run(scenario, tmp_path / "a.run", span="3h10m").table("commitments")
    assert [row["place"] for row in kept if row["standing"] == "kept"] == ["Dorm B:common room"] * 2


def test_a_house_is_named_for_its_resident_s_family():
    homes = {
        "Al King Jr.": "King house",
        "Levi, Dov": "Levi house",
        "Dr. Ana Costa PhD": "Costa house",
        "Bo King": "Bo King's house",
        "Agent 7": "Agent 7's house",
        "Cher": "Cher's house",
    }
    scenario = {"name": "T", "start": "2026-05-04 08:00", "places": ["cafe"]}
    residents = load(scenario | {"residents": [{"name": name} for name in homes]}).scenario.residents
    assert {each.name: each.home.split(":")[0] for each in residents} == homes
