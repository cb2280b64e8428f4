"""An appointment that the judge finds private is kept, and is no invitation."""

import hamlet
import pytest
from hamlet import PICNIC, ann, bo, column, cy, rows
from scripted import ScriptedJudge, ScriptedModel

import town as package
from agents.prompts import hypotheses
from town.errors import Spent
from town.inference.budget import Caps

TRYST = "I am meeting my lover at Willow Park today at 3 pm, and nobody must know."
COFFEE = "I am having a quiet word with Bo Birch at Willow Park today at 3 pm."
UNTIL = "2026-05-04 15:30"


def discerning(premise, hypothesis):
    if hypothesis == hypotheses.SECRET:
        return "nobody must know" in premise
    if hypothesis in hypotheses.OPEN:
        return "nobody must know" not in premise and "quiet word" not in premise
    if hypothesis == hypotheses.GOING:
        return premise.startswith("I ") or None
    return "with Bo" in premise if hypothesis.startswith("Bo ") else None


def reluctant():
    """It would rather not go to anything of its own."""
    return ScriptedModel(lambda request: "not go" if "not go" in request.options else None)


def lived(folder, cast, model=None):
    return hamlet.live(folder, cast, model or reluctant(), ScriptedJudge(discerning), until=UNTIL)


def test_a_secret_meeting_is_kept_and_nobody_hears_of_it(tmp_path, scripted):
    run = lived(tmp_path, [ann(memories=[TRYST]), bo(), cy()])
    assert rows(run, "SELECT resident, standing FROM commitments") == [
        ("Ann Ash", "accepted"),
        ("Ann Ash", "kept"),
    ]
    lines = column(run, "SELECT text FROM lines")
    assert lines and not any("lover" in line for line in lines)
    assert package.open_run(run).measures()["gatherings"] == []
    assert hamlet.verifies(run)


def test_only_the_person_whom_an_appointment_is_with_is_asked_and_they_ask_nobody(tmp_path):
    run = lived(tmp_path, [ann(memories=[COFFEE]), bo(memories=["Cy Cedar is my friend."]), cy()])
    assert rows(run, "SELECT resident, addressee FROM lines WHERE act = 'invite'") == [
        ("Ann Ash", "Bo Birch")
    ]
    assert column(run, "SELECT resident FROM private_appointments") == ["Ann Ash", "Bo Birch"]
    assert not rows(run, "SELECT 1 FROM memories WHERE resident = 'Cy Cedar' AND text LIKE '%quiet word%'")


def test_an_invitation_does_not_displace_a_private_appointment(tmp_path):
    tryst = TRYST.replace("Willow Park", "Tool Shed")
    run = lived(tmp_path, [ann(memories=[PICNIC]), bo(memories=[tryst])], ScriptedModel())
    decided = rows(run, "SELECT place, standing FROM commitments WHERE resident = 'Bo Birch'")
    assert decided == [
        ("Tool Shed:shed", "accepted"),
        ("Willow Park:park", "declined"),
        ("Tool Shed:shed", "kept"),
    ]


def test_another_s_secret_appointment_is_not_taken_for_one_s_own(tmp_path):
    theirs = "Cy Cedar is meeting a lover at Willow Park today at 3 pm, and nobody must know."
    run = lived(tmp_path, [ann(memories=[theirs]), bo(), cy()])
    assert rows(run, "SELECT resident, standing FROM commitments") == [("Ann Ash", "declined")]


@pytest.mark.parametrize(
    ("event", "kept_at"),
    [
        (
            {"broadcast": {"from": "The crier", "text": "The fair at Willow Park is postponed to 5 pm."}},
            "15:00",
        ),
        ({"whisper": {"to": "Ann", "text": "The meeting at Willow Park is postponed to 1 pm."}}, "13:00"),
    ],
)
def test_a_postponement_there_does_not_make_it_an_invitation(tmp_path, event, kept_at):
    cast, events = (
        [ann(memories=[TRYST, "Bo Birch is my friend."]), bo()],
        [{"at": "2026-05-04 07:30", **event}],
    )
    run = hamlet.live(tmp_path, cast, judge=ScriptedJudge(discerning), events=events, until=UNTIL)
    assert not rows(run, "SELECT 1 FROM lines WHERE text LIKE '%lover%'")
    assert f"2026-05-04T{kept_at}:00" in column(run, "SELECT starts FROM commitments WHERE standing = 'kept'")


@pytest.mark.parametrize("step", [1, -1])
def test_it_is_told_apart_from_a_gathering_at_the_same_place(tmp_path, step):
    memories = [TRYST, PICNIC.replace("3 pm", "3:30 pm")][::step]
    run = lived(tmp_path, [ann(memories=memories), bo()], ScriptedModel())
    assert column(
        run, "SELECT count(*) FROM commitments WHERE resident = 'Ann Ash' AND standing = 'accepted'"
    ) == [2]
    invitations = column(run, "SELECT text FROM lines WHERE act = 'invite'")
    assert invitations and all("picnic" in line for line in invitations)


@pytest.mark.parametrize(
    ("where", "room"), [("Willow Park", "Willow Park:park"), ("my place", "Ash house:bedroom")]
)
def test_it_stays_private_when_a_run_is_taken_up_from_its_record(tmp_path, where, room):
    cast = [ann(memories=[TRYST.replace("Willow Park", where)]), bo(), cy()]
    scenario = hamlet.write_scenario(tmp_path, cast, until=UNTIL)
    run, judge = hamlet.create(scenario, tmp_path / "a.run"), ScriptedJudge(discerning)
    hamlet.advance(run, until=hamlet.at("07:30"), judge=judge)
    hamlet.edit(run, "DELETE FROM judgements; DELETE FROM private_appointments")  # as in format 1
    hamlet.edit(run, "DELETE FROM checkpoints")
    hamlet.advance(run, judge=judge)
    assert column(run, "SELECT count(restart) FROM legs") == [1]
    assert not rows(run, "SELECT 1 FROM lines WHERE text LIKE '%lover%'")
    assert hamlet.place_at(run, "Ann Ash", "15:05") == room


def test_each_text_is_judged_once_and_not_against_the_caps(fresh):
    judge = ScriptedJudge()
    with pytest.raises(Spent):
        hamlet.advance(fresh, judge=judge, caps=Caps(calls=20))
    assert judge.asked and column(fresh, "SELECT count(*) FROM calls") == [20]
    hamlet.advance(fresh, until=hamlet.at("12:00"), judge=judge)
    assert len(judge.asked) == len(set(judge.asked)) == column(fresh, "SELECT count(*) FROM judgements")[0]


def test_two_private_appointments_in_one_place_half_an_hour_apart_are_both_kept(tmp_path):
    later = COFFEE.replace("3 pm", "3:30 pm")
    cast = [ann(memories=[TRYST, TRYST.replace("my lover", "my sweetheart"), later]), bo()]
    run = hamlet.live(tmp_path, cast, judge=ScriptedJudge(discerning), until="2026-05-04 16:00")
    kept = "SELECT substr(starts, 12, 5) FROM commitments WHERE resident = 'Ann Ash' AND standing = 'kept'"
    assert column(run, kept) == ["15:00", "15:30"]
