"""The default local models. They are downloaded on first use."""

import json
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import hamlet
import pytest
from scripted import ScriptedJudge
from test_home import begin, doing, household, rooms_of

import town
from agents.core.requests import Prompt, Request
from agents.methods.arklex import labelling
from agents.models.judge import RUN_JUDGE, LocalJudge
from agents.models.local import BASE_MODEL, DEFAULT_MODEL, LocalModel, adapter_digest, path_of
from agents.prompts import daily as prompts
from agents.prompts import talk
from benchmarks import sentences
from memory.calibration import PAIRS_REACHING, probe_cosines
from memory.embedder import LocalEmbedder
from memory.failure import ModelError
from town.errors import Stopped
from town.evaluation import words
from town.inference.control import RunControl
from town.inference.local_marks import local_marks
from town.runfile.file import RunFile
from town.scenario.affairs import Graph, whole_graph

pytestmark = pytest.mark.real


class Sociable(LocalModel):
    """It never passes up a chat, since that draw may go either way on another processor."""

    def answer(self, requests):
        chats = [tuple(each for each in r.options if each.startswith("chat with")) for r in requests]
        return super().answer(
            [replace(r, options=c or r.options) for r, c in zip(requests, chats, strict=True)]
        )


@pytest.fixture(scope="module")
def model():
    with closing(Sociable()) as loaded:
        yield loaded


@pytest.fixture(scope="module")
def embedder():
    with closing(LocalEmbedder()) as loaded:
        yield loaded


def test_similar_meanings_have_close_vectors(embedder):
    party, celebration, tax = embedder.embed(["a birthday party", "a celebration with cake", "income tax"])
    assert party @ celebration > party @ tax + 0.3


def test_the_default_embedder_still_gives_the_scale_that_others_are_put_on(embedder):
    cosines = probe_cosines(embedder)
    assert {level: (cosines >= level).sum() for level in PAIRS_REACHING} == pytest.approx(
        PAIRS_REACHING, abs=2
    )


def test_the_default_embedder_finds_the_room_for_steps_in_other_words(embedder, tmp_path):
    wanted = {
        "having a hot shower": "bathroom",
        "scrambling some eggs": "kitchen",
        "reading a novel": "living room",
        "brushing her teeth": "bathroom",
        "putting on his trousers": "bedroom",
    }
    places = [{"name": "Vale house", "rooms": ["bathroom", "kitchen"]}]
    path = begin(tmp_path, household(1, places=places, until="2026-05-04 08:00"), embedder=embedder.name)
    with RunFile.open(path, write=True) as run:
        hamlet.simulate(run, doing(", ".join(wanted)), embedder, run.time("until"), RunControl())
    assert {text: rooms_of(path, text) for text in wanted} == {text: {room} for text, room in wanted.items()}


def test_a_survey_follows_a_plain_stance_for_a_claim_and_its_opposite(model, embedder, monkeypatch):
    # The mind's own models never start, since their questions go to those that are loaded already.
    monkeypatch.setattr("memory.embedder.Child", lambda *_: Mock(call=embedder.child.call))
    monkeypatch.setattr("agents.models.local.Child", lambda *_: Mock(call=model.child.call))
    scale = ["Strongly disagree", "Disagree", "Neither", "Agree", "Strongly agree"]
    with town.Mind("Karl Roth", memories=["I am fighting the bike lane, which will ruin my shop."]) as karl:
        asked = ("The bike lane should be built.", "The bike lane should not be built.")
        answers = [[karl.ask(claim, scale=scale[::step])["answer"] for claim in asked] for step in (1, -1)]
    assert answers[0] == answers[1] and answers[0][0] in scale[:2] and answers[0][1] in scale[3:]


def test_a_tryst_is_private_and_a_picnic_is_open(tmp_path):
    tryst = "I am meeting my lover at Tool Shed today at 5 pm, and nobody must know."
    cast = [hamlet.ann(memories=[hamlet.PICNIC]), hamlet.bo(memories=[tryst])]
    with closing(LocalJudge(RUN_JUDGE)) as judge:
        run = hamlet.live(tmp_path, cast, judge=judge, until="2026-05-04 06:05")
    assert hamlet.column(run, "SELECT resident FROM private_appointments") == ["Bo Birch"]


def test_the_scoring_judge_tells_consent_from_refusal():
    asked = "Ada agrees to lend Tom her car.", "Could I borrow your car?"
    with closing(LocalJudge(words.SCORING_JUDGE)) as judge:
        assert words.says(judge.judge, "Ada", "Tom", "Of course you can.", *asked).found
        assert not words.says(judge.judge, "Ada", "Tom", "Not after you wrecked my van.", *asked).found


def test_a_fire_is_rated_above_a_chore(model):
    items = ("I am folding the laundry.", "The school has burned down.")
    (reply,) = model.answer(
        [Request("rate", hamlet.BOOK.fill(prompts.IMPORTANCE), prompts.IMPORTANCE_SCALE, items)]
    )
    chore, fire = map(int, reply.text.split(","))
    assert chore + 2 < fire


def test_most_plain_orders_at_a_counter_are_taken_for_orders(model):
    lines = (
        "One muffin for me.|Give me a pot of tea, would you?|May I have 5 buns?|I'll have the soup.|"
        "Two loaves, thanks.|Any chance of a lemonade?|I need three apples.|Can we get 6 biscuits to go?|"
        "I want to order.|Just a pie today.|Could I grab 2 pasties?|I'd love a slice of tart."
    )
    intents, labels = whole_graph(Graph()).intents, ("order", "refund", "hours", "prices", "chat")
    asked = [labelling(hamlet.BOOK, line, intents, labels).request(0) for line in lines.split("|")]
    assert [reply.text for reply in model.answer(asked)].count("order") >= 8


