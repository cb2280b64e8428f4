"""Questions with options: how they are read, and what their answers depend on."""

import json
from pathlib import Path

import hamlet
import pytest
from hamlet import bo
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder
from studies import table, write_study

import town as package
from agents.language.question_form import full_key, legend, statement_in
from agents.models.judge import LocalJudge
from town.inference.options import ModelOptions

AGREEMENT = ["Strongly disagree", "Disagree", "Neither", "Agree", "Strongly agree"]
FOR = "I campaign for the new bike lane."


def understanding(premise, hypothesis):
    """Knows what the ends of the scale mean, and that a campaigner likes the lane."""
    if hypothesis in ("That is true.", "That is false."):
        return ("disagree" in premise.lower()) == ("false" in hypothesis)
    if hypothesis == "I cannot say.":
        return premise == "Not sure."
    if FOR in premise and "lane" in hypothesis:
        return "bad" not in hypothesis
    return "bad" in hypothesis if "told me" in premise else None


@pytest.mark.parametrize(
    ("question", "asks", "labels"),
    [
        ("From 1 (never) to 5 (always), how often do you row?", "how often do you row?", ["never", "always"]),
        ("Do you row? (1 = not at all, 5 = very much)", "Do you row?", ["not at all", "very much"]),
        ("Rate the mill: 5 is poor and 1 is superb.", "Rate the mill", ["superb", "poor"]),
        (
            "How is the mill, from very bad (1) to very good (5)?",
            "How is the mill",
            ["very bad", "very good"],
        ),
        ("One means cold and five means hot. How is the mill?", "How is the mill?", ["cold", "hot"]),
        ("On a scale of 1 to 5, how good is the mill?", "how good is the mill?", ["", ""]),
        ("From 1 to 5, will you pay the 5 pound toll?", "will you pay the 5 pound toll?", ["", ""]),
        ("How is the mill? 1 is best.", "How is the mill?", ["best", ""]),
        ("Do you row? 1=daily 5=never", "Do you row?", ["daily", "never"]),
    ],
)
def test_the_ends_of_a_scale_of_numbers_mean_what_the_question_says(question, asks, labels):
    assert legend(question, (1, 5)) == (asks, labels)


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("How do you travel? A) by bus B) by car C) on foot", "ABC"),
        ("How do you travel? (a) by bus, (b) by car or (c) on foot.", "abc"),
        ("How do you travel? 1 = by bus; 2 = by car; 3 = on foot", "123"),
    ],
)
def test_letters_and_numbers_stand_for_what_the_question_lists(question, options):
    assert full_key(question, options) == ("How do you travel?", ["by bus", "by car", "on foot"])


@pytest.mark.parametrize(
    "question",
    [
        "The mill is ugly.",
        "How far do you agree that the mill is ugly?",
        'Please rate this: "The mill is ugly."',
        "Agree or disagree: the mill is ugly",
        "The mill is ugly. Do you agree?",
    ],
)
def test_a_statement_is_found_however_it_is_introduced(question):
    assert statement_in(question, AGREEMENT) == "The mill is ugly."


@pytest.mark.parametrize(
    "question",
    [
        "I strongly doubt that the mill is ugly.",
        "I do not agree that the mill is ugly.",
        'I back the "Save Our Old Mill" campaign.',
        "The mill is ugly. It should go.",
    ],
)
def test_no_part_of_a_statement_is_taken_for_its_introduction(question):
    assert statement_in(question, AGREEMENT) == question


def test_a_request_to_rate_something_is_not_weighed_as_a_statement(scripted, judge):
    with package.Mind("Ada Moss", memories=[FOR]) as ada:
        ada.ask("Rate the bike lane.", scale=["bad", "fair", "good"])
    hypotheses = {each.hypothesis for each in judge.asked}
    assert "Rate the bike lane. Good." in hypotheses and "That is true." not in hypotheses


def test_numbers_among_choices_are_just_numbers(scripted, judge):
    judge.script = lambda premise, hypothesis: "73" in premise and hypothesis.endswith("? 73.")
    with package.Mind("Ada Moss", memories=["I take the number 73 bus."]) as ada:
        assert ada.ask("Which bus do you take?", ["73", "12", "99"])["answer"] == "73"


def test_not_sure_at_the_end_of_a_scale_is_no_point_on_it(scripted, judge):
    judge.script = understanding
    with package.Mind("Ada Moss", memories=[FOR]) as ada:
        rows = [
            ada.ask(each, scale=[*AGREEMENT, "Not sure"]) for each in ("The bike lane is good.", "Owls hoot.")
        ]
    assert [(row["answer"], row["value"]) for row in rows] == [("Strongly agree", 5), ("Not sure", None)]


def test_a_statement_before_another_question_is_only_its_background():
    assert statement_in("The mill is to close. Are you glad?", ["Yes", "No"]) is None


