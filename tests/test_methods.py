"""Each method's mechanism, against the same errand without it. The model is scripted."""

import json
import re

import pytest
from hamlet import ann, column, rows, verifies, write_scenario
from shopping import CAFE, FOR_ERRANDS, STALL, errand, event, held, preferring, shop, shopper, steps, thoughts

import town
from agents.methods import BUNDLED
from agents.methods.search import tree_search
from town.trials.catalogue import TRIALS
from town.trials.learning import LearningTrial

ROUNDS = {
    "stores": [CAFE | {"holds": "5 buns", "prices": {"bun": 1}}, STALL],
    "verbs": [{"name": "buy", "says": "buy {item}", "moves": {"from": "thing", "to": "me"}, "minutes": 90}],
    "start": "2026-05-04 17:00",
    "until": "2026-05-04 21:00",
}
BEFORE_CLOSING = errand("a bun, an apple", "17:00", by="20:30")  # the cafe closes at six, so it comes first


def either(*scripts):
    return lambda request: next((text for each in scripts if (text := each(request)) is not None), None)


def writing(cue, text):
    return lambda request: text if request.kind == "write" and cue in request.prompt.lead else None


def told(cue, then, otherwise):
    """Chooses one way if the prompt holds `cue`, and another if not."""
    return lambda request: preferring(*(then if cue in request.prompt.text else otherwise))(request)


def rating(good):
    def script(request):
        if "slowly" in request.options:
            return ", ".join("9" if good(item) else "2" for item in request.items)

    return script


def nothing_lost(prospects):
    return "fails to get" not in prospects


def with_and_without(tmp_path, mind, *events, **more):
    return [
        shop(tmp_path / name, *events, mind=methods, **more)[0]
        for name, methods in (("with", mind), ("without", []))
    ]


def test_react_acts_on_a_thought_and_thinks_again_after_what_it_sees(tmp_path):
    def think(request):
        if "likeliest place" in request.prompt.lead:
            return "Willow Park" if "in the park" in request.prompt.lead else "Tool Shed"
        if " thinks: " in request.prompt.lead:
            return f" work in the {'shed' if 'around at Willow Park' in request.prompt.lead else 'park'}."

    def told_park(request):
        return ["Willow Park"] if "in the park" in request.prompt.text else ["Kettle Cafe", "look"]

    script = either(think, lambda r: told("in the shed", ["workbench", "Shed"], told_park(r))(r))
    run, plain = with_and_without(tmp_path, "react", errand("a hammer", steps=3), script=script)
    assert thoughts(run, "thought") == [
        "People use the hammer for work in the park. I will try Willow Park.",
        "People use the hammer for work in the shed. I will try Tool Shed.",
    ]
    assert "hammer" in held(run, "Bo Birch") and "hammer" not in held(plain, "Bo Birch")


@pytest.mark.parametrize(
    ("question", "tool", "argument", "exact"),
    [
        (" much is 17 buns at 23 coins?", "arithmetic", " 17 * 23.", "17 times 23 is 391."),
        (" late is the cafe open?", "opening hours", "Kettle Cafe", "Kettle Cafe is open from 8 am to 6 pm."),
        (" far is the park?", "distance", "Willow Park", "Willow Park is a 2 minute walk away."),
        (" much is a loaf?", "price or stock", "loaves", "Bo has no loaves. The lowest price is 3 coins."),
    ],
)
def test_mrkl_routes_a_question_and_the_tools_answer_reaches_the_choice(
    tmp_path, question, tool, argument, exact
):
    def script(request):
        if "arithmetic" in request.options:
            return tool
        return argument if request.prompt.lead.endswith(("The sum:", "It is about")) else None

    _, requests = shop(
        tmp_path, errand("a loaf"), mind="mrkl", script=either(script, writing("wonders", question))
    )
    assert exact in next(r for r in requests if r.prompt.lead.endswith("decides to")).prompt.text


def test_mindact_shortlists_and_picks_within_groups_of_five(tmp_path):
    things = [*(f"crate {i}" for i in range(25)), *(f"hammer box {i}" for i in range(10))]
    stores = [
        {"thing": thing, "lid": True, "holds": ["hammer"] * (thing == "hammer box 7")} for thing in things
    ]

    def script(request):
        if "none of these" in request.options:
            return next((option for option in request.options if "box 7" in option), "none of these")

    more = {"map": "", "places": [{"name": "Depot", "objects": things}], "stores": stores, "script": script}
    cast = [{"name": "Bo Birch", "routine": "Up at 7, asleep by 10.", "mind": "mindact"}]
    run, requests = shop(tmp_path, errand("a hammer", steps=2), residents=cast, **more)
    groups = [r.options[:-1] for r in requests if "none of these" in r.options]
    assert [len(group) for group in groups] == [5, 5] and all(
        "hammer box" in each for g in groups for each in g
    )
    assert held(run, "Bo Birch") == {"hammer": 1}


