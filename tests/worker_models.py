"""Scripted local models in child processes. Each is a folder, in which it logs who answered what.

A file there called `crash` or `hang` has the next call do that, and one called `kill` has it kill its Ray
worker. A machine is known by its home's name.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

import psutil
from scripted import ScriptedModel, WordEmbedder

from agents.models.local import LocalModel
from memory.child import Child
from memory.embedder import LocalEmbedder


class LoggingModel(LocalModel):
    def __init__(self, name):
        self.name, self.child = name, Child(f"the language model {name}", _Answering, name)


class LoggingEmbedder(LocalEmbedder):
    def __init__(self, name):
        self.name, self.child = name, Child(f"the embedding model {name}", _Embedding, name)


def logged(folder):
    """Rows of the machine, the resident and the request's seed."""
    return [line.split("\t") for line in Path(folder, "log").read_text("utf-8").splitlines()]


class _Answering:
    def __init__(self, folder):
        self._folder, self._machine = Path(folder), Path.home().name

    def __call__(self, requests):
        if requests:
            with suppress(FileNotFoundError):
                (self._folder / "crash").unlink()
                os._exit(1)
            with suppress(FileNotFoundError):
                (self._folder / "kill").unlink()
                psutil.Process().parent().kill()
                os._exit(1)
            with suppress(FileNotFoundError):
                (self._folder / "hang").rename(self._folder / f"hung-{self._machine}")
                time.sleep(240)
        self._log((each.resident, each.seed) for each in requests)
        return ScriptedModel().answer(requests)

    def _log(self, rows):
        with (self._folder / "log").open("a", encoding="utf-8") as log:
            log.write("".join(f"{self._machine}\t{resident}\t{seed}\n" for resident, seed in rows))


class _Embedding(_Answering):
    def __call__(self, texts):
        """As with a real one, the last digits depend on the batch."""
        self._log(("", 0) for _ in texts)
        return WordEmbedder().embed(texts) + 1e-7 * len(texts)
