"""How far calls overlap on a loopback server that takes half a second over each, and what limits that."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scripted import ScriptedJudge, WordEmbedder

from agents.core.clock import DAY, MINUTE
from agents.models.address import Address
from agents.models.server import ServerModel
from agents.models.tuning import Tuning
from benchmarks.performance.critical_path import Asked, calls_between, critical_path, path_with_a_lead
from benchmarks.performance.processor_clock import DelayingControl
from benchmarks.performance.slow_server import slow_server
from benchmarks.performance.towns import new_run
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runs.live_run import LiveRun

LATENCY = 0.5  # seconds
CONCURRENCY = 256
STRETCH = 40 * MINUTE
TALK = ("approach", "act", "say")  # the purposes of its calls
LEADS = (2 * MINUTE, 10 * MINUTE, 15 * MINUTE)


Clock = Callable[[], float]


def measure(*, estimated: bool = False) -> None:
    """By the wall clock it needs an idle machine for a quarter of an hour, nearly all of it waiting."""
    measure_large_town(estimated)
    measure_day(estimated)


def measure_day(estimated: bool) -> None:
    with _served_town(25, estimated) as (run, live, clock):
        calls = _timed("25 residents, a whole day", run, live, clock, run.time("start"), DAY)
        path = critical_path(calls)
        shares = Counter(call.purpose for call in path).most_common(6)
        print("  The critical path:", ", ".join(f"{why} {count / len(path):.0%}" for why, count in shares))
        for kept in (TALK, TALK[-1:]):
            length = len(critical_path([call for call in calls if call.purpose in kept]))
            print(f"  If only {', '.join(kept)} were waited for, it would allow {len(calls) / length:.1f}")
        for lead in LEADS:
            allowed = len(calls) / path_with_a_lead(run, calls, lead)
            print(f"  If residents could run {lead // MINUTE} minutes ahead, it would allow {allowed:.1f}")


def measure_large_town(estimated: bool) -> None:
    with _served_town(250, estimated) as (run, live, clock):
        for number, which in enumerate(("first", "next")):
            label = f"250 residents, the {which} {STRETCH // MINUTE} minutes"
            _timed(label, run, live, clock, run.time("start") + number * STRETCH, STRETCH)


@contextmanager
def _served_town(residents: int, estimated: bool) -> Iterator[tuple[RunFile, LiveRun, Clock]]:
    delaying = DelayingControl(CONCURRENCY, latency=LATENCY)
    control, clock = (delaying, delaying.clock) if estimated else (RunControl(CONCURRENCY), time.perf_counter)
    with (
        TemporaryDirectory() as folder,
        slow_server(0 if estimated else LATENCY) as url,
        RunFile.open(new_run(Path(folder), residents, 1), write=True) as run,
    ):
        model = ServerModel("fake", Address(url), Tuning())
        with LiveRun(run, model, WordEmbedder(), control, ScriptedJudge()) as live:
            yield run, live, clock


def _timed(label: str, run: RunFile, live: LiveRun, wall_clock: Clock, first: int, span: int) -> list[Asked]:
    clocks = (wall_clock, time.process_time, time.thread_time)
    began = [clock() for clock in clocks]
    live.advance(first + span)
    wall, processor, engine = (clock() - then for clock, then in zip(clocks, began, strict=True))
    calls = calls_between(run, first, first + span)
    length = len(critical_path(calls))
    print(
        f"Overlap with {label}: {len(calls) * LATENCY / wall:.1f}, which is {length * LATENCY / wall:.0%} of "
        f"the {len(calls) / length:.1f} that the critical path allows, over {len(calls):,} calls\n"
        f"  Of {wall:.0f} seconds, the engine worked for {engine:.0f} and the client for "
        f"{processor - engine:.0f}",
        flush=True,
    )
    return calls
