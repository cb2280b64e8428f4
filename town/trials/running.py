"""Sets a trial up: its file, its budget, and its metered models."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from town.errors import BadInput, Spent, Stopped, nearest
from town.inference.asking import Asker
from town.inference.limits import Served
from town.inference.load import Load
from town.inference.options import ModelOptions
from town.trials.catalogue import TRIALS
from town.trials.ledger import Ledger
from town.trials.meter import Meter
from town.trials.trial import Lab, run_trial


def run_method(
    method: str, given: ModelOptions, episodes: int, out: Path | None, tell: Callable[[str], object]
) -> tuple[dict[str, Any], Load]:
    """Returns the trial's figures, and all that it has spent."""
    if (name := method.casefold()) not in TRIALS:
        raise BadInput(f"There is no trial called '{method}'. {nearest(method, TRIALS)}")
    segment, embedding = given.first_segment(0, 1)
    served, unlimited = Served.of(segment, embedding), given.without_limits()  # the meter keeps to the limits
    with Ledger.open(out or Path(f"{name}.trial")) as ledger, given.opened(segment, *embedding) as loaded:
        # Another trial or model in the same file is like a fork: it has the last caps, and its own count.
        before = ledger.account(name, segment.models) or next(reversed(ledger.accounts), None)
        limits = (given.over(before.limits, before.main_model, served.main) if before else given).limits()
        caps = limits.caps(served)  # first, so that a cap with no prices is not recorded
        if notice := limits.notice(given.limits()):
            tell(notice)
        account = ledger.budget(name, segment.models, limits, served.main)
        meter = Meter(ledger, account, caps, segment.tuning)
        model, embedder = meter.around(loaded[0]), meter.around_embedder(loaded[1])
        lab = Lab(Asker(model, segment, unlimited.control()), embedder, segment, unlimited)
        try:
            return run_trial(name, TRIALS[name], lab, range(1, episodes + 1), meter, tell), account.spent
        except Stopped as stop:
            more = ", with a larger cap" * isinstance(stop, Spent)
            raise Stopped(f"{stop}\nThe same command goes on{more}.") from None
