"""One budget for runs that go on side by side: each job is lent a share, and returns what it did not use."""

from dataclasses import replace

from town.inference.budget import Caps
from town.inference.load import Load


class SharedBudget:
    def __init__(self, caps: Caps, spent: dict[str, Load], unrecorded: Load) -> None:
        self._caps, self._spent, self.unrecorded = caps, spent, unrecorded
        self._lent: dict[str, dict[str, float]] = {}

    @property
    def spent(self) -> Load:
        return sum(self._spent.values(), self.unrecorded)

    def spent_on(self, stem: str) -> Load:
        return self._spent[stem]

    def lend(self, stem: str, ways: int) -> Caps:
        """One of `ways` equal shares of what is free. The caps that come back count from the run's start."""
        free, own = self._left(self.spent), self._left(self._spent[stem])
        shares = {
            k: max(left - sum(each[k] for each in self._lent.values()), 0) / ways for k, left in free.items()
        }
        self._lent[stem] = shares = {k: share if k == "cost" else int(share) for k, share in shares.items()}
        caps = {k: getattr(self._caps, k) - own[k] + share for k, share in shares.items()}
        return replace(self._caps, **caps)

    def settle(self, stem: str, spent: Load, unrecorded: Load) -> None:
        """`spent` is all that the run's files hold, and `unrecorded` is what this job spent besides."""
        self._spent[stem] = spent
        self.unrecorded += unrecorded
        del self._lent[stem]

    def _left(self, spent: Load) -> dict[str, float]:
        """Of each cap that there is."""
        left = self._caps.less(spent)
        return {k: getattr(left, k) for k in ("calls", "tokens", "cost") if getattr(left, k) is not None}
