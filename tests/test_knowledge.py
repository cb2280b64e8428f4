"""Rules 4 and 6: a resident knows only what reached them, and the record agrees with the words."""

import json

import hamlet
import pytest
from hamlet import ann, bo, column, cy, rows
from people import visited
from scripted import ScriptedModel

SECRET = "I have hidden a zither under the floor."


def test_a_secret_is_in_no_one_elses_prompt_until_it_is_spoken(tmp_path):
    run = hamlet.live(tmp_path, [ann(memories=[SECRET]), bo(), cy()])
    heard = {}
    for time, listeners in rows(run, "SELECT time, listeners FROM lines WHERE text LIKE '%zither%'"):
        for name in json.loads(listeners):
            heard.setdefault(name, time)
    prompts = rows(
        run, "SELECT resident, time FROM calls WHERE request LIKE '%zither%' AND resident != 'Ann Ash'"
    )
    assert prompts
    assert all(name in heard and heard[name] <= time for name, time in prompts)


def test_a_secret_that_shapes_a_plan_is_not_given_away_to_onlookers(tmp_path):
    def script(request):
        if request.kind == "choose":
            return "keep going" if "keep going" in request.options else None
        if request.kind == "write" and "zither" in request.prompt.text + request.prompt.lead:
            return " tuning the zither, polishing the zither."
        return None

    recital = "I am playing the zither at Willow Park today at 11 am."
    run = hamlet.live(tmp_path, [ann(memories=[recital]), bo()], ScriptedModel(script))
    assert column(run, "SELECT id FROM events WHERE kind = 'act' AND text LIKE '%zither%'")
    assert column(run, "SELECT id FROM memories WHERE text LIKE 'Ann Ash is keeping busy%'")
    assert set(column(run, "SELECT resident FROM calls WHERE request LIKE '%zither%'")) == {"Ann Ash"}


def test_news_can_be_traced_from_the_listener_back_to_the_seed(day):
    chains = rows(
        day,
        "SELECT heard.resident, seed.resident, seed.kind FROM memories heard "
        "JOIN memory_sources ON memory = heard.id JOIN memories seed ON seed.id = source "
        "WHERE heard.text LIKE 'Ann Ash said%canoe%'",
    )
    assert chains
    assert all(listener != teller == "Ann Ash" and kind == "seed" for listener, teller, kind in chains)


def test_words_that_lose_the_fact_are_not_spoken_and_it_is_stated_plainly(tmp_path):
    model = ScriptedModel(lambda request: " well, well." if " this: " in request.prompt.text else None)
    run = hamlet.live(tmp_path, model=model, until="2026-05-04 09:00")
    passed_on = rows(run, "SELECT text, plain FROM lines WHERE act = 'invite'")
    assert passed_on
    assert all(plain and "Willow Park today at 3 pm" in text for text, plain in passed_on)


def test_an_invitation_with_the_wrong_hour_is_never_spoken(tmp_path):
    wrong = " I am holding a picnic at Willow Park today at 4 pm."
    model = ScriptedModel(lambda request: wrong if "to this: " in request.prompt.text else None)
    run = hamlet.live(tmp_path, model=model, until="2026-05-04 09:00")
    invitations = column(run, "SELECT text FROM lines WHERE act = 'invite'")
    assert invitations
    assert all("3 pm" in text for text in invitations)


def test_a_place_is_learned_by_hearing_of_it(tmp_path):
    guest = bo(knows=["Kettle Cafe"])
    run = hamlet.live(tmp_path, [ann(memories=[hamlet.PICNIC]), guest], sight=1, until="2026-05-04 10:00")
    (learned,) = column(
        run, "SELECT time FROM known_places WHERE resident = 'Bo Birch' AND place = 'Willow Park:park'"
    )
    assert [learned] == column(run, "SELECT time FROM lines WHERE act = 'invite'")


def test_a_change_is_seen_only_in_its_room_and_only_once(tmp_path):
    change = {"at": "2026-05-04 09:00", "change": {"thing": "stove", "state": "freshly painted"}}
    run = hamlet.live(tmp_path, [ann(), bo(routine="reads at home from 8 am to 10 pm")], events=[change])
    seen = "SELECT resident FROM memories WHERE text = 'The stove at Kettle Cafe is freshly painted.'"
    assert column(run, seen) == ["Ann Ash"]


@pytest.mark.parametrize(
    ("fact", "twisted"),
    [
        ("I have a soft spot for Cy Cedar.", " Cy Cedar has a soft spot for me."),
        ("My niece is coming to stay in June.", " your niece is coming to stay in June."),
    ],
)
def test_words_that_change_who_the_news_is_about_are_not_spoken(tmp_path, fact, twisted):
    model = ScriptedModel(lambda request: twisted if " this: " in request.prompt.text else None)
    cast = [ann(memories=[fact]), bo(), cy(routine="reads at home from 7 am to 10 pm")]
    run = hamlet.live(tmp_path, cast, model, until="2026-05-04 09:00")
    assert column(run, "SELECT text FROM lines WHERE act = 'tell'") == [fact.replace("Cy Cedar", "Cy")]


def test_a_line_that_buries_its_news_is_not_spoken_so_no_preamble_travels_as_the_news(tmp_path):
    fact, answers = (
        "I have bought a red canoe.",
        iter([" it has been a long week. I have bought a red canoe."]),
    )
    model = ScriptedModel(lambda request: next(answers, None) if " this: " in request.prompt.text else None)
    run = hamlet.live(tmp_path, [ann(memories=[fact]), bo()], model, until="2026-05-04 09:00")
    assert column(run, "SELECT text FROM news") == [fact, "Ann Ash has bought a red canoe."]


def test_a_denial_is_kept_as_news_of_its_own_and_a_repetition_is_not(tmp_path):
    claim, denial = (f"The old mill by the river has {how}been sold to a circus." for how in ("", "not "))
    shorter = "The old mill has been sold to a circus."
    run, _ = visited(tmp_path, [ann(memories=[claim])], [claim, shorter, denial])
    assert column(run, "SELECT text FROM news WHERE resident = 'Ann Ash'") == [claim, denial]
