"""Stops work that is running on defaults, since it would no longer be the model's."""

from collections import Counter, defaultdict, deque

from town.errors import Stopped

FEWEST_RECENT = 40  # answers that are looked at, however small the town
RECENT_EACH = 4  # answers for each resident. Fewer would be of one kind, or the retries of one second.
TOO_MANY = 0.5  # of the recent answers


class RecentAnswers:
    """Each model's latest answers, of which a larger town must look at more.

    Until there are enough, those so far are judged, so that a useless model is stopped early. Up to
    `tolerated` defaults never stop it.
    """

    def __init__(self, tolerated: int = 0) -> None:
        self._tolerated = max(tolerated, TOO_MANY * FEWEST_RECENT)
        self._causes: defaultdict[str, deque[str | None]] = defaultdict(deque)  # None for a usable answer
        self._defaults = Counter[str]()

    def note(self, model: str, was_default: bool, note: str, residents: int) -> None:
        """`residents` is how many are asking side by side. Raises `Stopped` at too many defaults."""
        recent = self._causes[model]
        recent.append((note or "the answer did not fit the question") if was_default else None)
        self._defaults[model] += was_default
        while len(recent) > max(FEWEST_RECENT, RECENT_EACH * residents):
            self._defaults[model] -= bool(recent.popleft())
        if was_default and self._defaults[model] > max(self._tolerated, TOO_MANY * len(recent)):
            ((commonest, _),) = Counter(filter(None, recent)).most_common(1)
            raise Stopped(
                f"{self._defaults[model]:,} of the last {len(recent):,} answers of {model} were unusable, "
                f"most often because {commonest}. See the run file's 'calls' table."
            )
