"""The caps at which a run stops resumably, and the count of what it has spent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agents.models.interface import Reply
from town.errors import Spent
from town.inference.load import NOTHING, Load, Prices, TokenCount


@dataclass(frozen=True)
class Caps:
    """Totals for the whole run, over every command that has worked on it."""

    calls: int | None = None
    tokens: int | None = None
    cost: float | None = None
    prices: Prices | None = None

    def less(self, spent: Load) -> "Caps":
        return Caps(
            None if self.calls is None else self.calls - spent.calls,
            None if self.tokens is None else self.tokens - spent.tokens,
            self.cost - self.prices.of(spent) if self.cost is not None and self.prices else self.cost,
            self.prices,
        )


# It is told of each change in what has been spent or promised. Raising `Stopped` keeps calls from being sent.
Tally = Callable[[Load], None]


class Budget:
    def __init__(self, caps: Caps, spent: Load = NOTHING, tally: Tally = lambda _: None) -> None:
        self._caps, self._tally, self.spent = caps, tally, spent
        self.promised = NOTHING  # the most that the calls in flight can come to

    @property
    def cost(self) -> float | None:
        """Of what has been spent, if there are prices."""
        return self._caps.prices.of(self.spent) if self._caps.prices else None

    def promise(self, load: Load) -> None:
        """Call it before calls are sent, with the most that they can come to."""
        self._tally(load)
        self.promised += load

    def settle(self, promised: Load, replies: Sequence[Reply]) -> None:
        """Replaces a promise for one language model with the replies that came of it."""
        use = TokenCount(len(replies), sum(r.tokens_in for r in replies), sum(r.tokens_out for r in replies))
        self.pay(promised, Load.of(use, next(iter(promised.served), None)))

    def pay(self, promised: Load, paid: Load) -> None:
        self.promised, self.spent = self.promised - promised, self.spent + paid
        self._tally(paid - promised)

    def affordable(self, unpaid: Load) -> Load:
        """Gives `unpaid` back, or raises `Spent` if the budget could not bear it too."""
        if shortfall := self.shortfall(unpaid):
            raise Spent(shortfall)
        return unpaid

    def shortfall(self, unpaid: Load) -> str | None:
        """Why the budget could not bear `unpaid` too, if so. A cap holds back only what adds to it."""
        caps, total = self._caps, self.spent + self.promised + unpaid
        if caps.calls is not None and unpaid.calls and total.calls > caps.calls:
            return f"The budget of {caps.calls:,} calls is spent (--max-calls)."
        if caps.tokens is not None and unpaid.tokens and total.tokens > caps.tokens:
            return f"The budget of {caps.tokens:,} tokens is spent (--max-tokens)."
        if (
            caps.cost is not None
            and caps.prices
            and caps.prices.of(unpaid)
            and caps.prices.of(total) > caps.cost
        ):
            return f"The budget of {caps.cost:g} is spent (--max-cost)."
        return None