@pytest.mark.parametrize("step", [1, -1])
def test_a_scale_follows_the_stance_for_a_claim_and_its_opposite(scripted, judge, step):
    judge.script, scale = understanding, AGREEMENT[::step]
    with package.Mind("Ada Moss", memories=[FOR, "I own a goat."]) as ada:
        good, bad, other = (
            ada.ask(claim, scale=scale)
            for claim in ("The bike lane is good.", "The bike lane is bad.", "Owls hoot.")
        )
    assert [each["answer"] for each in (good, bad, other)] == [
        "Strongly agree",
        "Strongly disagree",
        "Neither",
    ]
    assert (good["value"], good["evidence"]) == (5 if step == 1 else 1, [FOR])
    assert not scripted.requests


def test_not_sure_is_the_answer_only_of_someone_with_no_view(scripted, judge):
    judge.script = lambda premise, hypothesis: (
        premise == "Not sure." if hypothesis == "I cannot say." else ("lane? Yes" in hypothesis or None)
    )
    with package.Mind("Ada Moss", memories=[FOR]) as ada:
        asked = ("Want the bike lane?", "Keen on opera?")
        assert [ada.ask(each, ["No", "Not sure", "Yes"])["answer"] for each in asked] == ["Yes", "Not sure"]


@settings(max_examples=25)
@given(st.permutations(["tea", "Tea cake", "coffee", "milk"]), st.booleans(), st.text("abc ", min_size=1))
def test_no_order_of_the_choices_changes_the_answer(choices, served, words):
    """Both stand-ins are as biased as can be: one takes the first option, and the other is undecided."""
    options = {"model": "first", "base_url": "http://127.0.0.1:9/v1"} if served else {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ModelOptions, "embedder", lambda _, name, *__: WordEmbedder(name))
        patch.setattr(
            ModelOptions, "language_model", lambda *_: ScriptedModel(lambda asked: asked.options[0])
        )
        with package.Mind("Ada Moss", **options) as ada:
            answers = {ada.ask(f"Which {words}?", each)["answer"] for each in (choices, sorted(choices))}
    assert len(answers) == 1


def test_a_server_chooses_for_itself_and_residents_see_a_scale_from_either_end(server, judge):
    shown = set()
    for name in ("Ada Moss", "Ben Hale", "Chi Tran", "Dov Levi", "Eva Roth", "Fay Ng", "Gus Orr", "Hal Yu"):
        served = {"model": "fake", "base_url": server.url, "embed_model": "words", "embed_url": server.url}
        with package.Mind(name, **served) as mind:
            answer = mind.ask("The mill is ugly.", scale=AGREEMENT)["answer"]
        options = server.chats()[-1]["response_format"]["json_schema"]["schema"]["properties"]["choice"][
            "enum"
        ]
        assert answer == options[0]
        shown.add(tuple(options))
    assert shown == {tuple(AGREEMENT), tuple(AGREEMENT[::-1])} and not judge.asked


def test_hearsay_sways_only_those_with_no_stance_of_their_own(tmp_path, scripted, judge):
    judge.script = understanding
    warning = {"from": "The crier", "text": "The bike lane is bad for trade."}
    cast, events = [hamlet.ann(memories=[FOR]), bo()], [{"at": "2026-05-04 06:01", "broadcast": warning}]
    run = package.open_run(hamlet.live(tmp_path, cast, events=events, until="2026-05-04 07:30"))
    questions = {"questions": [{"ask": "The bike lane is good.", "scale": AGREEMENT}]}
    (tmp_path / "q.yaml").write_text(json.dumps(questions), "utf-8")
    assert [row["value"] for row in run.survey(tmp_path / "q.yaml")] == [5, 1]


def test_a_study_keeps_its_verdicts_and_is_verified_with_no_judge(town, sweep, judge, monkeypatch):
    judge.script = lambda _, hypothesis: hypothesis.endswith("? High.")
    measures = [
        {
            "name": "poll",
            "questions": [{"id": "mood", "ask": "How are you?", "scale": ["high", "fair", "low"]}],
        }
    ]
    assert sweep(write_study({"quiet": {}}, seeds=1, measures=measures))[0] == 0
    assert float(table()[0]["poll mood"]) == 1
    monkeypatch.setattr(LocalJudge, "judge", (unused := ScriptedJudge()).judge)
    assert town("verify", Path("out"))[0] == 0 and not unused.asked


def test_a_view_stays_their_own_when_others_repeat_it(tmp_path, scripted):
    events = [{"at": "2026-05-04 06:05", "post": {"from": "Zed", "text": "Bike lanes are a fine thing."}}]
    run = hamlet.live(
        tmp_path,
        [bo(memories=["Bike lanes are a fine thing."])],
        until="2026-05-04 09:00",
        events=events,
        feed=True,
    )
    (path := tmp_path / "q.yaml").write_text(
        json.dumps({"scale": AGREEMENT, "questions": ["Bike lanes are a fine thing."]})
    )
    (own,) = hamlet.column(run, "SELECT id FROM memories WHERE kind = 'seed'")
    assert hamlet.rows(run, "SELECT 1 FROM engagements WHERE act = 'read'")
    assert package.open_run(run).survey(path)[0]["memories"][:1] == [own]
