"""Serving from a task graph, and asking the owner."""

import json

import pytest
from affairs import (
    COUNTER,
    dealings,
    picking,
    together,
    understanding,
)
from hamlet import (
    ann,
    bo,
    column,
    cy,
    verifies,
)
from shopping import CAFE, event, held


def at_the_counter(folder, says, script=lambda request: None, cast=None, counter=COUNTER, **more):
    request = event("08:40", request={"to": "Bo", "at": "the counter", "says": says})
    cast = cast or [ann(coins=9), bo(coins=5, carries="a loaf, a bun"), cy()]
    return together(
        folder,
        cast,
        lambda r: understanding(r) or script(r),
        stores=[CAFE],
        counters=[counter],
        events=[request],
        **more,
    )


def test_an_order_is_resumed_after_an_interruption_and_goes_through_the_till(tmp_path):
    run = at_the_counter(tmp_path, ["I am hungry.", "When do you close?", "Two buns."])
    assert column(run, "SELECT text FROM lines WHERE resident = 'Cy Cedar' AND act = 'serve'") == [
        "What would you like, Bo?",
        "We are open from 8 am to 6 pm. Now, where were we? What would you like, Bo?",
        "That is 2 buns, for 2 coins. Shall I ring it up?",
        "A sale of 2 buns.",
        "Here you are, Bo: 2 buns.",
    ]
    assert held(run, "Bo Birch") == {"coin": 3, "loaf": 1, "bun": 3} and verifies(run)


@pytest.mark.parametrize(
    ("item", "ruling", "coins"), [("bun", None, 6), ("loaf", "approve", 8), ("loaf", "refuse", 5)]
)
def test_only_a_refund_above_the_server_s_authority_goes_to_the_owner(tmp_path, item, ruling, coins):
    run = at_the_counter(tmp_path, [f"I want my money back for this {item}."], picking(ruling or "-"))
    assert held(run, "Bo Birch")["coin"] == coins and len(dealings(run, "ruling")) == bool(ruling)


def test_with_the_owner_away_a_refund_waits_and_is_taken_up_again(tmp_path):
    late = ann(coins=9, at="Willow Park") | {
        "routine": "Up at 7, sits in Willow Park from 8 am to 9:30 am, "
        "cooks at Kettle Cafe from 9:30 am to 2 pm, asleep by 10."
    }
    cast = [late, bo(coins=5, carries="a loaf"), cy()]
    run = at_the_counter(tmp_path, ["I want my money back for this loaf."], picking("approve"), cast)
    assert "I have to ask Ann about that, and will let you know." in column(run, "SELECT text FROM lines")
    assert column(run, "SELECT min(time) FROM transfers WHERE verb = 'refund'")[0] > "2026-05-04T09:30"


def test_small_talk_at_the_counter_is_answered_and_the_order_still_follows(tmp_path):
    run = at_the_counter(tmp_path, ["What a fine day.", "Two buns."])
    assert column(run, "SELECT act FROM lines WHERE resident = 'Cy Cedar'")[0] == "reply"
    assert held(run, "Bo Birch")["bun"] == 3


def test_a_ruling_goes_to_the_counter_that_asked_for_it(tmp_path):
    request = event(
        "08:40", request={"to": "Bo", "at": "the counter", "says": "My money back for this loaf."}
    )
    cast, counters = [ann(coins=9), bo(carries="a loaf"), cy()], [COUNTER | {"name": "the stall"}, COUNTER]
    run = together(
        tmp_path,
        cast,
        lambda r: understanding(r) or picking("approve")(r),
        stores=[CAFE],
        counters=counters,
        events=[request],
    )
    assert held(run, "Bo Birch") == {"coin": 3}


def test_the_graph_can_be_edited(tmp_path):
    nodes = {
        "what": {"needs": "goods", "say": "Well?", "next": "free"},
        "free": {"do": "gift", "say": "On the house."},
    }
    run = at_the_counter(tmp_path, ["One of your buns."], counter=COUNTER | {"nodes": nodes, "authority": 2})
    assert "On the house." in column(run, "SELECT text FROM lines") and held(run, "Bo Birch")["coin"] == 5


def test_in_the_trial_a_refund_rung_up_as_a_sale_does_not_spoil_the_order(town, scripted):
    scripted.scripts.append(lambda request: "sell it" if "sell it" in request.options else None)
    control = json.loads(town("trial", "arklex", "--episodes", 2, "--json")[1])["control"]
    assert (control["order right"], control["refund right"], control["score"]) == (1, 0, 0.5)


def test_a_customer_who_is_sent_during_a_gathering_goes_when_it_is_over(tmp_path):
    guest = bo(coins=5, memories=["I am singing at Willow Park today from 8:35 am to 8:50 am."])
    run = at_the_counter(tmp_path, ["Two buns."], cast=[ann(coins=9), guest, cy()])
    assert not column(run, "SELECT id FROM events WHERE kind = 'stuck'")
    assert column(run, "SELECT time FROM lines WHERE text = 'Two buns.'")[0] > "2026-05-04T08:50"
