import json
import random

import hamlet
import pandas
import pytest
from hamlet import ann, bo, column, cy, rows, verifies
from scripted import ScriptedModel

import town
from town.errors import BadInput, Stopped
from town.scenario import expressions
from town.scenario.loading import load
from town.scenario.scope import Scope, TownState

HEALTH = {"of": "residents", "values": "well, ill", "start_for": {"Ann": "ill"}}
FISH = {
    "name": "fish",
    "says": "catch {tons} tons",
    "arguments": {"tons": "0..fish"},
    "do": {"set": {"catch": "min(tons, fish)", "fish": "fish - catch"}},
    "result": "I landed {catch}, and {fish} were left.",
}
LAKE = {"fish": 10, "catch": {"of": "residents"}}


def live(folder, script=lambda request: None, until="2026-05-04 10:00", residents=None, **more):
    return hamlet.live(folder, residents or [ann(), bo(), cy()], ScriptedModel(script), until=until, **more)


def state(run, at=None):
    return town.open_run(run).state(at=at and f"2026-05-04 {at}")


def memories(run, name):
    return column(run, "SELECT text FROM memories WHERE resident LIKE ?", f"{name}%")


def picking(*wanted):
    return lambda request: next((each for each in wanted if each in request.options), None)


def refusal(folder, **more):
    with pytest.raises(BadInput) as refused:
        load(str(hamlet.write_scenario(folder, [ann(), bo()], **more)))
    return str(refused.value)


def test_an_illness_passes_only_between_people_who_are_together(tmp_path):
    rule = {"when": "together", "if": "other.health == ill", "do": {"set": {"health": "ill"}}}
    cast = [ann(), bo(), cy(routine="reads at home from 7 am to 2 pm")]
    run = live(tmp_path, residents=cast, state={"health": HEALTH}, rules=[rule])
    assert state(run, "07:00")["health"] == {"Ann Ash": "ill", "Bo Birch": "well", "Cy Cedar": "well"}
    assert state(run)["health"] == {"Ann Ash": "ill", "Bo Birch": "ill", "Cy Cedar": "well"}
    assert rows(run, "SELECT holder, text, cause FROM state_changes WHERE cause != 'start'") == [
        ("Bo Birch", "ill", "rule 1")
    ]
    assert verifies(run)


@pytest.mark.parametrize(
    ("seen_by", "knowers"),
    [("self", {"Ann"}), ("nearby", {"Ann", "Bo"}), ("everyone", {"Ann", "Bo", "Cy"})],
)
def test_a_value_reaches_the_memories_and_prompts_of_only_those_who_can_see_it(tmp_path, seen_by, knowers):
    cast = [ann(), bo(), cy(routine="reads at home from 7 am to 2 pm")]
    health = HEALTH | {"seen_by": seen_by, "words": {"ill": "{me} has a purple rash."}}
    run = live(tmp_path, residents=cast, state={"health": health}, chat=False)
    told = "SELECT resident FROM memories WHERE text LIKE '%purple%'"
    told += " UNION SELECT resident FROM calls WHERE request LIKE '%purple%'"
    assert {name.split()[0] for name in column(run, told)} == knowers
    assert "I have a purple rash." in memories(run, "Ann")


def test_a_hidden_value_reaches_nobody(tmp_path):
    run = live(tmp_path, state={"hoard": 7351})
    assert state(run) == {"hoard": 7351}
    assert not rows(run, "SELECT 1 FROM calls WHERE request LIKE '%hoard%'")


def test_schedules_hold_across_nights_and_a_resume(tmp_path):
    def counting(name, **when):
        return {**when, "do": {"set": {name: f"{name} + 1"}}}

    rules = [
        counting("hourly", every="1h"),
        counting("daily", at="3 am"),
        counting("once", at="2026-05-05 09:00"),
        counting("tuesdays", at="noon", days="Tuesday"),
    ]
    counts = {"hourly": 0, "daily": 0, "once": 0, "tuesdays": 0}
    scenario = hamlet.write_scenario(tmp_path, [ann()], until="2026-05-06 13:00", state=counts, rules=rules)
    run = hamlet.advance(hamlet.create(scenario, tmp_path / "a.run"), until=hamlet.at("2026-05-05 08:30"))
    assert state(hamlet.advance(run)) == {"hourly": 55, "daily": 2, "once": 1, "tuesdays": 1}
    assert verifies(run)


