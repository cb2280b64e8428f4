"""What bounds one town on a Ray cluster: the writer's time, the trips to a worker, and the batches' sizes."""

import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from ray_cluster import RayCluster
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder
from worker_models import LoggingModel

from agents.core.requests import Request
from agents.models.interface import Reply
from benchmarks.performance.towns import DIMENSIONS, new_run
from memory.embedder import LocalEmbedder, Vectors
from town.inference.cluster.models import Cluster, ClusterModel
from town.inference.cluster.placement import Homes, Slot
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runs.live_run import LiveRun

RESIDENTS, WORKERS = (25, 1000), (2, 4, 16, 64, 1000)
SAMPLE = 200  # requests, or calls to the embedder


class _Noting:
    """Both scripted models, which note their batches and the processor time that they take."""

    name, batched = "scripted", True

    def __init__(self) -> None:
        self.batches: list[list[str]] = []  # whose each request is
        self.requests: list[Request] = []
        self.texts: list[Sequence[str]] = []
        self.seconds = 0.0

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        began = time.thread_time()
        self.batches.append([request.resident for request in requests])
        self.requests += requests[: SAMPLE - len(self.requests)]
        replies: list[Reply] = ScriptedModel().answer(requests)
        self.seconds += time.thread_time() - began
        return replies

    def embed(self, texts: Sequence[str]) -> Vectors:
        began = time.thread_time()
        self.texts.append(texts)
        vectors: Vectors = WordEmbedder(size=DIMENSIONS).embed(texts)
        self.seconds += time.thread_time() - began
        return vectors

    def close(self) -> None:
        pass


def measure() -> None:
    with closing(LocalEmbedder()) as embedder:
        embedder.embed(["Loaded."])
        for residents in RESIDENTS:
            models, engine = _day(residents)
            calls, sample = (
                sum(map(len, models.batches)),
                models.texts[:: max(len(models.texts) // SAMPLE, 1)],
            )
            began = time.perf_counter()
            for texts in sample:
                embedder.embed(texts)
            embedding = (time.perf_counter() - began) / len(sample) * len(models.texts)
            trips = len(models.batches) + len(models.texts)
            print(f"{residents:,} residents make {calls:,} calls in {len(models.batches):,} batches.")
            print(f"  For each call: engine {engine / calls * 1e3:.2f} ms, embedding", end=" ")
            print(f"{embedding / calls * 1e3:.2f} ms, and {trips / calls:.2f} trips to a worker")
            gains = (f"{calls / _longest_shares(models.batches, each):.1f} with {each:,}" for each in WORKERS)
            print(f"  Workers busy: {', '.join(gains)}", flush=True)
    _measure_trips(models.requests)


def _day(residents: int) -> tuple[_Noting, float]:
    """Also returns the engine's processor time."""
    models, embedder = _Noting(), WordEmbedder()
    embedder.embed = models.embed
    with TemporaryDirectory() as folder, RunFile.open(new_run(Path(folder), residents, 1), write=True) as run:
        began = time.process_time()
        with LiveRun(run, models, embedder, RunControl(), ScriptedJudge()) as live:
            live.advance(run.time("until"))
        return models, time.process_time() - began - models.seconds


def _longest_shares(batches: list[list[str]], workers: int) -> int:
    """A batch takes as long as the worker with the most of it."""
    homes = Homes()
    for number in range(workers):
        homes.add(Slot(str(number), "", 0, 1, 1, ""))
    return sum(max(Counter(map(homes.of, residents)).values()) for residents in batches)


def _measure_trips(requests: list[Request]) -> None:
    """To a scripted model on one worker, over loopback."""
    with TemporaryDirectory() as folder, closing(RayCluster(Path(folder))) as nodes:
        nodes.start_head()
        nodes.add_worker()
        with (
            patch.dict(os.environ, nodes.for_driver()),
            closing(ClusterModel(Cluster(nodes.address), LoggingModel, folder)) as far,
            closing(LoggingModel(folder)) as near,
        ):
            one, whole = (
                _usual_time(far.answer, batch) - _usual_time(near.answer, batch)
                for batch in (requests[:1], requests)
            )
    each = (whole - one) / (len(requests) - 1)
    print(f"Ray adds {one * 1e3:.2f} ms to a trip, and {each * 1e3:.3f} ms for each further request in it.")


def _usual_time(answer: Callable[[list[Request]], object], batch: list[Request]) -> float:
    times = []
    for _ in range(SAMPLE):
        began = time.perf_counter()
        answer(batch)
        times.append(time.perf_counter() - began)
    return median(times)
