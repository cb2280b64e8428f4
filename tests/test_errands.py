"""Goods, money and errands, with the usual mind."""

import json
import random
from collections import Counter

import pytest
from hamlet import PICNIC, advance, ann, at, column, create, cy, edit, rows, story, verifies, write_scenario
from hypothesis import given
from hypothesis import strategies as st
from scripted import ScriptedModel
from shopping import (
    CAFE,
    FOR_ERRANDS,
    SHED,
    STALL,
    errand,
    event,
    held,
    preferring,
    shop,
    shopper,
    steps,
    thoughts,
)
from watcher import watching

import town
from agents.core.wares import Wares
from town.errors import BadInput
from town.scenario.goods import StoreSpec
from town.scenario.loading import load

CHEAP = preferring("Kettle Cafe")
BAKING = {"makes": "a pie", "uses": "2 apples", "at": "stove", "says": "bake {item}"}


def test_buying_moves_the_goods_one_way_and_the_price_the_other(tmp_path):
    run, _ = shop(tmp_path, errand("a loaf, 2 buns"), script=CHEAP)
    assert held(run, "Bo Birch") == {"coin": 5, "loaf": 1, "bun": 2}
    assert held(run, "Ann Ash") == {"coin": 5} and held(run, "Kettle Cafe:cafe:table") == {"bun": 3}
    assert thoughts(run, "outcome") == ["I managed to get the loaf and 2 buns."]
    assert column(run, "SELECT place FROM events WHERE resident = 'Bo Birch' AND kind = 'arrive'")[
        -1
    ].startswith("Birch")


def test_two_cannot_both_have_the_last_loaf(tmp_path):
    cast = [ann(), shopper(at="Kettle Cafe"), cy(at="Kettle Cafe", coins=10)]
    run, _ = shop(
        tmp_path,
        errand("a loaf", "08:30", ["Bo", "Cy"]),
        residents=cast,
        stores=[CAFE, STALL | {"prices": {"loaf": 50}}],
    )
    assert [held(run, name).get("loaf") for name in ("Bo Birch", "Cy Cedar")].count(1) == 1
    (failure,) = column(run, "SELECT text FROM thoughts WHERE kind = 'failure'")
    assert failure == "I tried to buy the loaf at Kettle Cafe, but the table has no loaves."
    assert "Kettle Cafe ran out of loaves." in column(run, "SELECT text FROM news")


def test_a_stale_belief_costs_a_trip_and_is_then_put_right(tmp_path):
    gone = event("08:45", move={"goods": "a loaf", "from": "Kettle Cafe:table"})
    run, _ = shop(tmp_path, gone, errand("a loaf"), script=CHEAP)
    assert steps(run) == [
        "I tried to buy the loaf at Kettle Cafe, but the table has no loaves.",
        "I went to buy the loaf at Willow Park.",
    ]
    query = "SELECT holds FROM beliefs WHERE resident = 'Bo Birch' AND store LIKE 'Kettle%'"
    assert [json.loads(each) for each in column(run, query)] == [{"bun": 5}]
    assert held(run, "Willow Park") == {"coin": 5}


@pytest.mark.parametrize("mind", [[], *FOR_ERRANDS])
def test_a_fact_that_was_never_perceived_changes_no_choice(tmp_path, mind):
    """Up to the first step, when they get there and see."""
    unseen = [
        [],
        [event("08:45", move={"goods": "4 loaves, 4 apples", "from": "Willow Park:bench"})],
        [
            event("08:45", shut={"place": "Willow Park"}),
            event("08:45", move={"goods": "9 loaves", "to": "workbench"}),
        ],
    ]
    query = """SELECT time, request, reply FROM calls WHERE resident = 'Bo Birch' AND time <= (
        SELECT min(time) FROM events WHERE resident = 'Bo Birch' AND kind = 'walk')"""
    asked = []
    for number, events in enumerate(unseen):
        run, _ = shop(
            tmp_path / str(number),
            errand("a loaf, a bun, an apple"),
            *events,
            mind=mind,
            until="2026-05-04 09:30",
        )
        asked.append(rows(run, query))
    assert any("apple" in request for _, request, _ in asked[0]) and asked[0] == asked[1] == asked[2]