def test_rules_hear_of_lines_arrivals_and_changes_and_send_events(tmp_path):
    rules = [
        {"when": "line", "do": {"set": {"spoken": "spoken + 1"}}},
        {"when": "arrival", "in": "Kettle Cafe", "do": {"set": {"visits": "visits + 1"}}},
        {
            "when": "change",
            "value": "visits",
            "if": "visits == 3",
            "do": {"whisper": {"to": "everyone", "text": "{place} has had {visits}, after {was}."}},
        },
    ]
    run = live(tmp_path, state={"spoken": {"of": "residents"}, "visits": {"of": "places"}}, rules=rules)
    assert state(run)["spoken"] == dict(rows(run, "SELECT resident, count(*) FROM lines GROUP BY 1"))
    assert state(run)["visits"]["Kettle Cafe"] == 3
    assert "Kettle Cafe has had 3, after 2." in memories(run, "Cy")
    assert rows(run, "SELECT sender, kind FROM sent_events") == [("rule 3", "whisper")]


def test_a_scheduled_event_sets_values_for_those_whom_it_names(tmp_path):
    events = [
        {"at": "2026-05-04 07:00", "set": {"luck": "luck + len(me.name)"}, "for": ["Ann", "Bo"]},
        {"at": "2026-05-04 07:00", "set": {"dirt": "200"}, "for": "willow park"},
    ]
    run = live(
        tmp_path, state={"luck": {"of": "residents"}, "dirt": {"of": "places", "max": 9}}, events=events
    )
    assert state(run)["luck"] == {"Ann Ash": 7, "Bo Birch": 8, "Cy Cedar": 0}
    assert state(run)["dirt"]["Willow Park"] == 9


def test_draws_follow_the_seed(tmp_path):
    def drawn(name, seed):
        (folder := tmp_path / name).mkdir()
        luck = {"luck": {"of": "residents", "start": "uniform(0, 1)"}}
        return state(live(folder, until="2026-05-04 06:10", state=luck, seed=seed))["luck"]

    assert drawn("a", 1) == (first := drawn("b", 1)) != drawn("c", 2)
    assert len({*first.values()}) == 3


def test_a_hidden_decision_shows_nothing_until_all_have_chosen_and_never_gives_more_than_there_is(tmp_path):
    told = {
        "when": "decided",
        "do": {"whisper": {"to": "Ann", "text": "{sum(c.tons for c in choices)} were asked."}},
    }
    events = [{"at": "2026-05-04 09:00", "decide": "fish"}]
    run = live(tmp_path, picking("catch 6 tons"), state=LAKE, actions=[FISH], rules=[told], events=events)
    assert (sorted(state(run)["catch"].values()), state(run)["fish"]) == ([0, 4, 6], 0)
    assert rows(run, "SELECT DISTINCT arguments, hidden FROM choices") == [('{"tons": 6}', 1)]
    assert all(
        "catch 10 tons" in each for each in column(run, "SELECT request FROM calls WHERE purpose = 'choice'")
    )
    assert "18 were asked." in memories(run, "Ann")
    assert sum(each.endswith(", and 0 were left.") for name in "ABC" for each in memories(run, name)) == 3
    assert verifies(run)


def test_in_a_hidden_decision_only_those_who_come_first_get_what_is_scarce(tmp_path):
    action = {"name": "withdraw", "if": "vault >= 10", "do": {"set": {"vault": "vault - 10"}}}
    events = [{"at": "2026-05-04 09:00", "decide": "withdraw"}]
    run = live(tmp_path, state={"vault": 10}, actions=[action], events=events)
    assert (state(run), sorted(column(run, "SELECT done FROM choices"))) == ({"vault": 0}, [0, 0, 1])


def test_each_effect_draws_by_itself(tmp_path):
    draws = [{"set": {name: "uniform(0, 1)"}, "for": "everyone"} for name in "ab"]
    own = {name: {"of": "residents"} for name in "ab"}
    found = state(live(tmp_path, until="2026-05-04 06:10", state=own, rules=[{"at": "6:05", "do": draws}]))
    assert len({*found["a"].values(), *found["b"].values()}) == 6


def test_a_choice_is_made_on_the_present_numbers_of_those_who_are_in_town(tmp_path):
    own = {"gift": {"of": "residents", "seen_by": "everyone", "words": "{me} gave {gift}."}}
    events = [
        {"at": "2026-05-04 09:05", "set": {"gift": 9}, "for": "Bo"},
        {"at": "2026-05-04 09:06", "decide": {"among": "fish", "to": "Ann"}},
        {"at": "2026-05-04 09:30", "move_in": "Cy"},
    ]
    run = live(tmp_path, state=LAKE | own, actions=[FISH], events=events)
    (prompt,) = column(run, "SELECT request FROM calls WHERE purpose = 'choice'")
    assert "Bo Birch gave 9." in prompt and "Bo Birch gave 0" not in prompt and "Cy Cedar gave" not in prompt


