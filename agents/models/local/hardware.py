"""Puts a model on a GPU or the processor, with the fastest reader that is seen to be exact there."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
import psutil
import torch

from agents.core.requests import Prompt
from agents.models.local import CACHE_BYTES
from agents.models.local.cores import Cores
from agents.models.local.fused import FusedNetwork, fusable
from agents.models.local.general import GeneralNetwork, packable
from agents.models.local.integers import Kernel, Product, exact_kernels, quantise
from agents.models.local.packed import TILE, Network, PackedReader
from agents.models.local.reader import Logits, Reader, Reading, Tokens
from agents.models.local.runtime import Runtime
from agents.models.local.single import SingleReader
from agents.models.local.source import Source
from agents.models.local.template import Template
from memory.child import usable_cores

GB = 10**9
PROGRAM_BYTES = GB  # what Python and its libraries take
GPU_ROWS, FLOAT_ROWS = 64, 16  # tokens in each pass, where the layers are in floating point
ALIKE = 0.25  # two readers' logits differ by less than this share of their spread, unless one is broken
WHOLE = 10**9  # tokens in a piece, for a prompt that is not split


def start(name: str, cache_bytes: int = CACHE_BYTES) -> Runtime:
    source = Source.of(name)
    outline, tokenizer = source.outline(), source.tokenizer()
    cores = Cores(usable_cores())
    if gpu := torch.accelerator.current_accelerator(check_available=True):
        try:
            return _runtime(tokenizer, *_on_gpu(source, outline, gpu), None, cores, cache_bytes)
        except (RuntimeError, MemoryError) as error:
            print(f"The GPU cannot be used, so the model runs on the processor: {error}", file=sys.stderr)
    kernel, memory = next(exact_kernels(), None), psutil.virtual_memory().total
    linear = sum(part.weight.numel() for part in outline.modules() if type(part) is torch.nn.Linear)
    weights = outline.num_parameters()
    running = linear + 4 * max(0, weights - linear) if kernel else 4 * weights
    check_room(max(running, source.bytes_to_load * weights), memory)
    network = source.network() if kernel else source.network().float()
    return _runtime(tokenizer, network, memory, kernel, cores, cache_bytes)


def _on_gpu(source: Source, outline: Any, gpu: Any) -> tuple[Any, int]:
    memory = (
        torch.mps.recommended_max_memory() if gpu.type == "mps" else torch.accelerator.get_memory_info()[1]
    )
    check_room(2 * outline.num_parameters(), memory)
    older = gpu.type == "cuda" and not torch.cuda.is_bf16_supported(including_emulation=False)
    dtype = torch.float16 if older else torch.bfloat16
    network = source.network()
    for weight in network.parameters():  # buffers, such as the angles of positions, keep their precision
        weight.data = weight.data.to(dtype)
    return network.to(gpu), memory


def _cache_bytes(memory: int) -> int:
    return min(CACHE_BYTES, memory // 8)


def check_room(weights: int, memory: int) -> None:
    if (needed := weights + _cache_bytes(memory) + PROGRAM_BYTES) > memory:
        raise MemoryError(
            f"it needs about {needed / GB:,.0f} GB of memory, and there are {memory / GB:,.0f}. "
            "Choose a smaller model, or use a server with --base-url."
        )


def _runtime(
    tokenizer: Any, network: Any, memory: int, kernel: Kernel | None, cores: Cores, cache_bytes: int
) -> Runtime:
    ends = network.generation_config.eos_token_id
    template = Template(tokenizer, set(ends) if isinstance(ends, list) else {ends})
    probe = template.prompt(Prompt("Be brief.", "Is it warm today?", "It is"))[-TILE - 4 :]
    longest = getattr(network.config.get_text_config(), "max_position_embeddings", None)
    return Runtime(
        reader_for(network, kernel, cores, min(cache_bytes, _cache_bytes(memory)), probe), template, longest
    )


def reader_for(network: Any, kernel: Kernel | None, cores: Cores, cache_bytes: int, probe: Tokens) -> Reader:
    """Architectures differ in too many ways to list, so each reader is first tried on `probe`."""
    products = quantise(network, kernel, cores) if kernel else None
    makers, attention = list(_networks(network, products)), network.config._attn_implementation
    (whole,) = SingleReader(network, 0, WHOLE).read([Reading(probe)])
    for make in makers:
        with suppress(AttributeError, LookupError, RuntimeError, TypeError):
            packed = PackedReader(make(), cache_bytes)
            (alone,) = packed.read([Reading(probe)])
            packed.forget()
            together = packed.read([Reading(probe[2:4]), Reading(probe[:5]), Reading(probe)])[-1]
            if np.array_equal(alone.logits, together.logits) and _alike(alone.logits, whole.logits):
                return packed
    network.set_attn_implementation(attention)
    with suppress(RuntimeError):  # some recurrent layers go on from their cache only a token at a time
        (in_pieces,) = SingleReader(network, 0, len(probe) - 2).read([Reading(probe)])
        if _alike(in_pieces.logits, whole.logits):
            return SingleReader(network, cache_bytes)
    return SingleReader(network, cache_bytes, WHOLE)


def _networks(network: Any, products: dict[Any, Product] | None) -> Iterator[Callable[[], Network]]:
    """The ways to make packed passes, quickest first."""
    if not packable(network):
        return
    if products and fusable(network.config):
        yield partial(FusedNetwork, network, products)
    rows = None if products is not None else FLOAT_ROWS if network.device.type == "cpu" else GPU_ROWS
    yield partial(GeneralNetwork, network, rows)


def _alike(logits: Logits, expected: Logits) -> bool:
    return bool((logits - expected).std() < ALIKE * expected.std())
