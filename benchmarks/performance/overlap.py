"""How far calls overlap on a loopback server that takes half a second over each."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

import fake_server
from scripted import ScriptedJudge, WordEmbedder

from agents.core.clock import HOUR, MINUTE, from_iso
from agents.models.address import Address
from agents.models.server import ServerModel
from agents.models.tuning import Tuning
from benchmarks.performance.towns import new_run
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runs.live_run import LiveRun

LATENCY = 0.5  # seconds
SPANS = {25: 2 * HOUR, 250: 40 * MINUTE}  # by residents, from 7 am
CONCURRENCY = 256


def measure() -> None:
    for residents, span in SPANS.items():
        with TemporaryDirectory() as folder, _slow_server() as url:
            path = new_run(Path(folder), residents, 1)
            with RunFile.open(path, write=True) as run:
                model, began = ServerModel("fake", Address(url), Tuning()), time.perf_counter()
                with LiveRun(run, model, WordEmbedder(), RunControl(CONCURRENCY), ScriptedJudge()) as live:
                    live.advance(run.time("start") + span)
                wall, (calls, longest) = time.perf_counter() - began, critical_path(run)
        overlap, allowed = calls * LATENCY / wall, calls / longest
        print(
            f"Overlap with {residents} residents: {overlap:.1f}, which is {overlap / allowed:.0%} of the "
            f"{allowed:.1f} that the critical path allows, over {calls:,} calls",
            flush=True,
        )


@contextmanager
def _slow_server() -> Iterator[str]:
    """In a process of its own, so that it does not share the engine's interpreter."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    (process := context.Process(target=_serve, args=(theirs,))).start()
    try:
        yield ours.recv()
    finally:
        ours.send("stop")
        process.join()


def _serve(parent: Connection) -> None:
    with fake_server.serving() as server:
        server.fault = lambda _: time.sleep(LATENCY)
        parent.send(server.url)
        parent.recv()


def critical_path(run: RunFile) -> tuple[int, int]:
    """The calls that fell due, and the longest chain of them in which each waits for the one before.

    The clock passes a due time only once that answer is in, and a call is sent once the clock has reached it.
    """
    asked_for: defaultdict[int, list[int]] = defaultdict(list)
    for asked, due in run.db.execute("SELECT time, due FROM calls WHERE outcome != 'pending'"):
        asked_for[from_iso(due)].append(from_iso(asked))
    chain, reached = 0, dict[int, int]()
    for second in sorted({*asked_for, *(asked for each in asked_for.values() for asked in each)}):
        reached[second] = chain = max([chain, *(reached[asked] + 1 for asked in asked_for.get(second, ()))])
    return sum(map(len, asked_for.values())), chain
