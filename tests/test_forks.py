import hamlet
import pygame
import pytest
from hamlet import ann, bo, column, cy, rows, story

from town.viewer.viewer import Viewer

NOON = "2026-05-04 12:00"


@pytest.fixture
def fork(town, server, tmp_path):
    """Makes a.run, in which Cy never leaves home, and gives a function that forks it into b.run."""
    hermit = cy(routine="reads at home from 7 am to 10 pm")
    scenario = hamlet.write_scenario(tmp_path, [ann(), bo(), hermit], until="2026-05-04 17:00")
    town("run", scenario, "--headless", "--out", "a.run", *server.flags)
    server.seen.clear()
    return lambda at, *more: town("fork", "a.run", "--at", at, "--out", "b.run", "--headless", *more)


def lived(run, condition):
    return rows(run, f"SELECT time, kind, resident, place, text FROM events WHERE {condition}")


def assert_parts_at_noon():
    assert lived("b.run", "time < '2026-05-04T12'") == lived("a.run", "time < '2026-05-04T12'")
    assert lived("b.run", "time >= '2026-05-04T12'") != lived("a.run", "time >= '2026-05-04T12'")
    assert not rows("b.run", "SELECT * FROM calls WHERE time < '2026-05-04T12' AND NOT reused")
    assert hamlet.verifies("b.run")


def test_a_fork_with_no_change_needs_no_model_at_any_moment(fork, server, tmp_path):
    mid_talk = column("a.run", "SELECT time FROM lines")[1]
    for moment in ("2026-05-04 06:00", "2026-05-04 06:00:02", mid_talk, NOON):
        status, out, _ = fork(moment)
        assert (status, server.seen) == (0, [])
        assert story("b.run") == story("a.run")
        assert "The fork made 0, for 0 tokens" in out
        (tmp_path / "b.run").unlink()


def test_residents_whom_a_whisper_never_reaches_live_the_same_day_for_free(fork, server, tmp_path):
    source = (tmp_path / "a.run").read_bytes()
    fork(NOON, "--whisper", "Bo: You are flying a kite at Willow Park today at 3 pm.", *server.flags)
    assert_parts_at_noon()
    assert hamlet.place_at("b.run", "Bo Birch", "15:00") == "Willow Park:park"
    assert lived("b.run", "resident = 'Cy Cedar'") == lived("a.run", "resident = 'Cy Cedar'")
    paid_for = column("b.run", "SELECT resident FROM calls WHERE NOT reused")
    assert len(paid_for) == len(server.chats())
    assert set(paid_for) == {"Ann Ash", "Bo Birch"}
    assert (tmp_path / "a.run").read_bytes() == source


def test_a_fork_can_change_a_thing(fork, server):
    fork(NOON, "--change", "Kettle Cafe:stove: on fire", *server.flags)
    assert_parts_at_noon()
    assert rows("b.run", "SELECT time, thing, state FROM thing_states")[0] == (
        "2026-05-04T12:00:00",
        "stove",
        "on fire",
    )


def test_a_fork_can_change_the_seed(fork, server):
    fork(NOON, "--seed", 2, *server.flags)
    assert_parts_at_noon()


def test_a_fork_can_change_the_model_and_then_reuses_nothing(fork, server):
    fork(NOON, *server.flags, "--model", "other")
    answered = "SELECT DISTINCT time >= '2026-05-04T12', answered_by, reused FROM calls"
    assert rows("b.run", answered) == [(0, "fake", 1), (1, "other", 0)]
    assert {body["model"] for body in server.chats()} == {"other"}
    assert hamlet.verifies("b.run")


def test_a_fork_resumes_and_forks_again_like_any_run(fork, town, server, tmp_path):
    change = ["--whisper", "Ann: You have lost your cat.", "--seed", 5, *server.flags]
    fork(NOON, *change)
    (tmp_path / "b.run").rename("whole.run")
    assert fork(NOON, *change, "--max-calls", 5)[0] == 3
    town("resume", "b.run", "--headless", "--max-calls", "none", *server.flags)
    assert town("fork", "b.run", "--at", "2026-05-04 14:00", "--out", "c.run", "--headless")[0] == 0
    assert story("c.run") == story("b.run") == story("whole.run")


def test_a_fork_that_needs_a_server_stops_and_asks_for_its_address(fork, server):
    status, _, err = fork(NOON, "--seed", 2)
    assert (status, server.seen) == (3, [])
    assert "a run file holds no addresses" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--at", "2026-05-05 12:00"], "this run goes from 2026-05-04 06:00 to 2026-05-04 23:00"),
        (["--at", "2026-05-04 23:00"], "Give --for or --until"),
        (["--at", NOON, "--change", "stov: lit"], "Did you mean 'Kettle Cafe:cafe:stove'?"),
        (["--at", NOON, "--embed-model", "other"], "embedded with words"),
    ],
)
def test_a_fork_that_makes_no_sense_is_refused_and_writes_nothing(town, day, tmp_path, arguments, message):
    status, _, err = town("fork", day, "--out", "b.run", *arguments)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert message in err


def test_a_fork_with_no_change_follows_the_settings_that_its_source_took_later(fork, town, server):
    town("resume", "a.run", "--headless", "--for", "3h", "--temperature", 0.2, *server.flags)
    assert fork(NOON)[0] == 0
    assert story("b.run") == story("a.run")


def test_more_room_to_think_asks_the_questions_afresh(fork, server):
    fork(NOON, "--thinking-tokens", 900, *server.flags)
    assert column("b.run", "SELECT DISTINCT reused FROM calls WHERE time >= '2026-05-04T12'") == [0]


def test_a_whisper_into_the_past_from_the_window_makes_a_fork_and_shows_it(fork, town, server, monkeypatch):
    draw = Viewer.draw

    def at_the_keys(viewer, screen):
        draw(viewer, screen)
        if viewer.view.chronicle.run.path.name != "a.run":
            if viewer.view.chronicle.status == "finished":
                pygame.event.post(pygame.Event(pygame.QUIT))
        elif not viewer.actions.dialog:
            viewer.view.playback.seek(hamlet.at(NOON))
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_w, unicode="w", mod=0))
        else:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="You have won a goat."))
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, unicode="\r", mod=0))
            pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_RETURN))

    monkeypatch.setattr(Viewer, "draw", at_the_keys)
    status, _, err = town("watch", "a.run", "--inspect", "Bo")
    assert status == 2 and "Give --base-url again.\nYou typed: You have won a goat." in err
    assert town("watch", "a.run", "--inspect", "Bo", *server.flags)[0] == 0
    whispered = rows(
        "a-fork.run", "SELECT substr(time, 12, 5), resident FROM memories WHERE kind = 'whisper'"
    )
    assert whispered == [("12:00", "Bo Birch")] and hamlet.verifies("a-fork.run")
    assert not rows("a.run", "SELECT * FROM inputs")
