"""Similarities mean the same whichever model embeds."""

import json

import hamlet
import numpy as np
import pytest
from hamlet import column, rows
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

import town as package
from memory.calibration import PROBES, Calibration, calibrate
from memory.embedder import DEFAULT_EMBEDDER
from town.inference.control import RunControl
from town.inference.options import ModelOptions
from town.runfile.file import RunFile


class Crowded(WordEmbedder):
    """Knows what the word embedder does, and gives unrelated texts a cosine of 0.75."""

    def embed(self, texts):
        return np.hstack([0.5 * super().embed(texts), np.full((len(texts), 1), 0.75**0.5, np.float32)])


def test_a_model_that_finds_everything_alike_is_put_on_the_same_scale():
    texts = [
        "I have bought a red canoe.",
        "Guess what, I bought a canoe!",
        "I like my red hat.",
        "The tea is cold.",
    ]
    plain, crowded = (
        calibrate(each).similarity(each.embed(texts[1:]) @ each.embed(texts[:1])[0])
        for each in (WordEmbedder(), Crowded())
    )
    assert crowded[:2] == pytest.approx(plain[:2], abs=0.01) and crowded[2] < 0.2


def test_the_default_model_is_the_scale_and_is_not_probed():
    assert calibrate(Crowded(DEFAULT_EMBEDDER)).similarity([0.25, 0.75]).tolist() == [0.25, 0.75]


@pytest.mark.parametrize("vector", [[1.0, 0.0], [0.0, 0.0]])
def test_a_model_that_tells_nothing_apart_still_gives_a_scale(vector):
    embedder = WordEmbedder()
    embedder.embed = lambda texts: np.array([vector] * len(texts), np.float32)
    assert calibrate(embedder).similarity([-1, 1]).tolist() == [-1, 1]


def test_a_scale_must_rise():
    with pytest.raises(ValueError):
        Calibration((0.5, 0.5), (0.0, 1.0))


def test_a_town_passes_on_and_traces_the_same_news_with_such_a_model(day, fresh, monkeypatch):
    embedder, batches = Crowded(), []
    embed = embedder.embed
    embedder.embed = lambda texts: batches.append(list(texts)) or embed(texts)
    for until in ("09:00", "23:00"):
        with RunFile.open(fresh, write=True) as run:
            hamlet.simulate(run, ScriptedModel(), embedder, hamlet.at(until), RunControl(), ScriptedJudge())
    assert batches.count(PROBES) == 1
    assert json.loads(column(fresh, "SELECT value FROM run WHERE key = 'calibration'")[0])["cosines"][1] > 0.7
    told = (
        "SELECT DISTINCT m.text FROM lines JOIN memories m ON m.id = source WHERE m.kind = 'seed' ORDER BY 1"
    )
    assert rows(fresh, told) == rows(day, told) and len(rows(day, told)) == 2
    assert hamlet.verifies(fresh)
    monkeypatch.setattr(ModelOptions, "embedder", lambda *_: embedder)
    traced = package.open_run(fresh)
    assert len(traced.trace("the red canoe")["curve"]) == 3
    assert not traced.trace("a red sunset over distant snowy mountains")["links"]
