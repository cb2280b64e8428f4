"""Values, choices, messages and posts, as the viewer, the report and the terminal show them."""

import hamlet
import numpy as np
import pygame
import pytest
from hamlet import ann, bo, column, cy
from PIL import Image
from scripted import ScriptedJudge, ScriptedModel
from watcher import watching

from town import Simulation, open_run
from town import run as run_town
from town.cli.output.progress import print_summary
from town.runfile.file import RunFile
from town.runfile.value_history import ValueHistory
from town.scenario.state import ValueSpec
from town.viewer.colouring import word_slots
from town.viewer.theme import RAMP, WORD_COLOURS

pytestmark = pytest.mark.usefixtures("scripted")

WELL, ILL = WORD_COLOURS[:2]
AT_HOME = {"routine": "potters about"}
NOTICE = "<script>alert(1)</script> The ferry is late."
STATE = {
    "health": {"of": "residents", "values": "well, ill", "start_for": {"Ann": "ill"}},
    "catch": {"of": "residents", "min": 0, "max": 4},
    "dirt": {"of": "places", "start": 7},
    "fish": 100,
    "open": True,
}
FISH = {
    "name": "fish",
    "says": "catch {tons} tons",
    "arguments": {"tons": "0..4"},
    "do": {"set": {"catch": "tons", "fish": "fish - tons"}},
}
POLL = {"name": "poll", "questions": [{"ask": "I am a <b>cook</b>.", "scale": [1, 2, 3]}]}


def event(time, **what):
    return {"at": f"2026-05-04 {time}", **what}


def picking(*wanted):
    return ScriptedModel(lambda request: next((each for each in wanted if each in request.options), None))


@pytest.fixture(scope="module")
def lake(tmp_path_factory):
    canoe = {"text": "I have bought a red canoe.", "importance": 8}
    cast = [ann(memories=[canoe], ties={"Bo": "friend"}, work=None, **AT_HOME), bo(**AT_HOME), cy(**AT_HOME)]
    events = [
        event("06:30", post={"from": "The Gazette", "text": NOTICE}),
        event("08:00", survey=POLL),
        event("09:00", decide="fish"),
        event("10:00", set={"health": "ill"}, **{"for": "Bo"}),
        event("11:00", survey=POLL),
    ]
    more = {"state": STATE, "actions": [FISH], "events": events, "messages": True, "feed": True}
    folder = tmp_path_factory.mktemp("lake")
    return hamlet.live(folder, cast, picking("catch 4 tons"), chat=False, until="2026-05-04 12:00", **more)


def has_colour(picture, colour):
    return (np.asarray(picture) == pygame.Color(colour)[:3]).all(axis=2).any()


def first_event(run, kind, resident="Ann Ash"):
    return column(run, "SELECT id FROM events WHERE kind = ? AND resident = ?", kind, resident)[0]


def test_colours_and_their_legend_follow_the_timeline_and_a_key_goes_through_the_values(lake):
    with watching(lake, "08:30") as w:

        def colours():
            return [w.view.colouring.of_person(w.view.scene, name) for name in w.view.residents]

        w.press("b")
        assert colours() == [ILL, WELL, WELL]
        w.view.playback.seek(hamlet.at("10:30"))
        assert {"health", "well", "ill", "fish", "88", "open", "yes"} <= {*w.reads()}
        assert w.view.colouring.of(w.view.scene).words == [("well", WELL, 1), ("ill", ILL, 2)]
        w.click("Colour")
        assert colours() == [RAMP[-1]] * 3 and "mean 4" in w.reads()
        w.view.playback.seek(hamlet.at("08:30"))
        assert "100" in w.reads() and colours() == [RAMP[0]] * 3
        w.press("b")
        assert w.view.colouring is None


@pytest.mark.parametrize("zoom", ["fit", "2"])
def test_a_screenshot_has_the_true_colours_on_figures_and_on_dots(town, lake, tmp_path, zoom):
    shot = tmp_path / "a.png"
    options = ("--at", "2026-05-04 06:10", "--zoom", zoom, "--size", "640x400", "--screenshot", shot)
    assert town("watch", lake, "--color-by", "Health", *options)[0] == 0
    below_the_legend = Image.open(shot).crop((0, 100, 640, 350))
    assert has_colour(below_the_legend, WELL) and has_colour(below_the_legend, ILL)


