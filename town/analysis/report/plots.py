"""The report's figures, as SVG."""

import io
import warnings
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import cycle
from typing import Any

import matplotlib
import networkx
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from numpy.typing import NDArray

from agents.core.clock import moment
from town.analysis.tables import Row
from town.runfile.inner_life import RecordedMood
from town.viewer.theme import OTHER_WORDS, WORD_COLOURS
from town.world.atlas import Tile

COLOURS = ("#d9822b", "#3f80cf", "#4a9e45", "#8d5bc2", "#d9483f", "#27a69a")
MOODS = {"glad": "#f5c84c", "sad": "#3f80cf", "angry": "#d9483f", "anxious": "#8d5bc2"}
MOST_NAMED = 60  # residents in the network
MOST_ARRANGED = 200  # by their ties, which takes time as the square of their number
MOST_LINES = 40  # holders of a value. Of more, only the range is drawn around the mean.
LONGEST_LABEL = 24  # characters
SPARSE = 10  # residents to each who knows the widest news, past which the axis leaves out the rest
# Text stays text, for the browser's fonts to draw in any script, and "$" is no mathematics.
_STYLE: Any = {
    **{"svg.fonttype": "none", "svg.hashsalt": "town", "text.parse_math": False, "font.size": 10},
    **{"axes.spines.top": False, "axes.spines.right": False, "axes.edgecolor": "#aaa1bd"},
}
styled = matplotlib.rc_context(_STYLE)


@styled
def diffusion(news: Sequence[Row], start: datetime, end: datetime, residents: int) -> bytes:
    axes = _over_time(start, end, "Residents who know")
    for each, colour in zip(news, COLOURS, strict=False):
        times = [max(datetime.fromisoformat(time), start) for time in each["times"]]
        axes.step(
            np.array([*times, end]),
            [*range(1, len(times) + 1), len(times)],
            where="post",
            color=colour,
            linewidth=2,
        )
    widest = max((len(each["times"]) for each in news), default=residents)
    axes.set_ylim(0, (residents if residents <= SPARSE * widest else 1.1 * widest) + 0.5)
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    return svg(axes)


@styled
def density(rows: Sequence[Row], start: datetime, end: datetime) -> bytes:
    axes = _over_time(start, end, "Pairs who have talked")
    times = [datetime.fromisoformat(row["time"]) for row in rows]
    axes.step(np.array(times), [row["density"] for row in rows], where="post", color=COLOURS[1], linewidth=2)
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return svg(axes)


@styled
def network(labels: dict[str, str], ties: Sequence[Row], homes: dict[str, Tile]) -> bytes:
    """In a large town, each resident is drawn where they live."""
    graph, axes = networkx.Graph(), Figure((7.5, 5), layout="constrained").subplots()
    graph.add_nodes_from(labels)
    graph.add_weighted_edges_from((tie["one"], tie["other"], tie["conversations"]) for tie in ties)
    if len(labels) <= MOST_ARRANGED:
        spots, scale = networkx.spring_layout(graph, seed=1, k=2 / len(labels) ** 0.5, iterations=200), 1.0
    else:
        spots, scale = (
            {name: (x, -y) for name, (x, y) in homes.items()},
            (MOST_ARRANGED / len(labels)) ** 0.25,
        )
    widths = [scale * min(0.7 * weight, 5) for *_, weight in graph.edges.data("weight")]
    networkx.draw_networkx_edges(graph, spots, ax=axes, width=widths, edge_color="#9db8d9")
    size = 90 if len(labels) <= MOST_NAMED else 8 * scale
    networkx.draw_networkx_nodes(
        graph, spots, ax=axes, node_size=size, node_color=COLOURS[0], linewidths=scale
    )
    for name, label in labels.items() if len(labels) <= MOST_NAMED else ():
        axes.annotate(label, spots[name], (0, 8), textcoords="offset points", ha="center")
    axes.set_axis_off()
    return svg(axes)


@styled
def inner_life(
    needs: Mapping[str, Sequence[tuple[int, float]]],
    moods: Sequence[tuple[int, RecordedMood]],
    start: int,
    end: int,
) -> bytes:
    """A line for each need, over a band for each mood."""
    axes, times = (
        _over_time(moment(start), moment(end), "Level"),
        np.array([moment(time) for time, _ in moods]),
    )
    for feeling, colour in MOODS.items():
        if any(strengths := [mood.strength * (mood.feeling == feeling) for _, mood in moods]):
            axes.fill_between(
                times, strengths, step="post", color=colour, alpha=0.4, linewidth=0, label=feeling
            )
    for (need, points), colour in zip(needs.items(), cycle(COLOURS)):
        when, levels = zip(*points, strict=True)
        axes.plot(np.array([*map(moment, when)]), levels, color=colour, linewidth=0.8, label=need)
    axes.set_ylim(0, 1.02)
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=7, frameon=False)
    return svg(axes)