def test_a_study_measures_values_and_coins_and_refuses_a_misspelt_value(tmp_path, sweep):
    rules = [{"at": "6:05", "do": {"move": {"goods": "{grant} coins", "to": "Ann"}}}]
    hamlet.write_scenario(tmp_path, [ann(coins=1)], until="2026-05-04 06:10", state={"grant": 2}, rules=rules)
    study = {"name": "Grants", "scenario": "scenario.yaml", "seeds": 1}
    study["measures"] = [{"name": "wealth", "value": "sum(each.coins for each in residents) + grant / 10"}]
    (path := tmp_path / "study.yaml").write_text(
        json.dumps(study | {"conditions": {"a": {"state": {"grnt": 5}}}})
    )
    assert "Did you mean 'grant'" in sweep(path)[2]
    path.write_text(json.dumps(study | {"conditions": {"small": {}, "large": {"state": {"grant": 5}}}}))
    assert sweep(path)[0] == 0
    assert list(pandas.read_csv("out/results.csv")["wealth"]) == [3.2, 6.5]


def test_a_decision_that_is_stopped_in_the_middle_goes_on(tmp_path):
    more = {"state": LAKE, "actions": [FISH], "events": [{"at": "2026-05-04 09:00", "decide": "fish"}]}
    scenario = hamlet.write_scenario(tmp_path, until="2026-05-04 09:05", **more)
    whole = hamlet.advance(hamlet.create(scenario, tmp_path / "a.run"))
    broken = hamlet.advance(hamlet.create(scenario, tmp_path / "b.run"), until=hamlet.at("09:00") + 3)
    assert not rows(broken, "SELECT * FROM choices")
    assert rows(hamlet.advance(broken), "SELECT * FROM choices") == rows(whole, "SELECT * FROM choices") != []


def test_what_a_resident_remembers_reaches_their_choice(tmp_path):
    def script(request):
        return (
            "catch 9 tons" in request.options
            and ("catch 9 tons" if "debt" in request.prompt.text else "catch 1 tons")
        ) or None

    cast = [ann(memories=["I must catch many tons to pay a debt."]), bo()]
    events = [{"at": "2026-05-04 09:00", "decide": {"among": "fish", "asks": "How many tons do you catch?"}}]
    run = live(tmp_path, script, residents=cast, state=LAKE, actions=[FISH], events=events, chat=False)
    assert state(run)["catch"] == {"Ann Ash": 9, "Bo Birch": 1}


def test_a_resident_takes_up_an_action_walks_to_its_place_and_uses_goods(tmp_path):
    action = {
        "name": "plant",
        "says": "plant a tree",
        "at": "Willow Park",
        "uses": "a sapling",
        "do": {"set": {"trees": "trees + 1"}},
    }
    cast = [ann(routine="potters about", carries="a sapling"), bo(routine="potters about")]
    run = live(
        tmp_path, picking("plant a tree"), "2026-05-04 14:00", cast, state={"trees": 0}, actions=[action]
    )
    assert rows(run, "SELECT resident, place, text FROM events WHERE kind = 'choose'") == [
        ("Ann Ash", "Willow Park:park", "I decided to plant a tree.")
    ]
    assert state(run) == {"trees": 1}
    assert column(run, "SELECT verb FROM transfers WHERE taker IS NULL") == ["plant"]
    assert verifies(run)


def test_an_action_can_name_a_person_and_move_coins(tmp_path):
    action = {
        "name": "tip",
        "says": "give {who} {sum} coins",
        "arguments": {"who": "person", "sum": "0..me.coins by 2"},
        "do": {"move": {"goods": "{sum} coins", "from": "me", "to": "who"}},
    }
    script = picking("give Bo Birch some coins", "give Bo Birch 4 coins")
    events = [{"at": "2026-05-04 09:00", "decide": "tip"}]
    run = live(tmp_path, script, residents=[ann(coins=6), bo(), cy()], actions=[action], events=events)
    assert rows(run, "SELECT count, giver, taker FROM transfers WHERE verb = 'move'") == [
        (4, "Ann Ash", "Bo Birch")
    ]


