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
    from scipy.special import stdtrit  # the quantiles of Student's t, without the slow import of scipy.stats

    count, mean = len(values), fmean(values)
    if isclose(min(values), max(values), abs_tol=1e-12):
        return Mean(count, mean, None)
    reach = float(stdtrit(count - 1, 0.975)) * stdev(values) / count**0.5
    return Mean(count, mean, (mean - reach, mean + reach))
