"""Groups, meetings, campaigns, organisations and counters, on the scripted model."""

import io
import json
import time

import pytest
from hamlet import (
    advance,
    ann,
    at,
    bo,
    column,
    create,
    cy,
    edit,
    live,
    resident,
    rows,
    story,
    verifies,
    write_scenario,
)
from scripted import ScriptedModel
from shopping import AT_HOME, CAFE, event, held
from watcher import engine, watching

import town
from agents.affairs.formulas import names_in, worked_out
from agents.hearing import stance_in
from town.errors import BadInput
from town.scenario.loading import load

SECRET = "I am secretly hiding a stolen violin."
MONDAY, TUESDAY, WEDNESDAY = (f"a picnic at Willow Park on May {day} at 3 pm" for day in (11, 12, 13))
CLUB = {
    **{"name": "the club", "at": "2026-05-04 09:00", "place": "Kettle Cafe", "chair": "Ann"},
    **{"question": "When is the picnic?", "options": [MONDAY, TUESDAY, WEDNESDAY]},
}
ROOF = {"name": "a new roof", "by": "Ann", "coins": 2, "points": ["The roof leaks on the piano."], "to": "Bo"}


def together(folder, cast=None, script=lambda request: None, **more):
    folder.mkdir(exist_ok=True)
    times, model = (
        {"start": "2026-05-04 08:30", "until": "2026-05-04 10:30", "chat": False},
        ScriptedModel(script),
    )
    people = [{"at": "Kettle Cafe"} | each for each in cast or (ann(), bo(), cy())]
    return live(folder, people, model, **times | more)


def picking(*wanted):
    def script(request):
        return next(
            (option for each in wanted for option in request.options if option.startswith(each)), None
        )

    return script


def dealings(run, *kinds):
    query = f"SELECT resident, kind, terms FROM dealings WHERE kind IN ({', '.join('?' * len(kinds))})"
    return [(name.split()[0], kind, json.loads(terms)) for name, kind, terms in rows(run, query, *kinds)]


def asked_of(run, name):
    return " ".join(column(run, "SELECT request FROM calls WHERE resident = ?", name))


def busy(day):
    return [f"I am seeing the dentist at Tool Shed on May {day} at 3 pm."]


# Groups


def listening_in(folder, memory, mind):
    """Cy is in the cafe, and wants no talk."""

    def script(request):
        aloof = "chat with Cy" in request.options or request.prompt.lead.startswith("Cy")
        return picking(*["keep going"] * aloof, "tell", "respond")(request)

    cast = [ann(memories=[memory], about="Ann is Bo Birch's sister."), bo(), cy(mind=mind)]
    return together(folder, cast, script, chat=True)


def test_news_is_overheard_and_traced_but_a_secret_is_not(tmp_path, scripted):
    news = "I have bought a red canoe."
    near, deaf, secret = (
        listening_in(tmp_path / str(i), *each)
        for i, each in enumerate([(news, "autogen"), (news, []), (SECRET, "autogen")])
    )
    assert column(near, "SELECT overheard FROM lines WHERE text LIKE '%canoe%'")[0] == '["Cy Cedar"]'
    told = {(k["resident"], k["teller"]) for k in town.open_run(near).trace("red canoe")["links"]}
    assert {("Bo Birch", "Ann Ash"), ("Cy Cedar", "Ann Ash")} <= told and verifies(near)
    heard = "SELECT DISTINCT resident FROM memories WHERE text LIKE ?"
    assert column(deaf, heard, "%canoe%") == column(secret, heard, "%violin%") == ["Ann Ash", "Bo Birch"]


def test_a_party_has_larger_groups_in_which_the_model_picks_who_speaks(tmp_path):
    guests = [
        resident(f"{name} Guest", "Cedar house", memories=[f"I collect {name}s."])
        for name in ("Di", "Ed", "Flo", "Gus")
    ]
    sizes = []
    for name, mind in (("party", "autogen"), ("plain", [])):
        run = together(
            tmp_path / name, [ann(), bo(), cy(), *guests], chat=True, mind=mind, until="2026-05-04 08:50"
        )
        sizes.append(1 + max(len(json.loads(each)) for each in column(run, "SELECT listeners FROM lines")))
        picks = rows(run, "SELECT due, reply FROM calls WHERE purpose = 'next-speaker'")
        assert bool(picks) == bool(mind)
        for due, chosen in picks:
            assert chosen in column(run, "SELECT resident FROM calls WHERE time = ?", due)
    assert sizes[0] > 4 >= sizes[1]


