"""Has each inference judged once, and keeps the verdict in the run file."""

from collections.abc import Sequence

from agents.core.requests import Inference, Verdict
from agents.models.judge import Judge
from town.engine.clock import Clock
from town.errors import Diverged
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runfile.judgements import add_judgements, read_judgements


class Judgements:
    """Called only from the simulation thread. Judging takes no simulated time, and nothing from the caps."""

    def __init__(
        self, run: RunFile, judge: Judge, clock: Clock, recorded_until: int, control: RunControl
    ) -> None:
        self._db, self._judge, self._control = run.db, judge, control
        self._clock, self._recorded_until = clock, recorded_until
        with run.undamaged():
            self._verdicts = read_judgements(run.db, judge.name)

    def __call__(self, inferences: Sequence[Inference]) -> list[Verdict]:
        if new := [inference for inference in dict.fromkeys(inferences) if inference not in self._verdicts]:
            if self._clock.now <= self._recorded_until:
                raise Diverged(self._clock.now, f"{new[0].premise[:200]!r} is judged, and is not recorded")
            future = self._control.begin(self._judge.judge, new)
            self._control.await_any([future])
            fresh = dict(zip(new, future.result(), strict=True))
            add_judgements(self._db, self._judge.name, fresh)
            self._verdicts |= fresh
        return [self._verdicts[inference] for inference in inferences]
