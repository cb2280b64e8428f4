"""Exact recall against a bare FAISS scan, and against Concordia's memory bank, on random vectors."""

import subprocess
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from statistics import median

import faiss
import numpy as np

from memory.records import Memory
from memory.scoring import Weights
from memory.stream import Stream

SIZES, DIMENSIONS, TOP = (10_000, 100_000), 384, 30


def measure(concordia: Path | None) -> None:
    """`concordia` is a Python that has gdm-concordia."""
    for size in SIZES:
        ours, bare = _timed(size)
        line = f"Recall over {size:,}: {ours * 1000:.2f} ms, {ours / bare:.2f} times a flat scan"
        if concordia:
            peer = [
                str(concordia),
                str(Path(__file__).with_name("peer.py")),
                *map(str, (size, DIMENSIONS, TOP)),
            ]
            line += f", {float(subprocess.check_output(peer)) / ours:.0f} times as fast as Concordia"
        print(line, flush=True)


def _timed(size: int) -> tuple[float, float]:
    dice = np.random.default_rng(1)
    vectors = dice.standard_normal((size + 1, DIMENSIONS), np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    stream = Stream(lambda texts: vectors[[int(text) for text in texts]], Weights())
    index, query = faiss.IndexFlatIP(DIMENSIONS), vectors[-1]
    index.add(vectors[:-1])
    for number, importance in enumerate(dice.integers(1, 11, size).tolist()):
        stream.add(Memory(number, str(number), "observation", 60 * number), importance)
    calls: tuple[Callable[[], object], ...] = (
        lambda: stream.recall(query, 60 * size, TOP),
        lambda: index.search(query[None], TOP),
    )
    rounds = [[_after_a_rest(call) for call in calls] for _ in range(5)]
    ours, bare = map(median, zip(*rounds, strict=True))
    return ours, bare


def _after_a_rest(call: Callable[[], object]) -> float:
    """The two use different pools of threads, and each pool spins for a while after its work."""
    time.sleep(0.3)
    return median(timeit.repeat(call, number=1, repeat=21))
