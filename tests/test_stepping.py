from datetime import datetime

import hamlet
import pytest
from hamlet import ann, bo, column, rows, verifies

import town
from town.inference.options import ModelOptions
from town.runs import forks
from town.runs.launcher import Launcher

DEE = {"name": "Dee Dale", "home": "Cedar house", "routine": ann()["routine"], "memories": ["I keep bees."]}


pytestmark = pytest.mark.usefixtures("scripted")


def simulation(folder, parts=None, **more):
    scenario = hamlet.write_scenario(folder, [ann(), bo()], **{"until": "2026-05-04 10:00"} | more)
    return town.Simulation(scenario, folder / "s.run", parts=parts)


def test_stepping_tells_the_story_of_a_straight_run_and_stops_at_the_end(tmp_path):
    with simulation(tmp_path) as sim:
        events = sim.events
        while not sim.done:
            events += sim.step("7m")
        assert (sim.step("1h"), sim.now) == ([], datetime(2026, 5, 4, 10))
        with pytest.raises(town.BadInput, match="at its end"):
            sim.whisper("Ann", "Too late.")
    straight = town.run(tmp_path / "scenario.yaml", tmp_path / "straight.run")
    assert hamlet.story(sim.path) == hamlet.story(straight.path)
    assert events == straight.table("events")
    assert sim.residents["Ann"].place == "Kettle Cafe:cafe"


def test_a_program_reads_each_resident_between_steps(tmp_path):
    with simulation(tmp_path, state={"luck": {"of": "residents", "start": 2}, "rain": "no"}) as sim:
        first = sim.residents["ann"]
        assert (first.place, [*sim.residents]) == ("Ash house:bedroom", ["Ann Ash", "Bo Birch"])
        sim.step("10m")
        assert first.asleep
        sim.step(until="2026-05-04 09:00")
        assert first.position in hamlet.tiles("k")
        assert (first.asleep, first.state, sim.state["rain"]) == (False, {"luck": 2}, False)
        assert (
            first.activity
            == [each for each in sim.events if (each["resident"], each["kind"]) == ("Ann Ash", "act")][-1][
                "text"
            ]
        )
        assert any(each.start <= sim.now < each.end and each.place == first.place for each in first.plan)
        assert first.ties["Bo Birch"]["closeness"] > 0
        assert sim.new("lines") == sim.run.table("lines") != []
        assert sim.draw(size=(640, 400)).size == (640, 400)
        with pytest.raises(KeyError, match="Did you mean 'Ann Ash'"):
            sim.residents["Anne"]


def test_every_input_is_recorded_so_that_the_run_verifies_resumes_and_forks(tmp_path):
    with simulation(
        tmp_path, until="2026-05-05 09:00", state={"label": {"of": "residents", "start": "'x'"}}
    ) as sim:
        sim.step("2h")
        sim.whisper("Ann", "You have found a key.")
        sim.send({"change": {"thing": "stove", "state": "cold"}})
        sim.edit("Bo", about="Bo is a lion tamer.")
        sim.add_resident(DEE)
        sim.set("label", "it's {new}", "Dee")
        sim.step("2h")
        assert sim.residents["Dee"].place == "Kettle Cafe:cafe"
        assert sim.residents["Dee"].state == {"label": "it's {new}"}
        assert "bees" in sim.interview("Dee", "Do you keep bees?")["evidence"][0]
        sim.remove_resident("Ann")
        sim.step("18h")
        assert ([*sim.residents], sim.residents["Ann"].place) == (["Bo Birch", "Dee Dale"], "")
        sim.whisper("Bo", "It is the last thing sent.")
    assert rows(sim.path, "SELECT 1 FROM calls WHERE request LIKE '%lion tamer%'")
    run = town.resume(sim.path)
    assert "It is the last thing sent." in [each["text"] for each in run.memories("Bo")]
    assert run.verify() and run.residents[-1] == "Dee Dale"
    for at, cast in (("07:00", 2), ("09:00", 3)):
        out = tmp_path / f"{cast}.run"
        with forks.fork_at(
            Launcher(ModelOptions()), sim.path, out, f"2026-05-04 {at}", None, "3h", [], [], None
        ) as fork:
            fork.finish()
        assert len(column(out, "SELECT name FROM residents")) == len(town.open_run(out).residents) == cast
        assert verifies(out) and not rows(out, "SELECT 1 FROM events WHERE kind = 'leave'")


def test_a_visitor_is_answered_stays_for_more_and_leaves_at_the_next_step(tmp_path):
    with simulation(tmp_path) as sim:
        with pytest.raises(town.BadInput, match="asleep"):
            sim.step("10m")
            sim.say("Ann", "Hello.")
        sim.step("170m")
        for words in ("Good morning.", "The bridge is down."):
            assert sim.say("Ann", words, name="Sam")
        sim.step("5m")
    assert column(sim.path, "SELECT text FROM lines WHERE resident = 'Sam'") == [
        "Good morning.",
        "The bridge is down.",
    ]
    assert rows(sim.path, "SELECT 1 FROM events WHERE resident = 'Sam' AND kind = 'leave'")
    assert verifies(sim.path)


def test_bad_input_is_refused_at_once_and_the_town_goes_on(tmp_path):
    with simulation(tmp_path, state={"n": 0}) as sim:
        for cause, act in {
            "no resident called 'Zed'": lambda: sim.whisper("Zed", "Hello."),
            "has no 'at'": lambda: sim.send({"at": "9:00", "move_away": "Bo"}),
            "in town already": lambda: sim.send({"move_in": "Bo"}),
            "already someone": lambda: sim.add_resident(DEE | {"name": "bo birch"}),
            "no place called 'Moon'": lambda: sim.add_resident(DEE | {"home": "Moon"}),
            "no goods called": lambda: sim.send({"move": {"goods": "2 eggs", "to": "Bo"}}),
            "no value called 'm'": lambda: sim.set("m", 1),
            "not a length of time": lambda: sim.step("soon"),
            "cannot step back": lambda: sim.step(until="2026-05-03 09:00"),
        }.items():
            with pytest.raises(town.BadInput, match=cause):
                act()
        sim.send({"set": {"n": "1 / n"}})
        with pytest.raises(town.Stopped, match="division by zero"):
            sim.step("1m")
        sim.set("n", 4)
        sim.step("1m")
        assert sim.state == {"n": 4}
    assert verifies(sim.path)


def test_a_rule_in_python_sees_the_town_and_must_be_given_again(tmp_path):
    def tax(now):
        yield {"set": {"purse": now.purse + len(now.residents) + now.random.randint(0, 0)}}
        yield {"whisper": {"to": now.me.name, "text": f"I am at {now.me.place} with {{braces}}."}}

    more = {
        "state": {"purse": {"of": "residents"}},
        "rules": [{"at": "9 am", "for": "residents", "python": "tax"}],
    }
    with simulation(tmp_path, parts := {"rules": {"tax": tax}}, **more) as sim:
        sim.step("4h")
    assert sim.state == {"purse": {"Ann Ash": 2, "Bo Birch": 2}}
    assert "I am at Kettle Cafe with {braces}." in column(sim.path, "SELECT text FROM memories")
    assert town.open_run(sim.path, parts=parts).verify()
    with pytest.raises(town.BadInput, match="holds no code"):
        town.open_run(sim.path).verify()
