"""A real run's wall time, against the bare runtime on the same batches, and against transformers."""

import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from agents.core.clock import MINUTE
from agents.core.requests import Request
from agents.models.interface import Reply
from agents.models.local import DEFAULT_MODEL, LocalModel
from benchmarks.performance.plain import OneAtATime
from memory.child import Child
from memory.embedder import LocalEmbedder
from town.inference.control import RunControl
from town.inference.options import warm_up
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs.creation import create
from town.runs.live_run import LiveRun
from town.scenario.loading import load

SCENARIO, SPAN = "valentine", 40 * MINUTE
EVERY = 8  # of the requests go through transformers, whose time is scaled up to all


class _Noting(LocalModel):
    def __init__(self) -> None:
        super().__init__()
        self.batches: list[tuple[list[Request], list[Reply]]] = []

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        self.batches.append((list(requests), replies := super().answer(requests)))
        return replies


def measure() -> None:
    setting = load(SCENARIO)
    with TemporaryDirectory() as folder, closing(_Noting()) as model, closing(LocalEmbedder()) as embedder:
        path, until = Path(folder, "a.run"), setting.start + SPAN
        warm_up(model, embedder)
        create(path, setting, Segment(setting.start, 1, DEFAULT_MODEL), embedder.name, False, until)
        with RunFile.open(path, write=True) as run:
            began = time.perf_counter()
            with LiveRun(run, model, embedder, RunControl()) as live:
                live.advance(until)
            ours = time.perf_counter() - began
        began = time.perf_counter()
        for requests, _ in model.batches:
            model.child.call(requests)
        bare = time.perf_counter() - began
    calls = [call for batch in model.batches for call in zip(*batch, strict=True)]
    print(f"A run of {len(calls)} calls took {ours / bare:.2f} times as long as the bare runtime", flush=True)
    calls.sort(key=lambda call: (call[0].kind, call[1].tokens_out, call[1].tokens_in))  # for a fair sample
    with closing(Child("transformers", OneAtATime, DEFAULT_MODEL)) as child:
        plain = child.call(sample := calls[EVERY // 2 :: EVERY]) * len(calls) / len(sample)
    print(f"It was {plain / ours:.1f} times as fast as transformers, one request at a time", flush=True)
