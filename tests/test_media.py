import hamlet
import pytest
from hamlet import PICNIC, ann, bo, column, cy, rows, verifies
from scripted import ScriptedJudge, ScriptedModel

import town

CANOE = {"text": "I have bought a red canoe.", "importance": 8}
AT_HOME = {"routine": "potters about"}


def live(folder, cast, judge=None, **more):
    return hamlet.live(
        folder, cast, ScriptedModel(), judge, **{"chat": False, "until": "2026-05-04 16:00"} | more
    )


def posting(*texts):
    return [
        {"at": f"2026-05-04 06:{n + 1:02}", "post": {"from": "The Gazette", "text": text}}
        for n, text in enumerate(texts)
    ]


def first_read(run):
    return column(
        run,
        "SELECT text FROM engagements e JOIN messages m ON m.id = message WHERE e.act = 'read' ORDER BY e.id",
    )[0]


@pytest.mark.parametrize(
    ("key", "via", "reached"),
    [("messages", "message", ["Bo Birch"]), ("feed", "post", ["Bo Birch", "Cy Cedar"])],
)
def test_trace_follows_news_across_messages_and_posts(tmp_path, scripted, key, via, reached):
    cast = [ann(memories=[CANOE], ties={"Bo": "friend"}, **AT_HOME), bo(**AT_HOME), cy(**AT_HOME)]
    run = live(tmp_path, cast, **{key: True})
    links = [
        each for each in town.open_run(run).trace("red canoe")["links"] if each["first"] and each["teller"]
    ]
    assert sorted((each["resident"], each["how"], each["via"]) for each in links) == [
        (name, "told", via) for name in reached
    ]
    assert verifies(run)


def test_an_invitation_by_message_is_answered_and_kept(tmp_path):
    cast = [
        ann(memories=[PICNIC], ties={"Bo": "friend"}, **AT_HOME),
        bo(routine="reads at home from 7 am to 2 pm"),
    ]
    run = live(tmp_path, cast, messages=True)
    assert rows(run, "SELECT resident, act, parent FROM messages LIMIT 2") == [
        ("Ann Ash", "invite", None),
        ("Bo Birch", "accept", 1),
    ]
    assert hamlet.place_at(run, "Bo Birch", "15:10") == "Willow Park:park"


def test_a_secret_is_never_posted(tmp_path):
    secret = {"text": "It is a secret that I sank the ferry.", "importance": 9}
    run = live(tmp_path, [ann(memories=[secret, CANOE], **AT_HOME), bo(**AT_HOME)], feed=True)
    posts = " ".join(column(run, "SELECT text FROM messages"))
    assert "canoe" in posts and "ferry" not in posts


@pytest.mark.parametrize(
    ("ranking", "first"),
    [
        ("newest", "Snow is coming."),
        ("Most Alike", "The bees are swarming."),
        ("len(text)", "A long parade of old tractors passed by."),
    ],
)
def test_the_ranking_decides_what_is_read(tmp_path, ranking, first):
    events = posting("The bees are swarming.", "A long parade of old tractors passed by.", "Snow is coming.")
    cast = [bo(about="Bo says the bees are swarming.", **AT_HOME)]
    assert first_read(live(tmp_path, cast, feed={"ranking": ranking, "posts": 1}, events=events)) == first


def test_a_feed_can_be_held_to_those_who_are_followed(tmp_path):
    cast = [ann(memories=[CANOE], **AT_HOME), bo(follows=[], **AT_HOME), cy(follows="Ann", **AT_HOME)]
    run = live(tmp_path, cast, feed={"reach": "follows"})
    assert column(run, "SELECT resident FROM engagements WHERE act = 'read' AND author = 'Ann Ash'") == [
        "Cy Cedar"
    ]


def test_a_reader_likes_adopts_and_follows_what_they_agree_with_and_answers_what_they_do_not(tmp_path):
    def agrees(premise, hypothesis):
        return "cyclist" in premise if "Do you agree" in hypothesis else None

    cast = [bo(about="Bo is a cyclist.", **AT_HOME), cy(memories=["Cars in town are a blessing."], **AT_HOME)]
    events = posting("Cars in town are a curse.", "Cars in town kill our song birds and foul the air.")
    run = live(
        tmp_path,
        cast,
        ScriptedJudge(agrees),
        feed={"topic": "cars in town"},
        events=events,
        until="2026-05-05 09:00",
    )
    acts = "SELECT DISTINCT act FROM engagements WHERE author = 'The Gazette' AND resident = ?"
    assert (column(run, acts, "Bo Birch"), column(run, acts, "Cy Cedar")) == (
        ["read", "like", "follow"],
        ["read"],
    )
    assert {
        *column(run, "SELECT resident FROM memories WHERE kind = 'reflection' AND text LIKE 'Cars in town%'")
    } == {"Bo Birch"}
    (answer,) = column(run, "SELECT text FROM messages WHERE addressee = 'The Gazette'")
    assert "blessing" in answer
    assert verifies(run)


@pytest.mark.parametrize(("sociability", "written"), [(0, 1), (0.5, 2)])
def test_the_less_sociable_wait_longer_between_messages(tmp_path, sociability, written):
    news = [
        CANOE | {"text": f"I have bought a {each}."} for each in ("red canoe", "tall ladder", "grey goat")
    ]
    friend = ann(
        memories=news, ties={"Bo": "friend", "Cy": "friend"}, sociability=sociability, work=None, **AT_HOME
    )
    run = live(tmp_path, [friend, bo(**AT_HOME), cy(**AT_HOME)], messages=True, until="2026-05-04 11:00")
    assert column(run, "SELECT count(*) FROM messages WHERE resident = 'Ann Ash' AND parent IS NULL") == [
        written
    ]
