"""Which work may use several cores."""

import numba
import scipy.linalg  # noqa: F401  Its BLAS makes attention's products, and must be loaded to be limited.
import torch
from threadpoolctl import ThreadpoolController


class Cores:
    """Floating-point sums depend on how many threads share them, so PyTorch and BLAS are held to one.

    Inside `with cores:` PyTorch has them all, which suits sums of integers. So do Numba's loops, which give
    each thread whole sums. Work that need not be `exact`, such as training, has them all throughout.
    """

    def __init__(self, count: int, exact: bool = True) -> None:
        self.count, self._usual = count, 1 if exact else count
        numba.set_num_threads(min(count, numba.config.NUMBA_NUM_THREADS))  # first, as it may share an OpenMP
        torch.set_num_threads(self._usual)
        libraries = ThreadpoolController()
        libraries.limit(limits=1, user_api="blas")
        # torch.set_num_threads would start and end threads each time.
        self._openmp = libraries.select(user_api="openmp").lib_controllers

    def __enter__(self) -> None:
        for library in self._openmp:
            library.set_num_threads(self.count)

    def __exit__(self, *_: object) -> None:
        for library in self._openmp:
            library.set_num_threads(self._usual)
