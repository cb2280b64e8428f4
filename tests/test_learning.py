"""What is made of runs for training, and the methods that learn. The models and the trainer are scripted."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import hamlet
import pytest
from scripted import ScriptedModel
from shopping import errand, preferring, shop

from agents.core.faults import Fault
from agents.core.requests import Prompt, Request
from agents.models.local import ADAPTER, ADAPTER_WEIGHTS, adapter_digest
from agents.prompts.talk import LINE, PASS_ON
from town.inference.options import ModelOptions
from town.learning import multiprompter, toolformer, tripost
from town.learning.examples import cut_short
from town.learning.learner import Learner, Watcher
from town.learning.reviewing import up_to_its_end
from town.learning.traces import read_traces, split
from town.trials import exploring, first_attempts, looking_up

DISTORTED = " the mayor has sold the moon."


def passes_on(request):
    return request.prompt.text.endswith("in one or two short sentences.")


def distorts(request):
    return DISTORTED if passes_on(request) else None


def all_readable(model, requests):
    return [True] * len(requests)


class Student(ScriptedModel):
    """It distorts news when it is greedy, unless it is an adapter or is asked to be brief."""

    def __init__(self, name, *_):
        def script(request):
            critique = request.options == tripost.CRITIQUES and tripost.SOUND
            return critique or (None if adapter_digest(name) else distorts(request))

        super().__init__(script, batched=True)
        self.name = name

    def drawing(self):
        return ScriptedModel(batched=True)


class Recorder:
    """Stands in for the trainer. A text is likely if its prompt's lead holds it."""

    taught = []  # noqa: RUF012

    def __init__(self, model, settings):
        self.model = model

    def step(self, examples, rate):
        self.taught.append((self.model, examples))
        return 1.0, 100

    def losses(self, examples):
        shown = [f"{each.request.prompt.text} {each.request.prompt.lead}" for each in examples]
        return [
            [0.1 if e.answer.split()[0] in text.replace(".", " ").split() else 3.0]
            for e, text in zip(examples, shown, strict=True)
        ]

    def save_state(self, file):
        pass

    def save_adapter(self, folder):
        (folder / ADAPTER_WEIGHTS).write_text(repr(self.taught))
        (folder / ADAPTER).write_text("{}")
        return self.model

    def close(self):
        pass


@pytest.fixture
def taught(scripted, monkeypatch):
    """Each step's model and examples. The `scripted` model is the teacher."""
    monkeypatch.setattr(Recorder, "taught", [])
    for module in ("learning.training", "learning.learner"):
        monkeypatch.setattr(f"town.{module}.Trainer", Recorder)
    for module in ("learning.learner", "trials.learning"):
        monkeypatch.setattr(f"town.{module}.LocalModel", Student)
    monkeypatch.setattr("town.learning.job.readable_by", all_readable)
    return Recorder.taught


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """A morning in which every draft that passes news on distorts it."""
    news = [f"I have bought a {each}." for each in ("red canoe", "tall ladder", "grey goat", "brass lamp")]
    people = [hamlet.ann(memories=news[:2]), hamlet.bo(memories=news[2:]), hamlet.cy()]
    return hamlet.live(
        tmp_path_factory.mktemp("run"), people, ScriptedModel(distorts), until="2026-05-04 11:00"
    )


def examples_in(taught):
    return [each for _, batch in taught for each in batch]


def record_in(folder):
    return json.loads(Path(folder, "training.json").read_text("utf-8"))


def test_the_checks_of_the_moment_are_put_to_any_answer_and_the_run_is_left_as_it_is(run, taught, tmp_path):
    before, trace = run.read_bytes(), next(each for each in read_traces([run]) if passes_on(each.request))
    faithful = ScriptedModel().answer([trace.request])[0].text
    with Learner.open(tmp_path, ModelOptions(), Watcher()) as learner:
        found = learner.review([(trace, each) for each in (DISTORTED, " and so", faithful + '" said she')])
    assert trace.usable and [each.fault for each in found] == [Fault.UNFAITHFUL, Fault.UNFINISHED, None]
    assert found[2].kept == faithful + '"' and run.read_bytes() == before


