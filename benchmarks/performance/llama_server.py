"""Puts recorded batches to llama.cpp's server on loopback, as the very tokens that the local model read."""

import json
import socket
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import psutil
from joblib import cpu_count

from agents.core.requests import Request
from agents.models.interface import Reply
from agents.models.local import BASE_MODEL
from memory.child import Child

SLOTS, SLOT_TOKENS = 8, 2048

_Batch = list[tuple[Request, Reply]]


def answer(program: Path, gguf: Path, batches: list[_Batch]) -> tuple[float, float, int]:
    """Seconds, processor seconds, and tokens read afresh."""
    with closing(Child("the tokenizer", _completions, BASE_MODEL)) as child:
        asked = [child.call(batch) for batch in batches]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, opener = f"http://127.0.0.1:{port}", build_opener(ProxyHandler({}))
    threads = cpu_count(only_physical_cores=True)
    flags = f"--host 127.0.0.1 --port {port} -t {threads} -np {SLOTS} -c {SLOTS * SLOT_TOKENS} --log-disable"
    server = subprocess.Popen([program, "-m", gguf, *flags.split()], stderr=subprocess.DEVNULL)

    def complete(body: dict[str, Any]) -> int:
        with opener.open(f"{url}/completion", json.dumps(body).encode()) as reply:
            return int(json.load(reply)["timings"]["prompt_n"])

    try:
        while server.poll() is None:
            with suppress(OSError), opener.open(f"{url}/health"):
                break
            time.sleep(0.2)
        process = psutil.Process(server.pid)
        began, used = time.perf_counter(), sum(process.cpu_times()[:2])
        with ThreadPoolExecutor(SLOTS) as pool:
            fresh = sum(sum(pool.map(complete, bodies)) for bodies in asked)
        return time.perf_counter() - began, sum(process.cpu_times()[:2]) - used, fresh
    finally:
        server.kill()
        server.wait()


def _completions(name: str) -> Callable[[_Batch], list[dict[str, Any]]]:
    """A text is as long as ours was. A choice is one token, though ours may go on to tell options apart."""
    from agents.models.local.source import Source
    from agents.models.local.template import Template

    template = Template(Source.of(name).tokenizer(), set())
    return lambda batch: [
        {
            "prompt": template.prompt(request.prompt, item),
            "n_predict": max(1, reply.tokens_out) if request.kind == "write" else 1,
            "temperature": 0,
            "ignore_eos": True,
            "cache_prompt": True,
        }
        for request, reply in batch
        if reply.tokens_in
        for item in request.items or [""]
    ]
