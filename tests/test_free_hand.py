"""With full detail the model proposes, and the engine checks."""

import json

import hamlet
import pytest
from hamlet import ann, bo, column, cy

from town import run as run_town

DAY = """ home | frying eggs
8 am | Willow Park | feeding the ducks
**2 pm** | willow park | flying a kite with Bo Birch
4 pm | The Moon | collecting rocks
5 pm | Kettle Cafe | drinking cocoa
7 pm | Birch house | snooping about
8 pm | home | darning socks"""


@pytest.fixture
def full(tmp_path, scripted):
    def live(cast, answers, until):
        scripted.scripts.append(lambda r: next((a for cue, a in answers if cue in r.prompt.text), None))
        scenario = hamlet.write_scenario(
            tmp_path, cast, start="2026-05-04 07:00", until=f"2026-05-04 {until}"
        )
        run_town(scenario, out=tmp_path / "a.run", detail="full")
        return tmp_path / "a.run"

    return live


def test_a_proposed_day_is_kept_only_where_it_can_be_done(full):
    run = full([ann(), bo()], [("Plan Ann's day", DAY)], "07:40")
    plan = column(run, "SELECT entries FROM plans WHERE resident = 'Ann Ash' AND level = 'day'")[-1]
    blocks = [(each["start"][11:16], each["place"], each["text"]) for each in json.loads(plan)]
    assert ("14:00", "Willow Park:park", "flying a kite") in blocks
    assert ("20:00", "Ash house:bedroom", "darning socks") in blocks
    # Work, an unknown place, closing time and someone else's house
    assert not {"feeding the ducks", "collecting rocks", "snooping about"} & {text for *_, text in blocks}
    assert all(start < "18:00" for start, _, text in blocks if text == "drinking cocoa")
    assert hamlet.verifies(run)


def test_the_model_picks_what_to_bring_up(full):
    news = ["I have bought a red canoe.", "My niece has passed her violin exam.", "The mill has burned down."]
    run = full(
        [ann(memories=news), bo()], [("most like to talk about", " my niece and her violin.")], "08:30"
    )
    told = column(run, "SELECT text FROM lines WHERE resident = 'Ann Ash' AND act = 'tell'")
    assert "violin" in told[0]


def test_a_subject_cannot_bring_in_someone_of_whom_they_know_nothing(full):
    cast = [ann(), bo(), cy(routine="reads at home from 7 am to 9 pm")]
    run = full(cast, [("most like to talk about", " Cy Cedar's debts.")], "08:30")
    assert column(run, "SELECT id FROM calls WHERE purpose = 'subject'")
    assert not column(run, "SELECT id FROM calls WHERE request LIKE '%Cedar%debts%'")


def test_the_model_may_see_that_a_whisper_sends_them_somewhere(tmp_path, scripted):
    scripted.scripts.append(lambda r: "nowhere" in r.options and "Willow Park")
    news = {"at": "2026-05-04 09:00", "whisper": {"to": "Ann", "text": "The ducks have not been fed."}}
    scenario = hamlet.write_scenario(tmp_path, [ann()], events=[news], until="2026-05-04 09:20")
    run_town(scenario, out=tmp_path / "a.run", detail="full")
    assert hamlet.place_at(tmp_path / "a.run", "Ann Ash", "09:10") == "Willow Park:park"


def attempt(text, needs="No"):
    return [
        ("try to do, here and now", text),
        ("involved in that", needs),
        ("Do you go along with it", "refuse"),
        ("Can Ann manage", "Yes"),
        ("Give the new state", "painted blue"),
        ("left in a different state", "desk"),
        ("Nobody else says or does anything", "Ann paints the desk blue."),
    ]


def test_a_referee_rules_on_an_attempt_and_its_outcome_changes_the_world(full):
    run = full([ann(routine="potters about")], attempt("paint the desk"), "09:00")
    assert hamlet.rows(run, "SELECT thing, state FROM thing_states") == [("desk", "painted blue")]
    assert "I paint the desk blue." in hamlet.column(run, "SELECT text FROM memories")
    assert hamlet.column(run, "SELECT DISTINCT resident FROM calls WHERE purpose = 'referee'") == ["Referee"]
    assert hamlet.verifies(run)


def test_an_attempt_makes_nobody_act_against_their_will(full):
    cast = [
        ann(routine="potters about"),
        hamlet.resident("Bo Birch", "Ash house", "reads at home from 7 am to 2 pm"),
    ]
    run = full(cast, attempt("make Bo paint the desk", "Yes"), "09:00")
    assert hamlet.column(run, "SELECT text FROM events WHERE kind = 'attempt' AND resident = 'Ann Ash'") == [
        "Ann Ash tried to make Bo paint the desk, but Bo Birch would not go along with it."
    ]
    assert not hamlet.rows(run, "SELECT * FROM thing_states")
