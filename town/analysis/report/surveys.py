"""The answers to the surveys that were held during a run, for the report."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np

from agents.core.clock import from_iso
from town.analysis.report import plots
from town.analysis.report.html import inline
from town.runfile.file import RunFile
from town.viewer.theme import WORD_COLOURS

LONGEST_LABEL = 40  # characters. Longer answers are free text, and are not plotted.


@dataclass
class Round:
    """One question, on one occasion."""

    time: str
    asked: int = 0
    answers: Counter[str] = field(default_factory=Counter)
    values: dict[str, int] = field(default_factory=dict)  # on its scale, by resident

    @property
    def mean(self) -> float | None:
        return fmean(self.values.values()) if self.values else None


@dataclass(frozen=True)
class SurveyQuestion:
    survey: str
    text: str
    rounds: list[Round]
    figure: str  # empty if it was asked only once, or is answered in free text


def survey_questions(run: RunFile) -> list[SurveyQuestion]:
    """A total of several questions counts as one."""
    found = defaultdict[tuple[str, str, str], dict[str, Round]](dict)
    answers = "SELECT survey, item, question, time, resident, answer, value FROM answers ORDER BY id"
    for survey, item, question, time, resident, answer, value in run.db.execute(answers):
        held = found[survey, item, question or f"The total '{item}'"].setdefault(time, Round(time))
        held.asked += 1
        if answer:
            held.answers[str(answer)] += 1
        if value is not None:
            held.values[resident] = int(value)
    return [
        SurveyQuestion(survey, text, [*rounds.values()], _figure([*rounds.values()]))
        for (survey, _, text), rounds in found.items()
    ]


def _figure(rounds: list[Round]) -> str:
    if len(rounds) < 2:
        return ""
    times = [from_iso(each.time) for each in rounds]
    if names := list(dict.fromkeys(name for each in rounds for name in each.values)):
        values = np.array([[each.values.get(name, np.nan) for name in names] for each in rounds])
        return inline("svg+xml", plots.amounts(times, values, "Answer", held=False))
    words = sorted({word for each in rounds for word in each.answers})
    if not 0 < len(words) <= len(WORD_COLOURS) or max(map(len, words)) > LONGEST_LABEL:
        return ""
    counts = np.array([[each.answers[word] for word in words] for each in rounds])
    return inline("svg+xml", plots.counts(times, counts, words, "Residents", held=False))
