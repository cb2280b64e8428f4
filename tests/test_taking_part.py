"""Whispers, changes and visits from the window, into an engine that runs beside it."""

from contextlib import contextmanager
from threading import Event

import hamlet
import pygame
import pytest
from scripted import ScriptedJudge, ScriptedModel
from watcher import engine, watching

from agents.conversation.typed_lines import act_in
from agents.core.clock import from_iso
from agents.language.marks import Marks
from town.runfile import inbox
from town.runfile.chronicle import scene_at
from town.runfile.file import RunFile
from town.runfile.inbox import Branch, Hold, Inbox, Input
from town.world.gazetteer import Gazetteer, TownDirectory
from town.world.state import World

RUMOUR = "The old mill has been sold to a circus."


@contextmanager
def taking_part(path, at="09:30", script=lambda request: None):
    """A live run that stands at `at`, as it would with a slow model, and a watcher at that moment."""
    hamlet.advance(path, until=hamlet.at(at))
    go, collect = Event(), Inbox.collect
    with pytest.MonkeyPatch.context() as patch:
        # The engine's first look in the inbox waits for the watcher, who is otherwise left behind at once.
        patch.setattr(
            Inbox, "collect", lambda self: collect(self) if go.is_set() else ([], [Hold(hamlet.at(at))])
        )
        with engine(path, ScriptedModel(script)) as thread, watching(path, at) as w:
            w.until(lambda: w.actions.participant.in_present and w.view.chronicle.status == "waiting", 0)
            w.go, w.engine = go.set, thread
            yield w


def inputs(path):
    return hamlet.rows(path, "SELECT kind, target, text FROM inputs WHERE live")


def visit(w, name="Robin"):
    w.click("Visit")
    w.type(name)
    w.go()
    w.until(lambda: w.view.scene.figure(name))


def say(w, words):
    said = len(w.view.chronicle.talks.line_times)
    w.type(words)
    w.until(lambda: len(w.view.chronicle.talks.line_times) > said and "Waiting for you" in w.status)


def test_a_whisper_is_stamped_within_a_minute_remembered_and_verifies(fresh):
    with taking_part(fresh) as w:
        w.click_person("Bo Birch")
        w.press("w")
        w.go()
        w.type("You have won a 山羊, señor.")
        w.until(lambda: w.actions.notice == "Whispered to Bo Birch.", 0)
        w.engine.join()
    ((time,),) = hamlet.rows(fresh, "SELECT time FROM inputs")
    assert 0 < from_iso(time) - hamlet.at("09:30") <= 60
    assert hamlet.rows(fresh, "SELECT resident, text FROM memories WHERE kind = 'whisper'") == [
        ("Bo Birch", "You have won a 山羊, señor.")
    ]
    assert hamlet.verifies(fresh)
    hamlet.edit(fresh, "UPDATE inputs SET text = 'You have won a boat.'")
    assert not hamlet.verifies(fresh)


def test_a_thing_set_on_fire_is_seen_to_and_the_run_verifies(fresh):
    with taking_part(fresh) as w:
        w.press("f")
        w.view.scene = w.view.chronicle.scene(w.time)
        w.view.thing = w.viewer.thing_at(w.view.camera.to_screen(19.5, 1.5))
        w.frame()
        w.click("Change")
        w.go()
        w.type("on fire")
        w.until(lambda: w.view.scene.states, 0.02)
        assert ("Kettle Cafe:cafe", "stove") in w.viewer.picture.labels.placed
        w.engine.join()
    assert hamlet.column(fresh, "SELECT state FROM thing_states") == ["on fire", "as usual"]
    assert hamlet.verifies(fresh)


