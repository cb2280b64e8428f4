"""Puts a converted model on the hardware: an NVIDIA GPU where one works, and otherwise all the cores."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

MOST_THREADS = 8  # for one job; a small model's matrices do not split any further with profit
SMALL_MODEL = 10**9  # bytes, up to which a second copy is worth its memory


class Generators:
    """Decoding gains little from more threads, so several jobs run side by side, each on its own cores.

    CTranslate2 fixes the split at loading, so a lone job has a second copy of the model, with all the cores.
    """

    def __init__(self, folder: Path, any_token: str) -> None:
        import ctranslate2
        from joblib import cpu_count

        cores, on_gpu = cpu_count(only_physical_cores=True), _on_gpu(folder, any_token)
        self._alone = self._side_by_side = on_gpu or ctranslate2.Generator(
            str(folder), intra_threads=min(cores, MOST_THREADS)
        )
        workers = 1
        if not on_gpu and cores > 1 and (folder / "model.bin").stat().st_size <= SMALL_MODEL:
            workers = max(2, cores // 2)
            self._side_by_side = ctranslate2.Generator(
                str(folder), inter_threads=workers, intra_threads=cores // workers
            )
        self._pool = ThreadPoolExecutor(workers)

    def run(self, jobs: Sequence[Callable[[Any], T]]) -> list[T]:
        """Gives each job a `ctranslate2.Generator`. Put the longest first."""
        generator = self._side_by_side if len(jobs) > 1 else self._alone
        return list(self._pool.map(lambda job: job(generator), jobs))


def first_logits(result: Any) -> NDArray[np.float32]:
    import ctranslate2

    return np.array(result.logits[0][0].to_device(ctranslate2.Device.cpu))


def _on_gpu(folder: Path, token: str) -> Any:
    """A driver is often there without the CUDA libraries, which shows only when the model is first used."""
    import ctranslate2

    if not ctranslate2.get_cuda_device_count():
        return None
    try:
        generator = ctranslate2.Generator(str(folder), device="cuda")
        once = {"max_length": 1, "include_prompt_in_result": False, "return_logits_vocab": True}
        first_logits(generator.generate_batch([[token, token]], **once)[0])
    except (RuntimeError, ValueError) as error:
        print(f"The GPU cannot be used, so the model runs on the processor: {error}", file=sys.stderr)
        return None
    return generator
