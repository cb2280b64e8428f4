"""The forks that a user asks for: on the command line, or by acting on the past in the viewer."""

from pathlib import Path

from agents.core.clock import HOUR, moment, stamp
from town.errors import BadInput
from town.runfile.file import RunFile
from town.runfile.inbox import Branch
from town.runfile.segments import read_segments, segment_at
from town.runs import creation
from town.runs.inputs import inputs
from town.runs.launcher import Launcher, RunHandle
from town.scenario.arguments import end_time, time_option

SHORTEST_FORK = HOUR  # of one that is made from the viewer, near the end of its run


def fork_at(
    launcher: Launcher,
    path: Path,
    out: Path,
    at: str,
    until: str | None,
    span: str | None,
    whispers: list[str],
    changes: list[str],
    seed: int | None,
) -> RunHandle:
    creation.refuse_existing(out)
    time = time_option("--at", at)
    with RunFile.open(path) as file, file.snapshot() as source:
        if not source.time("start") <= time <= source.time("clock") + 1:
            raise BadInput(f"--at: {source.extent()}")
        end, setting = end_time(until, span, time, source.time("until")), source.setting(before=time)
        if end <= time:
            raise BadInput(f"The run ends at {stamp(end)}. Give --for or --until to take the fork further.")
        setting.first.scenario.events += inputs(setting, moment(time), whispers, changes)
        return launcher.fork(source, out, setting, time, end, seed)


def fork_from_viewer(launcher: Launcher, path: Path, branch: Branch) -> RunHandle:
    """It is named after its source. The caller sends it the branch's opening input."""
    out = creation.unused(path.with_name(f"{path.stem}-fork"))
    with RunFile.open(path) as file, file.snapshot() as source:
        segment = segment_at(read_segments(source), branch.time)
        if missing := launcher.options.missing_address(segment, source.value("embedder_served")):
            typed = branch.opening.words and f"\nYou typed: {branch.opening.words}"
            raise BadInput(f"No fork was made. {missing}{typed}")
        end = max(source.time("until"), branch.time + SHORTEST_FORK)
        return launcher.fork(
            source, out, source.setting(before=branch.time), branch.time, end, load_first=True
        )
