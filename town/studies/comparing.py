"""Each figure by condition, and the differences between conditions, paired by seed."""

from dataclasses import dataclass
from itertools import combinations

from town.analysis.intervals import Mean, mean_of
from town.studies.manifest import Manifest

ALL_PAIRS = 6  # conditions, up to which each is compared with each, and not only with the first


@dataclass(frozen=True)
class Comparison:
    figure: str
    values: dict[str, dict[int, float]]  # by condition and seed
    means: dict[str, Mean]
    differences: dict[tuple[str, str], Mean]  # from an earlier condition, on the seeds that both have


def figure_names(manifest: Manifest) -> list[str]:
    return list(dict.fromkeys(name for run in manifest.runs if run.result for name in run.result.figures))


def compared(manifest: Manifest) -> list[Comparison]:
    return [_compare(manifest, figure) for figure in figure_names(manifest)]


def _compare(manifest: Manifest, figure: str) -> Comparison:
    values: dict[str, dict[int, float]] = {name: {} for name in manifest.conditions}
    for run in manifest.runs:
        if run.result and (value := run.result.figures.get(figure)) is not None:
            values.setdefault(run.condition, {})[run.seed] = value
    first, differences = next(iter(values)), {}
    for earlier, later in combinations(values, 2):
        paired = [
            value - values[earlier][seed] for seed, value in values[later].items() if seed in values[earlier]
        ]
        if paired and (earlier == first or len(values) <= ALL_PAIRS):
            differences[later, earlier] = mean_of(paired)
    means = {name: mean_of(list(own.values())) for name, own in values.items() if own}
    return Comparison(figure, values, means, differences)
