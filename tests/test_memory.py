import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.records import Memory
from memory.scoring import Weights
from memory.stream import Stream

HOUR = 3600


def unit(*numbers):
    vector = np.array(numbers, np.float32)
    return vector / np.linalg.norm(vector)


def brute_force(vectors, importance, accessed, query, now, weights):
    """The paper's score, in plain Python, with nothing shared with the product."""

    def scaled(values):
        low, high = min(values), max(values)
        return [(value - low) / (high - low) if high - low > 1e-6 else 0.5 for value in values]

    recency = scaled([weights.decay ** ((now - time) / HOUR) for time in accessed])
    relevance = scaled([sum(float(a) * float(b) for a, b in zip(v, query, strict=True)) for v in vectors])
    return [
        weights.recency * r + weights.importance * i + weights.relevance * s
        for r, i, s in zip(recency, scaled(importance), relevance, strict=True)
    ]


vectors = st.lists(st.integers(-3, 3), min_size=4, max_size=4).filter(any).map(lambda v: unit(*v))
weight = st.sampled_from([0.0, 0.5, 1.0, 3.0])


@given(
    st.lists(st.tuples(vectors, st.integers(1, 10), st.integers(0, 200)), min_size=1, max_size=40),
    st.lists(st.tuples(vectors, st.integers(1, 12), st.integers(0, 30)), min_size=1, max_size=4),
    st.builds(Weights, weight, weight, weight, st.sampled_from([0.9, 0.995, 1.0])),
)
def test_recall_agrees_with_a_brute_force_scorer(memories, queries, weights):
    stream, now = Stream(weights), 200 * HOUR
    for i, (vector, importance, hour) in enumerate(memories):
        stream.add(Memory(i, f"memory {i}", "observation", hour * HOUR), vector, importance)
    stored, importance, hours = zip(*memories, strict=True)
    accessed = [hour * HOUR for hour in hours]
    for query, count, hours_later in queries:
        now += hours_later * HOUR
        expected = brute_force(stored, importance, accessed, query, now, weights)
        found = stream.recall(query, now, count)
        assert [hit.score for hit in found] == pytest.approx(sorted(expected)[::-1][:count], abs=1e-3)
        assert len({hit.memory.id for hit in found}) == len(found)
        for hit in found:
            assert hit.score == pytest.approx(expected[hit.memory.id], abs=1e-3)
            accessed[hit.memory.id] = now


def test_an_important_memory_is_recalled_though_a_thousand_are_more_similar():
    stream = Stream(Weights())
    for i in range(1000):
        stream.add(Memory(i, "dull", "observation", 0), unit(1, i / 1000), 1)
    stream.add(Memory(1000, "the house burned down", "observation", HOUR), unit(0, 1), 10)
    assert stream.recall(unit(1, 0), HOUR, 1)[0].memory.id == 1000


def test_recalling_a_memory_makes_it_recent():
    stream = Stream(Weights(recency=1, importance=0, relevance=2))
    stream.add(Memory(1, "old", "seed", 0), unit(1, 0), 5)
    stream.add(Memory(2, "new", "seed", HOUR), unit(0, 1), 5)
    assert stream.recall(unit(1, 0), 2 * HOUR, 1)[0].recency == 0
    assert stream.recall(unit(1, 0), 3 * HOUR, 1)[0].recency == 1


def test_recall_can_be_limited_to_some_memories():
    stream = Stream(Weights())
    for i in (1, 2, 3):
        stream.add(Memory(i, "memory", "seed", 0), unit(1, i), i)
    assert [hit.memory.id for hit in stream.recall(unit(0, 1), 0, 5, among=[1, 2])] == [2, 1]


def test_an_empty_stream_recalls_nothing():
    assert Stream(Weights()).recall(unit(1, 0), 0, 3) == []


def test_a_long_stream_is_scored_as_a_short_one_is(monkeypatch):
    stored, stream = np.random.default_rng(1).standard_normal((50, 8), np.float32), Stream(Weights())
    for i, vector in enumerate(stored):
        stream.add(Memory(i, "", "seed", 0), vector, 1)
    short = stream.similarity(stored[0])
    monkeypatch.setattr("memory.stream.MANY", 10)
    assert stream.similarity(stored[0]) == pytest.approx(short, abs=1e-5)
    assert short == pytest.approx(stored @ stored[0], abs=1e-5)
