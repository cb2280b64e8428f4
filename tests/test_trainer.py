"""Real training, on tiny models with random weights."""

import json
import os
import shutil
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from uuid import uuid4

import hamlet
import numpy as np
import pytest
import tiny_models as tiny
from hypothesis import given
from hypothesis import strategies as st
from scripted import WordEmbedder

from agents.core.requests import Prompt, Request
from agents.models.local import LocalModel, adapter_digest
from agents.models.training import Example, Settings, Trainer, readable_by
from agents.models.training.packing import Tree, packs
from memory.child import Child
from town.inference.options import ModelOptions
from town.learning import training

PERSONA = "You are Ann, who keeps bees."
WRITE = Request("write", Prompt(PERSONA, "Greet Bo.", "Ann says:"), max_tokens=4)
CHOOSE = Request(
    "choose", Prompt(PERSONA, "Stay or go?", "Ann will"), ("stay here", "stay there", "go"), temperature=0
)
RATE = Request(
    "rate", Prompt("Rate.", "How big?", " is", "A flea is small."), (" x", "y"), ("A cat", "A cow")
)
EXAMPLES = [Example(WRITE, " Hi!"), Example(CHOOSE, "stay there"), Example(RATE, "9, 9")]


@pytest.fixture(scope="module")
def run():
    with pytest.MonkeyPatch.context() as patch, closing(Child("the test", tiny.caller)) as child:
        patch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=os.pathsep)
        patch.setenv("LOKY_MAX_CPU_COUNT", "1")
        child.start()
        patch.undo()
        yield lambda function, *args, **named: child.call(partial(function, *args, **named))


@pytest.fixture(autouse=True)
def one_process(run, monkeypatch):
    """Every model and trainer lives in the one child, so that PyTorch is imported once."""

    class Lodger:
        def __init__(self, _, make, *args):
            run(os.chdir, Path.cwd())
            self.call = partial(run, tiny.call_built, uuid4().hex, make, args)

        def close(self):
            pass

    for module in ("agents.models.local", "agents.models.training"):
        monkeypatch.setattr(f"{module}.Child", Lodger)
    monkeypatch.setattr(ModelOptions, "embedder", lambda _, name, *__: WordEmbedder(name))


@pytest.fixture(scope="module")
def base(run, tmp_path_factory):
    return run(tiny.save, tmp_path_factory.mktemp("base"), max_position_embeddings=2000)


def answers(model):
    return [each.text for each in LocalModel(str(model)).answer([WRITE, CHOOSE, RATE])]


def test_the_loss_falls_and_the_model_comes_to_give_the_answers_that_it_was_taught(base, tmp_path):
    trainer = Trainer(base, Settings(layers=1))
    losses = [trainer.step(EXAMPLES, 3e-3)[0] for _ in range(30)]
    assert losses[-1] < losses[0] / 3
    assert trainer.save_adapter(tmp_path) == base
    assert answers(base)[0] != " Hi!" and answers(tmp_path) == [" Hi!", "stay there", "9, 9"]
    further = Trainer(str(tmp_path), Settings())
    assert further.step(EXAMPLES, 0)[0] == pytest.approx(losses[-1], rel=0.3)


def test_a_short_text_is_not_taught_above_a_longer_one_that_comes_more_often(base, tmp_path):
    trainer, asked = Trainer(base, Settings(layers=1)), replace(WRITE, max_tokens=1)
    for _ in range(30):
        trainer.step([Example(asked, "."), *[Example(asked, "x y z x y z")] * 2], 3e-3)
    trainer.save_adapter(tmp_path)
    assert LocalModel(str(tmp_path)).answer([asked])[0].text == "x"


def test_an_answer_to_avoid_grows_less_likely(base):
    trainer, avoided = Trainer(base, Settings()), [Example(WRITE, answers(base)[0], -1)]
    before = np.mean(trainer.losses(avoided))
    for _ in range(3):
        trainer.step(avoided, 3e-3)
    assert np.mean(trainer.losses(avoided)) > before + 0.5


