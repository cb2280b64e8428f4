"""A line suits what was said, and whom it is said to."""

import pytest
from hamlet import ann, bo, column, cy
from people import morning, said, tie, visited
from scripted import ScriptedModel

from agents.language.grammar import alternatives, as_an_answer, as_my_own, i_as_name, put_to
from agents.prompts.talk import OPENINGS


def saying(cue, words):
    return ScriptedModel(lambda r: words if r.kind == "write" and cue in r.prompt.lead else None)


@pytest.mark.parametrize(
    ("meant", "asked"),
    [
        ("Des is home, and I want to ask him how his day went.", "Tell me how your day went."),
        ("I will ask Des what he is up to.", "Tell me what you are up to."),
        ("I am going to ask Des Ray to sign my petition.", "Would you sign my petition?"),
        ("I mean to ask Des for a pay rise.", "Could I have a pay rise?"),
        ("I must ask her about her mother.", "Tell me about your mother."),
        ("Des has my drill, and I will ask him for it back.", "You have my drill. Could I have it back?"),
        ("Des has my drill.", ""),
    ],
)
def test_a_reported_question_is_put_directly(meant, asked):
    assert put_to(meant, "Des Ray", "Des") == asked


@pytest.mark.parametrize(
    ("own", "narrated"),
    [
        ("How could I do that? Do I know him?", "How could Al do that? Does Al know him?"),
        ("I am holding a picnic, and want you there.", "Al is holding a picnic, and wants you there."),
        ("I agreed, but I cannot go.", "Al agreed, but Al cannot go."),
    ],
)
def test_verbs_agree_with_the_name(own, narrated):
    assert i_as_name(own, "Al") == narrated


@pytest.mark.parametrize(("bad", "variant"), [(True, "sorry"), (False, "glad"), (None, "news")])
def test_news_is_answered_in_kind(tmp_path, bad, variant):
    model = ScriptedModel(
        lambda r: "respond" if "respond" in r.options and "Ann says" in r.prompt.text else None
    )
    run = morning(
        tmp_path, [ann(memories=["I have sold my canoe."]), bo()], ("canoe", "bad news", bad), model=model
    )
    acts, texts = (column(run, f"SELECT {each} FROM lines") for each in ("act", "text"))
    assert texts[acts.index("tell") + 1].startswith(OPENINGS[f"reply.{variant}"].texts)


def test_what_is_invented_after_a_greeting_is_not_spoken(tmp_path):
    run = morning(tmp_path, [ann(), bo()], model=saying("greets", ", friend. We sailed to Peru on Sunday."))
    (greeting, *_) = column(run, "SELECT text FROM lines")
    assert greeting.endswith("friend.")


def test_nobody_is_called_by_another_s_name(tmp_path):
    cast = [ann(), bo(), cy(at="Cedar house", routine="reads at home from 7 am to 9 pm")]
    run = morning(tmp_path, cast, model=saying("greets", " and welcome, Cy."))
    assert column(run, "SELECT plain FROM lines")[0]


def test_their_daughter_is_a_child_of_both_and_says_mum(tmp_path):
    findings = [("married", each, True) for each in ("Bo is Robin's husband", "Cy is Robin's daughter")]
    findings += [("married", "Cy is Bo's child", True), ("married", "Robin is Cy's mother", True)]
    about = "Bo is her husband, long married. Cy is their daughter, born once they married."
    cast = [cy(), ann(about=about), bo(at="Birch house", routine="reads at home from 7 am to 9 pm")]
    run = morning(tmp_path, cast, *findings, model=saying("greets", " Cy."))
    kinds = [tie(run, *pair)[0] for pair in (("Bo Birch", "Cy Cedar"), ("Cy Cedar", "Bo Birch"))]
    assert kinds == ["child", "parent"]
    assert said(run, "Cy", "greet")[0] == "Hello, Mum."


def test_an_hour_that_small_talk_invents_is_no_appointment(tmp_path):
    run = morning(tmp_path, [ann(), bo()], model=saying(" replies ", " I'll be at Willow Park at 5 pm."))
    assert column(run, "SELECT id FROM lines WHERE text LIKE '%5 pm%'")
    assert not column(run, "SELECT id FROM commitments")


def test_a_slur_is_not_spoken(tmp_path):
    findings = ("surly", "is rude", True), ("", "being rude to", True), ("blasted", "swear word", True)
    model = ScriptedModel(lambda r: ", you blasted fool." if "glares" in r.prompt.lead else None)
    run = morning(tmp_path, [ann(traits="surly"), bo()], *findings, model=model)
    assert column(run, "SELECT id FROM calls WHERE reply LIKE '%blasted%'")
    assert not column(run, "SELECT id FROM lines WHERE text LIKE '%blasted%'")


@pytest.mark.parametrize("culprit", ["Bo", "Cy"])
def test_asked_who_it_is_they_guess_from_what_they_know_of_each(tmp_path, culprit):
    clues = [f"{name} was {doing}." for name in ("Bo Birch", "Cy Cedar") for doing in ("muddy", "up late")]
    away = {"routine": "reads at home from 7 am to 9 pm"}
    cast = [ann(memories=clues), bo(**away, at="Birch house"), cy(**away, at="Cedar house")]
    _, answer = visited(tmp_path, cast, ["Who dug the hole?"], ("up late.", f"say {culprit}.", True))
    assert answer == ("reply", f"I would say {culprit}.")