@pytest.mark.parametrize(
    ("answer", "used", "stop", "kept"),
    [
        (' there. I own a zoo." she said', "Hi there.", '\n"', ' there."'),
        (" there.\nAnd then", "", '\n"', " there.\n"),
        (" reading a book while it rains", "reading a book", "\n.", " reading a book."),
        (" there. More", "Hi there.", '\n".', " there."),
        (" there, *you*", "Hi there, you.", '\n"', " there, *you*"),
    ],
)
def test_an_example_ends_where_the_mind_stopped_using_the_answer(answer, used, stop, kept):
    assert (
        up_to_its_end(Request("write", Prompt("", "", 'Al says: "Hi'), stop=(*stop,)), answer, used) == kept
    )


def test_no_situation_is_both_trained_on_and_held_out_and_a_copy_of_a_run_adds_nothing(run, tmp_path):
    traces = read_traces([run])
    trained, held = ({each.situation for each in own} for own in split(traces))
    assert held and len(trained) > 5 * len(held) and not trained & held
    assert {each.situation for each in split(traces[7:])[1]} <= held
    assert read_traces([run, shutil.copyfile(run, tmp_path / "copy.run")]) == traces


def test_with_no_teacher_a_rejected_answer_is_avoided_and_one_that_passes_is_taught(town, run, taught):
    assert town("train", run, "--out", "mine")[0] == 0
    news = [each for each in examples_in(taught) if passes_on(each.request)]
    assert {each.weight for each in news} == {-0.5, 1.5}
    assert all((each.answer == DISTORTED) == (each.weight < 0) for each in news)
    assert {each.request.kind for each in examples_in(taught)} == {"write", "choose", "rate"}
    held = {each.request for each in split(read_traces([run]))[1]}
    assert held.isdisjoint(each.request for each in examples_in(taught))
    record = record_in("mine")
    assert record["answers"]["redrawn"] > 0 and record["order"]["runs"][0][0] == "hamlet.run"
    assert str(run.parent) not in json.dumps(record)


def test_a_finished_folder_is_shown_again_and_is_never_written_over(town, run, taught):
    first, steps = town("train", run, "--out", "mine", "--steps", 2), len(taught)
    assert town("train", run, "--out", "mine", "--steps", 2)[:2] == first[:2] and len(taught) == steps == 2
    status, _, err = town("train", run, "--out", "mine", "--steps", 3)
    assert status == 2 and "trained otherwise" in err and record_in("mine")["steps"] == 2
    Path("mine/training.json").write_text("{")
    assert town("train", run, "--out", "mine", "--steps", 3)[0] == 2
    assert town("train", run, "--out", "mine", "--steps", 2)[:2] == first[:2] and len(taught) == 2
    shutil.rmtree("mine/work")
    assert town("train", run, "--out", "mine", "--steps", 2)[:2] == first[:2]


def test_questions_that_the_student_cannot_read_are_left_out_and_counted(town, run, taught, monkeypatch):
    monkeypatch.setattr(
        "town.learning.job.readable_by", lambda _, asked: [each.kind != "rate" for each in asked]
    )
    assert "Questions left out, as too long" in town("train", run, "--out", "mine", "--steps", 3)[2]
    assert {each.request.kind for each in examples_in(taught)} == {"write", "choose"}


def test_a_teacher_corrects_within_its_cap_and_nothing_is_paid_for_twice(town, run, taught, scripted):
    command = "train", run, "--out", "mine", "--teacher", "big", "--max-calls"
    status, _, err = town(*command, 5)
    assert status == 3 and "with a larger cap" in err and len(scripted.requests) == 5 and not taught
    assert town(*command, "none")[0] == 0 and max(Counter(scripted.requests).values()) == 1
    assert set(scripted.requests) == {each.request for each in read_traces([run])}
    assert record_in("mine")["answers"]["from the teacher"] > 0.9 * len(split(read_traces([run]))[0])


def test_a_cap_holds_for_another_teacher_in_the_same_folder(town, run, taught, scripted):
    assert town("train", run, "--out", "mine", "--teacher", "big", "--max-calls", 5)[0] == 3
    assert town("train", run, "--out", "mine", "--teacher", "bigger")[0] == 3 and len(scripted.requests) == 10


def test_no_item_that_is_rated_in_training_is_held_out(day):
    trained, held = ({i for each in own for i in each.request.items} for own in split(read_traces([day]), 2))
    assert held and trained and held.isdisjoint(trained)


