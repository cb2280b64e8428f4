"""Asks the reader, and gives each clause the days that it shares with its neighbours."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agents.core.marks import DATED, DAY_NAMES, ENDS, STARTS, WEEKLY, Clause, Marked, Passage

DAYS = (*WEEKLY, *DATED)


@dataclass(frozen=True)
class Marks:
    """`mark` should have a cache. A whole town can share one of these."""

    mark: Callable[[Sequence[Passage]], list[Marked]]

    def note(self, text: str) -> Marked:
        return self.mark([Passage("note", text)])[0] if text.strip() else Marked()

    def routine(self, text: str) -> Marked:
        return self.mark([Passage("routine", text)])[0] if text.strip() else Marked()

    def kind_of(self, activity: str) -> str:
        return next((each.kind for each in self.routine(activity).clauses), "other")

    def aims(self, text: str) -> list[str]:
        """Its clauses that state a lasting goal."""
        return [each.text for each in self.note(text).clauses if each.kind == "aim" and each.sure]

    def timeless(self, activity: str) -> str:
        """Its hours and days are said beside it wherever it is shown."""
        parts = (each.without(*STARTS, *ENDS, *DATED, *DAY_NAMES) for each in self.routine(activity).clauses)
        return trimmed("".join(parts)) or activity


def trimmed(text: str) -> str:
    """Without the gaps and marks that were left where words were taken out."""
    text = re.sub(r"\s+([,.!?])|[,，]\s*(?=[,.!?，。]|$)", r"\1", " ".join(text.split()))
    return text.strip(" ,.!;:-–，。！；")


def with_shared_days(clauses: Sequence[Clause], *, always: bool = False) -> list[Clause]:
    """With `always`, one that names no day has that of the last, whether or not the reader says so."""
    found = [*clauses]
    for n in range(len(found) - 2, -1, -1):
        found[n] = _on_days_of(found[n], found[n + 1]) if found[n].link == ">" else found[n]
    for n in range(1, len(found)):
        follows = found[n].link == "<" or (always and found[n - 1].kind in ("plan", "other", found[n].kind))
        found[n] = _on_days_of(found[n], found[n - 1]) if follows else found[n]
    return found


def _on_days_of(clause: Clause, other: Clause) -> Clause:
    return clause if clause.has(*DAYS) else clause.with_spans(other.tagged(*DAYS))
