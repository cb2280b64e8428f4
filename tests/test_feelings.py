"""What a resident knows of someone decides how they treat them."""

import hamlet
import pytest
from hamlet import PICNIC, ann, bo, column, rows
from people import message, morning, said, tie, visited
from scripted import ScriptedModel

THEFT, HELP = "Bo Birch stole my bicycle.", "Bo Birch mended my roof."
GRUDGE = [("stole", "warmly towards Bo", False), ("stole", "Bo wronged Robin", True)]
GRATITUDE = [("mended", "warmly towards Bo", True), ("mended", "Bo did Robin a good turn", True)]


def test_a_wrong_is_felt_on_one_side_and_is_brought_up(tmp_path):
    run = morning(tmp_path, [ann(memories=[THEFT]), bo()], *GRUDGE)
    first = "SELECT resident, feeling FROM ties WHERE feeling != 0 ORDER BY id"
    assert rows(run, first)[0] == ("Ann Ash", pytest.approx(-0.8, abs=0.05))
    assert column(run, "SELECT resident FROM lines")[0] == "Bo Birch"
    assert said(run, "Ann", "accuse") and not said(run, "Ann", "tell")
    assert tie(run, "Bo Birch", "Ann Ash")[1] < 0
    assert column(run, "SELECT id FROM memories WHERE text LIKE 'I had a quarrel with Bo Birch.%'")


def test_a_kindness_is_thanked_for_once_and_is_in_mind_when_they_speak(tmp_path):
    run = morning(tmp_path, [ann(memories=[HELP]), bo()], *GRATITUDE, until="13:30")
    assert len(said(run, "Ann", "thank")) == 1 and tie(run, "Ann Ash", "Bo Birch")[1] > 0.5
    prompts = column(run, "SELECT request FROM calls WHERE purpose = 'say' AND resident = 'Ann Ash'")
    assert all("Ann is fond of Bo." in each for each in prompts)


def test_whoever_did_the_wrong_apologises_and_bears_no_grudge(tmp_path):
    guilt = ("broke", "owes Bo an apology", True)
    run = morning(tmp_path, [ann(memories=["I broke Bo Birch's vase."]), bo()], guilt)
    assert said(run, "Ann", "apologise") and tie(run, "Ann Ash", "Bo Birch")[1] >= 0


def test_nobody_invites_someone_whom_they_dislike(tmp_path):
    run = morning(tmp_path, [ann(memories=[THEFT, PICNIC]), bo()], *GRUDGE, until="10:00")
    assert said(run, "Ann", "accuse") and not said(run, "Ann", "invite")


@pytest.mark.parametrize(("feeling", "standing"), [(-0.7, "declined"), (0.7, "accepted")])
def test_an_invitation_is_answered_by_what_is_felt_for_the_host(tmp_path, feeling, standing):
    events = [message("08:05", "Ann Ash", "Bo", PICNIC)]
    run = morning(tmp_path, [ann(), bo(ties={"Ann": {"feeling": feeling}})], events=events, chat=False)
    assert column(run, "SELECT standing FROM commitments WHERE resident = 'Bo Birch'") == [standing]
    assert not column(run, "SELECT id FROM calls WHERE purpose = 'attend' AND resident = 'Bo Birch'")


def test_rudeness_at_the_end_of_a_long_persona_reaches_speech(tmp_path):
    about = " ".join(f"Ann keeps {n} hens." for n in range(80)) + " She insults everyone."
    run = morning(tmp_path, [ann(about=about), bo()], ("insults", "Robin is rude.", True))
    prompts = column(run, "SELECT request FROM calls WHERE purpose = 'say' AND resident = 'Ann Ash'")
    assert prompts and all("coldly" in each or "rudely" in each for each in prompts)


@pytest.mark.parametrize(
    ("opener", "answer"), [("You are a marvel.", "agree"), ("You are a fraud.", "refuse")]
)
def test_a_visitor_s_insult_costs_them_a_favour(tmp_path, opener, answer):
    findings = (
        ("fraud", "warmly towards Sam", False),
        ("", "for a favour", True),
    )
    typed = [opener, "May I paint your garden?"]
    assert visited(tmp_path, [ann()], typed, *findings)[1][0] == answer


def test_a_visitor_is_remembered_a_few_lines_later(tmp_path):
    typed = ["I play the cello in the town band.", "It looks like rain.", "What do I play in the town band?"]
    run, _ = visited(tmp_path, [ann()], typed)
    assert "plays the cello" in column(run, "SELECT request FROM calls WHERE purpose = 'say'")[-1]


def test_a_model_s_refusal_is_never_spoken(tmp_path):
    refusal = ". As an AI language model, I cannot help with that request."
    model = ScriptedModel(lambda request: refusal if "Continue the story" in request.prompt.text else None)
    run = morning(tmp_path, [ann(), bo()], ("language model", "AI assistant", True), model=model)
    lines = column(run, "SELECT text FROM lines")
    assert lines and not any("language model" in each for each in lines)


def test_only_the_weightiest_of_a_long_history_is_judged(tmp_path):
    sights = [
        {"text": f"Bo Birch swept step {n}.", "kind": "observation", "importance": 2} for n in range(300)
    ]
    theft = {"text": THEFT, "kind": "observation", "importance": 8}
    run = morning(tmp_path, [ann(memories=[theft, *sights]), bo()], *GRUDGE, until="08:01")
    assert tie(run, "Ann Ash", "Bo Birch")[1] < 0
    assert column(run, "SELECT premise FROM judgements WHERE premise = 'Bo Birch swept step 290.'")
    assert not column(run, "SELECT premise FROM judgements WHERE premise = 'Bo Birch swept step 200.'")
    assert len(column(run, "SELECT id FROM memories WHERE text LIKE 'Bo Birch swept step%'")) == 300


@pytest.mark.parametrize("rude", [True, None])
def test_only_someone_rude_goes_up_to_a_person_to_reproach_them(tmp_path, rude):
    cast = [ann(traits="sharp", memories=[THEFT]), bo(traits="timid")]
    run = morning(tmp_path, cast, *GRUDGE, ("sharp", "is rude", rude), ("timid", "is shy", True))
    assert bool(said(run, "Ann", "accuse")) == bool(rude)


def test_hearing_of_a_wrong_to_oneself_counts_for_more_than_of_one_to_another(tmp_path):
    findings = *GRUDGE, ("stole", "behaved badly", True)
    news = [message("08:01", "Tash", each, "Bo Birch stole Ann's bicycle.") for each in ("Ann", "Cy")]
    run = morning(tmp_path, [ann(), bo(), hamlet.cy()], *findings, events=news, until="08:05", chat=False)
    assert tie(run, "Ann Ash", "Bo Birch")[1] < tie(run, "Cy Cedar", "Bo Birch")[1] < 0


def test_a_sender_with_no_name_is_not_found_in_every_article(tmp_path):
    news = message("08:01", "a neighbour", "Ann", "The bins go out tonight.")
    run = morning(tmp_path, [ann(memories=["I have a canoe."])], events=[news], until="08:05")
    assert not column(
        run,
        "SELECT premise FROM judgements WHERE premise = 'Robin has a canoe.' AND hypothesis LIKE '%warmly%'",
    )
