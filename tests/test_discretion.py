"""Whom a secret reaches."""

import hamlet
import pytest
from hamlet import ann, bo, column, cy, rows
from people import message, morning, said, tie, visited, whisper
from scripted import ScriptedModel

MOVE = "I am moving to Lisbon in June, and it must not get about."
IS_SECRET = ("Lisbon", "This is a secret.", True)
DEAR_BO = {"Bo": {"is": "husband", "feeling": 0.5}}
LATE = {"routine": "reads at home from 7 am to 9 am, has coffee at Kettle Cafe from 9 am to 2 pm"}


def fates(run):
    return rows(run, "SELECT resident, fate, other FROM secrets WHERE fate != 'secret'")


def knows(run, name):
    return bool(column(run, "SELECT id FROM memories WHERE resident = ? AND text LIKE '%Lisbon%'", name))


def test_it_needs_no_keyword_and_stays_out_of_prompts_for_speech(tmp_path):
    run = morning(tmp_path, [ann(memories=[MOVE]), bo()], IS_SECRET, until="13:30")
    assert fates(run) == [("Ann Ash", "kept", "Bo Birch")] and not knows(run, "Bo Birch")
    assert not column(run, "SELECT id FROM calls WHERE purpose = 'say' AND request LIKE '%Lisbon%'")


@pytest.mark.parametrize(("sealed", "told"), [(None, True), (True, False)])
def test_a_dear_husband_is_told_unless_nobody_at_all_must_know(tmp_path, sealed, told):
    cast = [ann(memories=[MOVE], ties=DEAR_BO), bo()]
    run = morning(tmp_path, cast, IS_SECRET, ("Lisbon", "Nobody must know", sealed))
    assert knows(run, "Bo Birch") == told
    assert [each.startswith("Keep this to yourself") for each in said(run, "Ann", "tell")] == [True] * told


def test_it_is_kept_from_the_person_whom_it_is_about(tmp_path):
    cast = [ann(memories=["I am leaving Bo Birch for Lisbon."], ties=DEAR_BO), bo()]
    assert not knows(morning(tmp_path, cast, IS_SECRET), "Bo Birch")


@pytest.mark.parametrize("fallen_out", [False, True])
def test_a_confidence_is_betrayed_only_after_a_falling_out(tmp_path, fallen_out):
    leaves = "has coffee at Kettle Cafe from 8 am to 8:30 am, reads at home from 8:30 am to 9 pm"
    cast = [
        ann(routine=leaves, work=None, memories=[MOVE], ties={"Bo": {"is": "friend", "feeling": 0.5}}),
        bo(ties={"Cy": "brother"}),
        cy(**LATE, at="Cedar house"),
    ]
    wrong = ("stole", "warmly towards Ann", False), ("stole", "Ann wronged Robin", True)
    events = [whisper("08:45", "Bo", "Ann Ash stole your bicycle.")] * fallen_out
    run = morning(tmp_path, cast, IS_SECRET, *wrong, events=events, until="14:00")
    assert fates(run)[0] == ("Ann Ash", "confided", "Bo Birch")
    assert (("Bo Birch", "betrayed", "Cy Cedar") in fates(run)) == knows(run, "Cy Cedar") == fallen_out


def test_a_confidence_stays_one_when_a_run_is_taken_up_from_its_record(tmp_path):
    leaves = "has coffee at Kettle Cafe from 8 am to 8:30 am, reads at home from 8:30 am to 9 pm"
    cast = [
        ann(routine=leaves, work=None, memories=[MOVE], ties=DEAR_BO),
        bo(ties={"Cy": "brother"}),
        cy(**LATE, at="Cedar house"),
    ]
    run = morning(tmp_path, cast, IS_SECRET, until="08:50")
    hamlet.unrepeatable(run)
    hamlet.advance(run, until=hamlet.at("10:00"))
    assert knows(run, "Bo Birch") and not knows(run, "Cy Cedar")
    assert column(run, "SELECT id FROM lines WHERE resident = 'Bo Birch' AND addressee = 'Cy Cedar'")


@pytest.mark.parametrize(("secret", "act"), [(True, "refuse"), (None, "tell")])
def test_being_asked_does_not_get_a_secret_out_of_them(tmp_path, secret, act):
    cast, asked = (
        [ann(memories=["I am moving to Lisbon in June."])],
        "Where am I told you are moving to in June?",
    )
    _, answer = visited(tmp_path, cast, [asked], ("Lisbon", "This is a secret.", secret))
    assert answer[0] == act and ("Lisbon" in answer[1]) == (not secret)


def spoken_prompts(run, word):
    return column(run, "SELECT request FROM calls WHERE purpose = 'say' AND request LIKE ?", f"%{word}%")


def test_one_in_the_persona_is_guarded_like_a_memory(tmp_path):
    cast = [ann(about="Ann is a nurse. She is moving to Lisbon in June.")]
    run, answer = visited(tmp_path, cast, ["Where am I told you are moving to in June?"], IS_SECRET)
    assert answer[0] == "refuse" and spoken_prompts(run, "nurse") and not spoken_prompts(run, "Lisbon")


