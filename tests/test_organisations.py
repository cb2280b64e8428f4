"""Documents that are written, checked, handed on and acted on."""

import pytest
from affairs import (
    COMMITTEE,
    MEETS,
    PROCEDURE,
    STORES,
    dealings,
    picking,
    together,
)
from hamlet import (
    ann,
    bo,
    column,
    cy,
    live,
    verifies,
)
from scripted import ScriptedModel
from shopping import AT_HOME, held

import town
from agents.institutions.formulas import names_in, worked_out


@pytest.mark.parametrize("way", [{"board": "Kettle Cafe:stove"}, {"meets": MEETS}])
def test_a_faulty_budget_is_sent_back_until_it_is_right_and_then_the_work_is_done(tmp_path, way):
    cast = [each | {"routine": AT_HOME} for each in (ann(), bo(coins=5), cy())]
    run = live(
        tmp_path,
        cast,
        ScriptedModel(picking("1")),
        stores=STORES,
        organisations=[COMMITTEE | way],
        chat=False,
        start="2026-05-04 08:00",
        until="2026-05-04 16:00",
    )
    papers = [
        (name, t["document"], t["stage"], t["entries"].get("buns")) for name, _, t in dealings(run, "ready")
    ]
    assert [each for each in papers if each[1] == "budget"] == [
        *(("Bo", "budget", "draft", "50"), ("Cy", "budget", "returned", "50")),
        *(("Bo", "budget", "draft", "1"), ("Cy", "budget", "returned", "1")),
        *(("Bo", "budget", "draft", "3"), ("Cy", "budget", "final", "3")),
    ]
    assert "50 is too dear." in column(run, "SELECT request FROM calls WHERE purpose = 'entry'")[0]
    assert held(run, "Willow Park:park:bench") == {"bun": 3} and verifies(run)
    assert any("feast of 3 buns" in text for text in column(run, "SELECT text FROM commitments"))
    assert ("Noticeboard" in column(run, "SELECT resident FROM lines")) == ("board" in way)
    # Nobody acts on a paper before it has reached them.
    reached = "SELECT min(time) FROM dealings WHERE kind = 'paper' AND known_to LIKE '%Bo Birch%'"
    assert (
        column(run, reached)[0]
        <= column(run, "SELECT min(time) FROM dealings WHERE kind = 'ready' AND resident = 'Bo Birch'")[0]
    )


def test_work_that_cannot_be_done_is_flawed_and_announces_nothing(tmp_path):
    work = {"document": "shopping", "by": "buyer", "get": {"buns": 3}, "announce": "The buns are here."}
    run = together(
        tmp_path, stores=STORES, organisations=[COMMITTEE | {"board": "stove", "procedure": [work]}]
    )
    assert town.open_run(run).outcomes()[0]["outcome"] == "It finished the shopping (flawed)."
    assert "The buns are here." not in column(run, "SELECT text FROM memories")


def test_members_in_one_room_get_through_a_document_in_minutes(tmp_path):
    committee = COMMITTEE | {"board": "Kettle Cafe:stove", "procedure": PROCEDURE[:2]}
    run = together(tmp_path, script=picking("1"), organisations=[committee], until="2026-05-04 08:40")
    assert town.open_run(run).outcomes()[0]["outcome"] == "It finished the brief and the budget."


@pytest.mark.parametrize(
    "formula", ["__import__('os')", "a.b", "9 ** 9 ** 9", "a / 0", "'x' * 9", "1 +", "(" * 99 + "1", "1.5"]
)
def test_a_formula_is_only_ever_a_sum(formula):
    with pytest.raises(ValueError, match="a formula has"):
        names_in(formula)
    assert worked_out("A + 4 * (b - 1) <= 9 and a != 0", {"a": 1, "b": 3}) == 1