@pytest.mark.parametrize(
    ("name", "cause"), [("helth", "Did you mean 'health'"), ("fish", "value of the world")]
)
def test_only_a_value_of_residents_can_colour_them(town, lake, tmp_path, name, cause):
    status, _, errors = town("watch", lake, "--colour-by", name, "--screenshot", tmp_path / "a.png")
    assert status == 2 and cause in " ".join(errors.split())


def test_words_past_the_last_colour_share_one():
    history = ValueHistory()
    for number in range(20):
        history.add(number, "Ann Ash", None, f"word {number}")
    words, slots = word_slots(ValueSpec(), history)
    assert (words[-2:], slots[-1]) == (["word 6", "other"], 7)
    assert (history.shown("Ann Ash", -1), history.shown("Ann Ash", 12)) == (None, "word 12")


def test_the_panel_lists_what_happened_and_the_inspector_has_values_and_messages(lake):
    with watching(lake, "09:30") as w:
        w.click("Choices")
        assert "Catch 4 tons." in w.reads()
        w.click("Posts")
        w.wheel(w.box("panel").center, -20)
        assert {"The Gazette", NOTICE} <= {*w.reads()}
        w.click("Messages")
        assert "Ann to Bo" in w.reads()
        w.click(w.names("message by Ann")[-1])
        assert w.time < hamlet.at("09:30")
        w.view.select("Ann Ash")
        assert {"ill", "VALUES OF ASH HOUSE", "dirt", "7"} <= {*w.reads()}
        w.click("Why")
        assert any(each.endswith("WRITES") for each in w.reads())
        w.click("Media")
        assert "Ann to Bo" in w.reads()


def test_a_window_shows_a_resident_who_is_added_while_it_is_open_and_afterwards(tmp_path):
    scenario = hamlet.write_scenario(tmp_path, [ann(), bo()], until="2026-05-04 08:00", state=STATE)
    with Simulation(scenario, tmp_path / "s.run") as sim:
        sim.step("10m")
        with watching(sim.path, colour_by="health") as w:
            w.click("Cast")
            sim.add_resident(cy(traits="new in town"))
            w.frame()
            sim.step("10m")
            w.frame()
            w.press(pygame.K_END)
            w.click("Cy Cedar")
            assert {"new in town", "well"} <= {*w.reads()}
            assert w.view.look_of("Cy Cedar") == w.view.chronicle.run.setting().looks["Cy Cedar"]
            assert w.view.colouring.of_person(w.view.scene, "Cy Cedar") == WELL
    with watching(sim.path, "06:05", colour_by="health", network=True) as w:
        for well, named in ((1, False), (2, True)):
            assert w.view.colouring.of(w.view.scene).words[0] == ("well", WELL, well)
            assert ("Cy Cedar in the network" in w.names()) == named
            w.press(pygame.K_END)
    page = open_run(sim.path).report(tmp_path / "a.html").read_text()
    assert "2 well, 1 ill" in page


def test_the_report_has_each_section_and_keeps_text_as_text(lake, tmp_path):
    page = open_run(lake).report(tmp_path / "a.html").read_text()
    assert all(f'id="{each}"' in page for each in ("Values", "Surveys", "Choices", "Messages", "Feed"))
    assert all(f'alt="{name} over time"' in page for name in (*STATE, "The answers"))
    assert "<bdi>1 well, 2 ill</bdi>" in page and "<bdi>88</bdi>" in page and "catch 4 tons</bdi> (3)" in page
    assert "&lt;script&gt;" in page and "<script>" not in page and "<b>cook" not in page


def test_a_run_with_none_of_this_has_no_such_sections_and_no_such_button(tmp_path):
    run = hamlet.live(tmp_path, [bo()], until="2026-05-04 06:10")
    page = open_run(run).report(tmp_path / "a.html").read_text()
    assert not any(f'{each}"' in page for each in ("Values", "Surveys", "Choices", "Messages", "Feed"))
    with watching(run) as w:
        w.press("b")
        assert "Colour" not in w.names() and "no values" in w.actions.notice


@pytest.mark.parametrize(
    ("kind", "purpose", "words"),
    [
        ("choose", "choice", "They chose to catch 4 tons, without seeing"),
        ("message", "say", "It is a message to Bo Birch"),
        ("post", "say", "It is a post to everyone"),
    ],
)
def test_explain_shows_what_was_in_mind(town, lake, kind, purpose, words):
    found = open_run(lake).explain(event=(number := first_event(lake, kind)))
    assert purpose in [each["purpose"] for each in found["calls"]]
    assert found["recalled"] or found["memories"]
    assert words in town("explain", lake, "--event", number)[1]