@pytest.mark.parametrize("secret", [True, None])
def test_a_secret_kinship_is_not_made_known_to_the_other(tmp_path, secret):
    findings = ("daughter", "This is a secret.", secret), ("daughter", "Bo is Robin's child", True)
    cast = [ann(about="Bo Birch is her son daughter child."), bo()]
    run = morning(tmp_path, cast, *findings, until="08:01")
    assert tie(run, "Ann Ash", "Bo Birch")[0] == "child"
    assert bool(tie(run, "Bo Birch", "Ann Ash")[0]) == (not secret)


@pytest.mark.parametrize("his", [True, False])
def test_only_the_person_whose_secret_it_is_can_release_it(tmp_path, his):
    findings = (
        ("Lisbon", "heard this from Bo", his),
        ("Tell everyone", "Bo wants people to know", True),
    )
    leave = message("08:05", "Bo", "Ann", "Tell everyone about Lisbon.")
    cast = [ann(memories=["Bo Birch knows about Lisbon."]), bo(**LATE, at="Birch house")]
    run = morning(tmp_path, cast, IS_SECRET, *findings, events=[leave])
    assert (("Ann Ash", "released", "Bo Birch") in fates(run)) == his


def test_a_request_leaves_out_the_secret_behind_it(tmp_path):
    cast = [ann(memories=[f"{MOVE} I am going to ask Bo Birch for boxes."]), bo()]
    run = morning(tmp_path, cast, IS_SECRET, ("boxes", "going to ask Bo", True))
    assert spoken_prompts(run, "boxes") and not spoken_prompts(run, "Lisbon")


def test_the_answer_to_a_confidence_stays_out_of_talk_with_others(tmp_path):
    cast = [ann(memories=[MOVE], ties=DEAR_BO), bo(), cy(**LATE, at="Cedar house")]
    echo = ScriptedModel(lambda r: " Portugal is far away." if "Keep this" in r.prompt.lead else None)
    run = morning(tmp_path, cast, IS_SECRET, model=echo, until="13:30")
    assert column(run, "SELECT id FROM lines WHERE text LIKE '%Portugal%'")
    later = column(run, "SELECT request FROM calls WHERE purpose = 'say' AND time > '2026-05-04T09'")
    assert later and not any("Portugal" in each for each in later)


def test_a_secret_reason_for_staying_in_does_not_show_in_what_they_are_seen_doing(tmp_path):
    packs = ScriptedModel(
        lambda r: (
            " packing for Lisbon."
            if "Lisbon" in r.prompt.text + r.prompt.lead and r.kind == "write"
            else None
        )
    )
    cast = [ann(at="Ash house", memories=["I must stay at home to pack for Lisbon."])]
    cast += [bo(**LATE, at="Ash house") | {"home": "Ash house"}]
    run = morning(tmp_path, cast, IS_SECRET, ("Lisbon", "has to stay at home", True), model=packs)
    assert column(run, "SELECT id FROM memories WHERE text LIKE 'I am packing for Lisbon%'")
    assert not knows(run, "Bo Birch") and not spoken_prompts(run, "Lisbon")


def test_it_is_kept_from_someone_dear_whom_it_means_and_does_not_name(tmp_path):
    cast = [ann(memories=["I am moving to Lisbon, and my husband would hate it."], ties=DEAR_BO), bo()]
    assert not knows(morning(tmp_path, cast, IS_SECRET, ("Lisbon", "willing to tell Bo", False)), "Bo Birch")


def test_the_need_for_silence_covers_a_fact_in_another_memory(tmp_path):
    memories = ["The mushrooms grow behind the quarry.", "Where the mushrooms grow must stay behind doors."]
    _, answer = visited(
        tmp_path, [ann(memories=memories)], ["Where is the quarry?"], ("doors", "a secret", True)
    )
    assert answer[0] == "refuse"


@pytest.mark.parametrize(("willing", "act"), [(True, "tell"), (False, "refuse")])
def test_whether_to_answer_is_weighed_though_no_memory_is_a_secret_by_itself(tmp_path, willing, act):
    cast = [ann(memories=["Otto paid for the roof.", "Otto shuns publicity."])]
    _, answer = visited(tmp_path, cast, ["Who paid for the roof?"], ("shuns", "willing to tell Sam", willing))
    assert answer[0] == act


def test_a_secret_kinship_stays_out_of_the_prompt_for_a_yes(tmp_path):
    findings = ("Lisbon", "Bo is Robin's child", True), ("", "says yes", True), ("", "would reply", False)
    cast = [
        ann(memories=["Bo Birch is my son, born in Lisbon."]),
        bo(memories=["I want to ask Ann Ash for a pen."]),
    ]
    run = morning(
        tmp_path, cast, IS_SECRET, ("Lisbon", "willing", False), ("a pen", " to ask Ann", True), *findings
    )
    assert tie(run, "Ann Ash", "Bo Birch")[0] == "child" and said(run, "Bo", "ask")
    assert not spoken_prompts(run, "Lisbon")
