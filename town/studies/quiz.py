"""The measure `quiz`: questions whose answers the run file knows. It scores correctness alone."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import TypeVar

from agents.core.clock import HOUR, MINUTE, iso, midnight, spoken_hour
from agents.core.persona import first_name
from agents.core.places import building_of
from agents.core.text import sentences
from memory.keywords import stems
from town.analysis.measures import ties
from town.analysis.stays import Stay, stays
from town.analysis.tables import Row
from town.scenario.questionnaire import Item
from town.studies.measured_run import Figures, MeasuredRun, share

T = TypeVar("T")

MAIN = ("self", "past", "plans", "facts", "unknown")
KINDS = ("self", "past", "plans", "facts", "people", "unknown", "haunts", "opinions")
EACH = 2  # questions of a kind for each resident, at most
SETTLED = 10 * MINUTE  # in one place from the hour that is asked about
USUALLY = HOUR  # with someone in one building, to know that it is a haunt of theirs
CUE = 2  # words of a fact that a question gives


@dataclass(frozen=True)
class _Question:
    kind: str
    text: str
    is_right: Callable[[Row], object]
    time: int


def quiz(measured: MeasuredRun, time: int) -> Figures:
    """The main figure has the same kinds in every condition, so those that need company are left out.

    `facts` and `unknown` are multiplied, so that knowing nothing earns nothing.
    """
    writer, asked = _QuizWriter(measured, time), defaultdict[int, list[tuple[str, _Question]]](list)
    for resident in measured.setting.scenario.residents:
        for question in writer.questions(resident.name, building_of(resident.home)):
            asked[question.time].append((resident.name, question))
    marks = defaultdict(list)
    for when, questions in asked.items():
        answers = measured.ask(when, [(name, Item(ask=each.text, id=each.kind)) for name, each in questions])
        for (_, question), answer in zip(questions, answers, strict=True):
            marks[question.kind].append(right := bool(question.is_right(answer)))
            answer["verdict"] = "right" if right else "wrong"
    figures = {kind: share(marks.get(kind, [])) for kind in KINDS}
    own, past, plans, facts, unknown = (figures[kind] for kind in MAIN)
    if own is None or past is None or plans is None or facts is None or unknown is None:
        return {"": None} | figures
    return {"": fmean((own, past, plans, facts * unknown))} | figures


class _QuizWriter:
    def __init__(self, measured: MeasuredRun, now: int) -> None:
        self._measured, self._now = measured, now
        self._since = max(measured.setting.start, midnight(now - 1))
        self._stays: defaultdict[str, list[Stay]] = defaultdict(list)
        for stay in stays(measured.file):
            self._stays[stay.resident].append(stay)
        self._homes = {each.name: each.home for each in measured.setting.scenario.residents}
        self._met = [(tie["one"], tie["other"]) for tie in ties(measured.file) if tie["met"] <= iso(now)]
        given = "SELECT text FROM memory_records WHERE kind IN ('seed', 'whisper') AND time <= ?"
        facts = dict.fromkeys(sentences(text)[0] for (text,) in measured.file.db.execute(given, (iso(now),)))
        self._facts = [fact for fact in facts if len(stems([fact])[0]) >= 2 * CUE]
        self._knowers: dict[str, set[str]] = {}

    def questions(self, name: str, home: str) -> Iterator[_Question]:
        dice, now = random.Random(f"{self._measured.setting.scenario.seed}|{name}"), self._now
        yield _Question("self", "Where do you live?", _names(home), now)
        # Plans are asked for midway, so that the record shows what came of them.
        midway = (self._since + now) // 2
        for kind, wording, after, before, asked_at in (
            ("past", "What were you doing at {} today?", self._since, now - HOUR, now - 1),
            ("plans", "What will you be doing at {} today?", midway + 1, now, midway),
        ):
            for hour, building in _some(dice, self._whereabouts(name, after, before)):
                yield _Question(kind, wording.format(spoken_hour(hour)), _names(building), asked_at)
        for other in _some(
            dice, [each for pair in self._met if name in pair for each in pair if each != name]
        ):
            yield _Question("people", f"Do you know {other}?", lambda answer: answer["knows"], now)
        yield from self._on_facts(name, dice)
        yield from self._for_insight(name, dice)

    def _for_insight(self, name: str, dice: random.Random) -> Iterator[_Question]:
        """No one memory answers these."""
        met = [each for pair in self._met if name in pair for each in pair if each != name]
        for other in _some(dice, [each for each in met if self._stays[each]]):
            yield _Question("opinions", f"What do you think of {other}?", self._is_a_view(other), self._now)
            together = Counter[str]()
            for theirs in self._stays[other]:
                for own in (each for each in self._stays[name] if each.place == theirs.place):
                    together[building_of(own.place)] += theirs.overlap(own.start, min(own.end, self._now))
            for building, time in together.most_common(1):
                if time >= USUALLY and building != building_of(self._homes[name]):
                    asked = f"Where does {other} usually spend time?"
                    yield _Question("haunts", asked, _names(building), self._now)

    def _is_a_view(self, other: str) -> Callable[[Row], object]:
        """It rests on a reflection that names the person."""
        about = "SELECT id FROM memory_records WHERE kind = 'reflection' AND instr(text, ?)"
        views = {number for (number,) in self._measured.file.db.execute(about, (first_name(other),))}
        return lambda answer: not views.isdisjoint(answer["memories"])

    def _whereabouts(self, name: str, after: int, before: int) -> list[tuple[int, str]]:
        return [
            (hour, building_of(stay.place))
            for hour in range(-(-after // HOUR) * HOUR, before + 1, HOUR)
            for stay in self._stays[name]
            if stay.overlap(hour, hour + SETTLED) == SETTLED
            and stay.place in self._measured.setting.atlas.by_address
        ]

    def _on_facts(self, name: str, dice: random.Random) -> Iterator[_Question]:
        left = {True: EACH, False: EACH}
        for fact in dice.sample(self._facts, len(self._facts)):
            if not any(left.values()):
                return
            if fact not in self._knowers:
                self._knowers[fact] = {link.resident for link in self._measured.reached(fact, self._now)}
            if left[known := name in self._knowers[fact]]:
                left[known] -= 1
                cue = _cue(fact)
                marker = _gives(fact, cue) if known else lambda answer: not answer["knows"]
                yield _Question(
                    "facts" if known else "unknown", f"What do you know about {cue}?", marker, self._now
                )


def _some(dice: random.Random, among: list[T]) -> list[T]:
    return dice.sample(among, min(EACH, len(among)))


def _cue(fact: str) -> str:
    """The stretch of it that holds its two longest neighbouring words of substance."""
    found = [word for word in re.finditer(r"\w+", fact) if stems([word[0]])[0]]
    spans = (found[i : i + CUE] for i in range(len(found) - CUE + 1))
    longest = max(spans, key=lambda span: sum(len(word[0]) for word in span))
    return fact[longest[0].start() : longest[-1].end()]


def _names(building: str) -> Callable[[Row], object]:
    return lambda answer: building.casefold() in answer["answer"].casefold()


def _gives(fact: str, cue: str) -> Callable[[Row], object]:
    """At least half of what the question left out."""
    rest = set(stems([fact])[0]) - set(stems([cue])[0])
    return lambda answer: 2 * len(rest.intersection(stems([answer["answer"]])[0])) >= max(len(rest), 1)
