"""Runs a recording again, with no model, and says where it differs."""

from dataclasses import dataclass

from agents.mind.plugins import PartFailed
from agents.models.judge import RUN_JUDGE
from town.errors import BadInput, Diverged
from town.inference.absent import Absent
from town.inference.control import RunControl
from town.runfile.checkpoints import checkpoint_kinds, confirm_checkpoint
from town.runfile.editions import EDITION, edition_at, release_of
from town.runfile.file import RunFile
from town.runfile.moments import counts_before
from town.runs.catching_up import beginnings, replayed, stretches
from town.scenario.plugins import Objects

_NO_MODELS = "A recording is verified without models."


@dataclass(frozen=True)
class StretchVerdict:
    """On a stretch of the story that was told from one beginning."""

    first: int
    last: int
    difference: Diverged | None
    edition: int = EDITION  # that made it

    @property
    def made_by(self) -> str | None:
        """None for this release."""
        return None if self.edition == EDITION else release_of(self.edition)

    @property
    def beyond_checking(self) -> str | None:
        """Why the difference says nothing about the record, if it does not."""
        if self.made_by and self.difference:
            return f"It was made by {self.made_by}, whose rules differ."
        return None


def verify(run: RunFile, parts: Objects | None = None) -> list[StretchVerdict]:
    """Each stretch is run from its beginning. Give it a snapshot, so that a live run holds still."""
    verdicts = []
    for first, last in stretches(run):
        try:
            _check(run, first, last, RunControl(parts=parts or {}))
            difference = None
        except Diverged as found:
            difference = found
        except PartFailed as failure:
            raise BadInput(str(failure)) from failure
        verdicts.append(StretchVerdict(first, last, difference, edition_at(run, first)))
    return verdicts


def _check(run: RunFile, first: int, last: int, control: RunControl) -> None:
    is_end = last == run.time("clock")
    if first <= last:
        models, judge = Absent(run.value("embedder"), _NO_MODELS), Absent(RUN_JUDGE, _NO_MODELS)
        simulation = replayed(run, models, models, judge, first, last, control)
        if is_end and last + 1 in checkpoint_kinds(run) and last + 1 not in beginnings(run):
            confirm_checkpoint(run, last + 1, simulation.save())
    if is_end:
        _confirm_nothing_later(run, last)


def _confirm_nothing_later(run: RunFile, clock: int) -> None:
    for table, count in counts_before(run.db, clock + 1).items():
        if extra := run.db.execute(f"SELECT id FROM {table} WHERE id > ? OR id < 1", (count,)).fetchone():
            raise Diverged(clock, f"row {extra[0]} of {table} is recorded, and does not happen again")