@pytest.mark.parametrize("turns", ["addressed", "turn", "model"])
def test_a_meeting_finds_the_date_that_suits_all_and_it_enters_their_plans(tmp_path, turns):
    cast = [ann(), bo(memories=busy(11)), cy(memories=busy(12))]
    run = together(tmp_path, cast, meetings=[CLUB | {"turns": turns, "first": MONDAY}])
    assert dealings(run, "decide") == [("Ann", "decide", {"option": WEDNESDAY})]
    agreed = "SELECT resident, starts FROM commitments WHERE place LIKE 'Willow%' AND standing = 'accepted'"
    assert sorted(rows(run, agreed)) == [
        (name, "2026-05-13T15:00:00") for name in ("Ann Ash", "Bo Birch", "Cy Cedar")
    ]
    assert "dentist" not in asked_of(run, "Ann Ash") and verifies(run)
    assert bool(column(run, "SELECT id FROM calls WHERE purpose = 'next-speaker'")) == (turns == "model")


def test_the_model_s_pick_has_the_floor(tmp_path):
    run = together(tmp_path, script=picking("Cy Cedar", "Bo Birch"), meetings=[CLUB | {"turns": "model"}])
    assert [name for name, *_ in dealings(run, "propose", "agree")] == ["Cy", "Bo", "Ann"]


def test_in_pairs_an_objection_reaches_only_the_chair(tmp_path):
    run = together(
        tmp_path, [ann(), bo(memories=busy(11)), cy()], meetings=[CLUB | {"turns": "pairs", "first": MONDAY}]
    )
    assert column(run, "SELECT known_to FROM dealings WHERE kind = 'object'") == ['["Ann Ash", "Bo Birch"]']


def test_a_meeting_that_too_few_come_to_lapses(tmp_path):
    run = together(tmp_path, meetings=[CLUB | {"place": "Tool Shed", "members": "Bo"}])
    assert town.open_run(run).outcomes()[0]["outcome"] == "Too few came."


def test_a_ballot_is_counted_and_nobody_learns_another_s_vote(tmp_path, scripted):
    def script(request):
        if request.prompt.lead.endswith("votes for"):
            return "tea" if request.prompt.lead.startswith("Bo") else "coffee"

    run = together(tmp_path, script=script, meetings=[CLUB | {"options": ["tea", "coffee"], "ballot": True}])
    assert dealings(run, "decide")[0][2] == {"option": "coffee", "tally": {"tea": 1, "coffee": 2}}
    votes = rows(run, "SELECT resident, known_to FROM dealings WHERE kind = 'vote'")
    assert len(votes) == 3 and all(json.loads(known) == [name, "Ballot-box"] for name, known in votes)
    town.open_run(run).report(tmp_path / "report.html")
    assert "coffee won the secret ballot" in (tmp_path / "report.html").read_text("utf-8")


# Campaigns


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


# Organisations

PROCEDURE = [
    {"document": "brief", "by": "chair", "fields": {"guests": {"choices": [3]}}},
    {
        **{"document": "budget", "by": "buyer", "needs": "brief", "checked_by": "treasurer"},
        "fields": {"buns": {"choices": "1, 3, 50", "first": "50"}, "cost": {"formula": "buns * 1"}},
        "checks": [
            {"rule": "cost <= 5", "otherwise": "{cost} is too dear."},
            {"rule": "buns >= guests", "otherwise": "Too few."},
        ],
    },
    {"document": "shopping", "by": "buyer", "needs": "budget", "get": {"buns": "buns"}, "store": "bench"},
    {
        **{"document": "inspection", "by": "chair", "needs": "shopping", "store": "bench"},
        **{
            "fields": {"there": {"count": "buns"}},
            "announce": "I am holding a feast of {there} buns at Willow Park today at 5 pm.",
        },
    },
]
COMMITTEE = {
    "name": "the committee",
    "roles": {"chair": "Ann", "buyer": "Bo", "treasurer": "Cy"},
    "procedure": PROCEDURE,
}
MEETS = [{"at": f"2026-05-04 {hour}:00", "place": "Willow Park"} for hour in (10, 13)]
STORES = [CAFE, {"thing": "Willow Park:bench"}]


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


