"""Each figure by condition, and the differences between conditions, paired by seed."""

from dataclasses import dataclass
from itertools import combinations

from town.analysis.intervals import Mean, mean_of
from town.runfile.editions import EDITION
from town.studies.folder import Manifest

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


def mixture(manifest: Manifest) -> str | None:
    """A warning, if the tables put the work of different releases side by side."""
    results = [run.result for run in manifest.runs if run.result]
    measured = (
        {each.edition_of(measure.name) for each in results if measure.name in each.taken}
        for measure in manifest.measures
    )
    if len({edition for each in results for edition in each.made_by}) > 1:
        others = sum(each.made_by != [EDITION] for each in results)
        cause = f"Another release made all or part of {others} of the {len(results)} runs."
    elif any(len(editions) > 1 for editions in measured):
        cause = "Another release measured some of the runs."
    else:
        return None
    return (
        f"These results mix releases, whose prompts, rules, maps and measures differ. {cause} "
        f"results.csv gives each run's editions, and this release's is {EDITION}. "
        "To have every run from this release, give another --out."
    )