def test_nothing_was_in_mind_for_a_post_whose_words_were_given(lake):
    found = open_run(lake).explain(event=first_event(lake, "post", "The Gazette"))
    assert found["message"]["given"] and not found["calls"]


def test_a_choice_is_explained_by_its_own_call_although_another_came_before_it_took_effect(tmp_path):
    plant = {"name": "plant", "says": "plant a tree", "minutes": 180}
    more = {"state": STATE, "actions": [FISH, plant], "events": [event("09:00", decide="fish")]}
    model = picking("plant a tree", "catch 4 tons")
    run = hamlet.live(tmp_path, [ann(work=None, **AT_HOME)], model, until="2026-05-04 12:00", **more)
    events = column(run, "SELECT id FROM events WHERE kind = 'choose'")[:2]
    replies = [[call["reply"] for call in open_run(run).explain(event=each)["calls"]] for each in events]
    assert replies == [["catch 4 tons"], ["plant a tree"]]


def test_a_reply_on_the_feed_is_explained_by_the_disagreement_and_likes_are_counted(tmp_path):
    judge = ScriptedJudge(lambda premise, claim: "cyclist" in premise if "Do you agree" in claim else None)
    cast = [bo(about="Bo is a cyclist.", **AT_HOME), cy(memories=["Cars in town are a blessing."], **AT_HOME)]
    events = [event("06:01", post={"from": "The Gazette", "text": "Cars in town are a curse."})]
    more = {"feed": {"topic": "cars in town"}, "events": events, "chat": False}
    run = hamlet.live(tmp_path, cast, None, judge, until="2026-05-04 10:00", **more)
    found = open_run(run).explain(event=first_event(run, "post", "Cy Cedar"))
    assert found["message"]["answers"]["resident"] == "The Gazette"
    assert ("agree", False) in [(each["purpose"], each["answer"]) for each in found["decisions"]]
    with watching(run, "10:00") as w:
        assert {"post · 1 like", "Cy to The Gazette"} <= {*w.reads()}


def test_an_attempt_shows_with_its_own_ruling_when_two_try_the_same_at_once(town, tmp_path, scripted):
    answers = {"try to do, here and now": "paint the desk", "Can Ann manage": "Yes", "Can Bo manage": "No"}
    scripted.scripts.append(lambda r: next((a for cue, a in answers.items() if cue in r.prompt.text), None))
    cast = [ann(work=None, **AT_HOME), bo(**AT_HOME)]
    scenario = hamlet.write_scenario(tmp_path, cast, start="2026-05-04 07:00", until="2026-05-04 09:00")
    run = run_town(scenario, out=tmp_path / "a.run", detail="full")
    own, *rulings = run.explain(event=(number := first_event(run.path, "attempt")))["calls"]
    assert own["purpose"] == "attempt" and rulings
    assert all(each["purpose"] == "referee" and "Ann tries" in each["prompt"] for each in rulings)
    assert "They tried to paint the desk, and succeeded." in town("explain", run.path, "--event", number)[1]
    assert "The latest attempts" in run.report(tmp_path / "a.html").read_text()
    with watching(run.path, "09:00") as w:
        assert {"attempt", "attempt that failed"} <= {*w.reads()}


def test_trace_and_the_summary_speak_of_messages_and_posts(town, lake, capsys):
    assert "by post" in town("trace", lake, "the ferry is late")[1]
    with RunFile.open(lake) as run:
        print_summary(run, None)
    (messages,) = column(lake, "SELECT count(*) FROM messages WHERE kind = 'message'")
    assert f"3 choices, {messages} messages, " in capsys.readouterr().out


def test_check_lists_what_it_found_and_warns_of_python_that_is_not_installed(town, tmp_path):
    more = {"state": STATE, "actions": [FISH], "rules": [{"at": "9 am", "python": "tax"}], "feed": True}
    status, printed, _ = town("check", hamlet.write_scenario(tmp_path, [ann()], **more))
    assert status == 0
    for words in (
        *("Values of the world: fish, open.", "Values of residents: health, catch.", "Rules: rule 1."),
        *("Actions: fish.", "A feed of residents' news", "No installed package has a rule called 'tax'"),
    ):
        assert words in " ".join(printed.split())