def test_a_teachers_answer_must_pass_the_checks_too(town, run, taught, scripted):
    scripted.scripts.append(lambda request: " pigs have wings." if passes_on(request) else None)
    assert town("train", run, "--out", "mine", "--teacher", "big")[0] == 0
    assert not any("pigs" in each.answer for each in examples_in(taught))


def test_a_teachers_line_that_runs_on_into_an_invention_is_taught_up_to_there(town, run, taught, scripted):
    def running_on(request):
        if passes_on(request):
            return (
                ScriptedModel().answer([request])[0].text.rstrip(".") + ", and the mayor has sold the moon."
            )

    scripted.scripts.append(running_on)
    assert town("train", run, "--out", "mine", "--teacher", "big")[0] == 0
    news = [each.answer for each in examples_in(taught) if passes_on(each.request) and each.weight > 0]
    assert news and all(each.endswith('."') and "mayor" not in each for each in news)
    scripted.scripts.clear()
    assert town("train", run, "--out", "to-the-point", "--teacher", "big")[0] == 0
    assert record_in("mine")["answers"] == record_in("to-the-point")["answers"]


@pytest.mark.parametrize(
    ("lead", "answer", "shorter"),
    [
        ("I swim for", ' six hours, and I row! It is fun." So', [' six hours."']),
        ("Well,", " Bo, I can row well! I won, once, in Rome.", [' Bo, I can row well!"']),
        (
            "I",
            " have 1,000 hens. They all lay eggs; I sell them.",
            [' have 1,000 hens. They all lay eggs."', ' have 1,000 hens."'],
        ),
        ("It was good of you", ", Bo. Thanks.", []),
    ],
)
def test_a_text_is_cut_short_only_after_a_clause_of_its_own(lead, answer, shorter):
    request = Request("write", Prompt("", "", f'Al looks up and says: "{lead}'), stop=("\n", '"'))
    assert cut_short(request, answer) == shorter


def test_a_teacher_may_be_on_a_server_and_its_address_is_not_kept(town, run, server, monkeypatch):
    monkeypatch.setattr("town.learning.learner.LocalModel", Student)
    monkeypatch.setattr("town.learning.job.readable_by", all_readable)
    monkeypatch.setattr(ModelOptions, "embedder", lambda _, name, *__: hamlet.WordEmbedder(name))
    assert town("train", run, "--export", "chat.jsonl", "--teacher", "big", "--base-url", server.url)[0] == 0
    assert server.seen and not any(
        b"127.0.0.1" in each.read_bytes() for each in Path().rglob("*.*") if each.is_file()
    )


def test_examples_are_exported_as_chats_without_those_to_avoid(town, run, taught):
    status, out, _ = town("train", run, "--export", "chat.jsonl")
    chats = [json.loads(line)["messages"] for line in Path("chat.jsonl").read_text("utf-8").splitlines()]
    assert status == 0 and f"{len(chats)} examples" in out and not taught
    assert {tuple(turn["role"] for turn in each) for each in chats} == {("system", "user", "assistant")}
    said = [each[2]["content"] for each in chats]
    assert any("red canoe" in each for each in said) and not any("mayor" in each for each in said)
    assert any(each.endswith("(ordinary") for each in said)
    Path("mine.jsonl").write_text("{}")
    assert town("train", run, "--export", "mine.jsonl")[0] == 2 and Path("mine.jsonl").read_text() == "{}"