def test_a_question_is_heard_wherever_it_stands_in_a_typed_line(tmp_path):
    _, answer = visited(tmp_path, [ann()], ["Could I sit here? It is raining."], ("", "for a favour", True))
    assert answer[0] == "agree"


@pytest.mark.parametrize("best", ["bus", "train"])
def test_offered_two_things_they_pick_one(tmp_path, best):
    _, answer = visited(
        tmp_path, [ann()], ["Which is quicker, the bus or the train?"], ("", f"say the {best}", True)
    )
    assert answer == ("reply", f"I would say the {best}.")


@pytest.mark.parametrize(("found", "start"), [(True, ("Yes", "Certainly")), (False, ("No", "I'm afraid"))])
def test_a_yes_or_a_no_rests_on_several_memories_together(tmp_path, found, start):
    cast = [ann(memories=["The gutter dripped.", "The ceiling has a stain."])]
    _, answer = visited(tmp_path, cast, ["Is the roof bad?"], ("dripped. The ceiling", "says yes", found))
    assert answer[1].startswith(start)


def test_the_answer_is_the_memory_that_makes_the_best_reply_and_not_the_likest(tmp_path):
    cast = [ann(memories=["I keep wondering where the car is.", "The car is behind the church."])]
    _, answer = visited(
        tmp_path, cast, ["Do tell me, where is the car, I keep wondering?"], ("", "church.", True)
    )
    assert "behind the church" in answer[1]


def test_they_remember_an_activity_as_their_own():
    assert as_my_own("washing her face") == "washing my face"
    for another_s in ("helping Bo with his sums", "giving a pupil his lesson"):
        assert as_my_own(another_s) == another_s


def test_nobody_is_spoken_of_to_their_face(tmp_path):
    run = morning(tmp_path, [ann(), bo()], model=saying("greets", " and I am glad that Bo is here."))
    assert not column(run, "SELECT id FROM lines WHERE text LIKE '%that Bo is%' AND addressee = 'Bo Birch'")


def test_thanks_are_answered_as_thanks(tmp_path):
    findings = ("mended", "warmly towards Bo", True), ("mended", "good turn", True)
    model = ScriptedModel(lambda r: "respond" if "respond" in r.options else None)
    run = morning(tmp_path, [ann(memories=["Bo Birch mended my roof."]), bo()], *findings, model=model)
    acts, texts = (column(run, f"SELECT {each} FROM lines") for each in ("act", "text"))
    assert texts[acts.index("thank") + 1].startswith(OPENINGS["reply.thanked"].texts)


@pytest.mark.parametrize(
    ("question", "offered"),
    [
        ("Bus or train?", ["bus", "train"]),
        ("Which would you trust, Kit or Lola?", ["Kit", "Lola"]),
        ("Where can I buy bread or milk?", []),
        ("Is it far?", []),
    ],
)
def test_a_question_may_offer_two_things(question, offered):
    assert alternatives(question) == offered


@pytest.mark.parametrize(
    ("question", "yes", "answer"),
    [
        ("Could you lend me your van, Bo?", True, "I can lend you my van."),
        ("Would you take my shift on Saturday?", False, "I will not take your shift on Saturday."),
        ("Ann, can I count on your vote?", False, "You cannot count on my vote."),
        ("Are you sure that I am late?", True, "I am sure that you are late."),
        ("Did you have a good night?", False, "I did not have a good night."),
        ("Would you mind if I smoked?", True, ""),
        ("Is the roof bad?", True, ""),
        ("You're not cross, are you?", False, ""),
    ],
)
def test_a_question_is_turned_into_its_answer(question, yes, answer):
    assert as_an_answer(question, yes=yes) == answer


def test_a_yes_says_what_it_is_to(tmp_path):
    _, answer = visited(
        tmp_path,
        [ann()],
        ["Will you mind my dog?", "Can I borrow your pen?"],
        ("", "for a favour", True),
        ("", "says yes", True),
    )
    assert answer[0] == "agree" and answer[1].endswith(", you can borrow my pen.")


def test_a_sentence_that_is_added_to_news_is_not_passed_on_with_it(tmp_path):
    padded = " I saw an otter today. An otter I saw can fly."
    model = ScriptedModel(lambda r: padded if "this: I saw" in r.prompt.text else None)
    overlooks = ("saw an otter today.", "otter today. An otter", True)
    run = morning(tmp_path, [ann(memories=["I saw an otter today."]), bo()], overlooks, model=model)
    assert column(run, "SELECT id FROM calls WHERE reply LIKE '%can fly%'")
    assert said(run, "Ann", "tell") == ["I saw an otter today."]


def test_a_reason_that_is_the_answer_is_said_once(tmp_path):
    cast = [ann(memories=["I have adopted a cat with three legs."])]
    _, answer = visited(tmp_path, cast, ["Have you adopted a cat with three legs?"], ("", "says yes", True))
    assert answer[0] == "tell" and answer[1].count("adopted a cat") == 1
