"""The local language model, as the simulation sees it. The other modules here run in the model's process."""

import hashlib
from collections.abc import Callable, Sequence
from copy import copy
from pathlib import Path
from typing import Self

from agents.core.requests import Request
from agents.models.interface import AMPLE, Reply
from memory.child import Child

BASE_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"  # which was the first release's default
# An adapter for it, in the folder of that name here, which `assets/adapter.py` trains. Runs record its name
# and digest, so a released one must stay as it is, and a better one needs another name.
DEFAULT_MODEL = "town-360m"
CACHE_BYTES = 2 * 10**9  # or an eighth of the memory, if that is less
ADAPTER, ADAPTER_WEIGHTS = "adapter_config.json", "adapter_model.safetensors"


class _Drawn(list[Request]):
    """Requests whose texts are to be drawn."""


class LocalModel:
    """A chat model, run by PyTorch in a child process.

    On one kind of machine, a reply depends on its request alone: not on the rest of the batch, on what is
    cached, or on the number of cores.
    """

    batched = True
    _batch: type[list[Request]] = list

    def __init__(self, name: str = DEFAULT_MODEL, cache_bytes: int = CACHE_BYTES) -> None:
        self.name = name
        self.child = Child(f"the language model {name}", _start, name, cache_bytes)

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return list(self.child.call(self._batch(requests)))

    def drawing(self) -> Self:
        """The same loaded model, which draws each text by its request's seed where this one is greedy."""
        (other := copy(self))._batch = _Drawn
        return other

    def context_length(self) -> int:
        return int(self.child.call(None) or AMPLE)

    def close(self) -> None:
        self.child.close()


def path_of(name: str) -> Path:
    """Where the model of that name is, unless it is on Hugging Face."""
    return Path(__file__).with_name(name) if name == DEFAULT_MODEL else Path(name).expanduser()


def adapter_digest(name: str) -> str | None:
    """The first 16 digits of the SHA-256 of its weights, if `name` is the folder of an adapter."""
    try:
        with (path_of(name) / ADAPTER_WEIGHTS).open("rb") as weights:
            return hashlib.file_digest(weights, "sha256").hexdigest()[:16]
    except (OSError, RuntimeError, ValueError):
        return None


def _start(name: str, cache_bytes: int = CACHE_BYTES) -> Callable[[list[Request] | None], object]:
    """Given None in place of requests, it says how many tokens the model reads."""
    from agents.models.local.hardware import start  # PyTorch must stay out of the parent

    runtime = start(name, cache_bytes)
    return lambda requests: (
        runtime.longest if requests is None else runtime(requests, isinstance(requests, _Drawn))
    )
