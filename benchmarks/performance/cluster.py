"""What bounds one town on a Ray cluster: the writer's time, the trips to a worker, and the batches' sizes."""

import os
import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil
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

RESIDENTS, WORKERS = (25, 250), (2, 4, 16, 64, 250)
SAMPLE = 200  # requests, or calls to the embedder
ON_PATH = r"memory\.child|ray::Worker"  # the command lines of the pool, the worker and the models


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
        process = psutil.Process(embedder.child.start().pid)
        for residents in RESIDENTS:
            models, engine = _day(residents)
            calls, sample = (
                sum(map(len, models.batches)),
                models.texts[:: max(len(models.texts) // SAMPLE, 1)],
            )
            began = _processor_time([process])
            for texts in sample:
                embedder.embed(texts)
            embedding = (_processor_time([process]) - began) / sum(map(len, sample))
            embedding *= sum(map(len, models.texts))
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
                _cost(far.answer, batch) - _cost(near.answer, batch) for batch in (requests[:1], requests)
            )
    each = (whole - one) / (len(requests) - 1)
    print(f"Ray adds {one * 1e3:.2f} ms to a trip, and {each * 1e3:.3f} ms for each further request in it.")


def _cost(answer: Callable[[list[Request]], object], batch: list[Request]) -> float:
    """The processor time of a call, in all the processes that it passes through."""
    answer(batch)
    own = psutil.Process()
    path = [own, *(p for p in own.children(recursive=True) if re.search(ON_PATH, " ".join(p.cmdline())))]
    began = _processor_time(path)
    for _ in range(SAMPLE):
        answer(batch)
    return (_processor_time(path) - began) / SAMPLE


def _processor_time(processes: list[psutil.Process]) -> float:
    return float(sum(sum(each.cpu_times()[:2]) for each in processes))