@pytest.mark.parametrize("seed", range(4))
def test_goods_and_money_are_conserved_whatever_is_chosen(tmp_path, seed):
    dice, names = random.Random(seed), ("Ann", "Bo", "Cy")
    cast = [each(coins=dice.randint(0, 9), mind=dice.choice([*FOR_ERRANDS])) for each in (ann, shopper, cy)]
    goods = ("a loaf", "3 buns", "a hammer", "a pie", "2 coins")
    orders = [errand(dice.choice(goods), to=a, **{"for": b}) for a in names for b in names if a != b]
    run, _ = shop(tmp_path, *orders, residents=cast, recipes=[BAKING], seed=seed)
    holdings, made = Counter(), Counter()
    for verb, item, count, giver, taker in rows(run, "SELECT verb, item, count, giver, taker FROM transfers"):
        holdings[giver, item] -= count
        holdings[taker, item] += count
        assert giver is None or holdings[giver, item] >= 0
        assert (giver and taker) or verb in ("start", "make")
        made[item] += count * (verb == "make")
    assert not made["coin"] and made["apples"] + made["apple"] == 2 * made["pie"]
    assert len(rows(run, "SELECT 1 FROM transfers WHERE verb != 'start'")) > 1 and verifies(run)


def test_something_hidden_is_searched_for_and_a_lid_must_be_opened(tmp_path):
    run, _ = shop(tmp_path, errand("a hammer"), script=preferring("Willow Park", "workbench"))
    assert steps(run) == [
        "I went to look around at Willow Park.",
        "I went to open the workbench at Tool Shed.",
        "I went to take the hammer from the workbench at Tool Shed.",
    ]


def test_a_recipe_uses_its_materials_and_a_gift_is_remembered(tmp_path):
    run, _ = shop(tmp_path, errand("a pie", **{"for": "Ann", "at": "Kettle Cafe"}), recipes=[BAKING])
    assert [step.split()[3] for step in steps(run)] == ["buy", "bake", "give"]
    assert held(run, "Ann Ash") == {"pie": 1} and held(run, "Bo Birch") == {"coin": 8}
    assert "Bo Birch gave me the pie." in column(run, "SELECT text FROM memories WHERE resident = 'Ann Ash'")


def test_a_verb_of_the_scenarios_own_needs_its_tool(tmp_path):
    unlock = {
        "name": "unlock",
        "says": "unlock the {thing}",
        "at": "workbench",
        "opens": True,
        "tools": "a key",
    }
    stores = [SHED, {"thing": "Birch house:desk", "holds": "a key"}]
    run, _ = shop(
        tmp_path, errand("a hammer"), stores=stores, verbs=[unlock], script=preferring("key", "unlock")
    )
    assert [" ".join(step.split()[3:6]) for step in steps(run)] == [
        "take the key",
        "unlock the workbench",
        "take the hammer",
    ]
    assert held(run, "Bo Birch").keys() == {"coin", "key", "hammer"}


@pytest.mark.parametrize(
    ("events", "why"),
    [
        ([errand("4 loaves")], "I have only 10 coins"),
        ([errand("an apple"), event("08:45", shut={"place": "Willow Park"})], "Willow Park is closed"),
        ([errand("an apple", by="09:00:20")], "there is no time left"),
    ],
)
def test_a_failure_says_why(tmp_path, events, why):
    run, _ = shop(tmp_path, *events, stores=[STALL])
    assert thoughts(run, "outcome")[0].endswith(f", as {why}.") and held(run, "Bo Birch") == {"coin": 10}


def test_a_shelf_is_restocked_each_day_and_an_event_repeats(tmp_path):
    daily = errand("a loaf") | {"days": 2}
    run, _ = shop(tmp_path, daily, stores=[CAFE | {"restock": "8 am"}], until="2026-05-05 12:00")
    assert held(run, "Bo Birch") == {"coin": 4, "loaf": 2}
    assert rows(run, "SELECT time, item, count FROM transfers WHERE verb = 'restock'") == [
        ("2026-05-05T08:00:00", "loaf", 1)
    ]