def test_a_visitor_walks_in_talks_and_leaves_news_that_spreads(fresh):
    with taking_part(fresh, "07:20") as w:
        visit(w)
        w.click_tile(8, 5)
        w.until(lambda: w.view.scene.figure("Robin").tile == (8, 5))
        w.press(pygame.K_LEFT)
        w.until(lambda: w.view.scene.figure("Robin").tile == (4, 5))
        w.click_person("Bo Birch")
        say(w, RUMOUR)
        waiting = w.view.chronicle.clock
        for _ in range(30):
            w.frame(1, draw=False)
            pygame.time.wait(2)
        assert w.view.chronicle.clock == waiting
        say(w, "What do you make of that?")
        w.click("Leave")
        w.until(lambda: w.view.visitor is None)
        w.engine.join()
    lines = hamlet.rows(fresh, "SELECT resident, act FROM lines WHERE conversation = 1")
    assert [name for name, _ in lines] == ["Robin", "Bo Birch"] * 2 and lines[::2] == [
        ("Robin", "tell"),
        ("Robin", "ask"),
    ]
    (source,) = hamlet.column(fresh, "SELECT id FROM memories WHERE resident = 'Robin'")
    with watching(fresh, "23:00", memory=source) as w:
        assert w.view.scene.figure("Robin") is None
        assert (w.view.spread.origin, w.view.spread.tellings[0].listener) == ("Robin", "Bo Birch")
        assert w.view.knowers > {"Robin", "Bo Birch"}
    assert [kind for kind, *_ in inputs(fresh)] == ["enter", "walk", "walk", "say", "say", "leave"]
    assert hamlet.verifies(fresh)


def test_the_engine_stays_within_a_minute_of_a_visitor_s_picture(fresh):
    with taking_part(fresh, "06:10") as w:
        visit(w)
        leads = []
        w.until(lambda: leads.append(w.view.chronicle.clock - w.time) or w.time > hamlet.at("06:15"))
        assert 0 < max(leads) <= 60
        w.click_person("Ann Ash")
        w.type("Wake up!")
        w.until(lambda: w.actions.notice == "Ann Ash is asleep, so this was not said: Wake up!")


def test_holding_the_engine_back_changes_nothing(fresh, day):
    with taking_part(fresh) as w:
        w.press("v")
        w.go()
        w.until(lambda: w.view.chronicle.clock > hamlet.at("09:30"))
        w.press(pygame.K_ESCAPE)
        w.engine.join()
    assert hamlet.story(fresh) == hamlet.story(day)
    assert [path.name for path in fresh.parent.glob("*inbox*")] == []


def test_a_visitor_whose_window_has_gone_leaves_even_in_mid_conversation(fresh, monkeypatch):
    with taking_part(fresh) as w:
        visit(w)
        w.click_person("Ann Ash")
        say(w, "Hello there.")
        monkeypatch.setattr(inbox, "ABSENT_AFTER", 0)
        w.engine.join()
    assert inputs(fresh)[-1] == ("leave", "Robin", "") and hamlet.verifies(fresh)


@pytest.mark.parametrize("tampered", [False, True], ids=["replayed", "taken up from the record"])
def test_a_run_stopped_during_a_visit_resumes_without_the_visitor(fresh, tampered):
    with taking_part(fresh) as w:
        visit(w)
        w.click_person("Ann Ash")
        say(w, RUMOUR)
    if tampered:
        hamlet.edit(fresh, "UPDATE events SET text = 'juggling' WHERE id = 5")
    hamlet.advance(fresh, until=hamlet.at("12:00"))
    with RunFile.open(fresh) as run:
        assert [figure.name for figure in scene_at(run, hamlet.at("12:00")).figures] == [
            "Ann Ash",
            "Bo Birch",
            "Cy Cedar",
        ]
    assert hamlet.verifies(fresh) != tampered


def test_a_visitor_whom_no_window_plays_leaves_while_another_window_holds_the_clock(fresh):
    with taking_part(fresh) as w:
        visit(w)
        w.click_person("Ann Ash")
        say(w, "Hello there.")
        w.view.visitor = None
        w.press(pygame.K_ESCAPE)
        visit(w, "Sam")
        w.until(lambda: not w.view.scene.figure("Robin"))
        assert w.view.scene.figure("Sam")