def test_adaplanner_rewrites_the_rest_on_a_mismatch_and_keeps_what_worked(tmp_path):
    events = (
        errand("an apple, a loaf") | {"days": 2},
        event("08:45", shut={"place": "Kettle Cafe", "until": "noon"}),
    )
    script = told("This worked before", ["apple", "Willow"], ["apple", "Kettle"])
    run, _ = shop(
        tmp_path,
        *events,
        script=script,
        until="2026-05-05 12:00",
        residents=[ann(), shopper(coins=20, mind="adaplanner")],
    )
    apple, cafe, park = (
        "buy the apple at Willow Park",
        "buy the loaf at Kettle Cafe",
        "buy the loaf at Willow Park",
    )
    assert thoughts(run, "plan") == [f"{apple}, then {cafe}", park, f"{apple}, then {park}"]
    assert thoughts(run, "mismatch") == ["Bo had expected to have the loaf by now, and needs a new plan."]
    assert thoughts(run, "skill") == [f"To get the apple and the loaf: {apple}, then {park}."]


def test_deps_plans_again_on_its_explanation(tmp_path):
    script = either(
        writing("That failed", " visit the stall."), told("visit the stall", ["Willow"], ["Kettle", "bake"])
    )
    gone = event("08:45", move={"goods": "a loaf", "from": "table"})
    recipe = {"makes": "a loaf", "uses": "an apple", "at": "stove", "says": "bake {item}"}
    run, _ = shop(tmp_path, gone, errand("a loaf", steps=3), mind="deps", script=script, recipes=[recipe])
    assert thoughts(run, "explanation") == ["That failed, so first I have to visit the stall."]
    assert "Willow Park" in thoughts(run, "plan")[1].split(", then ")[0]


def test_deps_takes_the_nearest_ready_step_first(tmp_path):
    run, plain = with_and_without(tmp_path, "deps", errand("an apple, a bun"), script=preferring("apple"))
    assert thoughts(run, "plan")[0].startswith("buy the apple") and "apple" in steps(plain)[0]
    assert steps(run) == ["I went to buy the bun at Kettle Cafe.", "I went to buy the apple at Willow Park."]


def test_reflexion_does_better_tomorrow_by_its_last_three_lessons(tmp_path):
    count = iter(range(1, 9))

    def script(request):
        if request.prompt.lead.endswith("decides to go"):
            return request.options[0 if "of failure 4" in request.prompt.text else -1]
        if "go earlier" in request.options:
            return "go earlier"
        return f" of failure {next(count)}." if "Next time I" in request.prompt.lead else None

    events = [
        each | {"days": 5}
        for each in (errand("a loaf", by="5 pm"), event("10:00", move={"goods": "a loaf", "from": "table"}))
    ]
    more = {"stores": [CAFE | {"restock": "8 am"}], "until": "2026-05-08 17:00", "script": script}
    run, plain = with_and_without(tmp_path, "reflexion", *events, **more)
    assert [text.split()[1] for text in thoughts(run, "outcome")] == ["could"] * 4 + ["managed"]
    assert "loaf" not in held(plain, "Bo Birch")
    last = column(run, "SELECT request FROM calls WHERE purpose = 'set-out'")[-1]
    assert re.findall(r"of failure (\d)", last) == ["2", "3", "4"]
    assert "Next time I will go earlier, because of failure 1." in column(run, "SELECT text FROM memories")


def test_reflexion_offers_only_the_changes_that_are_open(tmp_path):
    gone = event("08:45", move={"goods": "5 buns", "from": "table"})
    _, requests = shop(tmp_path, gone, errand("a bun"), mind="reflexion", stores=[CAFE])
    (asked,) = (r for r in requests if r.prompt.lead == "Next time, Bo should")
    assert asked.options == ("go later", "just try again") and "the table has no buns" in asked.prompt.text


def test_self_refine_rewrites_a_plan_by_its_criticism(tmp_path):
    def verdict(request):
        if "keep the plan" in request.options:
            return "change the plan" if "Bo fails to get the bun" in request.prompt.text else "keep the plan"

    choosing = told("see the cafe", ["bun"], ["apple"])
    script = either(verdict, rating(nothing_lost), writing("better to first", " see the cafe."), choosing)
    run, plain = with_and_without(tmp_path, "self-refine", BEFORE_CLOSING, script=script, **ROUNDS)
    assert thoughts(run, "weighed")[0].endswith("the bun, so it would be better to first see the cafe.")
    assert "bun" in held(run, "Bo Birch") and "bun" not in held(plain, "Bo Birch")


