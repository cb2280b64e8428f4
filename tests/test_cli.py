import json

import hamlet
import pytest
from hamlet import column

from town.cli.output import progress
from town.inference.budget import Budget, Caps


@pytest.fixture
def scenario(tmp_path):
    return hamlet.write_scenario(tmp_path, until="2026-05-04 09:00")


def test_a_run_shows_progress_and_ends_with_a_summary(town, scenario, server):
    status, out, err = town("run", scenario, "--headless", "--out", "a.run", *server.flags)
    assert status == 0
    assert "2026-05-04 06:00  0 calls  0 tokens" in err
    assert "Hamlet: 3 residents, 2026-05-04 06:00 to 2026-05-04 09:00" in out
    assert f"{len(column('a.run', 'SELECT id FROM calls'))} calls and" in out


def test_a_stopped_run_names_the_command_that_continues_it(town, scenario, server):
    town("run", scenario, "--headless", "--out", "whole.run", *server.flags)
    status, _, err = town("run", scenario, "--headless", "--out", "a.run", "--max-calls", 20, *server.flags)
    assert status == 3
    while status == 3:
        status, _, err = town(*err.split("Continue with: town ")[1].split())
    assert hamlet.story("a.run") == hamlet.story("whole.run")


def test_a_finished_run_goes_further_only_when_asked(town, scenario, server):
    town("run", scenario, "--headless", "--out", "a.run", "--for", "1h30m", *server.flags)
    assert "has reached its end, 2026-05-04 07:30" in town("resume", "a.run")[1]
    assert (
        "06:00 to 2026-05-04 08:00" in town("resume", "a.run", "--for", "30m", "--headless", *server.flags)[1]
    )


def test_an_existing_run_file_is_never_overwritten(town, scenario, tmp_path):
    (tmp_path / "a.run").write_text("precious")
    status, _, err = town("run", scenario, "--out", "a.run")
    assert (status, (tmp_path / "a.run").read_text()) == (2, "precious")
    assert "already exists" in err


def test_seed_whisper_and_variables_reach_the_run(town, scenario, server, monkeypatch):
    for flag, value in zip(server.flags[::2], server.flags[1::2], strict=True):
        monkeypatch.setenv("TOWN_" + flag[2:].replace("-", "_").upper(), value)
    town("run", scenario, "--headless", "--out", "a.run", "--seed", 7, "--whisper", "bo: It is 7:30.")
    assert hamlet.rows("a.run", "SELECT resident, text FROM memories WHERE kind = 'whisper'") == [
        ("Bo Birch", "It is 7:30.")
    ]
    assert json.loads(column("a.run", "SELECT content FROM setting WHERE part = 'scenario'")[0])["seed"] == 7


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "mornin"], "Did you mean 'morning'?"),
        (["run", "morning", "--for", "soon"], "not a length of time"),
        (["run", "morning", "--until", "2020-01-01 00:00"], "must be later"),
        (["run", "morning", "--whisper", "Nor: Hello."], "Did you mean 'Noor Haddad'?"),
        (["run", "morning", "--base-url", "localhost"], "is not an address"),
        (["run", "morning", "--max-cost", "1", "--price-in", "1"], "both --price-in"),
        (["run", "morning", "--extra", '{"max_tokens": 9}'], "give --thinking-tokens"),
        (["resume", "nothing.run"], "There is no run file"),
        (["import", "smallville", ".", "--out", "x"], "not a Smallville simulation"),
    ],
)
def test_bad_input_is_refused_before_any_model_loads(town, tmp_path, arguments, message):
    status, out, err = town(*arguments)
    assert (status, out) == (2, "")
    assert message in err
    assert "Loading" not in err
    assert not list(tmp_path.iterdir())


def test_check_prints_one_json_value_whether_or_not_the_scenario_is_valid(town, scenario):
    facts = json.loads(town("check", scenario, "--json")[1])
    assert (facts["valid"], facts["residents"][0]["wakes"], len(facts["places"])) == (True, "7 am", 6)
    scenario.write_text("name: Empty\n")
    status, out, _ = town("check", scenario, "--json")
    assert (status, json.loads(out)["valid"]) == (2, False)


def test_markup_and_escape_codes_in_a_name_stay_text(town, tmp_path):
    scenario = hamlet.write_scenario(tmp_path, [hamlet.resident("[red]Al[/red] \x1b[2J", "Ash house")])
    _, out, _ = town("check", scenario)
    assert "[red]Al[/red]" in out
    assert "\x1b" not in out


def test_check_shows_how_routines_and_memories_were_read(town, tmp_path):
    memories = [hamlet.PICNIC, "There is a quiz at Heron Pub today at 4 pm."]
    scenario = hamlet.write_scenario(tmp_path, [hamlet.ann(memories=memories)])
    assert [
        reading["read_as"] for reading in json.loads(town("check", scenario, "--json")[1])["readings"]
    ] == [
        "daily, wakes at 7 am",
        "daily, 8 am to 2 pm, Kettle Cafe",
        "daily, goes to bed at 10 pm",
        "on May 4, 3 pm to 5 pm, Willow Park",
        "only news",
    ]


def test_check_estimates_a_scripted_days_calls_within_a_factor_of_two_and_prices_them(town, day):
    _, out, _ = town("check", day.with_name("scenario.yaml"), "--json", "--price-in", 2, "--price-out", 8)
    estimate = json.loads(out)["estimate"]
    assert 0.5 < estimate["calls"] / len(column(day, "SELECT id FROM calls")) < 2
    assert estimate["cost"] == (2 * estimate["tokens_in"] + 8 * estimate["tokens_out"]) / 1e6


def test_the_command_that_continues_doubles_the_spent_cap(town, scenario, server):
    caps = ["--max-calls", 5, "--max-cost", 3, "--price-in", 1, "--price-out", 2]
    _, _, err = town("run", scenario, "--headless", *caps, *server.flags)
    assert err.endswith("/v1 --max-calls 10 --headless\n")


def test_a_short_resume_does_not_move_the_end_of_the_run(town, scenario, server):
    town("run", scenario, "--headless", "--out", "a.run", "--max-calls", 5, *server.flags)
    town("resume", "a.run", "--headless", "--for", "10m", "--max-calls", "none", *server.flags)
    assert "06:00 to 2026-05-04 09:00" in town("resume", "a.run", "--headless", *server.flags)[1]


def test_time_left_is_judged_from_the_new_story_and_not_from_the_replay(monkeypatch):
    wall, shown = [0.0], []
    monkeypatch.setattr(progress.err, "get_time", lambda: wall[0])
    monkeypatch.setattr(progress, "LOG_EVERY", 0)
    monkeypatch.setattr(progress, "warn", shown.append)
    with progress.ProgressLine(0, 5000, 6000) as line:
        for wall[0], now in ((0, 10), (1, 5000), (2, 5100), (12, 5200), (22, 5300), (32, 5400)):
            line(now, Budget(Caps()))
    assert shown[1].endswith("reading the record") and shown[-1].endswith("about 0:01:10 left")


@pytest.mark.parametrize("command", ["verify NAME", "sweep NAME", "evaluate NAME", "run morning --out NAME"])
def test_a_name_that_is_too_long_for_a_file_is_refused_clearly(town, command):
    status, _, said = town(*command.replace("NAME", "x" * 300).split())
    assert status == 2 and "x" * 20 in said