def test_a_reply_does_not_redirect_a_line_that_is_half_typed(fresh):
    with taking_part(fresh) as w:
        visit(w)
        w.click_person("Ann Ash")
        w.type("Hello there.")
        w.click_person("Bo Birch")
        w.type("Bo, a secret", enter=False)
        w.until(lambda: "Waiting for you" in w.status)
        w.type(" for you only.")
        w.until(lambda: not w.actions.participant.unsaid)
    assert hamlet.column(fresh, "SELECT addressee FROM lines WHERE resident = 'Robin'") == [
        "Ann Ash",
        "Bo Birch",
    ]


def test_a_line_that_waits_its_turn_is_shown_and_is_handed_back_if_the_visitor_walks_away(fresh):
    with taking_part(fresh, "07:20") as w:
        visit(w)
        w.click_person("Cy Cedar")
        w.type("How are you?")
        w.type(RUMOUR)
        assert "About to say: How are you?" in w.reads()
        w.click("Walk away")
        w.until(lambda: w.actions.notice == f"You walked away, so this was not said: {RUMOUR}")


def test_a_window_that_is_held_up_by_another_says_so(fresh):
    with taking_part(fresh) as w:
        assert w.status == "Waiting for someone at another window"


def test_a_held_enter_does_not_answer_the_offer_of_a_fork_and_cancelling_keeps_the_words(day):
    with watching(day, "10:00", inspect="bo") as w:
        w.press("w")
        w.type("Look up.", enter=False)
        for _ in range(3):
            w.post(pygame.KEYDOWN, key=pygame.K_RETURN, unicode="\r", mod=0)
        w.frame()
        w.click("Cancel")
        w.press("w")
        assert w.open and w.actions.dialog.field.text == "Look up."


def test_a_date_at_the_end_of_the_calendar_is_no_appointment(tmp_path):
    whisper = {"to": "Bo", "text": "Meet at Willow Park on December 31 9999 at 11 pm."}
    path = hamlet.live(
        tmp_path,
        [hamlet.bo()],
        until="2026-05-04 09:00",
        events=[{"at": "2026-05-04 08:00", "whisper": whisper}],
    )
    assert hamlet.rows(path, "SELECT * FROM commitments") == []


def test_a_visitor_cannot_take_a_resident_s_name(fresh):
    with taking_part(fresh) as w:
        w.press("v")
        w.type("ann")
        assert "already someone called ann" in w.actions.notice and w.view.visitor is None


def test_an_input_behind_a_live_run_offers_to_catch_up(fresh):
    with taking_part(fresh) as w:
        w.press("[")
        w.click_person("Cy Cedar")
        w.click("Whisper")
        w.go()
        w.type("Look up.")
        assert w.names("Fork") == ["Fork at 08:30"] and inputs(fresh) == []
        w.click("Catch up and do it")
        w.until(lambda: inputs(fresh), 0)


def test_an_input_in_the_past_offers_a_fork(day):
    with watching(day, "10:00", inspect="bo") as w:
        w.press("w")
        w.type("Look up.")
        w.click("Fork at 10:00")
        assert not w.open
        assert w.actions.branch == Branch(hamlet.at("10:00"), Input("whisper", "Bo Birch", "Look up."))


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("Hello, Ann!", "greet"),
        ("Hello, the mill has been sold to a circus.", "tell"),
        ("Is it far?", "ask"),
        ("Will you come to Willow Park tomorrow at 5 pm?", "invite"),
        ("Oh dear.", "reply"),
        ("Thanks, and goodbye Ann.", "leave"),
    ],
)
def test_a_typed_line_is_given_its_act(day, text, act):
    with RunFile.open(day) as run:
        setting = run.setting()
    world = World(setting.atlas, setting.access, 5)
    directory = TownDirectory(world, Gazetteer(setting.atlas, setting.cast, world.public), "Robin")
    assert act_in(text, hamlet.at("09:00"), Marks(ScriptedJudge().mark), directory, []) == act
