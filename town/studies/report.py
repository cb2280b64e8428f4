"""A study's report: one page, with each figure's means, paired differences and plot."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from agents.core.clock import HOUR, from_iso
from town.analysis.intervals import Mean
from town.analysis.report.html import inline, write_page
from town.analysis.report.plots import COLOURS, styled, svg
from town.analysis.tables import Row
from town.studies.comparing import Comparison, mixture
from town.studies.folder import Manifest
from town.studies.measuring import AT, time_of

TEMPLATE = Path(__file__).with_name("report.html")
MOST_PLOTS = 60


def write_report(manifest: Manifest, comparisons: Sequence[Comparison], out: Path) -> None:
    series = defaultdict(list)
    for each in comparisons:
        series[each.figure.partition(AT)[0]].append(each)
    sections = [
        {
            "name": name,
            "moments": moments,
            "plot": inline("svg+xml", _plot(moments, manifest)) if i < MOST_PLOTS else None,
        }
        for i, (name, moments) in enumerate(series.items())
    ]
    made_with = defaultdict(set)
    for name, value in (each for run in manifest.runs for each in run.made_with.items()):
        made_with[name].add(value)
    facts = {
        **{"study": manifest, "sections": sections, "made_with": made_with, "mixture": mixture(manifest)},
        "conditions": [_condition(manifest, name) for name in manifest.conditions],
        "unfinished": [run for run in manifest.runs if run.status != "done"],
    }
    write_page(TEMPLATE, facts, out, number=number, moment=_moment)


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 4) + 0:.3g}"


def _moment(comparison: Comparison) -> str:
    return comparison.figure.partition(AT)[2]


def _condition(manifest: Manifest, name: str) -> Row:
    runs = [run for run in manifest.runs if run.condition == name]
    usages = [run.result.usage for run in runs if run.result]
    usage = {key: fmean(each.get(key, 0) for each in usages) for key in (usages[0] if usages else ())}
    return {
        "name": name,
        "runs": runs,
        "done": sum(run.status == "done" for run in runs),
        "usage": usage,
        **vars(manifest.conditions[name]),
    }


@styled
def _plot(moments: Sequence[Comparison], manifest: Manifest) -> bytes:
    if len(moments) == 1:
        return svg(_by_condition(moments[0]))
    start, end = from_iso(manifest.start), max(from_iso(run.until) for run in manifest.runs)
    hours = [(time_of(_moment(each), start, end) - start) / HOUR for each in moments]
    return svg(_over_time(sorted(zip(hours, moments, strict=True), key=lambda pair: pair[0])))


def _by_condition(comparison: Comparison) -> Axes:
    """A grey line joins the runs of one seed."""
    names = list(comparison.values)
    axes = Figure((7.5, 0.7 + 0.4 * len(names)), layout="constrained").subplots()
    for seed in sorted({seed for own in comparison.values.values() for seed in own}):
        values = [comparison.values[name].get(seed, float("nan")) for name in names]
        axes.plot(values, range(len(names)), ".-", color="#c4bcd4", linewidth=0.6)
    for row, (name, colour) in enumerate(zip(names, cycle(COLOURS))):
        if mean := comparison.means.get(name):
            axes.errorbar(mean.value, row, xerr=_reach(mean), fmt="o", color=colour, capsize=4, linewidth=2)
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.5, -0.5)
    return axes


def _over_time(moments: Sequence[tuple[float, Comparison]]) -> Axes:
    """Conditions are set a little apart, so that their bars do not hide each other."""
    axes, names = Figure((7.5, 2.8), layout="constrained").subplots(), list(moments[0][1].values)
    lines, apart = [], 0.03 * moments[-1][0] / len(names)
    for shift, (name, colour) in enumerate(zip(names, cycle(COLOURS))):
        means = {hour + shift * apart: each.means[name] for hour, each in moments if name in each.means}
        values, reaches = [mean.value for mean in means.values()], list(map(_reach, means.values()))
        lines.append(axes.errorbar(list(means), values, reaches, fmt="o-", color=colour, capsize=3))
    axes.set_xlabel("Hours from the start")
    axes.legend(lines, names, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return axes


def _reach(mean: Mean) -> float:
    return mean.interval[1] - mean.value if mean.interval else 0
