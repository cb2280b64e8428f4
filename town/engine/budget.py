"""The limits at which a run stops, resumably."""

from collections import deque
from dataclasses import dataclass

from town.errors import Stopped

RECENT_ANSWERS = 40
TOO_MANY_DEFAULTS = 0.5  # of the recent answers


@dataclass(frozen=True)
class Caps:
    """Totals for the whole run, over every sitting."""

    calls: int | None = None
    tokens: int | None = None
    cost: float | None = None
    price_in: float = 0.0  # per million tokens
    price_out: float = 0.0


class Budget:
    def __init__(self, caps: Caps, calls: int, tokens_in: int, tokens_out: int) -> None:
        self._caps = caps
        self.calls = calls  # those in flight too
        self.tokens_in, self.tokens_out = tokens_in, tokens_out
        self._defaults: deque[bool] = deque(maxlen=RECENT_ANSWERS)

    def shortfall(self, calls: int) -> str | None:
        """Why so many more calls may not be made, if they may not."""
        caps = self._caps
        if caps.calls is not None and self.calls + calls > caps.calls:
            return f"The budget of {caps.calls:,} calls is spent (--max-calls)."
        if caps.tokens is not None and self.tokens_in + self.tokens_out >= caps.tokens:
            return f"The budget of {caps.tokens:,} tokens is spent (--max-tokens)."
        if (
            caps.cost is not None
            and (self.tokens_in * caps.price_in + self.tokens_out * caps.price_out) / 1e6 >= caps.cost
        ):
            return f"The budget of {caps.cost:g} is spent (--max-cost)."
        return None

    def judge(self, was_default: bool) -> None:
        """Stops a town that is running on defaults, since it would no longer be the model's story."""
        self._defaults.append(was_default)
        if sum(self._defaults) > TOO_MANY_DEFAULTS * RECENT_ANSWERS:
            raise Stopped(
                f"{sum(self._defaults)} of the model's last {len(self._defaults)} answers were unusable. "
                "Its replies are in the run file's 'calls' table."
            )
