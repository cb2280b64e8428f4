"""Takes turns on a Ray cluster. No disk is shared: a run's files go with its turn, and come back with it."""

import logging
import os
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from town.drafts import draft_of
from town.engine.budget import Load
from town.engine.sitting import HEARTBEAT, Sitting
from town.errors import BadInput
from town.studies.manifest import record_path, run_path
from town.studies.turn import Outcome, Turn, take_turn

PATIENCE = 5.0  # seconds, for the head to pick up


class Cluster:
    """Ray's own retries are off, so that a lost run is counted, and its share of the budget settled."""

    def __init__(self, ray: Any, folder: Path, slots: int | None) -> None:
        self._ray, self._folder, self._remote = ray, folder, ray.remote(num_cpus=1, max_retries=0)(_work)
        self.slots = slots or max(int(ray.cluster_resources().get("CPU", 0)), 1)
        self.cores: int | None = 1
        self.reached: dict[str, tuple[int, Load]] = {}
        self._running: dict[Any, str] = {}
        self._interrupted = False

    def start(self, turn: Turn) -> None:
        files = [_packed(path) for path in _paths(turn, self._folder)]
        self._running[self._remote.remote(turn, files)] = turn.task.stem

    def finished(self) -> dict[str, Outcome]:
        ready, _ = self._ray.wait(list(self._running), timeout=HEARTBEAT)
        outcomes = {self._running[each]: self._fetch(each) for each in ready}
        self._running = {each: stem for each, stem in self._running.items() if each not in ready}
        if self._interrupted:
            for each, stem in self._running.items():
                self._ray.cancel(each, force=True)
                outcomes[stem] = Outcome("interrupted", "Interrupted.")
            self._running.clear()
        return outcomes

    def interrupt(self) -> None:
        self._interrupted = True

    def _fetch(self, reference: Any) -> Outcome:
        try:
            outcome, files = self._ray.get(reference)
        except self._ray.exceptions.RayError as error:
            return Outcome("lost", f"Its worker was lost: {str(error).strip().splitlines()[-1]}")
        stem = self._running[reference]
        _unpack([run_path(self._folder, stem), record_path(self._folder, stem)], files)
        assert isinstance(outcome, Outcome)
        return outcome


@contextmanager
def joined(address: str, folder: Path, slots: int | None) -> Iterator[Cluster]:
    _knock(address)
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ImportError:
        raise BadInput(
            "--ray needs Ray: pip install 'generative-town[ray]', here and on each worker."
        ) from None
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError, ImportError) as error:
        raise BadInput(f"--ray: the cluster at {address} cannot be joined: {error}") from None
    try:
        yield Cluster(ray, folder, slots)
    finally:
        ray.shutdown()


def _knock(address: str) -> None:
    """Ray would go on trying a wrong address for minutes."""
    try:
        parts = urlsplit(address if address.startswith("ray://") else f"//{address}")
        if address != "auto" and not (parts.hostname and parts.port):
            raise ValueError
        if parts.port:
            socket.create_connection((parts.hostname, parts.port), PATIENCE).close()
    except ValueError:
        raise BadInput("--ray takes HOST:PORT, ray://HOST:PORT or auto.") from None
    except OSError as error:
        raise BadInput(f"--ray: nothing answers at {address} ({error.strerror or error}).") from None


def _work(turn: Turn, files: list[bytes]) -> tuple[Outcome, list[bytes]]:
    with TemporaryDirectory() as folder:
        paths = _paths(turn, Path(folder))
        _unpack(paths[: len(files)], files)
        outcome = take_turn(turn, Path(folder), Sitting())
        return outcome, [_packed(path) for path in paths[:2]]


def _paths(turn: Turn, folder: Path) -> list[Path]:
    """The run's two files, and its source's while it has yet to be forked."""
    own = [run_path(folder, turn.task.stem), record_path(folder, turn.task.stem)]
    return own if own[0].exists() or not turn.task.source else [*own, run_path(folder, turn.task.source)]


def _packed(path: Path) -> bytes:
    """Through SQLite, which takes in what a kill left in its log. It is empty if there is no such file."""
    if not (path.exists() and path.stat().st_size):
        return b""
    with closing(sqlite3.connect(path)) as db:
        return db.serialize()


def _unpack(paths: list[Path], files: list[bytes]) -> None:
    for path, content in zip(paths, files, strict=True):
        if content:
            path.parent.mkdir(exist_ok=True)
            with draft_of(path) as draft:
                draft.write_bytes(content)