@pytest.mark.parametrize(
    ("text", "errand"),
    [
        ("You need to buy two buns by 11 am.", ("get 2 buns", "11:00")),
        ("Bring Ann an apple at Kettle Cafe by noon.", ("get the apple for Ann", "12:00")),
        ("You must buy a loaf from Ann by 10:30.", ("get the loaf", "10:30")),
        ("You do not need to buy buns.", None),
        ("Ann bought a loaf yesterday.", None),
        ("You want to find out who stole the buns.", None),
        ("Take care, the buns are stale.", None),
        ("You must get rid of the buns.", None),
        ("You will give a talk about buns at Kettle Cafe at 11 am.", None),
        ("You must buy a couple of fresh buns between 9 am and 11 am.", ("get 2 buns", "11:00")),
    ],
)
def test_a_whisper_may_set_an_errand(tmp_path, text, errand):
    run, _ = shop(tmp_path, event("09:00", whisper={"to": "Bo", "text": text}))
    assert rows(run, "SELECT text, substr(due, 12, 5) FROM errands WHERE standing = 'done'") == (
        [errand] if errand else []
    )
    assert bool(rows(run, "SELECT * FROM news WHERE time LIKE '%T09:00:00'")) == (not errand)


def test_a_host_buys_supplies_in_time(tmp_path):
    def script(request):
        return next((each for each in ("apples", "4") if each in request.options), None)

    run, _ = shop(
        tmp_path, residents=[ann(), shopper(memories=[PICNIC])], script=script, until="2026-05-04 15:30"
    )
    assert held(run, "Bo Birch") == {"coin": 6, "apple": 4}
    assert "kept" in column(run, "SELECT standing FROM commitments WHERE resident = 'Bo Birch'")


def test_an_errand_gives_way_to_a_commitment(tmp_path):
    meeting = "I am meeting Ann at Kettle Cafe today from 9 am to 10 am."
    run, _ = shop(tmp_path, errand("an apple", "09:10"), residents=[ann(), shopper(memories=[meeting])])
    assert column(run, "SELECT time FROM transfers WHERE verb = 'buy'")[0] > "2026-05-04T10"


def test_goods_and_methods_cost_nothing_without_errands(tmp_path):
    cast, calls = [ann(), shopper(coins=0)], "SELECT time, resident, request FROM calls"
    bare, _ = shop(tmp_path / "bare", residents=cast, stores=[])
    rich, _ = shop(tmp_path / "rich", residents=[ann(), shopper(mind="react, r-mcts")])
    assert rows(bare, calls) == rows(rich, calls) != []


def test_a_run_stopped_in_the_middle_of_errands_resumes_forks_and_verifies(tmp_path, town, scripted):
    whole = advance(create("market-day", tmp_path / "whole.run"), until=at("2026-06-05 12:00"))
    broken = create("market-day", tmp_path / "broken.run")
    for time in ("09:02", "10:00", "11:03", "12:00"):
        advance(broken, until=at(f"2026-06-05 {time}:00"))
    assert (
        town(
            "fork",
            whole,
            "--at",
            "2026-06-05 10:01",
            "--until",
            "2026-06-05 12:00",
            "--out",
            "fork.run",
            "--headless",
        )[0]
        == 0
    )
    for other in (broken, tmp_path / "fork.run"):
        assert story(other) == story(whole) and verifies(other)
        for table in ("transfers", "thoughts", "errands", "beliefs"):
            assert rows(other, f"SELECT * FROM {table}") == rows(whole, f"SELECT * FROM {table}") != []
    edit(whole, "UPDATE transfers SET count = 9 WHERE verb = 'buy'")
    assert not verifies(whole)


def test_a_run_taken_up_from_its_record_keeps_goods_beliefs_lessons_and_errands(tmp_path):
    events = [
        errand("9 apples", "08:30"),
        event("08:30", shut={"place": "Tool Shed"}),
        errand("a hammer", "10:00"),
    ]
    run, _ = shop(
        tmp_path, *events, errand("a loaf, a bun"), mind="reflexion", script=CHEAP, until="2026-05-04 09:03"
    )
    assert held(run, "Bo Birch").keys() >= {"apple", "loaf"} and "bun" not in held(run, "Bo Birch")
    edit(run, "UPDATE events SET text = 'as another release told it' WHERE id = 3")
    advance(run, model := ScriptedModel(CHEAP), at("12:00"))
    assert held(run, "Bo Birch") == {"coin": 2, "apple": 4, "loaf": 1, "bun": 1}
    assert any("Tool Shed is closed" in step for step in steps(run))
    assert any(thoughts(run, "lesson")[0] in request.prompt.text for request in model.requests)