# Counters

COUNTER = {
    "name": "the counter",
    "store": "Kettle Cafe:table",
    "server": "Cy",
    "owner": "Ann",
    "authority": 1,
}


def understanding(request):
    if "chat" in request.options and request.prompt.examples:
        cues = {
            "money back": "refund",
            "close": "hours",
            "Yes": "yes",
            "No,": "no",
            "buns": "order",
            "hungry": "order",
            "coffees": "order",
        }
        return next(
            (
                intent
                for cue, intent in cues.items()
                if cue in request.prompt.lead and intent in request.options
            ),
            "chat",
        )
    return "nothing" if "nothing" in request.options else None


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


def visited(tmp_path, town, monkeypatch, typed, **scenario):
    """Plays Sam at the terminal. The town is held at its first question until Sam is there."""
    cast = [each | {"at": "Kettle Cafe"} for each in (ann(coins=9), bo(coins=5, carries="a loaf"), cy())]
    times = {"start": "2026-05-04 08:30", "until": "2026-05-04 12:00", "chat": False}
    run = create(write_scenario(tmp_path, cast, **times | scenario), tmp_path / "live.run")
    inbox = tmp_path / "live.run-inbox"

    def script(request):
        while not (inbox.exists() or arrived):
            time.sleep(0.01)
        arrived.append(time.sleep(0 if arrived else 0.3))
        return understanding(request)

    arrived = []
    monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
    with engine(run, ScriptedModel(script)) as thread:
        while not column(run, "SELECT 1 FROM run WHERE key = 'status' AND value = 'running'"):
            time.sleep(0.01)
        status, out, _ = town("visit", run, "--as", "Sam")
        thread.join()
    assert status == 0 and verifies(run)
    return run, out


@pytest.mark.parametrize(
    ("answer", "coins"),
    [("Yes, go ahead.", 8), ("Yes, no problem.", 8), ("No.", 5), ("Yes, but ask me later.", 5)],
)
def test_the_owner_may_be_a_person_at_the_terminal(tmp_path, town, monkeypatch, answer, coins):
    request = event(
        "08:50", request={"to": "Bo", "at": "the counter", "says": "I want my money back for this loaf."}
    )
    more = {"stores": [CAFE], "counters": [COUNTER | {"owner": "Sam"}], "events": [request]}
    run, out = visited(tmp_path, town, monkeypatch, ["/go kettle cafe", "", answer], **more)
    assert (
        "Cy: Sam, Bo wants a refund of 1 loaf, worth 3 coins. May I?" in out
        and held(run, "Bo Birch")["coin"] == coins
    )


def test_a_person_can_object_in_a_meeting(tmp_path, town, monkeypatch):
    meeting = CLUB | {"at": "2026-05-04 08:50", "turns": "turn", "options": ["tea", "coffee"]}
    run, out = visited(
        tmp_path, town, monkeypatch, ["/go kettle cafe", "", "I do not want tea."], meetings=[meeting]
    )
    assert "Welcome to the club" in out and ("Sam", "object", {"option": "tea"}) in dealings(run, "object")


def test_a_person_can_pass_in_a_meeting_and_small_talk_is_no_stance(tmp_path, town, monkeypatch):
    meeting = CLUB | {
        "at": "2026-05-04 08:50",
        "turns": "turn",
        "options": ["the tea", "coffee"],
        "ballot": True,
    }
    _, out = visited(tmp_path, town, monkeypatch, ["/go kettle cafe", "", "", ""], meetings=[meeting])
    assert "Sam: …" in out and "has won" in out
    assert stance_in("Sorry that I missed the start.", meeting["options"], []) is None


# All of it


