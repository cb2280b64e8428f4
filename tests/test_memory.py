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


def stream_over(vectors, weights=None):
    """A memory's text is the number of its vector."""
    return Stream(lambda texts: np.array([vectors[int(text)] for text in texts]), weights or Weights())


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
    stored, importance, hours = zip(*memories, strict=True)
    stream, now = stream_over(stored, weights), 200 * HOUR
    for i, hour in enumerate(hours):
        stream.add(Memory(i, str(i), "observation", hour * HOUR), importance[i])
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
    stream = stream_over([*(unit(1, i / 1000) for i in range(1000)), unit(0, 1)])
    for i in range(1000):
        stream.add(Memory(i, str(i), "observation", 0), 1)
    stream.add(Memory(1000, "1000", "observation", HOUR), 10)
    assert stream.recall(unit(1, 0), HOUR, 1)[0].memory.id == 1000


def test_recalling_a_memory_makes_it_recent():
    stream = stream_over([unit(1, 0), unit(0, 1)], Weights(recency=1, importance=0, relevance=2))
    stream.add(Memory(1, "0", "seed", 0), 5)
    stream.add(Memory(2, "1", "seed", HOUR), 5)
    assert stream.recall(unit(1, 0), 2 * HOUR, 1)[0].recency == 0
    assert stream.recall(unit(1, 0), 3 * HOUR, 1)[0].recency == 1


def test_recall_can_be_limited_to_some_memories():
    stream = stream_over([unit(1, i) for i in range(4)])
    for i in (1, 2, 3):
        stream.add(Memory(i, str(i), "seed", 0), i)
    assert [hit.memory.id for hit in stream.recall(unit(0, 1), 0, 5, among=[1, 2])] == [2, 1]


def test_an_empty_stream_recalls_nothing():
    assert stream_over([]).recall(unit(1, 0), 0, 3) == []


@pytest.mark.parametrize("seed", range(20))
def test_a_long_stream_recalls_exactly_what_a_full_scan_does(monkeypatch, seed):
    dice = np.random.default_rng(seed)
    # Close together, and with repeats, so that the coarse scan's errors would change the order.
    distinct = 1 + dice.choice([0, 0.1, 0.5, 30]) * dice.standard_normal((300, 48))
    stored = [unit(*distinct[row]) for row in dice.integers(300, size=600)]
    weights, ratings = Weights(*dice.choice([0, 0.1, 1], 2), 1), dice.integers(1, 11, 600).tolist()

    def recalled(many):
        monkeypatch.setattr("memory.stream.MANY", many)
        stream, found = stream_over(stored, weights), []
        for i, rating in enumerate(ratings):
            stream.add(Memory(i, str(i), "seed", 60 * i), rating)
            if i % 150 == 149:
                found += stream.recall(unit(*np.arange(48) % 7 - 2), 60 * i, 10)
                found += stream.recall(stored[i // 2], 60 * i, 5, among=range(0, i, 3))
        return [hit.score for hit in found], [hit.memory.id for hit in found]

    (scores, ids), (full_scores, full_ids) = recalled(10), recalled(10**6)
    assert scores == pytest.approx(full_scores, abs=2e-3)
    assert ids == full_ids