def test_self_refine_stops_after_four_rewrites(tmp_path):
    script = either(writing("better to first", " rest, then"), rating(bool), preferring("change the plan"))
    run, _ = shop(tmp_path, BEFORE_CLOSING, mind="self-refine", script=script, **ROUNDS)
    assert thoughts(run, "weighed")[0].endswith("would be better to first rest.")
    assert len(thoughts(run, "weighed", "chosen")) == 5


def test_tree_of_thoughts_keeps_alive_the_branch_that_looks_worse_at_first(tmp_path):
    script = either(rating(lambda item: "has the apple" in item), preferring("apple"))
    run, plain = with_and_without(tmp_path, "tree-of-thoughts", BEFORE_CLOSING, script=script, **ROUNDS)
    assert thoughts(run, "chosen") == ["buy the bun at Kettle Cafe", "buy the apple at Willow Park"]
    assert "buy the bun at Kettle Cafe (but Kettle Cafe is closed)" in thoughts(run, "weighed")
    assert "bun" in held(run, "Bo Birch") and "bun" not in held(plain, "Bo Birch")


def test_tree_of_thoughts_extends_only_the_five_best(tmp_path):
    run, _ = shop(tmp_path, errand("a loaf, a bun, an apple"), mind="tree-of-thoughts")
    second = "SELECT id FROM thoughts WHERE parent IN (SELECT id FROM thoughts WHERE parent = 1)"
    level, parents = (
        column(run, f"{second} ORDER BY value DESC, id"),
        set(column(run, "SELECT parent FROM thoughts")),
    )
    values = dict(rows(run, "SELECT id, value FROM thoughts"))
    extended = [values[each] for each in level if each in parents]
    assert len(level) > 5 >= len(extended) > 0 and min(extended) >= values[level[4]]


def test_prospector_pictures_trips_that_differ_and_makes_the_one_that_its_critic_ranks_first(tmp_path):
    script = either(rating(nothing_lost), preferring("apple"), writing("best buy", " a bargain."))
    run, requests = shop(tmp_path, BEFORE_CLOSING, mind="prospector", script=script, **ROUNDS)
    assert len(thoughts(run, "weighed")) == 3 and "bun" in held(run, "Bo Birch")
    choices = [r.prompt.text for r in requests if "buy the bun at Kettle Cafe" in r.options]
    assert choices and all("is a bargain" in each for each in choices)


def test_the_step_verifier_picks_the_plan_that_gets_there_before_closing(tmp_path):
    run, _ = shop(tmp_path, BEFORE_CLOSING, mind="process-supervision", script=preferring("apple"), **ROUNDS)
    values = dict(rows(run, "SELECT kind, max(value) FROM thoughts WHERE parent GROUP BY kind"))
    assert values["chosen"] > 0.5 > values["weighed"] and "bun" in held(run, "Bo Birch")


def test_r_mcts_values_steps_by_argument_and_learns_from_the_worst_surprise(tmp_path):
    script = either(
        lambda r: (
            " it is green."
            if "good idea, because" in r.prompt.lead and "at Willow Park." in r.prompt.text
            else None
        ),
        rating(lambda item: "it is green" in item),
        writing("Next time I", " I could try the shed."),
        preferring("Kettle Cafe", "Willow Park"),
    )
    events = (errand("a hammer", steps=1), errand("a hammer", "10:00", steps=1))
    run, requests = shop(tmp_path, *events, mind="r-mcts", script=script)
    assert steps(run)[0] == "I went to look around at Willow Park."
    (review, *_) = (r for r in requests if "Next time I" in r.prompt.lead)
    assert "to look around at Willow Park, and it went badly" in review.prompt.text
    later = column(run, "SELECT request FROM calls WHERE purpose = 'action' AND time >= '2026-05-04T10'")
    assert later and all("try the shed" in each for each in later)


def test_tree_search_finds_a_reward_behind_a_dull_step_within_its_depth():
    def propose(state, tried):
        yield from ()
        return next((state + each for each in "ab" if state + each not in tried), None)

    def evaluate(state):
        yield from ()
        seen.append(state)
        return {"a": 0.5, "b": 0.4}.get(state, float(state.startswith("b")))

    seen = []
    with pytest.raises(StopIteration) as end:
        next(tree_search("", 20, 5, 4, propose, evaluate))
    assert end.value.value.state == "b" and len(set(seen)) == len(seen) and max(map(len, seen)) == 4


