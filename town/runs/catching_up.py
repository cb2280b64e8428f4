"""Sets a town up as it stands at the end of its record: from the last checkpoint, replaying what followed."""

import logging
from dataclasses import replace
from itertools import pairwise

from agents.core.clock import stamp
from agents.models.interface import Model
from agents.models.judge import Judge
from memory.embedder import Embedder
from town.engine.checkpoint import Checkpoint
from town.engine.simulation import Simulation
from town.errors import Diverged
from town.inference.control import RunControl
from town.runfile.checkpoints import checkpoint_kinds, nights_between, read_checkpoint, write_checkpoint
from town.runfile.editions import EDITION, edition_at, release_of
from town.runfile.file import RunFile
from town.runfile.segments import add_segment, read_segments, segment_at
from town.runfile.story import refuse_gaps
from town.runs.rebuilding import rebuilt

_log = logging.getLogger(__name__)


def caught_up(
    run: RunFile, model: Model, embedder: Embedder, judge: Judge, control: RunControl
) -> Simulation:
    """If another release made the end of the record, a new stretch begins there, from a checkpoint."""
    clock, models = run.time("clock"), (model, embedder, judge)
    if (edition := edition_at(run, clock)) != EDITION and beginnings(run)[-1] <= clock:
        why = f"The run so far was made by {release_of(edition)}."
    else:
        why = ""
    try:
        simulation = replayed(run, *models, _last_start(run), clock, control, any_wording=True)
        if not (why or simulation.reworded):
            return simulation
        why, state = (
            why or f"A prompt is now worded differently, first in {simulation.reworded}.",
            simulation.save(),
        )
    except Diverged as difference:
        if difference.time > clock:
            raise run.damage("it has calls past the end of the run") from None
        refuse_gaps(run)
        why, state = (
            why or f"The record does not repeat, as happens after an upgrade. {difference}",
            _state_without_replay(run, clock + 1),
        )
    _log.warning(
        "%s\nThe history stays as it is, and the run goes on from the state recorded at %s.",
        why,
        stamp(clock),
    )
    write_checkpoint(run, clock + 1, "latest", state)
    add_segment(run, replace(segment_at(read_segments(run), clock + 1), time=clock + 1, restart=why))
    return Simulation(run, *models, clock + 1, clock, control)


def replayed(
    run: RunFile,
    model: Model,
    embedder: Embedder,
    judge: Judge,
    first: int,
    last: int,
    control: RunControl,
    *,
    any_wording: bool = False,
) -> Simulation:
    """Raises `Diverged` unless the seconds from `first` through `last` happen as they are recorded."""
    if first != run.time("start") and first not in checkpoint_kinds(run):
        raise Diverged(first - 1, "the run goes on from a checkpoint that is not recorded")
    simulation = Simulation(run, model, embedder, judge, first, last, control, any_wording=any_wording)
    simulation.replay()
    return simulation


def beginnings(run: RunFile) -> list[int]:
    """Where each stretch of the story begins: at its start, and wherever another release took it up."""
    return sorted({run.time("start"), *(each.time for each in read_segments(run) if each.restart)})


def stretches(run: RunFile) -> list[tuple[int, int]]:
    """The first and last second of each."""
    ends = pairwise([*beginnings(run), run.time("clock") + 1])
    return [(first, following - 1) for first, following in ends]


def _last_start(run: RunFile) -> int:
    beginning = beginnings(run)[-1]
    nights = nights_between(run, beginning + 1, run.time("clock") + 1)
    return nights[-1] if nights and _read(run, nights[-1]).complete else beginning


def _state_without_replay(run: RunFile, time: int) -> bytes:
    """A run that stopped in order has its state. Otherwise the record must say what has changed."""
    last = max(checkpoint_kinds(run), default=None)
    if last == time:
        return read_checkpoint(run, time)
    since, saved = (run.time("start"), Checkpoint()) if last is None else (last, _read(run, last))
    with run.undamaged():
        return rebuilt(run, saved, since, time).encoded()


def _read(run: RunFile, time: int) -> Checkpoint:
    with run.undamaged():
        return Checkpoint.decoded(read_checkpoint(run, time))
