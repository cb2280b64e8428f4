"""Means with their confidence intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose
from statistics import fmean, stdev


@dataclass(frozen=True)
class Mean:
    count: int
    value: float
    interval: tuple[float, float] | None  # 95%, by Student's t. Values that are all the same have none.


def mean_of(values: Sequence[float]) -> Mean:
    from scipy.stats import t  # slow to import

    count, mean = len(values), fmean(values)
    if isclose(min(values), max(values), abs_tol=1e-12):
        return Mean(count, mean, None)
    reach = float(t.ppf(0.975, count - 1)) * stdev(values) / count**0.5
    return Mean(count, mean, (mean - reach, mean + reach))
