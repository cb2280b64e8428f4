from datetime import datetime

import hamlet
import pytest
from hamlet import atlas
from hypothesis import given
from hypothesis import strategies as st

from town.errors import BadInput
from town.scenario.loading import load
from town.scenario.times import read_time
from town.world.dressing import Landscape
from town.world.mapfile import write_map

SPELLINGS = ("%Y-%m-%dT%H:%M", "%d.%m.%Y %H:%M", "%m/%d/%Y %I:%M %p", "%a %d %b %Y %H.%M", "%B %d, %Y %H:%M")
CLEAN = """\
name: Hamlet
start: 2026-05-04 07:00
map: hamlet.tmj
residents:
  - name: Ann Ash
    home: Ash house
    memories:
      - no
events:
  - at: 2026-05-04 09:00
    whisper: {to: Ann Ash, text: It will rain.}
"""


@pytest.fixture
def read(tmp_path):
    write_map(atlas(), Landscape(), tmp_path / "hamlet.tmj")

    def scenario(text, encoding="utf-8"):
        (tmp_path / "town.yaml").write_bytes(text.encode(encoding))
        return load(str(tmp_path / "town.yaml")).scenario

    return scenario


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: Hamlet", "\ufeffname: Hamlet"),
        ("\n", "\r\n"),
        ("\n", "\n\n"),
        ("home: Ash house", "Home: ash  HOUSE"),
        ("2026-05-04 07:00", "2026/5/4 7am"),
        ("2026-05-04 07:00", "2026-05-04T07:00:00"),
        ("2026-05-04 07:00", "4 May 2026 07:00"),
        ("2026-05-04 07:00", "Monday, May 4th, 2026 at 7 a.m."),
        ("start: ", "start:\u00a0"),
        ("to: Ann Ash", "to: ann"),
        ("map:", "until:\nmap:"),
    ],
)
def test_a_file_as_people_type_it_equals_a_clean_one(read, old, new):
    assert read(CLEAN.replace(old, new)) == read(CLEAN)


def test_words_that_yaml_would_convert_stay_as_typed(read):
    assert read(CLEAN).residents[0].memories[0].text == "no"
    assert read(CLEAN.replace("- no", "- 7:30")).residents[0].memories[0].text == "7:30"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Ash house", "Ash hose", ":6: home: there is no place called 'Ash hose'. Did you mean 'Ash house'?"),
        ("memories", "memorys", ":7: memorys: there is no such key. Did you mean 'memories'?"),
        ("to: Ann Ash", "to: Anne Ash", ":11: to: there is no resident called 'Anne Ash'. Did you mean 'Ann"),
        ("hamlet.tmj", "riversid", ":3: map: there is no map 'riversid'. Did you mean 'riverside'?"),
        ("2026-05-04 07:00", "04/05/2026 07:00", ":2: start: '04/05/2026 07:00' could be day first or month"),
        ("04 09:00", "03 09:00", ":10: at: this is before the scenario's start"),
        ("map:", "name: Again\nmap:", ":3: name: this is given twice"),
        ("- no", "- Jo told me: run", ":8: memories: this text holds a colon"),
        ("    home: Ash house\n", "", ":5: home: this is required"),
        ("    home", "\thome", ":6: YAML does not allow a tab here"),
        ("map:", "format: 99\nmap:", ":3: format: this file is from a newer release"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_and_cause(read, old, new, message):
    with pytest.raises(BadInput) as error:
        read(CLEAN.replace(old, new))
    assert f"town.yaml{message}" in str(error.value)


def test_another_encoding_is_refused_unless_a_byte_order_mark_names_it(read):
    with pytest.raises(BadInput, match="Save it as UTF-8"):
        read(CLEAN.replace("Hamlet", "Café"), "cp1252")
    assert read(CLEAN, "utf-16") == read(CLEAN)


def test_a_tag_runs_no_code(read, tmp_path):
    with pytest.raises(BadInput, match="name: "):
        read(CLEAN.replace("Hamlet", f"!!python/object/apply:os.mkdir [{tmp_path / 'made'}]"))
    assert not (tmp_path / "made").exists()


def test_aliases_that_expand_past_the_limit_are_refused(read):
    levels = "".join(f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]\n" for i in range(15))
    with pytest.raises(BadInput, match="over 2,000,000 values"):
        read(f"a0: &a0 x\n{levels}")
    with pytest.raises(BadInput, match="over 20 levels deep"):
        read("name: &loop [*loop]")


def test_a_file_past_the_size_limit_is_refused_unread(read, monkeypatch):
    monkeypatch.setattr("town.files.LARGEST_FILE", 1_000_000)
    with pytest.raises(BadInput, match="at most 1 MB"):
        read("[" * 1_000_001)


@pytest.mark.parametrize("name", ["李 小龙", "Наталья Ким", "نور حداد", "Zoë O'Neil", "आशा वर्मा"])
def test_names_in_any_script_live_and_are_talked_to(tmp_path, name):
    cast = [hamlet.resident(name, "Ash house", memories=["I keep bees on the roof."]), hamlet.bo()]
    run = hamlet.live(tmp_path, cast, until="2026-05-04 09:00")
    assert hamlet.column(run, "SELECT id FROM lines WHERE resident = ?", name)
    assert hamlet.column(run, "SELECT id FROM views WHERE other = ?", name)


def test_a_home_that_nobody_can_walk_to_is_found(read, tmp_path):
    whole = atlas()
    walled = type(whole)(whole.width, whole.height, (*whole.walls, (2, 3)), whole.rooms, {})
    write_map(walled, Landscape(), tmp_path / "hamlet.tmj")
    with pytest.raises(BadInput, match=r":6: home: nobody can walk to 'Ash house:bedroom'"):
        read(CLEAN)


@pytest.mark.parametrize(("name", "residents"), [("morning", 8), ("valentine", 25)])
def test_the_bundled_scenarios_load(name, residents):
    assert len(load(name).cast) == residents


@given(st.datetimes(datetime(1900, 1, 1), datetime(2999, 1, 1)), st.sampled_from(SPELLINGS))
def test_a_time_is_read_rightly_or_refused_as_ambiguous(time, spelling):
    time = time.replace(second=0, microsecond=0)
    if spelling.startswith(("%d.", "%m/")) and time.month != time.day <= 12:
        with pytest.raises(ValueError, match="day first or month first"):
            read_time(time.strftime(spelling))
    else:
        assert read_time(time.strftime(spelling)) == time


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("Ann Ash", "Ann"),
        ("Dr. Dov Levi", "Dov"),
        ("Prof. Dr. Hans Meier", "Hans"),
        ("Costa, Ana", "Ana"),
        ("de la Cruz, Juan Carlos", "Juan"),
        ("Martin King, Jr.", "Martin"),
        ("J. Edgar Hoover", "Edgar"),
        ("Dean Smith", "Dean"),
        ("ana costa", "ana"),
        ("山田 太郎", "太郎"),
        ("김민준", "김민준"),
        ("Mrs Brown", "Mrs Brown"),
        ("Agent 7", "Agent 7"),
        ("The night porter", "The night porter"),
    ],
)
def test_a_resident_goes_by_their_given_name(name, first):
    whisper = {"at": "2026-05-04 09:00", "whisper": {"to": first, "text": "It will rain."}}
    scenario = {"name": "T", "start": "2026-05-04 07:00", "places": ["park"], "events": [whisper]}
    setting = load(scenario | {"residents": [{"name": name}]})
    persona = setting.prompt_book(setting.scenario.residents[0]).persona
    assert (persona.first, setting.scenario.events[0].whisper.to.people) == (first, [name])


