"""The cache of vectors and verdicts, and the run file's tables behind it."""

import numpy as np
import pytest
from hamlet import PICNIC, column, edit
from scripted import WordEmbedder

from agents.core.requests import Inference
from agents.models.judge import RUN_JUDGE
from town.errors import BadInput
from town.inference.cache import Cache
from town.inference.embeddings import reader_embeddings
from town.runfile.file import RunFile
from town.runfile.judgements import VerdictTable
from town.studies.measured_run import MeasuringRecord


def test_each_new_key_is_fetched_once_in_the_order_asked_and_in_batches():
    batches = []
    cache = Cache(lambda keys: batches.append(keys) or [key.upper() for key in keys], batch=2)
    assert cache([*"cabca"]) == [*"CABCA"]
    assert cache([*"ad"]) == [*"AD"]
    assert batches == [["c", "a"], ["b"], ["d"]]


def test_many_texts_are_looked_up_at_once_and_only_the_new_are_embedded(day, monkeypatch):
    monkeypatch.setattr("town.runfile.vectors.TEXTS_A_QUERY", 7)
    texts, embedded = ["a new text", *column(day, "SELECT text FROM embeddings")], []
    with RunFile.open(day) as run:
        embed = reader_embeddings(run, lambda new: embedded.extend(new) or WordEmbedder().embed(new))
        assert np.array_equal(embed(texts), WordEmbedder().embed(texts))
        assert embed([]).shape == (0, 256)
    assert embedded == ["a new text"]


NO_VECTORS = [f"x'{np.full(256, number, '<f4').tobytes().hex()}'" for number in (np.nan, np.inf, -1e30)]


@pytest.mark.parametrize(
    "value", ["NULL", "'words'", "x'00'", "x'00000000'", *NO_VECTORS], ids=lambda v: v[:12]
)
def test_a_damaged_vector_is_not_read_until_it_is_asked_for_and_is_then_named_as_damage(copy, value):
    *_, last = column(copy, "SELECT text FROM embeddings ORDER BY text")
    edit(copy, f"UPDATE embeddings SET vector = {value} WHERE text = (SELECT max(text) FROM embeddings)")
    with RunFile.open(copy) as run:
        embed = reader_embeddings(run, None)
        assert embed([PICNIC]).shape == (1, 256)
        with pytest.raises(BadInput, match="is damaged"):
            embed([last])


def test_a_damaged_verdict_is_named_as_damage(copy):
    edit(copy, "UPDATE judgements SET entails = 'likely'")
    with RunFile.open(copy) as run, pytest.raises(BadInput, match="is damaged"):
        asked = Inference(*run.db.execute("SELECT premise, hypothesis FROM judgements").fetchone())
        VerdictTable(run.db, RUN_JUDGE, run.undamaged).find([asked])


def test_a_study_does_not_keep_vectors_from_a_model_of_another_size(day, tmp_path):
    with RunFile.open(day) as run, MeasuringRecord.open(tmp_path / "record") as record:
        with pytest.raises(BadInput, match="vectors of 2 numbers"):
            reader_embeddings(run, WordEmbedder(size=2).embed, record)(["a new text"])
        assert reader_embeddings(run, WordEmbedder().embed, record)(["a new text"]).shape == (1, 256)
        assert reader_embeddings(run, None, record)(["a new text"]).shape == (1, 256)
