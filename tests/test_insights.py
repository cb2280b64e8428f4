"""Reflection ties memories together, and that changes later choices."""

import pytest
from hamlet import ann, bo, column, rows
from people import message, morning, tie


def seen(*texts):
    return [{"text": text, "kind": "observation", "importance": 8} for text in texts]


@pytest.mark.parametrize(("reflection", "standing"), [(True, "declined"), (False, "accepted")])
def test_a_lesson_from_several_bad_days_turns_an_invitation_down(tmp_path, reflection, standing):
    memories = seen(*(f"I was sick on a boat trip in {month}." for month in ("May", "June", "July")))
    memories += [f"A boat trip at Willow Park is {each}." for each in ("cheap", "long", "slow")]
    events = [message("08:40", "Mo", "Ann", "Come on a boat trip at Willow Park today at 3 pm.")]
    findings = ("sick", "bad experiences", True), ("June. Robin was sick", "want to go", False)
    more = {"reflection": reflection, "reflect_after": 10, "events": events, "until": "08:45"}
    run = morning(tmp_path, [ann(memories=memories)], *findings, **more)
    assert column(run, "SELECT standing FROM commitments") == [standing]


@pytest.mark.parametrize("reflection", [True, False])
def test_small_signs_together_change_what_is_felt_for_someone(tmp_path, reflection):
    memories = seen(*(f"Bo Birch never brought back the {thing}." for thing in ("tent", "atlas", "mower")))
    cast = [ann(memories=memories), bo(routine="reads at home from 7 am to 9 pm", at="Birch house")]
    more = {"reflection": reflection, "reflect_after": 10}
    run = morning(tmp_path, cast, ("tent. Bo Birch never", "warmly towards Bo", False), **more)
    assert (tie(run, "Ann Ash", "Bo Birch")[1] < -0.5) == reflection


def test_sights_add_up_to_where_someone_usually_is(day):
    cited = rows(
        day,
        "SELECT insight.text, sight.text FROM memories insight JOIN memory_sources ON memory = insight.id "
        "JOIN memories sight ON sight.id = source WHERE insight.text LIKE '% usually spends time at %'",
    )
    assert len(cited) >= 3
    for insight, sight in cited:
        who, _, where = insight.partition(" usually spends time")
        assert sight.startswith(who) and sight.endswith(where)


def test_an_insight_that_its_evidence_does_not_bear_out_is_not_kept(tmp_path):
    cast = [ann(memories=seen("The river is high.", "The bridge is shut.", "The river is rising."))]
    run = morning(tmp_path, cast, ("", "matters more", False), reflect_after=10)
    assert column(run, "SELECT id FROM calls WHERE purpose = 'insight'")
    assert not column(run, "SELECT id FROM memories WHERE kind = 'reflection'")
