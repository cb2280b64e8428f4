"""The local model's speed: against an earlier release, against a cold cache, and against llama-server."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from agents.core.clock import DAY
from agents.core.requests import Prompt, Request
from agents.models.interface import Reply
from agents.models.local import BASE_MODEL, LocalModel
from benchmarks.performance import llama_server
from memory.child import Child
from memory.embedder import LocalEmbedder
from town.inference.control import RunControl
from town.inference.options import warm_up
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs.creation import create
from town.runs.live_run import LiveRun
from town.scenario.loading import load

SCENARIO = "morning"
CACHED, ADDED, REPEATS = 500, 20, 9  # tokens, tokens, and pairs of questions
CHOICES = 200


class _Timed(LocalModel):
    """It keeps each batch, and the time and processor time that all of them took."""

    def __init__(self) -> None:
        super().__init__()
        self.batches: list[list[tuple[Request, Reply]]] = []
        self.seconds = self.processor = 0.0

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        process = psutil.Process(self.child.start().pid)
        began, used = time.perf_counter(), sum(process.cpu_times()[:2])
        replies = super().answer(requests)
        self.seconds += time.perf_counter() - began
        self.processor += sum(process.cpu_times()[:2]) - used
        self.batches.append(list(zip(requests, replies, strict=True)))
        return replies


def compare_release(python: Path | None) -> None:
    """`python` has the earlier release installed. Loading counts, and anything done on first use does not."""
    if python is None:
        return print("Give --release to compare with an earlier release.")
    seconds = []
    for label, each in (("The earlier release", python), ("This one", sys.executable)):
        with TemporaryDirectory() as folder:
            for span in ("1m", "2h"):
                path, began = Path(folder, f"{span}.run"), os.times()
                command = [
                    "-P",
                    "-m",
                    "town",
                    "run",
                    SCENARIO,
                    "--headless",
                    "--for",
                    span,
                    "--out",
                    str(path),
                ]
                subprocess.run([each, *command], check=True, capture_output=True)
            seconds.append(sum(os.times()[2:4]) - sum(began[2:4]))
            with RunFile.open(path) as run:
                work = run.db.execute(
                    "SELECT count(*), sum(tokens_in), sum(tokens_out) FROM calls"
                ).fetchone()
        print(f"{label}: {seconds[-1]:.0f} s for {work[0]} calls, {work[1]} tokens in and {work[2]} out")
    print(f"Two hours of {SCENARIO} take {seconds[1] / seconds[0]:.2f} of the processor time", flush=True)


def measure_prefix() -> None:
    """Each question is asked from cold, and then with other words at its end. Each word is one token."""
    ratios = []
    with closing(_Timed()) as model:
        (empty,) = model.answer([Request("choose", Prompt("", ""), ("yes", "no"))])
        for repeat in range(REPEATS):
            system, seconds = f"{repeat}" + " town" * (CACHED - empty.tokens_in - 1), []
            for word in (" day", " night"):
                model.seconds = 0
                (reply,) = model.answer([Request("choose", Prompt(system, "", word * ADDED), ("yes", "no"))])
                seconds.append(model.seconds)
            ratios.append(seconds[1] / seconds[0])
    added = f"{reply.tokens_in - reply.tokens_cached} tokens after a cached {reply.tokens_cached}"
    print(f"{added} take {median(ratios):.2f} of the time from cold", flush=True)


def compare_server(program: Path | None, gguf: Path | None) -> None:
    if program is None or gguf is None:
        return print("Give --llama-server and --gguf to compare with llama.cpp.")
    ours = _day()
    seconds, processor, fresh = llama_server.answer(program, gguf, ours.batches)
    print(
        f"llama-server read {fresh:,} tokens afresh. It took {seconds / ours.seconds:.2f} times as long, "
        f"and {processor / ours.processor:.2f} times the processor time",
        flush=True,
    )


def compare_precision(runs: list[Path]) -> None:
    """On different choices, spread evenly over those that the runs recorded."""
    asked: dict[Prompt, Request] = {}
    for path in runs:
        with RunFile.open(path) as run:
            recorded = [recorded_request(text) for (text,) in run.db.execute("SELECT request FROM calls")]
        asked |= {each.prompt: each for each in recorded if each.kind == "choose" and each.options[1:]}
    if len(asked) < CHOICES:
        return print(f"Give --runs with {CHOICES} different choices in all. These have {len(asked)}.")
    drawn = [list(asked.values())[n * len(asked) // CHOICES] for n in range(CHOICES)]
    requests = [*drawn, *(replace(request, temperature=0) for request in drawn)]
    with closing(LocalModel(BASE_MODEL)) as ours, closing(Child("float32", _in_float32, BASE_MODEL)) as exact:
        same = [a.text == b.text for a, b in zip(ours.answer(requests), exact.call(requests), strict=True)]
    print(
        f"Of {CHOICES} choices, float32 draws the same in {sum(same[:CHOICES])}, "
        f"and has the same likeliest option in {sum(same[CHOICES:])}",
        flush=True,
    )


def recorded_request(text: str) -> Request:
    asked = json.loads(text)
    lists = {key: tuple(asked[key]) for key in ("options", "items", "stop")}
    return Request(**asked | lists | {"prompt": Prompt(**asked["prompt"])})


def _in_float32(name: str) -> Callable[[list[Request]], list[Reply]]:
    """transformers' own network and attention."""
    from agents.models.local.runtime import Runtime
    from agents.models.local.single import SingleReader
    from agents.models.local.source import Source
    from agents.models.local.template import Template

    source = Source.of(name)
    return Runtime(SingleReader(source.network().float(), 10**9), Template(source.tokenizer(), set()), None)


def _day() -> _Timed:
    setting = load(SCENARIO)
    with TemporaryDirectory() as folder, closing(_Timed()) as model, closing(LocalEmbedder()) as embedder:
        path, until = Path(folder, "a.run"), setting.start + DAY
        warm_up(model, embedder)
        create(path, setting, Segment(setting.start, 1, BASE_MODEL), embedder.name, False, until)
        with RunFile.open(path, write=True) as run, LiveRun(run, model, embedder, RunControl()) as live:
            live.advance(until)
    replies = [reply for batch in model.batches for _, reply in batch]
    read, cached = sum(r.tokens_in for r in replies), sum(r.tokens_cached for r in replies)
    print(f"A day has {len(replies):,} calls. Of {read:,} tokens in, {read - cached:,} are read afresh")
    return model
