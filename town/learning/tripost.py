"""TriPosT (Yu et al., 2024): attempt, critique, an editor's correction, revision, and then training.

The editor names the fault that the engine's checks found, where the model's critique did not. A small model
that is shown its failed attempt mostly writes it again, so the editor also mends revisions: with a teacher's
answer, or else with one that passes the checks, among a few that are drawn without sight of the attempt.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from agents.core.faults import Fault
from agents.core.requests import Prompt, Request
from agents.models.training import Example, Settings
from town.learning.examples import CORRECTION, Lesson, by_the_teacher, redrawn, usable_among
from town.learning.learner import Learner
from town.learning.reviewing import Reviewed
from town.learning.scoring import attempts_of
from town.learning.traces import Trace
from town.learning.training import Trained, steps_for, train

ROUNDS = 3
CORRECTED_FOR_EACH_RIGHT = 1.5
SOUND = "will do"  # the critique of an answer that has no fault
CRITIQUES = (SOUND, *(each.value for each in Fault))

# It makes one round's lesson, from the model so far and questions that it has not yet seen.
Teaching = Callable[[Learner, str, Sequence[Trace]], Lesson]


def revised(learner: Learner, model: str, traces: Sequence[Trace]) -> Lesson:
    tried = dict(zip(traces, attempts_of(learner, traces, model)[0], strict=True))
    wrong = {trace: each for trace, each in tried.items() if each.fault}
    own = learner.ask(model, [_critique(*each) for each in wrong.items()], "Asking for critiques")
    revising = {trace: _revision(trace, each) for trace, each in wrong.items()}
    mended = usable_among(
        learner, [*zip(wrong, learner.ask(model, [*revising.values()], "Revising"), strict=True)]
    )
    by_itself = len(mended)
    mended |= by_the_teacher(learner, [each for each in wrong if each not in mended])
    mended |= redrawn(learner, model, [each for each in wrong if each not in mended])
    right = [trace for trace, each in tried.items() if each.usable and each.kept]
    right = right[: round(len(mended) / CORRECTED_FOR_EACH_RIGHT)] if mended else right
    lesson = Lesson()
    lesson.counts["revised with no editor"] = by_itself
    lesson.counts["criticised wrongly"] = sum(
        said != _verdict(each) for said, each in zip(own, wrong.values(), strict=True)
    )
    for trace, attempt in tried.items():
        critique = Example(_critique(trace, attempt), _verdict(attempt))
        if trace in mended:
            # A resident has no second go at a line, so the revision is also taught as the first attempt.
            both = (Example(each, mended[trace], CORRECTION) for each in (trace.request, revising[trace]))
            lesson.add("revised", critique, *both)
        elif trace in right:
            lesson.add("accepted", Example(trace.request, attempt.kept), critique)
        else:
            lesson.add("left out")
    return lesson


def right_alone(learner: Learner, model: str, traces: Sequence[Trace]) -> Lesson:
    """The control, which is trained only on what was right at once."""
    lesson = Lesson()
    for trace, attempt in zip(traces, attempts_of(learner, traces, model)[0], strict=True):
        if attempt.usable and attempt.kept:
            lesson.add("accepted", Example(trace.request, attempt.kept))
    return lesson


def in_rounds(
    learner: Learner,
    model: str,
    traces: Sequence[Trace],
    out: Path,
    steps: int | None,
    settings: Settings,
    teaching: Teaching = revised,
) -> tuple[Lesson, Trained]:
    """Each round has its share of the traces and of `steps`, and goes on from the last round's adapter."""
    texts, whole, tokens = [each for each in traces if each.is_text], Lesson(), 0
    rounds, taken = min(ROUNDS, steps or ROUNDS, len(texts)), 0
    for number in range(rounds):
        learner.watcher.tell(f"Round {number + 1} of {rounds}.")
        lesson = teaching(
            learner, model, texts[number * len(texts) // rounds : (number + 1) * len(texts) // rounds]
        )
        whole.examples += lesson.examples
        whole.counts += lesson.counts
        if not (examples := lesson.examples or whole.examples):
            continue
        share = (steps - taken) // (rounds - number) if steps else steps_for(examples)
        last = number == rounds - 1
        folder = out if last else learner.folder / f"{out.name}-{teaching.__name__}-{number + 1}"
        trained = train(learner, model, examples, share, folder, settings=settings)
        model, taken, tokens = str(folder), taken + share, tokens + trained.tokens
    return whole, replace(trained, steps=taken, tokens=tokens) if taken else Trained()


def _verdict(attempt: Reviewed) -> str:
    return attempt.fault.value if attempt.fault else SOUND


def _critique(trace: Trace, attempt: Reviewed) -> Request:
    prompt = trace.request.prompt
    return Request(
        "choose",
        replace(prompt, lead=f"{prompt.lead}{attempt.kept.rstrip()}\nThe answer"),
        CRITIQUES,
        temperature=0,
    )


def _revision(trace: Trace, attempt: Reviewed) -> Request:
    """It goes on from the critique, and begins the answer's own line again."""
    prompt: Prompt = _critique(trace, attempt).prompt
    again = trace.request.prompt.lead.rpartition("\n")[2]
    return replace(
        trace.request, prompt=replace(prompt, lead=f"{prompt.lead} {_verdict(attempt)}. Once more:\n{again}")
    )
