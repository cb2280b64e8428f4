"""How well two residents know each other decides what passes between them."""

import json

import hamlet
from hamlet import PICNIC, ann, bo, column, cy, rows
from scripted import ScriptedModel

SECRET = "I am secretly learning the zither."
MORNING = "2026-05-04 14:00"


def hearers(run, word):
    heard = column(run, "SELECT listeners FROM lines WHERE resident = 'Ann Ash' AND text LIKE ?", f"%{word}%")
    return [json.loads(listeners) for listeners in heard]


def test_a_secret_is_confided_only_to_someone_dear_and_alone(tmp_path):
    sister = ann(memories=[SECRET], ties={"Bo Birch": {"is": "brother", "feeling": 0.8}})
    run = hamlet.live(tmp_path, [sister, bo(), cy()])
    assert hearers(run, "zither") == [["Bo Birch"]]


def test_a_secret_is_kept_among_strangers(tmp_path):
    run = hamlet.live(tmp_path, [ann(memories=[SECRET, "I have bought a red canoe."]), bo(), cy()])
    assert hearers(run, "canoe")
    assert not hearers(run, "zither")


def first_talk_of_a_guest(folder, **more):
    """Ann is at home and invites only Bo, who lives with her and then meets Cy."""
    host = ann(memories=[PICNIC], routine="Up at 7, at home all day, asleep by 10.", work=None)
    run = hamlet.live(folder, [host, bo(**more) | {"home": "Ash house"}, cy()], until=MORNING)
    assert column(run, "SELECT standing FROM commitments WHERE resident = 'Bo Birch'") == ["accepted"]
    first = "SELECT min(conversation) FROM lines WHERE resident = 'Cy Cedar'"
    return column(run, f"SELECT act FROM lines WHERE conversation = ({first})")


def test_a_guest_invites_an_acquaintance_and_not_a_stranger(tmp_path_factory):
    assert "invite" not in first_talk_of_a_guest(tmp_path_factory.mktemp("stranger"))
    assert "invite" in first_talk_of_a_guest(
        tmp_path_factory.mktemp("friend"), memories=["Cy Cedar is my oldest friend."]
    )


def test_whoever_is_invited_knows_whether_it_is_by_a_stranger(tmp_path):
    cast = [ann(memories=[PICNIC]), bo(memories=["Ann Ash is my oldest friend."]), cy()]
    run = hamlet.live(tmp_path, cast, until=MORNING)
    asked = dict(rows(run, "SELECT resident, request FROM calls WHERE purpose = 'attend'"))
    (reasons,) = column(run, "SELECT reasons FROM decisions WHERE purpose = 'attend'")
    assert "oldest friend" in reasons and "Bo Birch" not in asked
    assert "Cy hardly knows" in asked["Cy Cedar"]


def test_a_host_who_comes_over_to_invite_is_not_put_off_by_a_question(tmp_path):
    def inquisitive(request):
        return next((option for option in request.options if option.startswith("ask")), None)

    run = hamlet.live(tmp_path, model=ScriptedModel(inquisitive), until=MORNING)
    opened = "SELECT min(conversation) FROM lines WHERE act = 'greet' AND resident = 'Ann Ash'"
    acts = column(run, f"SELECT act FROM lines WHERE conversation = ({opened})")
    assert acts[:3] == ["greet", "ask", "invite"]


def test_a_gathering_is_named_by_the_sentence_that_says_what_it_is(tmp_path):
    picnic = "I am holding a picnic. It is at Willow Park today at 3 pm."
    run = hamlet.live(tmp_path, [ann(memories=[picnic])], until="2026-05-04 07:00")
    assert column(run, "SELECT text FROM commitments") == ["I am holding a picnic. It is at Willow Park"]
