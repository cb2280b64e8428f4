"""A person at the terminal."""

import io
import threading
import time

import pytest
from affairs import (
    CLUB,
    COUNTER,
    copying,
    dealings,
    understanding,
)
from hamlet import (
    ann,
    bo,
    column,
    create,
    cy,
    verifies,
    write_scenario,
)
from scripted import ScriptedJudge, ScriptedModel
from shopping import CAFE, event, held
from watcher import engine

from town.runfile.inbox import Inbox


def visited(tmp_path, town, monkeypatch, typed, verdict=lambda *_: None, **scenario):
    """Plays Sam at the terminal. The town is held at its first question until Sam is there."""
    cast = [each | {"at": "Kettle Cafe"} for each in (ann(coins=9), bo(coins=5, carries="a loaf"), cy())]
    times = {"start": "2026-05-04 08:30", "until": "2026-05-04 12:00", "chat": False}
    run = create(write_scenario(tmp_path, cast, **times | scenario), tmp_path / "live.run")
    arrived, send = threading.Event(), Inbox.send

    def script(request):
        assert arrived.wait(60)
        return copying(request) or understanding(request)

    monkeypatch.setattr(Inbox, "send", lambda *given: (send(*given), arrived.set()))
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
    with engine(run, ScriptedModel(script), ScriptedJudge(verdict)) as thread:
        while not column(run, "SELECT 1 FROM run WHERE key = 'status' AND value = 'running'"):
            time.sleep(0.01)
        status, out, _ = town("visit", run, "--as", "Sam")
        thread.join()
    assert status == 0 and verifies(run)
    return run, out


@pytest.mark.parametrize(
    ("answer", "permits", "coins"), [("Go ahead.", True, 8), ("No.", False, 5), ("Ask me later.", None, 5)]
)
def test_the_owner_may_be_a_person_at_the_terminal(tmp_path, town, monkeypatch, answer, permits, coins):
    def verdict(_, hypothesis):
        return permits if hypothesis == "Sam gives permission." else None

    request = event(
        "08:50", request={"to": "Bo", "at": "the counter", "says": "I want my money back for this loaf."}
    )
    more = {"stores": [CAFE], "counters": [COUNTER | {"owner": "Sam"}], "events": [request]}
    run, out = visited(tmp_path, town, monkeypatch, ["/go kettle cafe", "", answer], verdict, **more)
    assert (
        "Cy: Sam, Bo wants a refund of 1 loaf, worth 3 coins. May I?" in out
        and held(run, "Bo Birch")["coin"] == coins
    )


def test_a_clerk_answers_a_person_from_the_public_records_and_from_nothing_else(tmp_path, town, monkeypatch):
    typed = ["/go kettle cafe", "Cy: Who works at the cafe?", "Cy: What is Ann's most important memory?"]
    run, out = visited(tmp_path, town, monkeypatch, typed, mind="intercode")
    assert "Cy: The records say: Ann Ash." in out and out.count("The records") == 1
    assert all("memories" not in terms["sql"] for *_, terms in dealings(run, "looked up"))


def test_a_clerk_does_not_guess_at_what_the_records_nearly_answer(tmp_path, town, monkeypatch):
    typed = ["/go kettle cafe", "Cy: When does the cafe close on Saturday?", "Cy: How are you?"]
    _, out = visited(tmp_path, town, monkeypatch, typed, mind="intercode")
    assert out.count("Cy: I cannot find that in the records.") == 1


def test_a_clerk_knows_a_visitor_by_name(tmp_path, town, monkeypatch):
    _, out = visited(
        tmp_path, town, monkeypatch, ["/go kettle cafe", "Cy: What did Sam buy?"], mind="intercode"
    )
    assert "Cy: The records have none." in out


def test_a_person_can_object_in_a_meeting(tmp_path, town, monkeypatch):
    def verdict(_, hypothesis):
        return False if hypothesis == "Sam is in favour of tea." else None

    meeting = CLUB | {"at": "2026-05-04 08:50", "turns": "turn", "options": ["tea", "coffee"]}
    run, out = visited(
        tmp_path,
        town,
        monkeypatch,
        ["/go kettle cafe", "", "I do not want tea."],
        verdict,
        meetings=[meeting],
    )
    assert "Welcome to the club" in out and ("Sam", "object", {"option": "tea"}) in dealings(run, "object")


def test_a_person_can_pass_in_a_meeting(tmp_path, town, monkeypatch):
    meeting = CLUB | {
        "at": "2026-05-04 08:50",
        "turns": "turn",
        "options": ["the tea", "coffee"],
        "ballot": True,
    }
    _, out = visited(tmp_path, town, monkeypatch, ["/go kettle cafe", "", "", ""], meetings=[meeting])
    assert "Sam: …" in out and "has won" in out