@pytest.mark.parametrize(
    "written",
    ["2 Eggs, a loaf", "two eggs and a loaf", ["2 eggs", "loaf"], {"eggs": "2", "LOAF": 1}, "2 eggs,1 loaf,"],
)
def test_goods_are_read_as_people_write_them(written):
    assert StoreSpec.model_validate({"thing": "x", "holds": written}).holds == {"eggs": 2, "loaf": 1}


@given(
    st.sampled_from(
        [("loaf", "loaves"), ("cherry", "cherries"), ("box", "boxes"), ("bag of flour", "bags of flour")]
    ),
    st.integers(2, 999),
)
def test_a_plural_is_the_same_item(forms, count):
    wares = Wares.of([{forms[1]: count}, {forms[0]: 1}])
    assert wares.mentioned(f"I want {wares.counted(forms[0], count)}.") == {forms[0]: count}


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"events": [errand("a laof")]}, "nobody holds, brings or makes 'laof'. Did you mean 'loaf'"),
        ({"events": [errand("0 buns")]}, "at least one"),
        ({"events": [errand("-2 buns")]}, "greater than or equal to 0"),
        ({"events": [errand("a bun", by="7")]}, "morning or evening"),
        ({"events": [errand("a bun", by="2026-05-04 08:00")]}, "must be after 'at'"),
        ({"events": [errand("a bun", into="stove")]}, "List it under 'stores'"),
        ({"events": [event("09:00", move={"goods": "a bun"})]}, "needs 'from', 'to' or both"),
        ({"stores": [CAFE, CAFE | {"thing": "table"}]}, "there are two stores at"),
        ({"stores": [CAFE | {"holds": "a bun, 2 buns"}]}, "is given twice"),
        ({"recipes": [{"makes": "5 coins"}]}, "coins cannot be made"),
        ({"recipes": [BAKING | {"uses": "a bun", "at": "stoev"}]}, "no thing called 'stoev'"),
        ({"verbs": [{"name": "hum", "says": "hum {tune}", "opens": True}]}, "no blank {tune}"),
        ({"stores": [CAFE | {"prices": {"laof": 3}}]}, "makes 'laof'. Did you mean 'loaf'"),
        ({"events": [errand("a bun", **{"for": "Bo"})]}, "nobody delivers to themselves"),
        ({"events": [event("09:00", move={"goods": "a bun", "to": "Anne"})]}, "Did you mean 'Ann Ash'"),
        ({"recipes": [{"makes": "a pie", "says": "bake on the {thing}"}]}, "would fill the blank {thing}"),
        ({"verbs": [{"name": "pry", "says": "pry", "opens": True, "needs": "open, shut"}]}, "never be met"),
        ({"verbs": [{"name": "pat", "says": "pat", "moves": {"from": "me", "to": "me"}}]}, "must differ"),
        ({"mind": "reakt"}, "Did you mean 'react'"),
        ({"mind": ["deps", "adaplanner"]}, "both say how to pursue"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(tmp_path, more, cause):
    with pytest.raises(BadInput) as refusal:
        load(write_scenario(tmp_path, **{"stores": [CAFE]} | more))
    assert cause in str(refusal.value)


def test_the_report_shows_thoughts_and_trees_as_text(tmp_path):
    def script(request):
        return " <script>x</script> there." if " thinks: " in request.prompt.lead else None

    errands = errand("a loaf, a bun"), errand("a hammer", "10:00")
    run, _ = shop(tmp_path, *errands, script=script, mind="react, tree-of-thoughts")
    town.open_run(run).report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;script&gt;x" in page and "<script>x" not in page
    assert '<li class="chosen">' in page and '<li class="weighed">' in page and "2 of 2 were done" in page


def test_the_inspector_shows_an_errand_as_it_stood_at_that_moment(tmp_path):
    run, _ = shop(tmp_path, errand("a loaf, a bun"), mind="tree-of-thoughts")
    with watching(run, "09:01", inspect="bo") as w:
        w.click("Errands")
        early = "\n".join(w.reads())
    with watching(run, "11:00", inspect="bo") as w:
        w.click("Errands")
        late = "\n".join(w.reads())
    assert (
        "10 coins" in early
        and "search: How to get the loaf and the bun" in early
        and "I managed" not in early
    )
    assert "1 loaf" in late and "I managed" in late and "Kettle Cafe, table: " in late


def test_nobody_is_offered_a_time_to_set_out_at_which_the_shop_has_closed(tmp_path):
    times = {"start": "2026-05-04 14:00", "until": "2026-05-04 15:00"}
    _, requests = shop(tmp_path, errand("a bun", "14:00", by="9 pm"), **times)
    (asked,) = (r for r in requests if r.prompt.lead.endswith("decides to go"))
    assert asked.options == ("early, at 2 pm", "later, at 4 pm")


def test_an_errand_for_what_is_known_to_be_sold_out_fails_for_that_reason(tmp_path):
    gone = event("08:35", move={"goods": "5 buns", "from": "table"})
    run, _ = shop(tmp_path, gone, errand("a bun", to="Ann"), stores=[CAFE])
    said = "I could not get the bun, as Kettle Cafe has run out of buns."
    assert thoughts(run, "outcome", name="Ann Ash") == [said]


@pytest.mark.parametrize("many", ["loaves", "boxes", "cherries", "bags of flour", "keys", "chefs", "oats"])
def test_an_item_that_was_only_spelt_singly_gets_a_plural_that_reads_back(many):
    one = {"loaves": "loaf", "boxes": "box", "cherries": "cherry", "bags of flour": "bag of flour"}.get(many)
    wares = Wares.of([{(one := one or many.removesuffix("s")): 1}])
    assert wares.counted(one, 2) == f"2 {many}" and wares.item(many) == one


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("a dozen eggs and two loaves", {"eggs": 12, "loaves": 2}),
        ("Two dozen eggs, twenty-one buns", {"eggs": 24, "buns": 21}),
        ("fish and chips and half a dozen eggs", {"fish and chips": 1, "eggs": 6}),
    ],
)
def test_amounts_may_be_in_words(written, read):
    assert StoreSpec.model_validate({"thing": "x", "holds": written}).holds == read
    assert Wares.of([read]).mentioned(f"Buy {written}.") == read


