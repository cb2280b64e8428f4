"""What every way of learning is made of: asking a model, reviewing its answers, training and scoring.

All that it has done is kept in a folder, so the same work goes on from there after a stop or a kill.
"""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event
from typing import Self

from agents.core.requests import Request
from agents.models.interface import Model, Reply
from agents.models.local import LocalModel, adapter_digest
from agents.models.routing import members
from agents.models.training import Example, Settings, Trainer
from agents.models.tuning import Tuning
from memory.failure import Misconfigured, ModelError
from town.errors import BadInput, Stopped, going_on
from town.inference.budget import Budget, Caps
from town.inference.cache import Cache
from town.inference.control import RunControl
from town.inference.options import ModelOptions
from town.inference.sending import Sender
from town.inference.store import Answers, Store, digest
from town.learning.reviewing import Attempt, Reviewed, Reviewer
from town.runfile.segments import Segment

CACHE_BYTES = 300 * 10**6  # of a student. Requests come by situation, so a small cache serves.
BATCH = 64  # requests to a local model. A kill loses one batch at most.
PACE_AFTER = 10.0  # real seconds, before which the pace is mostly that of starting


@dataclass(frozen=True)
class Watcher:
    """Whoever waits for the work, and may stop it."""

    tell: Callable[[str], object] = lambda notice: None
    progress: Callable[[float, str], object] = lambda share, text: None
    stop: Event = field(default_factory=Event)

    def stage(self, doing: str, total: int) -> Callable[[int], None]:
        """Gives a function to tell how many are done. The time left is judged from its first call on."""
        first: list[tuple[int, float]] = []

        def show(done: int) -> None:
            first[:] = first or [(done, time.monotonic())]
            since, began = first[0]
            taken = time.monotonic() - began
            pace = taken / (done - since) if done > since and taken > PACE_AFTER else None
            left = f", {in_minutes(pace * (total - done))} left" if pace and done < total else ""
            self.progress(done / max(total, 1), f"{doing}: {done:,} of {total:,}{left}")

        return show


def in_minutes(seconds: float) -> str:
    return "under two minutes" if seconds < 100 else f"about {seconds / 60:,.0f} minutes"


class Learner:
    def __init__(
        self,
        folder: Path,
        store: Store,
        options: ModelOptions,
        teacher: str | None,
        watcher: Watcher,
        metered: Callable[[Model], Model],
        unchecked: bool,
    ) -> None:
        self.folder, self.teacher, self.watcher = folder, teacher, watcher
        # A student and the judge take 6 GB together. Work that often goes between them keeps both loaded.
        self.keeps_both = False
        self.control = RunControl(options.concurrency, stop=watcher.stop)
        self._store, self._metered, self._options = store, metered, replace(options, model=teacher)
        self._segment, embedder = self._options.first_segment(0, 1)
        self.budget = store.budget(self._options, self._segment, embedder, watcher.tell)
        self._reviewer = Reviewer(store, options, self.control, self.budget, unchecked)
        # One at a time, for the sake of memory.
        self._student: tuple[tuple[str, str], LocalModel] | None = None

    @classmethod
    @contextmanager
    def open(
        cls,
        folder: Path,
        options: ModelOptions,
        watcher: Watcher,
        teacher: str | None = None,
        metered: Callable[[Model], Model] = lambda model: model,
        unchecked: bool = False,
    ) -> Iterator[Self]:
        """The caps, server and settings in `options` are the teacher's. `metered` wraps each student.

        With `unchecked`, the answers in a run that cannot be replayed count as its record has them.
        """
        with Store.open(folder) as store, ExitStack() as held:
            learner = cls(folder, store, options, teacher, watcher, metered, unchecked)
            held.callback(learner.unload)
            try:
                yield learner
            except Misconfigured as error:
                raise BadInput(str(error)) from None
            except (Stopped, ModelError) as stop:
                raise going_on(stop) from None

    def ask(self, student: str, requests: Sequence[Request], doing: str, draws: bool = False) -> list[str]:
        """Of a local model. With `draws`, its texts vary with the requests' seeds."""
        if not self.keeps_both:
            self._reviewer.close()
        identity = student, adapter_digest(student) or ""
        if not self._student or self._student[0] != identity:
            self._unload_student()
            self._student = identity, LocalModel(student, CACHE_BYTES)
        model = self._student[1].drawing() if draws else self._student[1]
        # Its answers are kept apart from those of another adapter in that folder, and from greedy ones.
        kept = self._store.replies(student, Segment(0, 0, student), f"{identity[1]} {draws}")
        sender = Sender(Budget(Caps()), Tuning(), self.control)
        return self._replies(self._metered(model), kept, sender, requests, doing)

    def ask_teacher(self, requests: Sequence[Request]) -> list[str]:
        self.unload()
        with closing(router := self._options.language_model(self._segment)):
            asked = [*map(self._segment.tuning.applied, requests)]
            model, sender = members(router)[0], Sender(self.budget, self._segment.tuning, self.control)
            kept = self._store.replies(model.name, self._segment)
            return self._replies(model, kept, sender, asked, "Asking the teacher")

    def losses(
        self, student: str, groups: Sequence[Sequence[Example]], doing: str
    ) -> list[list[list[float]]]:
        """As `Trainer.losses`, for groups of examples that begin alike."""
        identity = "losses", student, adapter_digest(student)
        kept: Answers[tuple[Example, ...], list[list[float]]] = self._store.answers(
            lambda group: digest(identity, [(each.request.plain(), each.answer) for each in group]),
            lambda losses: json.dumps(losses).encode(),
            lambda _, stored: json.loads(stored),
        )
        self.unload()
        found, show = [], self.watcher.stage(doing, len(groups))
        with closing(Trainer(student, Settings())) as trainer:
            losses = Cache(lambda new: [trainer.losses(each) for each in new], kept)
            for group in groups:
                self.control.check()
                found += losses([tuple(group)])
                show(len(found))
        return found

    def review(self, attempts: Sequence[Attempt]) -> list[Reviewed]:
        if not self.keeps_both:
            self._unload_student()
        return self._reviewer(attempts, self.watcher.stage("Checking answers", len(set(attempts))))

    def unload(self) -> None:
        """Frees the memory of every model, as is needed before a large one is loaded."""
        self._reviewer.close()
        self._unload_student()

    def _unload_student(self) -> None:
        if self._student:
            self._student[1].close()
        self._student = None

    def _replies(
        self,
        model: Model,
        kept: Answers[Request, Reply],
        sender: Sender,
        requests: Sequence[Request],
        doing: str,
    ) -> list[str]:
        found, show = kept.find(requests), self.watcher.stage(doing, len(set(requests)))
        while missing := [each for each in dict.fromkeys(requests) if each not in found]:
            show(len(found))
            batch = sender.within_budget(model, missing[:BATCH]) if model.batched else missing

            def save(replies: dict[int, Reply], batch: list[Request] = batch) -> None:
                kept.add(new := {batch[number]: reply for number, reply in replies.items()})
                found.update(new)
                show(len(found))

            sender.send(model, batch, save)
        return [found[each].text for each in requests]