def test_asterisks_reach_the_run_and_are_passed_on(town, scripted, tmp_path):
    texts = ["I have bought a 5* hotel.", "I know that 2*3 is *six*, and a <| b |> c.", "*Really*, it rains."]
    cast = [hamlet.ann(memories=texts[:2], attributes={"grade": "A*"}), hamlet.bo(), hamlet.cy(id="c*")]
    flags = ("--headless", "--for", "5h", "--out", "a.run", "--whisper", f"c*: {texts[2]}")
    assert town("run", hamlet.write_scenario(tmp_path, cast), *flags)[0] == 0
    assert set(texts) <= set(hamlet.column("a.run", "SELECT text FROM memories"))
    assert hamlet.column("a.run", "SELECT attributes ->> 'grade' FROM residents")[0] == "A*"
    told = hamlet.column("a.run", "SELECT text FROM lines WHERE source AND text LIKE '%hotel%'")
    assert told and all("5* hotel" in line for line in told)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (CLEAN.replace("- no", r'- "C:\U99999999"'), 8),
        (r'name: "\U00110000"', 1),
        (f"%YAML 1.3\n---\n{CLEAN}", 1),
        ("name: A\n%YAML 1.3\n", 2),
    ],
)
def test_an_escape_or_a_version_that_yaml_lacks_is_refused_with_its_line(read, text, line):
    with pytest.raises(BadInput, match=f"town.yaml:{line}: this is not valid YAML"):
        read(text)


def test_a_name_that_is_too_long_for_a_file_is_one_that_is_not_there(read):
    with pytest.raises(BadInput, match=":3: map: there is no map 'xxx"):
        read(CLEAN.replace("hamlet.tmj", "x" * 5000))
    survey = f"events: [{{at: 2026-05-04 08:00, survey: {{questionnaire: {'x' * 5000}}}}}]"
    with pytest.raises(BadInput, match="questionnaire: There is no file xxx"):
        read(CLEAN.partition("events:")[0] + survey)
    with pytest.raises(BadInput, match="There is no scenario file"):
        load("x" * 5000)


def test_a_key_that_python_gives_twice_is_named_among_many():
    with pytest.raises(BadInput, match="'name' is given twice"):
        load({f"key {n}": 1 for n in range(100_000)} | {"name": "a", "Name": "b"})
