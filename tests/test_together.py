"""What holds for every affair: repeating, showing, and refusing mistakes."""

import pytest
from affairs import (
    CLUB,
    COMMITTEE,
    COUNTER,
    MONDAY,
    PROCEDURE,
    ROOF,
    STORES,
    dealings,
    picking,
    together,
    understanding,
)
from hamlet import (
    advance,
    ann,
    at,
    bo,
    column,
    create,
    cy,
    rows,
    story,
    verifies,
    write_scenario,
)
from scripted import ScriptedModel
from shopping import event
from watcher import watching

import town
from town.errors import BadInput
from town.scenario.loading import load


@pytest.mark.parametrize(
    ("name", "day", "stops"),
    [("election", "09-10", ("08:03", "18:04")), ("festival", "10-03", ("09:03", "10:33"))],
)
def test_a_bundled_scenario_resumes_forks_verifies_and_is_shown(tmp_path, town, scripted, name, day, stops):
    scripted.scripts.append(understanding)
    end = f"2026-{day} {int(stops[1][:2])}:59"
    whole, broken = (
        advance(create(name, tmp_path / "whole.run"), scripted, until=at(end)),
        create(name, tmp_path / "broken.run"),
    )
    for stop in (*(f"2026-{day} {each}" for each in stops), end):
        advance(broken, scripted, until=at(stop))
    assert (
        town(
            "fork", whole, "--at", f"2026-{day} {stops[1]}", "--until", end, "--out", "fork.run", "--headless"
        )[0]
        == 0
    )
    for other in (broken, tmp_path / "fork.run"):
        assert story(other) == story(whole) and rows(other, "SELECT * FROM dealings") == rows(
            whole, "SELECT * FROM dealings"
        )
    assert verifies(whole)
    (moment, words), *_ = rows(
        whole, "SELECT time, text FROM lines WHERE resident IN ('Till', 'Noticeboard', 'Ballot-box')"
    )
    with watching(whole, moment.replace("T", " ")) as w:
        w.view.go_to_talk(next(talk for talk, line in w.view.scene.talks.items() if line.text == words))
        assert words in w.reads()


def test_a_procedure_goes_on_after_a_run_is_taken_up_from_its_record(tmp_path, upgrade):
    cast = [ann(), bo(coins=5), cy()]
    run = together(
        tmp_path,
        cast,
        picking("1"),
        stores=STORES,
        organisations=[COMMITTEE | {"board": "workbench", "until": "2026-05-04 13:00"}],
        until="2026-05-04 08:33",
    )
    upgrade(run)
    advance(run, ScriptedModel(picking("1")), at("13:00"))
    finals = [terms["document"] for *_, terms in dealings(run, "ready") if terms["stage"] == "final"]
    assert finals == [step["document"] for step in PROCEDURE] and column(run, "SELECT restart FROM legs")[-1]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"meetings": [CLUB | {"chair": "Zed"}]}, "no resident called 'Zed'"),
        ({"meetings": [CLUB | {"options": ["a", "a"]}]}, "given twice"),
        ({"meetings": [CLUB | {"options": ["Ann", "ann ash"]}]}, "given twice"),
        ({"meetings": [CLUB | {"members": {"place": "Kettle Cafe"}}]}, "cannot go by 'place'"),
        (
            {"meetings": [CLUB, CLUB | {"name": "x"}], "campaigns": [ROOF | {"coins": 0, "vote": MONDAY}]},
            "Say which",
        ),
        ({"meetings": [CLUB, CLUB]}, "something else is called"),
        ({"campaigns": [{"name": "x", "by": "Ann", "vote": "Ann"}]}, "no option called 'Ann'"),
        ({"campaigns": [{"name": "x", "by": "Ann"}]}, "'coins' or for a 'vote'"),
        ({"organisations": [COMMITTEE]}, "give a 'board' or 'meets'"),
        (
            {"organisations": [COMMITTEE | {"board": "stove", "procedure": PROCEDURE[1:]}]},
            "no earlier document called 'brief'",
        ),
        (
            {"organisations": [COMMITTEE | {"board": "stove", "roles": {"chair": "Ann"}}]},
            "no role called 'buyer'",
        ),
        ({"counters": [COUNTER | {"nodes": {"sell": {"next": "sel"}}}]}, "no node called 'sel'"),
        ({"counters": [COUNTER | {"nodes": {"hours": {"next": "hours"}}}]}, "would never stop"),
        ({"counters": [COUNTER | {"nodes": {"hours": {"say": "{time}"}}}]}, "no blank called 'time'"),
        (
            {"events": [event("09:00", request={"to": "Bo", "at": "bar", "says": "Hi"})]},
            "no counter called 'bar'",
        ),
    ],
)
def test_a_mistake_in_an_affair_is_refused_with_its_cause(tmp_path, more, cause):
    with pytest.raises(BadInput) as refusal:
        load(write_scenario(tmp_path, stores=STORES, **more))
    assert cause in str(refusal.value)


def test_a_social_method_takes_the_place_of_no_usual_one(tmp_path):
    run = together(tmp_path, [ann(mind="autogen"), bo(mind=[]), cy(mind="react")], stores=STORES)
    assert rows(run, "SELECT resident, name FROM parts") == [
        *(("Ann Ash", each) for each in ("autogen", "reflexion", "react", "tree-of-thoughts")),
        ("Cy Cedar", "react"),
    ]


def test_a_class_with_only_a_hook_that_is_not_public_is_refused():
    class Server:
        def serve(self, dispatcher, exchange): ...

    with pytest.raises(BadInput, match="needs a method called 'advise'"):
        town.run("festival", parts={"all": {"method": Server}})


def test_what_a_tool_announces_can_be_analysed_with_no_embedder(tmp_path):
    run = together(tmp_path, meetings=[CLUB | {"options": ["tea", "coffee"], "ballot": True}])
    (text,) = column(run, "SELECT text FROM memories WHERE resident = 'Ballot-box'")
    assert text in column(run, "SELECT text FROM embeddings")
