"""Reads the forecaster's examples, in `forecasts/`, and words them as a resident's mind would.

A line has five fields, `other # known # news # subject # labels`, and `-` is an empty one. Things known are
separated by ` / `, and options in the subject by ` ~ `. `{this|that}` makes twins, each with its own label.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from agents.core.persona import short_name
from agents.core.requests import Inference
from agents.core.text import sentences
from agents.language.grammar import i_as_name, question_in
from agents.mind.judging import STAND_IN
from agents.prompts import forecasts
from agents.prompts.forecasts import Forecast

FOLDER = Path(__file__).with_name("forecasts")
UNEVENTFUL = "3"  # how the names of those files end
YES, UNKNOWN, NO = range(3)  # in the order of the judge's logits
_LABELS = {"yes": YES, "unknown": UNKNOWN, "no": NO}
_TWINS = re.compile(r"\{([^{}]*)\}")


class Example(NamedTuple):
    inference: Inference
    label: int
    kind: str
    uneventful: bool  # from a file in which, as in a town, most things change nothing
    line: str  # twins share it, and must stay on one side of a split


@dataclass(frozen=True)
class Situation:
    other: str
    known: str  # narrated
    news: str  # narrated
    question: str  # the last in the news
    subject: str
    label: str

    def ask(self, forecast: Forecast, before: str = "", **blanks: str) -> Inference:
        premise = " ".join(filter(None, (before, self.known, self.news)))
        other = self.other if self.other == forecasts.ANYONE else short_name(self.other or "-")
        return Inference(
            premise, forecast.worded(name=STAND_IN, other=other, question=self.question, **blanks)
        )


Labelled = Iterator[tuple[Inference, int]]


def examples() -> Iterator[Example]:
    for path in sorted(FOLDER.glob("*.txt")):
        kind, _, batch = path.stem.partition("-")
        for line in filter(str.strip, path.read_text("utf-8").splitlines()):
            for situation in _situations(line):
                yield from (
                    Example(*each, kind, batch == UNEVENTFUL, line) for each in _WORDINGS[kind](situation)
                )


def _situations(line: str) -> Iterator[Situation]:
    fields, _, labels = line.rpartition(" # ")
    for number, label in enumerate(labels.strip().split("|")):
        parts = _TWINS.split(fields)
        parts[1::2] = [each.split("|")[number] for each in parts[1::2]]
        other, known, news, subject = (each.strip(" -") for each in "".join(parts).split(" # "))
        speaker, spoken, words = news.partition(": ")
        yield Situation(
            other,
            " ".join(_narrated(each.strip()) for each in known.split("/") if each.strip()),
            f'{speaker} told {STAND_IN}: "{words}"' if spoken else _narrated(news),
            question_in(words) or words,
            subject,
            label,
        )


def _narrated(text: str) -> str:
    return i_as_name(text, STAND_IN)


def _plain(forecast: Forecast) -> Callable[[Situation], Labelled]:
    return lambda each: iter([(each.ask(forecast), _LABELS[each.label])])


def _options(each: Situation) -> Iterator[tuple[str, int]]:
    for number, option in enumerate(each.subject.split(" ~ "), 1):
        yield option, YES if each.label == str(number) else NO


def _go(each: Situation) -> Labelled:
    for place, label in _options(each):
        forecast = {"home": forecasts.GOES_HOME, "here": forecasts.SEES_TO_IT}.get(place, forecasts.GOES)
        yield each.ask(forecast, place=place), label


def _reply(each: Situation) -> Labelled:
    return ((each.ask(forecasts.REPLIES, reply=reply), label) for reply, label in _options(each))


def _keep(each: Situation) -> Labelled:
    plan = _narrated(each.subject)
    yield each.ask(forecasts.KEEPS_TO, forecasts.THE_PLAN.format(plan=plan), plan=plan), _LABELS[each.label]


def _tell(each: Situation) -> Labelled:
    yield (
        each.ask(forecasts.TELLS, _narrated(each.subject), fact=sentences(each.subject)[0]),
        _LABELS[each.label],
    )


def _stay(each: Situation) -> Labelled:
    yield each.ask(forecasts.STAYS_IN_BED, day=each.subject), YES if each.label == "bed" else NO
    yield each.ask(forecasts.STAYS_HOME, day=each.subject), NO if each.label == "no" else YES


def _raise(each: Situation) -> Labelled:
    acts = {"ask": forecasts.WILL_ASK, "tell": forecasts.WILL_TELL, "sorry": forecasts.WILL_APOLOGISE}
    return ((each.ask(forecast), YES if each.label == act else NO) for act, forecast in acts.items())


_WORDINGS: dict[str, Callable[[Situation], Labelled]] = {
    "request": _plain(forecasts.ANSWERS_YES),
    "question": _plain(forecasts.ANSWERS_YES),
    "attend": _plain(forecasts.ATTENDS),
    "feel": _plain(forecasts.IS_FOND),
    "go": _go,
    "reply": _reply,
    "keep": _keep,
    "tell": _tell,
    "stay": _stay,
    "raise": _raise,
}
