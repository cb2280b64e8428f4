import hamlet
import pytest
from hamlet import PICNIC, ann, bo, column, cy, rows
from scripted import ScriptedModel


def standings(run, name):
    return rows(run, "SELECT standing, place FROM commitments WHERE resident = ?", name)


def whisper(time, to, text):
    return {"at": f"2026-05-04 {time}", "whisper": {"to": to, "text": text}}


def test_guests_who_accept_are_there_in_time(day):
    for name in ("Ann Ash", "Bo Birch", "Cy Cedar"):
        assert standings(day, name) == [("accepted", "Willow Park:park"), ("kept", "Willow Park:park")]
        assert hamlet.place_at(day, name, "15:00") == "Willow Park:park"


def test_a_guest_who_declines_says_so_and_stays_away(tmp_path):
    def script(request):
        return "decline" if "decline" in request.options else "home" if "home" in request.options else None

    run = hamlet.live(tmp_path, [ann(memories=[PICNIC]), bo()], ScriptedModel(script))
    assert standings(run, "Bo Birch") == [("declined", "Willow Park:park")]
    assert column(run, "SELECT resident FROM lines WHERE act = 'decline'") == ["Bo Birch"]
    assert hamlet.place_at(run, "Bo Birch", "15:30") == "Birch house:bedroom"


def test_a_whisper_makes_a_host_who_invites_others(tmp_path):
    event = whisper("06:30", "Bo", "You are giving a talk at Willow Park tomorrow at 9 am.")
    run = hamlet.live(tmp_path, [ann(), bo()], events=[event], until="2026-05-05 10:00")
    assert column(run, "SELECT resident FROM lines WHERE act = 'invite'") == ["Bo Birch"]
    assert hamlet.place_at(run, "Ann Ash", "2026-05-05 09:00") == "Willow Park:park"


def test_something_that_matters_more_displaces_a_commitment(tmp_path):
    event = whisper("14:00", "Bo", "You must meet the doctor at Kettle Cafe today at 3 pm.")
    run = hamlet.live(tmp_path, [ann(memories=[PICNIC]), bo()], events=[event])
    assert ("dropped", "Willow Park:park") in standings(run, "Bo Birch")
    assert hamlet.place_at(run, "Bo Birch", "15:00") == "Kettle Cafe:cafe"


def test_a_gathering_that_is_called_off_is_dropped(tmp_path):
    model = ScriptedModel(lambda request: "not go" if "But now" in request.prompt.text else None)
    event = whisper("12:00", "Ann", "The picnic at Willow Park is cancelled.")
    run = hamlet.live(tmp_path, [ann(memories=[PICNIC])], model, events=[event])
    assert [standing for standing, _ in standings(run, "Ann Ash")] == ["accepted", "dropped"]


def test_guests_are_let_into_a_private_home_for_its_party(tmp_path):
    party = "I am having a party at my place today at 7 pm."
    run = hamlet.live(tmp_path, [ann(memories=[party]), bo(), cy()])
    assert hamlet.place_at(run, "Bo Birch", "19:30") == "Ash house:bedroom"
    assert hamlet.place_at(run, "Bo Birch", "22:30") == "Birch house:bedroom"


def test_a_commitment_at_a_door_that_stays_shut_is_missed(tmp_path):
    run = hamlet.live(tmp_path, [bo(memories=["I am reading poems at Kettle Cafe today at 7 pm."])])
    assert [standing for standing, _ in standings(run, "Bo Birch")] == ["accepted", "missed"]


def test_a_past_occasion_is_no_prospect(tmp_path):
    run = hamlet.live(tmp_path, [ann(memories=["I held a picnic at Willow Park yesterday at 3 pm."])])
    assert not standings(run, "Ann Ash")


@pytest.mark.parametrize(("hour", "ending"), [("5:45 pm", "kept"), ("6:02 pm", "missed")])
def test_closing_time_ends_a_commitment(tmp_path, hour, ending):
    run = hamlet.live(tmp_path, [bo(memories=[f"I am meeting a friend at Kettle Cafe today at {hour}."])])
    assert [standing for standing, _ in standings(run, "Bo Birch")] == ["accepted", ending]
    assert hamlet.place_at(run, "Bo Birch", "18:10") != "Kettle Cafe:cafe"


def test_my_place_is_home_whatever_other_place_is_named(tmp_path):
    dinner = "I am hosting a dinner at my place today at 7 pm, with cakes from Kettle Cafe."
    run = hamlet.live(tmp_path, [ann(memories=[dinner]), bo()])
    assert standings(run, "Ann Ash")[-1] == standings(run, "Bo Birch")[-1] == ("kept", "Ash house:bedroom")


def test_a_postponed_gathering_is_kept_at_its_new_time(tmp_path):
    model = ScriptedModel(lambda request: "not go" if "But now" in request.prompt.text else None)
    event = whisper("12:00", "Ann", "The picnic at Willow Park is postponed to 6 pm today.")
    run = hamlet.live(tmp_path, [ann(memories=[PICNIC])], model, events=[event])
    assert rows(run, "SELECT standing, substr(starts, 12, 2) FROM commitments") == [
        ("accepted", "15"),
        ("dropped", "15"),
        ("accepted", "18"),
        ("kept", "18"),
    ]


def test_calling_off_another_days_gathering_leaves_this_one(tmp_path):
    model = ScriptedModel(lambda request: "not go" if "But now" in request.prompt.text else None)
    event = whisper("12:00", "Ann", "Friday's fair at Willow Park is cancelled.")
    run = hamlet.live(tmp_path, [ann(memories=[PICNIC])], model, events=[event])
    assert standings(run, "Ann Ash")[-1] == ("kept", "Willow Park:park")


def test_an_invitation_is_put_with_accepting_named_first_and_named_last(tmp_path):
    asked = """SELECT request LIKE '%accept or decline%' FROM calls
        WHERE purpose = 'attend' AND request LIKE '%decline%'"""
    firsts = set()
    for seed in range(1, 5):
        (folder := tmp_path / str(seed)).mkdir()
        firsts.update(column(hamlet.live(folder, seed=seed, until="2026-05-04 09:30"), asked))
    assert firsts == {0, 1}