def test_a_verb_of_an_errand_sets_off_a_rule(tmp_path):
    more = {
        "stores": [{"thing": "table", "holds": "3 buns", "prices": {"bun": 1}}],
        "events": [{"at": "2026-05-04 08:30", "errand": {"to": "Bo", "get": "2 buns", "by": "9:30"}}],
        "rules": [{"when": "action", "action": "buy", "do": {"set": {"sold": "sold + amount"}}}],
    }
    assert state(live(tmp_path, residents=[bo(coins=5)], state={"sold": 0}, **more)) == {"sold": 2}


def test_a_rule_can_move_someone_away(tmp_path):
    rules = [{"at": "9 am", "for": "residents", "if": "me == 'Bo'", "do": [{"move_away": "me"}] * 2}]
    run = live(tmp_path, until="2026-05-05 10:00", rules=rules)
    assert column(run, "SELECT resident FROM events WHERE kind = 'leave'") == ["Bo Birch"]
    assert not rows(run, "SELECT 1 FROM events WHERE resident = 'Bo Birch' AND time > '2026-05-05'")
    assert verifies(run)


def test_a_survey_in_a_run_is_keyed_and_summed_and_leaves_the_story_as_it_was(tmp_path):
    (tmp_path / "asked").mkdir()
    questions = [
        {"ask": "I am a cook.", "id": "a", "total": "cooking"},
        {"ask": "I am a cook.", "id": "b", "total": "cooking", "reverse": True},
    ]
    (tmp_path / "asked/own.yaml").write_text(json.dumps({"scale": [1, 2, 3, 4, 5], "questions": questions}))
    survey = {"questionnaire": "own.yaml", "into": {"score": "cooking"}}
    more = {"state": {"score": {"of": "residents"}}, "residents": [ann(), bo(about="Bo is a cook.")]}
    run = live(tmp_path / "asked", events=[{"at": "2026-05-04 08:30", "survey": survey}], **more)
    values = dict(rows(run, "SELECT item, value FROM answers WHERE resident = 'Bo Birch'"))
    assert values["a"] + values["b"] == values["cooking"] == state(run)["score"]["Bo Birch"] == 6
    assert hamlet.story(run) == hamlet.story(live(tmp_path, **more))
    assert verifies(run)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"when": "change", "value": "n", "do": {"set": {"n": "n + 1"}}}, "in a loop"),
        (
            {"every": "1m", "do": [{"whisper": {"to": "everyone", "text": "Look out."}}] * 9},
            "600 times an hour",
        ),
        ({"at": "7 am", "do": {"set": {"n": "1 / (n - n)"}}}, "division by zero"),
        ({"at": "7 am", "do": {"whisper": {"to": "{n}", "text": "Look out."}}}, "no resident called '1'"),
    ],
)
def test_a_rule_that_loops_floods_or_fails_stops_the_run_and_is_named(tmp_path, rule, cause):
    events = [{"at": "2026-05-04 06:30", "set": {"n": 1}}]
    with pytest.raises(Stopped, match=rf"the rule 'mine' failed: .*{cause}"):
        live(tmp_path, state={"n": 0}, rules=[rule | {"name": "mine"}], events=events)
    assert column(run := tmp_path / "hamlet.run", "SELECT value FROM run WHERE key = 'status'") == ["stopped"]
    assert verifies(run)