@pytest.mark.parametrize("architecture", ["llama", "gemma3_text", "lfm2"])
def test_examples_that_share_a_pass_have_the_losses_that_they_have_alone(run, tmp_path, architecture):
    trainer = Trainer(run(tiny.save, tmp_path, architecture), Settings())
    together = trainer.losses(EXAMPLES)
    assert [*map(len, together)] == [4, 2, 2]
    for example, losses in zip(EXAMPLES, together, strict=True):
        assert losses == pytest.approx(trainer.losses([example])[0], abs=0.1)


def test_a_question_that_a_model_cannot_read_is_known_beforehand(base):
    assert readable_by(base, [WRITE, RATE, Request("write", Prompt("", "word " * 400))]) == [
        True,
        True,
        False,
    ]


def test_gradients_through_integers_are_those_of_floating_point(run, base):
    ours, exact = (run(tiny.gradients, base, EXAMPLES, each) for each in (True, False))
    assert 0 < np.linalg.norm(ours - exact) < 0.15 * np.linalg.norm(exact)


def test_a_drawn_text_depends_on_its_seed_alone(base):
    model, asked = LocalModel(base), [Request("write", WRITE.prompt, max_tokens=6, seed=n) for n in range(4)]
    drawn = [each.text for each in model.drawing().answer(asked)]
    assert len(set(drawn)) > 1 and model.drawing().answer(asked[2:3])[0].text == drawn[2]
    assert len({each.text for each in model.answer(asked)}) == 1


def test_a_run_trains_an_adapter_and_a_kill_changes_nothing_in_it(town, base, tmp_path, monkeypatch):
    run = hamlet.live(tmp_path, until="2026-05-04 08:10")
    monkeypatch.setattr(training, "EXAMPLES_A_STEP", 2)
    monkeypatch.setattr(training, "CHECKPOINT_EVERY", 0)
    command = partial(town, "train", run, "--model", base, "--steps", 4, "--out")
    status, out, err = command("whole")
    assert status == 0 and "Training up to step 4 will take" in err and "--model whole" in out
    record = json.loads(Path("whole/training.json").read_text("utf-8"))
    assert (record["base"], record["steps"], record["adapter"]) == (base, 4, adapter_digest("whole"))
    assert record["held_out"]["loss"][1] < record["held_out"]["loss"][0]
    assert {each.suffix for each in Path("whole").iterdir()} == {".json", ".jsonl", ".safetensors", ""}
    assert Trainer("whole", Settings()).losses(EXAMPLES) != Trainer(base, Settings()).losses(EXAMPLES)

    step, taken = Trainer.step, []

    def dying(*given):
        taken.append(given)
        if len(taken) == 3:
            raise SystemExit(9)
        return step(*given)

    shutil.copytree("whole/work", "killed/work", ignore=shutil.ignore_patterns("*.json"))
    monkeypatch.setattr(Trainer, "step", dying)
    assert command("killed")[0] == 9 and adapter_digest("killed") is None
    assert "goes on from step 2 of 4" in command("killed")[2] and len(taken) == 5
    assert adapter_digest("killed") == record["adapter"]


@given(st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=6).map(tuple), min_size=1, max_size=8))
def test_a_tree_holds_each_beginning_once_and_gives_every_sequence_back(sequences):
    tree = Tree()
    for sequence in sequences:
        row, back = tree.add(sequence), []
        while row >= 0:
            back, row = [tree.tokens[row], *back], tree.parents[row]
        assert tuple(back) == sequence
    assert len(tree.tokens) == len({each[:n] for each in sequences for n in range(1, len(each) + 1)})


def test_a_long_beginning_is_shared_too_and_unlike_prompts_are_read_apart():
    chain = [[tuple(range(length))] for length in range(100, 1000, 100)]
    other = [[tuple(range(1, 500))]]
    assert [*packs(chain + other, 384)] == [[*range(9)], [9]]
    assert [*packs(chain[:2], 0)] == [[0], [1]]
