"""Puts a model on a GPU or the processor, with the fastest reader that is seen to be exact there."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import psutil
import torch
from joblib import cpu_count

from agents.core.requests import Prompt
from agents.models.local.integers import find_kernel, quantise
from agents.models.local.packed import TILE, PackedReader, packable
from agents.models.local.reader import Logits, Reader, Reading, Tokens
from agents.models.local.runtime import Runtime
from agents.models.local.single import SingleReader
from agents.models.local.source import Source
from agents.models.local.template import Template

GB = 10**9
CACHE_BYTES = 2 * GB  # or an eighth of the memory, if that is less
PROGRAM_BYTES = GB  # what Python and its libraries take
MOST_THREADS = 8  # a small model's matrices do not split any further with profit
GPU_ROWS, FLOAT_ROWS = 64, 16  # tokens in each pass, where the layers are in floating point
ALIKE = 0.25  # two readers' logits differ by less than this share of their spread, unless one is broken
NO_LIMIT = 10**9  # tokens


def start(name: str) -> Runtime:
    source = Source.of(name)
    outline, tokenizer = source.outline(), source.tokenizer()
    longest = getattr(outline.config.get_text_config(), "max_position_embeddings", None)

    def run(place: Callable[[], tuple[Any, int, int | None]]) -> Runtime:
        network, memory, rows = place()
        ends = network.generation_config.eos_token_id
        template = Template(tokenizer, set(ends) if isinstance(ends, list) else {ends})
        probe = template.prompt(Prompt("Be brief.", "Is it warm today?", "It is"))[-TILE - 4 :]
        return Runtime(reader_for(network, min(CACHE_BYTES, memory // 8), rows, probe), template, longest)

    if gpu := torch.accelerator.current_accelerator(check_available=True):
        try:
            return run(lambda: _on_gpu(source, outline, gpu))
        except (RuntimeError, MemoryError) as error:
            print(f"The GPU cannot be used, so the model runs on the processor: {error}", file=sys.stderr)
    return run(lambda: _on_processor(source, outline))


def _on_gpu(source: Source, outline: Any, gpu: Any) -> tuple[Any, int, int | None]:
    apple = gpu.type == "mps"
    memory = torch.mps.recommended_max_memory() if apple else torch.accelerator.get_memory_info()[1]
    _check_room(2 * outline.num_parameters(), memory)
    dtype = torch.bfloat16 if apple or torch.get_device_module(gpu).is_bf16_supported() else torch.float16
    network = source.network()
    for weight in network.parameters():  # buffers, such as the angles of positions, keep their precision
        weight.data = weight.data.to(dtype)
    return network.to(gpu), memory, GPU_ROWS


def _on_processor(source: Source, outline: Any) -> tuple[Any, int, int | None]:
    kernel, memory = find_kernel(), psutil.virtual_memory().total
    linear = sum(part.weight.numel() for part in outline.modules() if type(part) is torch.nn.Linear)
    weights = outline.num_parameters()
    needed = linear + 4 * max(0, weights - linear) if kernel else 4 * weights
    _check_room(max(needed, source.bytes_to_load * weights), memory)
    network = source.network()
    torch.set_num_threads(min(cpu_count(only_physical_cores=True), MOST_THREADS))
    if kernel:
        quantise(network, kernel)
    if not (kernel and packable(network)):
        torch.set_num_threads(1)  # floating-point products depend on how many threads share them
    return (network, memory, None) if kernel else (network.float(), memory, FLOAT_ROWS)


def _check_room(weights: int, memory: int) -> None:
    if (needed := weights + min(CACHE_BYTES, memory // 8) + PROGRAM_BYTES) > memory:
        raise MemoryError(
            f"it needs about {needed / GB:,.0f} GB of memory, and there are {memory / GB:,.0f}. "
            "Choose a smaller model, or use a server with --base-url."
        )


def reader_for(network: Any, cache_bytes: int, rows: int | None, probe: Tokens) -> Reader:
    """Architectures differ in too many ways to list, so each reader is first tried on `probe`."""
    (whole,) = SingleReader(network, 0, NO_LIMIT).read([Reading(probe)])
    if packable(network):
        attention = network.config._attn_implementation
        try:
            packed = PackedReader(network, cache_bytes, rows)
            (alone,) = packed.read([Reading(probe)])
            packed.forget()
            together = packed.read([Reading(probe[2:4]), Reading(probe[:5]), Reading(probe)])[-1]
            if np.array_equal(alone.logits, together.logits) and _alike(alone.logits, whole.logits):
                return packed
        except (AttributeError, IndexError, RuntimeError, TypeError):
            pass
        network.set_attn_implementation(attention)
        torch.set_num_threads(1)
    # Some recurrent layers go on from their cache only a token at a time.
    try:
        (in_pieces,) = SingleReader(network, 0, len(probe) - 2).read([Reading(probe)])
        if _alike(in_pieces.logits, whole.logits):
            return SingleReader(network, cache_bytes)
    except RuntimeError:
        pass
    return SingleReader(network, cache_bytes, NO_LIMIT)


def _alike(logits: Logits, expected: Logits) -> bool:
    return bool((logits - expected).std() < ALIKE * expected.std())