def test_a_flood_that_was_meant_goes_on_with_a_higher_limit_and_verifies(tmp_path):
    rule = {
        "at": "6:30",
        "for": "residents",
        "do": [{"change": {"thing": "stove", "state": "hot"}, "if": "false"}],
    }
    rule["do"] += [{"whisper": {"to": "everyone", "text": "Look out."}}] * 40
    with pytest.raises(Stopped, match="--rule-limit"):
        live(tmp_path, until="2026-05-04 06:31", rules=[rule, rule])
    run = hamlet.advance(tmp_path / "hamlet.run", rule_limit=2)
    assert column(run, "SELECT count(*) FROM inputs") == [720]
    assert verifies(run)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"at": "7 am", "if": "helth == ill", "for": "residents"}, "Did you mean 'health'"),
        ({"at": "7 am", "if": "health == ill"}, "does not say which"),
        ({"at": "7 am", "if": "fish = 3"}, "Compare with =="),
        ({"at": "7 am", "if": "me.__class__", "for": "residents"}, "no resident or place has '__class__'"),
        ({"at": "7 am", "if": "open('x')"}, "no function 'open'"),
        ({"at": "7 am", "if": "'a'.join(residents)"}, "expressions do not have"),
        ({"at": "7 am", "do": {"set": {"fsh": 1}}}, "Did you mean 'fish'"),
        ({"at": "7 am", "do": {"set": {"health": "ill"}}}, "Say whose"),
        ({"at": "7 am", "do": {"whisper": {"to": "Zed", "text": "Hi."}}}, "no resident called 'Zed'"),
        ({"at": "7 am", "do": {"whisper": {"to": "me", "text": "Hi."}}}, "there is no 'me' here"),
        ({"at": "7 am", "do": {"whisper": {"to": "Ann", "text": "{fsh}"}}}, "Did you mean 'fish'"),
        ({"at": "7 am", "do": {"wisper": {"to": "Ann", "text": "Hi."}}}, "Did you mean 'whisper'"),
        ({"at": "7 am", "do": {"decide": "swim"}}, "no action called 'swim'"),
        ({"at": "7 am", "if": "health == 'sick'", "for": "residents"}, "never 'sick'"),
        ({"at": "7 am", "if": "me == 'Anne'", "for": "residents"}, "Did you mean 'Ann Ash'"),
        ({"at": "7 am", "if": "chance(50)"}, "write 0.5"),
        ({"at": "2025-05-04 07:00"}, "before the scenario's start"),
        ({"when": "change"}, "goes with 'value'"),
        ({}, "needs 'at', 'every' or 'when'"),
    ],
)
def test_a_bad_rule_is_refused_with_its_line(tmp_path, rule, cause):
    message = refusal(
        tmp_path, state={"fish": 1, "health": HEALTH}, rules=[{"do": {"set": {"fish": 2}}} | rule]
    )
    lines = (tmp_path / "scenario.yaml").read_text().splitlines()
    assert cause in message
    assert int(message.split("scenario.yaml:")[1].split(":")[0]) > lines.index(' "rules": [') + 1


def test_a_scenario_that_names_python_runs_none_unless_it_is_given_or_installed(tmp_path):
    with pytest.raises(BadInput, match="no installed package has a rule"):
        live(tmp_path, rules=[{"at": "7 am", "python": "os.system"}])
    assert not (tmp_path / "hamlet.run").exists()


def test_any_expression_gives_a_plain_value_or_a_clear_error(tmp_path):
    dice, scope = random.Random(1), Scope(TownState(load(str(hamlet.write_scenario(tmp_path)))), "dice")
    with pytest.raises(ValueError, match="cannot hold lists"):
        scope.value_of("[[a, a] for a in [[b, b] for b in [1]]] in 'a'")
    pieces = [
        *[
            "9",
            "0",
            ".5",
            "1e308",
            "'a'",
            "-",
            "+",
            "*",
            "**",
            "/",
            "%",
            "<",
            "==",
            "in",
            "not",
            "and",
            "if",
            "else",
            "(",
            ")",
            "[",
            "]",
            ",",
            ".",
            "for",
            "x",
            "residents",
            "places",
        ],
        *[
            "age",
            "name",
            "town",
            "__class__",
            "max",
            "sum",
            "pick",
            "round",
            "log",
            "named(",
            "lambda",
            ":",
            "{}",
            "f'{1}'",
            ";",
            "=",
            "10**9",
            "*",
        ],
    ]
    worked = 0
    for _ in range(4000):
        try:
            value = scope.value_of(" ".join(dice.choices(pieces, k=dice.randint(1, 7))))
        except ValueError:
            continue
        worked += 1
        assert len(expressions.written(value)) < 1000
    assert worked > 50


@pytest.mark.parametrize("name", ["yes", "True", "me"])
def test_a_value_cannot_have_a_name_that_expressions_have(tmp_path, name):
    assert "has a meaning in expressions already" in refusal(tmp_path, state={name: 1})


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("any(true for me.age in [1])", "'for' needs a plain name"),
        ("any(true for residents[0] in [1])", "'for' needs a plain name"),
        (r"me.name == '\ud800'", "an escape that is no character"),
    ],
)
def test_an_expression_that_could_only_fail_is_refused_before_a_run(tmp_path, condition, message):
    rule = {"every": "1h", "for": "residents", "if": condition, "do": {"set": {"fish": "1"}}}
    with pytest.raises(BadInput, match=message):
        load(hamlet.write_scenario(tmp_path, state=LAKE, rules=[rule]))


def test_a_range_with_a_number_that_no_float_holds_stops_the_run_and_is_named(tmp_path):
    actions = [FISH | {"arguments": {"tons": f"0..{10**400}"}}]
    with pytest.raises(Stopped, match=r"the action 'fish'.* a number is too large"):
        live(tmp_path, state=LAKE, actions=actions, events=[{"at": "2026-05-04 09:00", "decide": "fish"}])