def test_a_batch_of_unequal_prompts_answers_each_on_its_own(model):
    asked = [
        Request("write", Prompt("Be brief.", "Capital of France?", "The capital is"), max_tokens=2),
        Request(
            "write", Prompt("Be brief.", "Name the capital of Italy, please.", "The capital is"), max_tokens=2
        ),
        Request(
            "choose", Prompt("Be brief.", "What colour is snow?", "Snow is"), ("red", "white"), temperature=0
        ),
    ]
    assert [reply.text.strip(" .") for reply in model.answer(asked)] == ["Paris", "Rome", "white"]


def test_the_bundled_adapter_is_the_one_in_its_record_and_passes_news_on_in_the_speakers_person():
    record = json.loads((path_of(DEFAULT_MODEL) / "training.json").read_bytes())
    assert (record["base"], record["adapter"]) == (BASE_MODEL, adapter_digest(DEFAULT_MODEL))
    values = {"context": "", "heard": "", "direction": "tells Bo this", "fact": "I have sold my tractor."}
    prompt = hamlet.BOOK.fill(talk.PASS_ON, opening="By the way,", **values)
    with closing(LocalModel(DEFAULT_MODEL)) as adapted:
        (reply,) = adapted.answer([Request("write", prompt, max_tokens=20, stop=('"',))])
    assert "sold my tractor" in reply.text


def test_a_folder_that_holds_no_model_is_a_clear_error(tmp_path):
    with closing(LocalModel(str(tmp_path))) as broken, pytest.raises(ModelError, match="Could not run"):
        broken.answer([])


def test_two_neighbours_talk_and_a_dead_model_process_changes_nothing(model, embedder, tmp_path):
    cast = [hamlet.ann(memories=[hamlet.PICNIC], at="Kettle Cafe"), hamlet.bo(at="Kettle Cafe")]
    scenario = hamlet.write_scenario(tmp_path, cast, start="2026-05-04 08:00")
    whole, broken = (hamlet.create(scenario, tmp_path / name) for name in ("whole.run", "broken.run"))

    def advance(path, model, until, **control):
        with RunFile.open(path, write=True) as run:
            hamlet.simulate(run, model, embedder, hamlet.at(until), RunControl(**control), ScriptedJudge())

    advance(whole, model, "08:03")
    early = hamlet.story(whole)
    advance(whole, model, "08:45")
    assert hamlet.column(whole, "SELECT standing FROM commitments WHERE resident = 'Ann Ash'") == ["accepted"]
    assert len(hamlet.column(whole, "SELECT text FROM lines WHERE NOT plain")) >= 3
    assert len(set(hamlet.column(whole, "SELECT text FROM events WHERE kind = 'act'"))) >= 5

    with closing(Sociable()) as doomed, pytest.raises(Stopped, match="died"):
        advance(
            broken,
            doomed,
            "08:03",
            progress=lambda _, budget: budget.spent.calls > 12 and doomed.child.start().kill(),
        )
    advance(broken, model, "08:03")
    assert hamlet.story(broken) == early and early["lines"]


def test_a_choice_from_a_prompt_that_was_read_before_is_drawn_afresh_and_counted_the_same(model):
    prompt = Prompt("", "Ann tosses a coin. How does it land?", "It lands on")
    tosses = [Request("choose", prompt, ("heads", "tails"), temperature=5, seed=seed) for seed in range(20)]
    replies = model.answer(tosses)
    assert {reply.text for reply in replies} == {"heads", "tails"} and model.answer(tosses) == replies


@pytest.mark.parametrize(
    ("sort", "text", "reading"),
    [
        ("routine", "Teaches at the school 8-3, Monday to Friday.", "Mon-Fri 08:00-15:00 Riverside School"),
        ("routine", "Up at half past six, never goes to the pub in the evening.", "daily wake 06:30"),
        ("routine", "Se levanta a las 7 y se acuesta a las 23:00.", "daily wake 07:00; daily bed 23:00"),
        ("routine", "上午8点到下午6点在Town Hall工作。", "daily 08:00-18:00 Town Hall"),
        ("routine", "Teaches at the school MWF 8 am to 3 pm.", "Mon,Wed,Fri 08:00-15:00 Riverside School"),
        ("memory", "I met Jo at the cafe at 3 pm.", "none"),
        ("memory", "Book club meets at the library every Tuesday at 6 pm.", "Tue 18:00 Carnegie Library"),
        ("memory", "There is a party at Walter's house tomorrow at 7.", "2026-05-05 19:00 Pike house"),
        ("memory", "我5月6日下午3点在Mill Park办生日会，想请大家都来。", "2026-05-06 15:00 Mill Park"),
        ("memory", "I have a dentist appointment tomorrow at 10 am.", "flag"),
    ],
)
def test_the_reader_reads_plain_words(marks, sort, text, reading):
    assert sentences.is_right(sentences.readings(marks, sort, text), reading)


@pytest.fixture(scope="module")
def marks():
    with local_marks() as loaded:
        yield loaded


def test_the_first_scenario_that_anyone_runs_is_read_without_a_warning(town):
    status, out, err = town("check", "morning")
    assert status == 0 and "not sure" not in out + err and "names no day" not in out + err