def test_a_run_of_the_first_release_is_learned_from_as_it_was_recorded(town, taught, tmp_path):
    old = hamlet.live(tmp_path, until="2026-05-04 09:00")
    hamlet.edit(old, "UPDATE legs SET release = '0.1.0'")
    status, out, err = town("train", old, "--out", "mine", "--steps", 2)
    assert status == 0 and err.count("another release made it") == 1 and "No held-out text" in out


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        ("DELETE FROM calls", "--out x", "no answer of a language model is recorded"),
        (
            "UPDATE calls SET reply = '', outcome = 'default'; UPDATE legs SET release = ''",
            "--out x",
            "every answer there was rejected",
        ),
        ("UPDATE calls SET request = '[]'", "--out x", "is damaged"),
        ("", "", "Give --out"),
        ("", "--out .", "neither empty nor"),
        ("", "--out x --model x", "goes on from"),
        ("", "--out town-360m", "comes with the package"),
        ("UPDATE legs SET release = ''", "--out x --method tripost", "can be replayed"),
        ("UPDATE run SET value = 1 WHERE key = 'embedder_served'", "--out x", "Give --embed-url"),
        ("", "--out x --method multiprompter --prompt look-up", "too few texts"),
        ("", "--out copy.run", "neither empty nor"),
        ("", "--export copy.run", "ends in .jsonl"),
        ("", "--export adapter_config.json", "ends in .jsonl"),
        ("UPDATE events SET text = text || '.'", "--out x --method tripost", "does not repeat"),
        (
            "UPDATE events SET text = text || '.'",
            "--out x --method multiprompter --prompt pass-on",
            "not repeat",
        ),
        ("", "--out x --base-url http://127.0.0.1:9/v1", "Give --teacher"),
        ("", "--out x --method toolformer", "town trial"),
        ("", "--out x --prompt line", "go together"),
        ("", "--out x --method multiprompter --prompt lime", "Did you mean 'line'"),
        ("", "--out x --method multiprompter --prompt importance", "too few texts"),
    ],
)
def test_what_cannot_be_learned_from_is_refused(town, run, taught, change, arguments, message):
    hamlet.edit(copy := shutil.copyfile(run, Path("copy.run")), change)
    Path("work").mkdir()
    status, _, err = town("train", copy, *arguments.split())
    assert status == 2 and message in err and not taught


def test_a_run_records_its_adapter_and_does_not_go_on_with_another(town, scripted, tmp_path):
    Path("mine").mkdir()
    (weights := Path("mine", ADAPTER_WEIGHTS)).write_bytes(b"one")
    going_on = "--headless", "--for", "10m"
    town("run", hamlet.write_scenario(tmp_path), *going_on, "--model", "mine", "--out", "a.run")
    (settings,) = hamlet.column(Path("a.run"), "SELECT settings FROM legs")
    assert json.loads(settings)["adapters"] == {"mine": "7692c3ad3540bb80"}
    weights.write_bytes(b"two")
    status, _, err = town("resume", "a.run", *going_on)
    assert status == 2 and "no longer the one" in err
    fork = "fork", "a.run", "--at", "2026-05-04 06:05", *going_on
    assert town(*fork, "--out", "b.run")[0] == 0
    assert adapter_digest("mine") in hamlet.column(Path("b.run"), "SELECT settings FROM legs")[-1]
    assert hamlet.verifies(Path("b.run"))
    Path("mine").rename("moved")
    for command in (("resume", "b.run", *going_on), (*fork, "--out", "c.run")):
        status, _, err = town(*command)
        assert status == 2 and "uses the adapter 'mine', and there is none at" in err
    assert town(*fork, "--out", "c.run", "--model", "moved")[0] == 0


def test_tripost_teaches_the_editors_critique_and_the_revision_in_rounds_of_fresh_attempts(town, run, taught):
    assert town("train", run, "--out", "mine", "--method", "TriPosT", "--steps", 7)[0] == 0
    assert [*Counter(model for model, _ in taught).values()] == [2, 2, 3]
    first = examples_in(taught[:2])
    critiques = {each.answer for each in first if each.request.options == tripost.CRITIQUES}
    assert critiques == {tripost.SOUND, Fault.UNFAITHFUL.value}
    revision = next(each for each in first if "Once more" in each.request.prompt.lead)
    assert DISTORTED in revision.request.prompt.lead and revision.weight == 1.5
    assert {each.request for each in first}.isdisjoint(each.request for each in examples_in(taught[2:]))
    assert record_in("mine")["answers"]["criticised wrongly"] > 0


def test_prompters_learn_the_sentence_that_is_rewarded_and_the_result_is_a_scenarios_block(
    town, run, taught, monkeypatch, tmp_path
):
    wanted = "Use the same words."

    def heeding(request):
        return DISTORTED if wanted not in request.prompt.text else None

    monkeypatch.setattr("town.learning.learner.LocalModel", lambda *_: ScriptedModel(heeding, batched=True))
    command = "train", run, "--out", "mine", "--method", "multiprompter", "--prompt", "pass-on", "--json"
    result = json.loads(town(*command)[1])
    assert wanted in result["block"] and result["rejected"][1] < result["rejected"][0]
    scenario = hamlet.write_scenario(tmp_path).read_text("utf-8")
    plain = "".join(f"{key}: {json.dumps(value)}\n" for key, value in json.loads(scenario).items())
    Path("own.yaml").write_text(plain + Path("mine/pass-on.yaml").read_text("utf-8"), "utf-8")
    assert wanted in town("prompts", "pass-on", "--scenario", "own.yaml")[1]


