"""Makes examples of recorded answers: those that the checks accept, and corrections of the rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from agents.core.questions import Choose, Rate
from agents.core.requests import Request
from agents.models.training import Example
from town.learning.learner import Learner
from town.learning.reviewing import Reviewed
from town.learning.traces import Trace

CORRECTION, AVOIDED = 1.5, -0.5  # the weights of a correction, and of the answer that it corrects
DRAWS, ROUNDS = 3, 2  # further answers from the student to a question that it failed, in each round
DRAWING = 1.0  # their temperature


@dataclass
class Lesson:
    examples: list[Example] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # of the answers, by what became of them

    def add(self, kind: str, *examples: Example) -> None:
        self.counts[kind] += 1
        self.examples += examples


def lessons_from(learner: Learner, student: str, *sets: Sequence[Trace]) -> list[Lesson]:
    """One for each set. No check can find a choice or a rating wrong, so a teacher is asked them all."""
    traces = [each for own in sets for each in own]
    texts = [each for each in traces if each.is_text]
    reviews = dict(zip(texts, learner.review([(each, each.reply) for each in texts]), strict=True))
    rejected = [each for each in texts if not reviews[each].usable]
    others = [each for each in traces if not each.is_text]
    taught = by_the_teacher(learner, [*rejected, *others])
    found = redrawn(
        learner, student, [each for each in rejected if each not in taught and reviews[each].checked]
    )
    lessons = [Lesson() for _ in sets]
    for lesson, own in zip(lessons, sets, strict=True):
        for trace in own:
            request, review = trace.request, reviews.get(trace) or Reviewed(trace.reply)
            avoided = [Example(request, review.kept, AVOIDED)] if review.fault and review.kept else []
            if answer := taught.get(trace) or found.get(trace):
                correction = Example(request, answer, CORRECTION if review.fault else 1)
                lesson.add("from the teacher" if trace in taught else "redrawn", correction, *avoided)
            elif review.usable and review.kept and (trace.is_text or _is_an_answer(request, trace.reply)):
                lesson.add("accepted", Example(request, review.kept))
            else:
                lesson.add("uncorrected", *avoided)
    return lessons


def by_the_teacher(learner: Learner, traces: Sequence[Trace]) -> dict[Trace, str]:
    """Those of its answers that are usable, if there is a teacher."""
    if not learner.teacher:
        return {}
    answers = [*zip(traces, learner.ask_teacher([each.request for each in traces]), strict=True)]
    picks = {t: answer for t, answer in answers if not t.is_text and _is_an_answer(t.request, answer)}
    return picks | usable_among(learner, [(trace, answer) for trace, answer in answers if trace.is_text])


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
