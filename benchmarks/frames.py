"""Times the viewer's frames and seeks at 1280x720, on a run and on larger and longer copies of it.

python -m benchmarks.frames RUN TIME NAME, with a busy moment, and the resident to follow there.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pygame

from agents.core.clock import DAY
from benchmarks.enlarging import enlarge
from town.runfile.file import RunFile
from town.scenario.arguments import time_option
from town.viewer.viewer import Framing, Viewer

FRAMES = 600
COPIES = {"as recorded": (1, 1), "40 towns": (40, 1), "20 times as long": (1, 20)}


def main(source: Path, busy: int, name: str) -> None:
    followed = Framing(busy, follow=name)
    views = {
        "Following, with the feed": followed,
        "With the inspector": replace(followed, inspect=name),
        "Tracing memory 1": replace(followed, memory=1),
        "The network": replace(followed, network=True),
        "The whole town": Framing(busy, zoom=0),
        "Seeking at random": replace(followed, inspect=name),
    }
    with tempfile.TemporaryDirectory() as folder, ExitStack() as opened:
        runs = []
        for label, size in COPIES.items():
            enlarge(source, path := Path(folder, f"{label}.run"), *size)
            runs.append(opened.enter_context(RunFile.open(path)))
        print("Milliseconds: median / 99th percentile, and the median's ratio to the first column")
        print(" | ".join(("View", *COPIES)))
        print(" | ".join(("Opening", *(f"{_timed(partial(_loaded, run, followed)):.0f}" for run in runs))))
        for label, framing in views.items():
            viewers = [_loaded(run, framing) for run in runs]
            times = _frames(viewers, seeks=label.startswith("Seeking"))
            cells = (
                f"{np.median(each):.1f} / {np.percentile(each, 99):.1f} "
                f"({np.median(each) / np.median(times[0]):.2f})"
                for each in times
            )
            print(" | ".join((label, *cells)))


def _frames(viewers: list[Viewer], seeks: bool) -> list[list[float]]:
    """The viewers take turns, so that the machine's moods reach them all alike."""
    screen, dice, times = pygame.Surface(Framing().size), random.Random(1), [list[float]() for _ in viewers]
    start, length = (
        viewers[0].view.chronicle.start,
        viewers[0].view.chronicle.end - viewers[0].view.chronicle.start,
    )
    period = -(-(length + 1) // DAY) * DAY

    def frame(viewer: Viewer) -> None:
        viewer.advance(1 / 60)
        viewer.draw(screen)

    for _ in range(FRAMES):
        offset = dice.randrange(length)
        for viewer, taken in zip(viewers, times, strict=True):
            if seeks:
                repeats = (viewer.view.chronicle.end - start) // period + 1
                viewer.view.playback.seek(start + offset + period * dice.randrange(repeats))
            taken.append(_timed(partial(frame, viewer)))
    return times


def _loaded(run: RunFile, framing: Framing) -> Viewer:
    viewer = Viewer(run, framing)
    viewer.view.chronicle.load()
    viewer.advance(0)
    return viewer


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


if __name__ == "__main__":
    main(Path(sys.argv[1]), time_option("TIME", sys.argv[2]), sys.argv[3])
