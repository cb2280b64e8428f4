"""Makes examples of recorded questions, each with the best answer to it that the checks accept."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from agents.core.questions import Choose, Rate
from agents.core.requests import Request
from agents.core.text import words
from agents.models.training import Example
from town.learning.learner import Learner
from town.learning.reviewing import Reviewed, up_to_its_end
from town.learning.traces import Trace

CORRECTION, AVOIDED = 1.5, -0.5  # the weights of a correction, and of the answer that it corrects
DRAWS, ROUNDS = 3, 2  # further answers from the student to a question that it failed, in each round
DRAWING = 1.0  # their temperature
SHORTEST_CLAUSE = 4  # words, at the end of a text that is cut short
_PAUSE = re.compile(r"[.!?,;](?= \w)")


@dataclass
class Lesson:
    examples: list[Example] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # of the answers, by what became of them

    def add(self, kind: str, *examples: Example) -> None:
        self.counts[kind] += 1
        self.examples += examples


def lessons_from(
    learner: Learner,
    student: str,
    *sets: Sequence[Trace],
    for_teacher: Callable[[Trace], bool] = lambda trace: True,
) -> list[Lesson]:
    """One for each set. No check can tell that an answer is senseless, so a teacher is usually asked all."""
    traces = [each for own in sets for each in own]
    taught = by_the_teacher(learner, [*filter(for_teacher, traces)])
    texts = [each for each in traces if each.is_text]
    reviews = dict(zip(texts, learner.review([(each, each.reply) for each in texts]), strict=True))
    wrong = [t for t, review in reviews.items() if review.fault and review.checked and t not in taught]
    shortened = usable_among(
        learner, [(t, each) for t in wrong for each in cut_short(t.request, reviews[t].kept)]
    )
    drawn = redrawn(learner, student, [each for each in wrong if each not in shortened])
    sources = {"from the teacher": taught, "shortened": shortened, "redrawn": drawn}
    lessons = [Lesson() for _ in sets]
    for lesson, own in zip(lessons, sets, strict=True):
        for trace in own:
            request, review = trace.request, reviews.get(trace) or Reviewed(trace.reply)
            avoided = [Example(request, review.kept, AVOIDED)] if review.fault and review.kept else []
            if kind := next((name for name, answers in sources.items() if trace in answers), None):
                better = Example(request, sources[kind][trace], CORRECTION if review.fault else 1)
                lesson.add(kind, better, *avoided)
            elif review.usable and review.kept and (trace.is_text or _is_an_answer(request, trace.reply)):
                lesson.add("accepted", Example(request, review.kept))
            else:  # where the checks reject every answer, they are often at fault, so none is avoided
                lesson.add("uncorrected")
    return lessons


def by_the_teacher(learner: Learner, traces: Sequence[Trace]) -> dict[Trace, str]:
    """Those of its answers that are usable, whole or else in their beginning, if there is a teacher."""
    if not learner.teacher:
        return {}
    answers = [*zip(traces, learner.ask_teacher([each.request for each in traces]), strict=True)]
    texts = [(trace, answer) for trace, answer in answers if trace.is_text]
    found = {t: answer for t, answer in answers if not t.is_text and _is_an_answer(t.request, answer)}
    found |= usable_among(learner, texts)
    shorter = [(t, each) for t, answer in texts if t not in found for each in cut_short(t.request, answer)]
    return found | usable_among(learner, shorter)


def cut_short(request: Request, answer: str) -> list[str]:
    """The text cut after each clause that might stand alone, longest first.

    What the checks reject is often a sound line that goes on to invent something.
    """
    found = []
    whole = up_to_its_end(request, answer)
    for mark in _PAUSE.finditer(whole):
        said = whole[: mark.start()]
        clause = _PAUSE.split((request.prompt.lead + said).rpartition('"')[2])[-1]
        if words(said) and len(words(clause)) >= SHORTEST_CLAUSE:
            found.append(said + (mark[0] if mark[0] in ".!?" else ".") + '"' * ('"' in request.stop))
    return found[::-1]


def redrawn(learner: Learner, student: str, asked: Sequence[Trace]) -> dict[Trace, str]:
    """For each trace, the first answer that the checks accept, among a few that are drawn."""
    found: dict[Trace, str] = {}
    for first in range(0, ROUNDS * DRAWS, DRAWS):
        tries = [(t, n) for t in asked if t not in found for n in range(first, first + DRAWS)]
        requests = [replace(t.request, seed=t.request.seed + n + 1, temperature=DRAWING) for t, n in tries]
        answers = learner.ask(student, requests, "Drawing other answers", draws=True)
        found |= usable_among(learner, [(t, answer) for (t, _), answer in zip(tries, answers, strict=True)])
    return found


def usable_among(learner: Learner, attempts: list[tuple[Trace, str]]) -> dict[Trace, str]:
    """For each trace, what is kept of its first usable answer."""
    reviewed = zip(attempts, learner.review(attempts), strict=True)
    return {trace: each.kept for (trace, _), each in reversed([*reviewed]) if each.usable and each.kept}


def _is_an_answer(request: Request, text: str) -> bool:
    """To a choice or a rating."""
    if request.kind == "choose":
        return Choose("", request.prompt, request.options, 0).read(text, 0) is not None
    ratings = Rate("", request.prompt, request.options, request.items, 0).read(text, 0)
    return ratings is not None and text == ", ".join(map(str, ratings))