@styled
def amounts(times: Sequence[int], values: NDArray[np.float64], label: str, *, held: bool) -> bytes:
    """`values` has a row for each time and a column for each holder, with NaN where one has no number.

    One that is `held` stays as it is until the next time. Otherwise the times are separate readings.
    """
    axes, when = _over_moments(times, _label(label), padded=not held)
    style: Any = {"drawstyle": "steps-post"} if held else {"marker": "o", "markersize": 4}
    known = np.ma.masked_invalid(values)
    lines = axes.plot(when, known.mean(axis=1), color=COLOURS[1], linewidth=2.2, zorder=3, **style)
    if values.shape[1] > MOST_LINES:
        ends = known.min(axis=1), known.max(axis=1)
        band = axes.fill_between(
            when, *ends, step="post" if held else None, color=COLOURS[1], alpha=0.2, linewidth=0
        )
        _legend(axes, [lines[0], band], ["mean", "lowest to highest"])
    elif values.shape[1] > 1:
        faint = axes.plot(when, values, color="#6f6680", alpha=0.35, linewidth=0.8, **style | {"marker": ""})
        _legend(axes, [lines[0], faint[0]], ["mean", "each"])
    if (known == known.round()).all():
        axes.yaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1, steps=(1, 2, 5, 10)))
    return svg(axes)


@styled
def counts(
    times: Sequence[int], values: NDArray[np.int64], words: Sequence[str], label: str, *, held: bool
) -> bytes:
    """Stacked. `values` has a row for each time and a column for each word, and `held` is as above."""
    (axes, when), colours = _over_moments(times, label, padded=False), (*WORD_COLOURS, OTHER_WORDS)
    bands = axes.stackplot(when, values.T, colors=colours, step="post" if held else None, linewidth=0)
    _legend(axes, bands, words)
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=(1, 2, 5, 10)))
    return svg(axes)


@styled
def one_word(times: Sequence[int], values: NDArray[np.int64], words: Sequence[str]) -> bytes:
    """A line that steps from word to word. Each row of `values` has a 1 for the word of that time."""
    axes, when = _over_moments(times, "", padded=False)
    levels = np.where(values.any(axis=1), values.argmax(axis=1), np.nan)
    axes.step(when, levels, where="post", color=COLOURS[1], linewidth=2.2)
    axes.set_yticks(range(len(words)), map(_label, words))
    axes.set_ylim(-0.5, len(words) - 0.5)
    return svg(axes)


def _over_moments(times: Sequence[int], label: str, *, padded: bool) -> tuple[Axes, NDArray[Any]]:
    margin = max((times[-1] - times[0]) // 30, 1) * padded
    axes = _over_time(moment(times[0] - margin), moment(times[-1] + margin), label)
    return axes, np.array([*map(moment, times)])


def _legend(axes: Axes, marks: Sequence[Artist], words: Sequence[str]) -> None:
    labels = [f" {_label(word)}" for word in words]  # a label that began with _ would be left out
    axes.legend(marks, labels, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=4, frameon=False)


def _label(text: str) -> str:
    """Short, and without the characters that SVG cannot hold."""
    text = "".join(each if each.isprintable() else " " for each in text)
    return text if len(text) <= LONGEST_LABEL else f"{text[: LONGEST_LABEL - 1]}…"


def _over_time(start: datetime, end: datetime, label: str) -> Axes:
    axes, locator = Figure((7.5, 2.8), layout="constrained").subplots(), AutoDateLocator()  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_locator(locator)
    axes.xaxis.set_major_formatter(ConciseDateFormatter(locator, show_offset=False))  # type: ignore[no-untyped-call]
    axes.set(xlim=(start, end), ylabel=label)
    return axes


def svg(axes: Axes) -> bytes:
    assert isinstance(axes.figure, Figure)
    with warnings.catch_warnings(action="ignore"):  # of letters that only matplotlib's own font lacks
        axes.figure.savefig(drawn := io.BytesIO(), format="svg", transparent=True, metadata={"Date": None})
    return drawn.getvalue()
