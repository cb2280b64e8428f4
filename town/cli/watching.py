"""The commands that look in on a run: `watch` and `visit`."""

import sys
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import Annotated

from typer import Option

from agents.core.clock import spoken_hour
from town.cli import options as o
from town.cli.terminal import err, say, warn
from town.errors import BadInput


@o.taking_models
def watch(
    models: o.Models,
    path: o.Run,
    at: Annotated[str | None, Option(metavar="TIME", help="The moment to start from.")] = None,
    screenshot: Annotated[
        Path | None, Option(metavar="FILE.png", help="Save a picture of the town, with no window.")
    ] = None,
    record: Annotated[
        Path | None, Option(metavar="FILE.gif", help="Save a GIF or an MP4, with no window.")
    ] = None,
    until: Annotated[
        str | None, Option(metavar="TIME", help="The simulated time at which --record stops.")
    ] = None,
    span: Annotated[
        str | None, Option("--for", metavar="SPAN", help="Simulated time to record, like 20m.")
    ] = None,
    speed: Annotated[float, Option(help="The playback speed, as a multiple of the usual one.")] = 1.0,
    follow: Annotated[str | None, Option(metavar="NAME", help="A resident for the camera to follow.")] = None,
    inspect: Annotated[
        str | None, Option(metavar="NAME", help="Follow this resident, and show their plan.")
    ] = None,
    memory: Annotated[
        int | None, Option(metavar="ID", help="Show how the memory with this id spread.")
    ] = None,
    network: Annotated[bool, Option("--network", help="Show the social network.")] = False,
    colour_by: Annotated[
        str | None,
        Option(
            "--colour-by",
            "--color-by",
            metavar="NAME",
            help="Colour residents by this one of the scenario's values.",
        ),
    ] = None,
    zoom: Annotated[
        str | None,
        Option(metavar="N|fit", help="Pixels per tile, from 1 to 64, or 'fit' for the whole town."),
    ] = None,
    size: Annotated[
        str, Option(metavar="WxH", help="The width and height of the view, in pixels.")
    ] = "1280x720",
) -> None:
    """Show a live or finished run. The model options are for a fork made from the window."""
    from rich.progress import Progress

    from town.cli.live import show_fork
    from town.viewer import recording, window
    from town.viewer.viewer import Framing

    if (until is not None or span is not None) and not record:
        raise BadInput("--until and --for say where a recording ends. Give --record too.")
    framing = Framing(
        speed=speed, follow=follow, inspect=inspect, memory=memory, network=network, colour_by=colour_by
    )
    framing = framing.checked(at, size, zoom)
    if screenshot:
        recording.screenshot(path, framing, screenshot)
    if record:
        end = recording.end_of(path, framing, until, span)
        with Progress(console=err, transient=True, disable=not err.is_terminal) as bar:
            task = bar.add_task("Recording")
            seconds = recording.record(
                path, framing, end, record, lambda done, total: bar.update(task, completed=done, total=total)
            )
        say(f"Wrote {record}: {seconds:.0f} seconds.")
    if screenshot or record:
        return
    try:
        branch = window.watch(path, framing, Event())
    except window.NoDisplay:
        raise BadInput("There is no display. Use --screenshot FILE.png or --record FILE.gif.") from None
    show_fork(models, path, branch)


def visit(
    path: o.Run, name: Annotated[str, Option("--as", metavar="NAME", help="Your name in town.")] = "Visitor"
) -> None:
    """Enter a live run from the terminal, and talk to its residents."""
    from town.runs.visiting import HELP, visiting
    from town.scenario.fields import cleaned

    with visiting(path, name, say) as stay, suppress(KeyboardInterrupt):
        warn(HELP)
        going_on = stay.enter()
        while going_on:
            err.print(f"{spoken_hour(stay.run.end())}> ", end="")
            if not (typed := sys.stdin.readline()) or (typed := cleaned(typed)).casefold() == "/leave":
                return
            try:
                going_on = stay.act(typed)
            except ValueError as error:
                warn(str(error), "red")
        warn("The run has ended.", "yellow")