@pytest.mark.parametrize("mind", FOR_ERRANDS)
def test_a_method_keeps_to_its_budget_and_the_usual_mind_takes_over(tmp_path, mind):
    run, _ = shop(tmp_path, errand("a loaf, a bun, an apple"), mind={"methods": [mind], "calls": 0})
    asked = "SELECT DISTINCT purpose FROM calls WHERE resident = 'Bo Birch' AND request LIKE '%has to get%'"
    assert set(column(run, asked)) - {"say"} == {"action"} and thoughts(run, "outcome")[0].startswith(
        "I managed"
    )


class Thrifty:
    calls = 1

    def choose(self, task, now, options, notes):
        task.note("hunch", (yield task.resident.write("Any hunch?")))
        return options[-1]


class Clumsy:
    def choose(self, task, now, options, notes):
        return "buy it"


class Backwards:
    def plan(self, task, notes):
        return (yield task.plan(*notes))[::-1]


class Hasty:
    def advise(self, task):
        yield task.do(task.now.options[0])


def test_a_method_may_build_on_the_usual_plan_and_only_pursue_may_act(tmp_path, scripted):
    scenario = write_scenario(
        tmp_path, [ann(), shopper()], stores=[CAFE, STALL], events=[errand("a bun, an apple")]
    )
    run = town.run(scenario, tmp_path / "own.run", span="4h", parts={"Bo": {"method": Backwards}})
    usual, own = (plan.split(", then ") for plan in thoughts(run.path, "plan"))
    assert own == usual[::-1] != usual
    with pytest.raises(town.Stopped, match="only the hook 'pursue' may do"):
        town.run(scenario, tmp_path / "bad.run", span="4h", parts={"Bo": {"method": Hasty}})


def test_a_method_of_ones_own_is_recorded_budgeted_and_blamed(tmp_path, scripted):
    scenario = write_scenario(
        tmp_path, [ann(), shopper()], stores=[CAFE, STALL], events=[errand("a loaf, a bun, an apple")]
    )
    run = town.run(scenario, tmp_path / "own.run", span="4h", parts={"Bo": {"method": Thrifty}})
    assert [row["method"] for row in run.table("thoughts") if row["kind"] == "hunch"] == ["Thrifty"]
    assert thoughts(run.path, "budget") == ["Thrifty has used its 1 calls"] and run.verify()
    with pytest.raises(town.Stopped, match=r"method 'Clumsy' of Bo Birch failed.*not one of the options"):
        town.run(scenario, tmp_path / "bad.run", span="4h", parts={"Bo": {"method": Clumsy}})


@pytest.mark.parametrize("name", [each for each in BUNDLED if not isinstance(TRIALS[each], LearningTrial)])
def test_each_method_has_a_trial_that_repeats(town, scripted, name):
    assert name in TRIALS
    results = [json.loads(town("trial", name, "--episodes", 1, "--json", "--out", out)[1]) for out in "ab"]
    assert results[0] == results[1] and (results[0]["method"]["calls"] > 0 or name == "intercode")
    assert all(0 <= results[0][arm]["score"] <= 1 for arm in ("method", "control"))


def test_methods_combine_and_verify(tmp_path):
    run, _ = shop(tmp_path, errand("a hammer, a bun"), mind="react, reflexion, mindact, adaplanner")
    assert {"react", "mindact"} <= set(column(run, "SELECT method FROM thoughts")) and verifies(run)


@pytest.mark.parametrize(
    ("mind", "lessons"), [({}, 1), ({"mind": "usual, react"}, 1), ({"mind": "react"}, 0)]
)
def test_a_resident_learns_from_failure_unless_given_other_methods(tmp_path, mind, lessons):
    run, _ = shop(tmp_path, errand("9 loaves"), residents=[ann(), shopper(**mind)], stores=[STALL])
    assert len(thoughts(run, "lesson")) == lessons


@pytest.mark.parametrize(
    ("mind", "methods"),
    [
        ("usual", {"reflexion", "react", "tree-of-thoughts"}),
        ("usual, prospector", {"reflexion", "react", "prospector"}),
        ("usual, mindact", {"reflexion", "react", "mindact"}),
    ],
)
def test_the_usual_planner_gives_way_to_a_method_that_is_named(tmp_path, mind, methods):
    run, _ = shop(tmp_path, mind=mind, until="2026-05-04 09:00")
    assert set(column(run, "SELECT name FROM parts WHERE resident = 'Bo Birch'")) == methods
