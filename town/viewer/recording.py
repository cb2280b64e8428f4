"""Screenshots and recordings, which need no display."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from agents.core.clock import stamp
from town.drafts import draft_of
from town.errors import BadInput
from town.runfile.file import RunFile
from town.scenario.arguments import end_time
from town.viewer.viewer import Framing, Viewer

FRAMES_A_SECOND = {".gif": 12.5, ".mp4": 30}
LONGEST = {".gif": 60, ".mp4": 1800}  # real seconds; a GIF's frames are all held in memory
PALETTE_FROM = 12  # frames, spread over the recording


def screenshot(path: Path, framing: Framing, target: Path) -> None:
    if target.suffix.casefold() != ".png":
        raise BadInput(f"--screenshot: {target} should end in .png.")
    with draft_of(target) as draft:
        picture_of(path, framing).save(draft, "PNG")


def picture_of(path: Path, framing: Framing) -> Image.Image:
    """Of the latest moment, unless the framing has a time."""
    with RunFile.open(path) as run:
        viewer = _loaded(run, replace(framing, time=run.end() if framing.time is None else framing.time))
        viewer.draw(screen := pygame.Surface(framing.size))
        return _image(screen)


def end_of(path: Path, framing: Framing, until: str | None, span: str | None) -> int | None:
    """Of a recording, by --until or --for. With neither it is None, which is the latest moment."""
    with RunFile.open(path) as run:
        start = run.time("start") if framing.time is None else framing.time
    return None if until is None and span is None else end_time(until, span, start, start)


def record(
    path: Path, framing: Framing, end: int | None, target: Path, progress: Callable[[int, int], object]
) -> float:
    """Plays the run as the window would, from the framing's time. Returns the length in real seconds."""
    kind = target.suffix.casefold()
    if kind not in FRAMES_A_SECOND:
        raise BadInput(f"--record: {target} should end in .gif or .mp4.")
    rate = FRAMES_A_SECOND[kind]
    with RunFile.open(path) as run, draft_of(target) as draft:
        trial = _loaded(run, framing)
        start, latest = trial.view.playback.time, trial.view.chronicle.end
        end = latest if end is None else end
        if not start < end <= latest:
            raise BadInput(
                f"A recording must end after it starts, {stamp(int(start))}, and by {stamp(latest)}."
            )
        most = round(LONGEST[kind] * rate)
        if (total := sum(1 for _ in islice(_played(trial, end, rate), most + 1))) > most:
            reached = stamp(int(trial.view.playback.time))
            raise BadInput(
                f"--record: a {kind} may last {LONGEST[kind]:,} seconds, and this one has only reached "
                f"{reached} by then. Give an earlier --until, a shorter --for or a higher --speed."
            )

        def frames(every: int = 1) -> Iterator[pygame.Surface]:
            viewer, screen = _loaded(run, framing), pygame.Surface(framing.size)
            for number in islice(_played(viewer, end, rate), 0, total, every):
                viewer.draw(screen)
                yield screen
                progress(number + 1 if every == 1 else 0, total)

        if kind == ".gif":
            _write_gif(frames(), frames(-(-total // PALETTE_FROM)), rate, draft)
        else:
            _write_mp4(frames(), framing.size, round(rate), draft)
    return total / rate


def _loaded(run: RunFile, framing: Framing) -> Viewer:
    viewer = Viewer(run, framing, interactive=False)
    viewer.view.chronicle.load()
    viewer.advance(0)
    return viewer


def _played(viewer: Viewer, end: int, rate: float) -> Iterator[int]:
    for number in count():
        yield number
        viewer.advance(1 / rate)
        if viewer.view.playback.time >= end:
            return


def _write_gif(
    frames: Iterator[pygame.Surface], samples: Iterator[pygame.Surface], rate: float, target: Path
) -> None:
    """One palette throughout, so that what stands still neither flickers nor takes up room."""
    sampled = Image.fromarray(np.concatenate([np.asarray(_image(frame))[::2, ::2] for frame in samples]))
    palette = sampled.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    images = (_image(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    next(images).save(target, "GIF", save_all=True, append_images=images, duration=1000 / rate, loop=0)


def _write_mp4(frames: Iterator[pygame.Surface], size: tuple[int, int], rate: int, target: Path) -> None:
    import av  # slow to import

    with av.open(target, "w", "mp4", {"movflags": "faststart"}) as video:
        stream = video.add_stream("h264", rate, {"crf": "18", "preset": "veryfast"})
        stream.width, stream.height = (side - side % 2 for side in size)  # as H.264 needs
        for frame in frames:
            picture = _image(frame).crop((0, 0, stream.width, stream.height))
            video.mux(stream.encode(av.VideoFrame.from_ndarray(np.asarray(picture), "rgb24")))
        video.mux(stream.encode())


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
