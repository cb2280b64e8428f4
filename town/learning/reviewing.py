"""Puts any answer to the engine's checks, as they stood when the question was asked.

The checks depend on what the resident knew at that moment. So a private copy of the run is replayed, and the
answers are tried as each question comes up again.
"""

import json
import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from agents.core.faults import Fault
from agents.core.questions import Check, Write
from agents.core.requests import Request
from agents.models.judge import RUN_JUDGE, LocalJudge
from agents.models.tuning import Tuning
from memory.embedder import Embedder
from town.errors import BadInput, Diverged
from town.inference.absent import Absent
from town.inference.budget import Budget
from town.inference.cache import Judgements
from town.inference.control import RunControl
from town.inference.options import ModelOptions
from town.inference.spending import BudgetedEmbedder
from town.inference.store import Answers, Store, digest
from town.learning.traces import Trace
from town.runfile.editions import EDITION, editions_of, this_release
from town.runfile.file import RunFile
from town.runs.catching_up import replayed, stretches

_log = logging.getLogger(__name__)
_NO_MODEL = Absent("none", "A replay asks no language model.")

Attempt = tuple[Trace, str]  # a question, and an answer to it


@dataclass(frozen=True)
class Reviewed:
    kept: str  # the part of the answer that the mind would use, up to the mark that ends it
    fault: Fault | None = None
    checked: bool = True  # False if the run could not be replayed

    @property
    def usable(self) -> bool:
        return self.fault is None


class Reviewer:
    def __init__(
        self, store: Store, options: ModelOptions, control: RunControl, budget: Budget, unchecked: bool
    ) -> None:
        """`budget` pays for an embedder that is on a server.

        A run that cannot be replayed is refused, unless its answers may go `unchecked`.
        """
        self._options, self._control, self._budget, self._unchecked = options, control, budget, unchecked
        self._judge, self._embedders = LocalJudge(RUN_JUDGE), dict[tuple[str, bool], Embedder]()
        self._unrepeatable: set[Path] = set()
        self._kept: Answers[Attempt, Reviewed] = store.answers(_key, _encoded, _decoded)

    def __call__(self, attempts: Sequence[Attempt], progress: Callable[[int], object]) -> list[Reviewed]:
        """`progress` is told how many are done."""
        found = self._kept.find(attempts)
        by_run: dict[Path, dict[int, list[Attempt]]] = {}
        for each in dict.fromkeys(attempts):
            if each not in found and each[0].run not in self._unrepeatable:
                by_run.setdefault(each[0].run, {}).setdefault(each[0].call, []).append(each)
        for path, waiting in by_run.items():

            def look(
                call: int, question: Write, judged: Judgements, waiting: dict[int, list[Attempt]] = waiting
            ) -> None:
                if new := {each: _review(question, *each, judged) for each in waiting.get(call, ())}:
                    self._kept.add(new)
                    found.update(new)
                    progress(len(found))

            dues = [own[0][0].due for own in waiting.values()]
            self._replay(path, dues, replace(self._control, onlooker=look))
        return [found.get(each) or _as_recorded(*each) for each in attempts]

    def close(self) -> None:
        """Frees the models' memory. They are loaded again if they are needed."""
        self._judge.close()
        for each in self._embedders.values():
            each.close()
        self._judge, self._embedders = LocalJudge(RUN_JUDGE), {}

    def _replay(self, path: Path, dues: list[int], control: RunControl) -> None:
        """Through the last of `dues`."""
        with RunFile.open(path) as file, file.snapshot() as run:
            if (named := self._options.recorded_embedder(run)) not in self._embedders:
                self._embedders[named] = BudgetedEmbedder(
                    self._options.embedder(*named, Tuning()), self._budget
                )
            cause = why_unrepeatable(run)
            try:
                for first, end in () if cause else stretches(run):
                    if own := [due for due in dues if first <= due <= end]:
                        replayed(
                            run, _NO_MODEL, self._embedders[named], self._judge, first, max(own), control
                        )
            except Diverged:
                cause = "it does not repeat"
        if cause and not self._unchecked:
            raise needs_replay(path, cause)
        if cause:
            self._unrepeatable.add(path)
            _log.warning(
                "%s cannot be replayed, since %s. So its answers count as its record has them, "
                "and corrections of them are not checked.",
                *(path, cause),
            )


def why_unrepeatable(run: RunFile) -> str | None:
    if editions_of(run) != [EDITION]:
        return "another release made it"
    try:
        run.plugins({})
    except BadInput:
        return "it was made with parts from a program"
    return None


def needs_replay(run: Path, cause: str) -> BadInput:
    return BadInput(f"This needs runs that can be replayed. Leave out {run}, since {cause}.")


def _review(question: Write, trace: Trace, answer: str, judged: Judgements) -> Reviewed:
    value = question.parsed(answer, trace.attempt)
    if question.review and not isinstance(value, Fault):
        with closing(thought := question.review(value)):
            try:
                wanted = next(thought)
                # In another language it may need the model, and then goes no further.
                while isinstance(wanted, Check):
                    wanted = thought.send(judged(wanted.inferences))
            except StopIteration as finished:
                value = finished.value
    if isinstance(value, Fault):
        return Reviewed(up_to_its_end(trace.request, answer), value)
    return Reviewed(up_to_its_end(trace.request, answer, value if isinstance(value, str) else ""))


def _as_recorded(trace: Trace, answer: str) -> Reviewed:
    usable = trace.usable if answer == trace.reply else bool(answer.strip())
    return Reviewed(up_to_its_end(trace.request, answer), None if usable else Fault.MALFORMED, checked=False)


def up_to_its_end(request: Request, answer: str, used: str = "") -> str:
    """It ends at its first stop, or sooner if the mind has `used` only its beginning.

    A model that learns to stop there saves the tokens, and the inventions, that the mind would cut off.
    """
    ends = (answer.index(stop) + len(stop) for stop in request.stop if stop in answer)
    whole = answer[: min(ends, default=len(answer))]
    lead, mark = request.prompt.lead, next((each for each in '".\n' if each in request.stop), "")
    end = (lead + whole).rfind(used) + len(used) - len(lead)
    if not (used and mark and used in lead + whole and end > 0):
        return whole
    kept = whole[:end]
    return kept if kept.endswith(request.stop) else kept + mark


def _key(attempt: Attempt) -> str:
    trace, answer = attempt
    return digest("review", this_release(), trace.key, trace.call, trace.due, answer)


def _encoded(review: Reviewed) -> bytes:
    return json.dumps([review.kept, review.fault and review.fault.name]).encode()


def _decoded(_: Attempt, stored: bytes) -> Reviewed:
    kept, fault = json.loads(stored)
    return Reviewed(kept, Fault[fault] if fault else None)