def test_a_shop_with_a_lid_is_opened_and_found_empty_once(tmp_path):
    gone = event("08:45", move={"goods": "5 buns", "from": "table"})
    run, _ = shop(tmp_path, gone, errand("a bun"), stores=[CAFE | {"lid": True}])
    assert steps(run) == ["I went to open the table at Kettle Cafe."]


def test_what_is_wanted_and_then_used_up_is_got_again(tmp_path):
    run, _ = shop(tmp_path, errand("2 apples, a pie"), recipes=[BAKING], script=preferring("bake", "apple"))
    assert held(run, "Bo Birch") == {"coin": 6, "apple": 2, "pie": 1}


def test_a_failure_that_was_got_round_is_not_given_as_the_reason(tmp_path):
    gone = event("08:45", move={"goods": "a loaf", "from": "table"})
    run, _ = shop(tmp_path, gone, errand("a loaf, 5 apples"), script=preferring("loaf at Kettle", "loaf"))
    assert "has no loaves" in steps(run)[0] and held(run, "Bo Birch")["loaf"] == 1
    assert "loaves" not in thoughts(run, "outcome")[0].partition(", as ")[2]


def test_nothing_is_begun_that_would_end_too_late(tmp_path):
    recipe = {"makes": "a pie", "minutes": 40}
    run, _ = shop(tmp_path, errand("a pie", by="09:20"), recipes=[recipe])
    assert thoughts(run, "outcome") == ["I could not get the pie, as there is no time left."]


def test_check_lists_the_goods_and_warns_of_a_delivery_to_a_private_house(tmp_path, town):
    events = [errand("a bun", **{"for": "Ann", "at": "Ash house"})]
    said = town("check", write_scenario(tmp_path, stores=[CAFE], events=events), "--json")[1]
    assert json.loads(said)["goods"] == ["bun", "coin", "loaf"]
    assert "sends Bo Birch to Ash house, which is private" in said