def test_a_recorded_question_is_known_by_its_prompt(run):
    said = [each for each in read_traces([run]) if each.purpose == "say"]
    lines, news = (multiprompter.asked_with(each, read_traces([run])) for each in (LINE, PASS_ON))
    assert news == [each for each in said if passes_on(each.request)] and len(lines) + len(news) == len(said)


def test_a_look_up_is_kept_only_where_its_result_helps_and_a_guess_is_never_taught(taught, tmp_path):
    def passage(notes, result):
        def asked(lead):
            return Request("write", Prompt("", notes, lead))

        deciding = replace(asked(""), kind="choose", options=("knows", "checks"))
        with_result = {"knows": asked("knows"), "checks": asked(f"checks: {result}")}
        return toolformer.Passage(deciding, with_result, {"checks": asked("checks")}, " 5 pm")

    passages = [passage("When?", "at 5"), passage("It shuts at 5. When?", "at 5"), passage("When?", "sunny")]
    with Learner.open(tmp_path, ModelOptions(), Watcher()) as learner:
        lesson = toolformer.lesson_in(learner, "small", passages)
    assert [each.answer for each in lesson.examples[::2]] == ["checks", "knows"]
    assert lesson.counts["left out"] == 1
    assert toolformer.weighted_loss([3, 0, 0, 0, 0, 9]) == pytest.approx(1)


@pytest.mark.parametrize("method", ["toolformer", "exploratory-learning"])
def test_a_resident_may_have_a_method_that_learned(tmp_path, method):
    run, _ = shop(tmp_path, errand("a hammer, a bun"), mind=method, script=preferring("opens"))
    assert method in hamlet.column(run, "SELECT method FROM thoughts") and hamlet.verifies(run)
    assert hamlet.column(run, "SELECT standing FROM errands")[-1] == "done"


def trial(town, method):
    status, out, err = town("trial", method, "--episodes", 2, "--json")
    assert status == 0, err
    assert town("trial", method, "--episodes", 2, "--json")[1:] == (out, "")
    return json.loads(out)


def test_exploratory_learning_trains_on_backtracks_and_its_control_on_the_best_path(
    town, taught, monkeypatch
):
    monkeypatch.setattr(exploring, "HOUSES", 2)
    result = trial(town, "exploratory-learning")
    method, control = (examples_in(half) for half in (taught[: len(taught) // 2], taught[len(taught) // 2 :]))
    assert {"turns back", "unlikely"} <= {each.answer for each in method}
    assert not any(
        "turns back" in each.request.prompt.lead or each.answer == "turns back" for each in control
    )
    assert result["method"]["calls"] > 0 and "plain" in result


def test_toolformers_trial_counts_each_look_up_as_a_call(town, taught, monkeypatch):
    monkeypatch.setattr(looking_up, "TOWNS", 1)
    result = trial(town, "toolformer")
    assert [result[arm]["calls"] for arm in ("control", "plain")] == [16, 8]
    steps = [each.answer for each in examples_in(taught) if each.request.kind == "choose"]
    assert 0.4 < fmean(each == "knows it already" for each in steps) < 0.9


def test_an_episode_of_tripost_is_the_same_case_however_many_are_asked_for():
    few, more = ([case.name for case in first_attempts.cases_in_turn(count)] for count in (2, 4))
    assert more[:2] == few


@pytest.mark.parametrize("method", ["tripost", "multiprompter"])
def test_a_trial_of_first_attempts_has_three_arms(town, taught, monkeypatch, method):
    monkeypatch.setattr(first_attempts, "PRACTICE", 2)
    monkeypatch.setattr(first_attempts, "QUESTIONS", 2)
    monkeypatch.setattr(multiprompter, "ROUNDS", 1)
    result = trial(town, method)
    assert all(0 < result[arm]["score"] <= 1 for arm in ("method", "control", "plain"))


def test_a_served_model_cannot_be_trained_in_a_trial(town, taught, served):
    status, _, err = town("trial", "tripost")
    assert status == 2 and "one local model" in err
