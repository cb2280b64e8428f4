"""Ties, intentions, decisions and secrets, as analysis and the viewer show them."""

import json

import hamlet
import networkx
import pygame
import pytest
from hamlet import ann, bo, column, cy, rows
from scripted import ScriptedJudge, ScriptedModel
from watcher import watching

import town as package
from agents.core.clock import from_iso
from town.viewer.theme import GREEN, RED

KINDNESS, SECRET = "Bo Birch mended my roof.", "I am secretly learning the zither."
ERRAND = "The gate at Willow Park has blown open."


def verdict(text, claim):
    if "mended" in text:
        return " warmly " in claim or " good turn" in claim or None
    if "blown open" in text:
        return " to go to Willow Park" in claim or None
    return None


def incurious(request):
    if "ask a question" in request.options:
        return next((each for each in request.options if each.startswith(("tell", "respond"))), None)
    return None


@pytest.fixture(scope="module")
def drama(tmp_path_factory):
    """Cy comes to the cafe late, so that Ann and Bo are alone at first."""
    cast = [
        ann(ties={"Bo": "husband", "Cy": {"is": "landlord", "feeling": -0.6}}),
        bo(memories=[SECRET]),
        cy(routine="reads at home from 7 am to 9 am, has coffee at Kettle Cafe from 9 am to 2 pm"),
    ]
    events = [
        {"at": "2026-05-04 07:30", "whisper": {"to": "Ann", "text": KINDNESS}},
        {"at": "2026-05-04 10:00", "whisper": {"to": "Cy", "text": ERRAND}},
    ]
    folder = tmp_path_factory.mktemp("drama")
    return hamlet.live(
        folder,
        cast,
        ScriptedModel(incurious),
        judge=ScriptedJudge(verdict),
        events=events,
        until="2026-05-04 11:00",
    )


def said(run, act):
    return rows(run, "SELECT resident, time FROM lines WHERE act = ?", act)[0]


def test_ties_are_as_they_stood_at_a_moment_with_the_cause_of_each_feeling(drama):
    run, keys = package.open_run(drama), ("other", "kind", "words", "feeling", "cause")
    assert [tuple(map(row.get, keys)) for row in run.ties("Ann", at="2026-05-04 07:00")] == [
        ("Bo Birch", "spouse", "Bo Birch is my husband.", 0, None),
        ("Cy Cedar", None, "Cy Cedar is my landlord.", -0.6, None),
    ]
    latest = {(row["resident"], row["other"]): row for row in run.ties()}
    assert latest["Ann Ash", "Bo Birch"]["cause"] == KINDNESS
    (thanks,) = column(drama, "SELECT text FROM lines WHERE act = 'thank'")
    assert thanks in latest["Bo Birch", "Ann Ash"]["cause"]


def test_the_history_of_a_tie_has_no_gaps_and_is_exported(drama, tmp_path):
    run = package.open_run(drama)
    own = [row for row in run.ties("Ann", history=True) if row["other"] == "Bo Birch"]
    assert [row["since"] for row in own[1:]] == [row["until"] for row in own[:-1]] != []
    assert (own[0]["since"], own[-1]["until"]) == (run.start.isoformat(), run.end.isoformat())
    run.export(tmp_path, "graphml")
    edges = networkx.read_graphml(tmp_path / "relationships.graphml")["Ann Ash"]["Bo Birch"].values()
    assert [(edge["since"], edge["feeling"]) for edge in edges] == [
        (row["since"], row["feeling"]) for row in own
    ]


def test_a_line_is_explained_by_its_intention_and_its_drafts_share_one_context(drama, town):
    name, time = said(drama, "thank")
    found = package.open_run(drama).explain(name, at=time)
    assert (found["intention"]["aim"], found["intention"]["because"]) == ("thank Bo Birch", KINDNESS)
    drafts = [call for call in found["calls"] if call["purpose"] == "say"]
    assert len(drafts) > 1 and all("Ann's husband" in call["context"] for call in drafts)
    shown = " ".join(town("explain", drama, name, "--at", time)[1].split())
    assert "to thank Bo Birch" in shown and shown.count("Ann's husband") == 1


def test_a_confidence_is_explained_by_the_decision_to_tell_it(drama):
    ((name, time),) = rows(drama, "SELECT resident, time FROM secrets WHERE fate = 'confided'")
    found = package.open_run(drama).explain(name, at=time)
    assert [(each["purpose"], each["subject"], each["answer"]) for each in found["decisions"]] == [
        ("confide", "Ann", True)
    ]
    assert SECRET in [each["text"] for each in found["recalled"]]


def test_a_trip_is_explained_by_its_intention_and_the_reasons_that_settled_it(drama, town):
    found = package.open_run(drama).explain("Cy", at="2026-05-04 10:10")
    assert (found["plan"][0]["reason"], found["intention"]["because"]) == ("intention", ERRAND)
    assert [(each["purpose"], each["reasons"]) for each in found["decisions"]] == [
        ("go", [ERRAND, "Cy is a resident."])
    ]
    assert "Go to Willow Park? Yes." in town("explain", drama, "Cy", "--at", "2026-05-04 10:10")[1]


def test_a_decision_on_an_invitation_is_explained_by_its_reasons_or_its_prompt(day):
    run = package.open_run(day)
    for event in column(day, "SELECT id FROM events WHERE kind = 'commit' AND text LIKE 'accepted%'"):
        found = run.explain(event=event)
        assert {each["purpose"] for each in (*found["decisions"], *found["calls"])} == {"attend"}


def test_a_trace_says_to_whom_a_secret_was_confided_and_from_whom_it_was_kept(drama, town, scripted):
    fates = json.loads(town("trace", drama, "learning the zither", "--json")[1])["secrets"]
    assert [tuple(each.values()) for each in fates] == rows(
        drama, "SELECT time, resident, memory, fate, other FROM secrets"
    )
    shown = town("trace", drama, "learning the zither")[1]
    assert "Bo Birch confides it to Ann Ash." in shown and "keeps it from Cy Cedar." in shown
    assert "secret" not in town("trace", drama, "a mended roof")[1]


def test_the_inspector_shows_ties_and_intentions_as_of_the_moment(drama):
    with watching(drama, "07:00", inspect="ann") as w:
        assert "MEANS TO" not in w.reads()
        w.click("People")
        assert {"spouse · Bo Birch is my husband.", "closeness 0.90", "feeling -0.60"} <= set(
            early := w.reads()
        )
        assert not any(KINDNESS in text for text in early)
        w.view.playback.seek(hamlet.at("07:40"))
        assert f"07:30 · {KINDNESS}" in w.reads()
        w.click("Plan")
        assert "thank Bo Birch · since 07:30" in w.reads()
        w.view.playback.seek(from_iso(said(drama, "thank")[1]))
        assert "MEANS TO" not in w.reads()
        w.click("Why")
        assert {"MEANT TO THANK BO BIRCH", KINDNESS, "PROMPT · SAY"} <= set(w.reads())


def test_the_network_shows_kinds_and_colours_each_end_by_its_feeling(drama):
    def colours():
        picture = pygame.display.get_surface().subsurface(w.view.camera.frame.inflate(0, -120))
        return {
            each for each in (RED, GREEN) if pygame.mask.from_threshold(picture, each, (9, 9, 9)).count() > 20
        }

    with watching(drama, "07:00", network=True) as w:
        assert {"spouse", "landlord"} <= set(w.reads()) and colours() == {RED}
        w.view.playback.seek(hamlet.at("10:50"))
        w.frame()
        assert colours() == {RED, GREEN}