@pytest.mark.parametrize(
    ("name", "day", "stops"),
    [("election", "09-10", ("08:03", "18:04")), ("festival", "10-03", ("09:03", "10:33"))],
)
def test_a_bundled_scenario_resumes_forks_verifies_and_is_shown(tmp_path, town, scripted, name, day, stops):
    scripted.scripts.append(understanding)
    end = f"2026-{day} {int(stops[1][:2])}:59"
    whole, broken = (
        advance(create(name, tmp_path / "whole.run"), scripted, until=at(end)),
        create(name, tmp_path / "broken.run"),
    )
    for stop in (*(f"2026-{day} {each}" for each in stops), end):
        advance(broken, scripted, until=at(stop))
    assert (
        town(
            "fork", whole, "--at", f"2026-{day} {stops[1]}", "--until", end, "--out", "fork.run", "--headless"
        )[0]
        == 0
    )
    for other in (broken, tmp_path / "fork.run"):
        assert story(other) == story(whole) and rows(other, "SELECT * FROM dealings") == rows(
            whole, "SELECT * FROM dealings"
        )
    assert verifies(whole)
    (moment, words), *_ = rows(
        whole, "SELECT time, text FROM lines WHERE resident IN ('Till', 'Noticeboard', 'Ballot-box')"
    )
    with watching(whole, moment.replace("T", " ")) as w:
        w.view.go_to_talk(next(talk for talk, line in w.view.scene.talks.items() if line.text == words))
        assert words in w.reads()


def test_a_procedure_goes_on_after_a_run_is_taken_up_from_its_record(tmp_path):
    cast = [ann(), bo(coins=5), cy()]
    run = together(
        tmp_path,
        cast,
        picking("1"),
        stores=STORES,
        organisations=[COMMITTEE | {"board": "workbench", "until": "2026-05-04 13:00"}],
        until="2026-05-04 08:33",
    )
    edit(run, "UPDATE events SET text = 'as another release told it' WHERE id = 3")
    advance(run, ScriptedModel(picking("1")), at("13:00"))
    finals = [terms["document"] for *_, terms in dealings(run, "ready") if terms["stage"] == "final"]
    assert finals == [step["document"] for step in PROCEDURE] and column(run, "SELECT restart FROM legs")[-1]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"meetings": [CLUB | {"chair": "Zed"}]}, "no resident called 'Zed'"),
        ({"meetings": [CLUB | {"options": ["a", "a"]}]}, "given twice"),
        ({"meetings": [CLUB | {"options": ["Ann", "ann ash"]}]}, "given twice"),
        ({"meetings": [CLUB | {"members": {"place": "Kettle Cafe"}}]}, "cannot go by 'place'"),
        (
            {"meetings": [CLUB, CLUB | {"name": "x"}], "campaigns": [ROOF | {"coins": 0, "vote": MONDAY}]},
            "Say which",
        ),
        ({"meetings": [CLUB, CLUB]}, "something else is called"),
        ({"campaigns": [{"name": "x", "by": "Ann", "vote": "Ann"}]}, "no option called 'Ann'"),
        ({"campaigns": [{"name": "x", "by": "Ann"}]}, "'coins' or for a 'vote'"),
        ({"organisations": [COMMITTEE]}, "give a 'board' or 'meets'"),
        (
            {"organisations": [COMMITTEE | {"board": "stove", "procedure": PROCEDURE[1:]}]},
            "no earlier document called 'brief'",
        ),
        (
            {"organisations": [COMMITTEE | {"board": "stove", "roles": {"chair": "Ann"}}]},
            "no role called 'buyer'",
        ),
        ({"counters": [COUNTER | {"nodes": {"sell": {"next": "sel"}}}]}, "no node called 'sel'"),
        ({"counters": [COUNTER | {"nodes": {"hours": {"next": "hours"}}}]}, "would never stop"),
        ({"counters": [COUNTER | {"nodes": {"hours": {"say": "{time}"}}}]}, "no blank called 'time'"),
        (
            {"events": [event("09:00", request={"to": "Bo", "at": "bar", "says": "Hi"})]},
            "no counter called 'bar'",
        ),
    ],
)
def test_a_mistake_in_an_affair_is_refused_with_its_cause(tmp_path, more, cause):
    with pytest.raises(BadInput) as refusal:
        load(write_scenario(tmp_path, stores=STORES, **more))
    assert cause in str(refusal.value)
