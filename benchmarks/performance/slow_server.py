"""A loopback server that answers as the tests' one does, after a fixed delay.

It keeps connections open as real servers do, and has no threads, so that it leaves the processor to the town.
"""

import asyncio
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import get_context
from multiprocessing.connection import Connection

from fake_server import completion, usual_text

HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
BACKLOG = 1024  # connections that are not yet accepted


@contextmanager
def slow_server(latency: float) -> Iterator[str]:
    """Gives its address. It has a process of its own, so that it does not share the engine's interpreter."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    (process := context.Process(target=_run, args=(theirs, latency))).start()
    try:
        yield ours.recv()
    finally:
        ours.send("stop")
        process.join()


def _run(parent: Connection, latency: float) -> None:
    asyncio.run(_serve(parent, latency))


async def _serve(parent: Connection, latency: float) -> None:
    server = await asyncio.start_server(partial(_answer, latency), "127.0.0.1", 0, backlog=BACKLOG)
    parent.send(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1")
    await asyncio.to_thread(parent.recv)


async def _answer(latency: float, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(asyncio.IncompleteReadError, asyncio.CancelledError, ConnectionError):
        while True:
            reply = b'{"data": []}'  # to the request for its models
            if length := re.search(rb"(?i)content-length: (\d+)", await reader.readuntil(b"\r\n\r\n")):
                body = json.loads(await reader.readexactly(int(length[1])))
                reply = json.dumps(completion(usual_text(body))).encode()
                await asyncio.sleep(latency)
            writer.write(HEAD % len(reply) + reply)
    writer.close()
