"""Asking for coins and votes, greedily and by search."""

import pytest
from affairs import (
    CLUB,
    ROOF,
    asked_of,
    dealings,
    picking,
    together,
)
from hamlet import (
    ann,
    bo,
    column,
    rows,
    verifies,
)
from shopping import held

import town


def test_coins_really_move_and_a_refusal_changes_what_they_think_of_each_other(tmp_path):
    cast = [ann(), bo(coins=5)]
    gave, refused = (
        together(tmp_path / way, cast, picking(way, "agree"), campaigns=[ROOF])
        for way in ("pay now", "refuse")
    )
    assert (held(gave, "Ann Ash"), held(gave, "Bo Birch"), held(refused, "Ann Ash")) == (
        {"coin": 2},
        {"coin": 3},
        {},
    )
    evidence = """SELECT m.text FROM views v JOIN memory_sources s USING (memory)
        JOIN memories m ON m.id = source
        WHERE v.resident = 'Ann Ash'"""
    assert "Bo Birch refused to give 2 coins for a new roof." in column(refused, evidence)


@pytest.mark.parametrize(("coins", "fate"), [(5, "kept"), (1, "broken")])
def test_a_promise_is_an_errand_and_a_broken_one_is_remembered(tmp_path, coins, fate):
    campaign = ROOF | {"until": "2026-05-04 10:00"}
    run = together(tmp_path, [ann(), bo(coins=coins)], picking("promise", "agree"), campaigns=[campaign])
    assert dealings(run, "kept", "broken") == [("Ann", fate, {"person": "Bo Birch", "paid": min(coins, 2)})]
    grudge = "Bo Birch broke a promise to give 2 coins for a new roof."
    assert (grudge in column(run, "SELECT text FROM news")) == (fate == "broken")


def test_a_coin_keeps_only_one_promise_and_counts_before_the_campaign_ends(tmp_path):
    campaigns = [
        ROOF | {"until": "2026-05-04 11:30"},
        ROOF | {"name": "a piano", "until": "2026-05-04 11:30"},
    ]
    run = together(tmp_path, [ann(), bo(coins=2)], picking("promise", "agree"), campaigns=campaigns)
    raised = [each["outcome"].split()[-4] for each in town.open_run(run).outcomes()]
    assert raised == ["2", "0"] and held(run, "Ann Ash") == {"coin": 2}


def test_a_campaign_for_a_vote_bears_on_its_own_meeting_alone(tmp_path):
    ballot = CLUB | {"options": ["tea", "coffee"], "ballot": True, "until": "09:20"}
    meetings = [ballot, ballot | {"name": "the choir", "at": "2026-05-04 09:30", "until": "09:50"}]
    campaign = {"name": "tea", "by": "Ann", "vote": "tea", "meeting": "The Club"}
    run = together(
        tmp_path, script=picking("coffee", "support", "keep"), meetings=meetings, campaigns=[campaign]
    )
    assert [terms["tally"]["tea"] for *_, terms in dealings(run, "decide")] == [1, 0]
    mindful = "SELECT max(time) FROM calls WHERE purpose = 'vote' AND request LIKE '%has promised to vote%'"
    assert column(run, mindful)[0] < "2026-05-04T09:30"


def moved_by_stories(request):
    """Only a story wins this listener, real or imagined. A campaigner's first thought is to ask."""
    story_told = any(
        each in request.prompt.text for each in ("I care about", "When I was young", "Only last week")
    )
    if "unwilling" in request.options:
        return (
            "9"
            if any(
                each in request.items[0] for each in ("I care about", "When I was young", "Only last week")
            )
            else "2"
        )
    if "refuse" in request.options:
        return request.options[0] if story_told else "refuse"
    return picking("ask outright", "tell a story")(request)


def test_gdp_zero_finds_the_appeal_that_works_where_greed_does_not(tmp_path):
    runs = [
        together(tmp_path / mind, [ann(mind=mind), bo(coins=5)], moved_by_stories, campaigns=[ROOF])
        for mind in ("gdp-zero", "usual")
    ]
    assert [held(run, "Ann Ash") for run in runs] == [{"coin": 2}, {}]
    (visits, chosen), *_ = rows(runs[0], "SELECT visits, text FROM thoughts WHERE kind = 'chosen'")
    assert visits > 1 and chosen.startswith("story: ") and verifies(runs[0])
    said = column(runs[0], "SELECT text FROM lines WHERE act = 'appeal'")[0]
    assert said in chosen
    searching = "SELECT count(*) FROM calls WHERE purpose IN ('tactic', 'appeal', 'imagining', 'inclination')"
    assert column(runs[0], searching)[0] <= 60


def test_the_search_knows_nothing_of_the_real_listener(tmp_path):
    listeners = [bo(coins=5), bo(coins=0, traits="miserly", memories=["I hate that roof."])]
    runs = [
        together(tmp_path / str(i), [ann(mind="gdp-zero"), each], campaigns=[ROOF])
        for i, each in enumerate(listeners)
    ]
    first = """SELECT request, reply FROM calls WHERE resident = 'Ann Ash'
        AND time < (SELECT min(time) FROM dealings WHERE kind IN ('appeal', 'request'))
        AND purpose IN ('tactic', 'appeal', 'imagining', 'inclination')"""
    assert rows(runs[0], first) == rows(runs[1], first) and len(rows(runs[0], first)) > 10
    decision = column(
        runs[1], "SELECT request FROM calls WHERE resident = 'Bo Birch' AND purpose = 'consent'"
    )[0]
    assert (
        "miserly" in decision
        and "hates that roof" in decision
        and "miserly" not in asked_of(runs[1], "Ann Ash")
    )
