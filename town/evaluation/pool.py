"""Plays many towns side by side on one set of models, and puts their questions together in batches.

Each town has a thread, and stand-ins for the models that only queue what it asks. The thread that calls `run`
waits until every town is waiting, and then answers from the store or from the models. An answer depends on
its question alone, so a town's story is the one that it would have by itself.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from threading import Condition, Event, Thread
from typing import Any, Generic, TypeVar

from agents.core.marks import Marked, Passage
from agents.core.requests import Inference, Request, Verdict
from agents.models.interface import Model, Reply
from agents.models.judge import Judge
from agents.models.routing import each_wrapped, members
from memory.embedder import Embedder, Vectors
from town.errors import Stopped
from town.inference.budget import Budget
from town.inference.cache import AnswerStore
from town.inference.control import HEARTBEAT, RunControl
from town.inference.sending import Sender
from town.inference.spending import paying
from town.inference.store import Store, Texts
from town.runfile.segments import Segment

K = TypeVar("K")
V = TypeVar("V")

SIDE_BY_SIDE = 32  # towns, which is as many requests as a local model has under way


@dataclass(frozen=True)
class Seat:
    """What one town is played with."""

    model: Model
    embedder: Embedder
    judge: Judge
    stop: Event


Job = Callable[[Seat], None]


@dataclass
class Traffic:
    """Of the language models, in this command."""

    asked: int = 0  # by the towns
    sent: int = 0  # of those, because the store had no answer
    batches: int = 0


@dataclass(eq=False)
class _Ticket(Generic[K, V]):
    town: int
    questions: Sequence[K]
    answers: dict[K, V] = field(default_factory=dict)
    looked_up: bool = False
    result: Future[list[V]] = field(default_factory=Future)


@dataclass
class _Queue(Generic[K, V]):
    """What waits for one model. `fetch` adds to `store` the answers to one or more of its questions."""

    store: AnswerStore[K, V]
    fetch: Callable[[list[K]], None]
    tickets: list[_Ticket[K, V]] = field(default_factory=list)

    def unanswered(self) -> list[K]:
        """By town, so that twins' prompts stand together."""
        tickets = sorted(self.tickets, key=lambda ticket: ticket.town)
        return list(dict.fromkeys(q for each in tickets for q in each.questions if q not in each.answers))

    def hand_out(self) -> bool:
        """Gives each ticket what the store has for it, and says whether any town can go on."""
        for ticket in (each for each in self.tickets if not each.looked_up):
            ticket.answers |= self.store.find([q for q in ticket.questions if q not in ticket.answers])
            ticket.looked_up = True
        whole = [each for each in self.tickets if all(q in each.answers for q in each.questions)]
        for ticket in whole:
            self.tickets.remove(ticket)
            ticket.result.set_result([ticket.answers[each] for each in ticket.questions])
        return bool(whole)


class Pool:
    def __init__(
        self,
        models: tuple[Model, Embedder, Judge],
        segment: Segment,
        embedder_served: bool,
        store: Store,
        budget: Budget,
        control: RunControl,
    ) -> None:
        self.traffic = Traffic()
        self._model, self._embedder, self._judge = models
        self._budget, self._control = budget, control
        self._sender = Sender(budget, segment.tuning, control)
        self._vectors = _Queue(store.vectors(self._embedder.name, embedder_served), self._embed)
        self._verdicts = _Queue(store.verdicts(self._judge.name), self._find_verdicts)
        self._marks = _Queue(store.marks(), self._find_marks)
        self._replies = {
            each: _Queue(store.replies(each.name, segment), partial(self._send, each))
            for each in members(self._model)
        }
        # The cheapest are answered first, so that towns gather at the language models.
        self._queues: list[_Queue[Any, Any]] = [
            self._vectors,
            self._marks,
            self._verdicts,
            *self._replies.values(),
        ]
        self._changed = Condition()  # guards the queues, and what follows
        self._playing: set[int] = set()
        self._ended: list[tuple[int, BaseException | None]] = []
        self._stop = Event()

    def run(self, jobs: Iterable[Job], finished: Callable[[int], None], report: Callable[[], None]) -> None:
        """`finished` is told the number of each job that ends well. The first failure stops them all."""
        waiting = deque(enumerate(jobs))
        with self._changed:
            try:
                while waiting or self._playing or self._ended:
                    while waiting and len(self._playing) < SIDE_BY_SIDE:
                        self._begin(*waiting.popleft())
                    at_rest = self._changed.wait_for(self._all_waiting, HEARTBEAT)
                    self._control.check()
                    if self._ended:
                        number, failure = self._ended.pop()
                        if failure:
                            raise failure
                        finished(number)
                    elif at_rest:
                        self._answer_some()
                    report()
            finally:
                self._stop.set()
                for ticket in (each for queue in self._queues for each in queue.tickets):
                    ticket.result.set_exception(Stopped("Interrupted."))
                self._changed.wait_for(lambda: not self._playing)
                for number, failure in self._ended:
                    if not failure:
                        finished(number)

    def _begin(self, town: int, job: Job) -> None:
        def pooled(model: Model) -> Model:
            return _PooledModel(model.name, partial(self._ask, town, self._replies[model]))

        seat = Seat(
            each_wrapped(self._model, pooled),
            _PooledEmbedder(self._embedder.name, partial(self._ask, town, self._vectors)),
            _PooledJudge(
                self._judge.name,
                partial(self._ask, town, self._verdicts),
                partial(self._ask, town, self._marks),
            ),
            self._stop,
        )

        def play() -> None:
            failure = None
            try:
                job(seat)
            except BaseException as error:
                failure = error
            with self._changed:
                self._playing.remove(town)
                self._ended.append((town, failure))
                self._changed.notify()

        self._playing.add(town)
        Thread(target=play, name="town", daemon=True).start()

    def _ask(self, town: int, queue: _Queue[K, V], questions: Sequence[K]) -> list[V]:
        """On a town's thread."""
        with self._changed:
            if self._stop.is_set():
                raise Stopped("Interrupted.")
            queue.tickets.append(ticket := _Ticket[K, V](town, questions))
            self.traffic.asked += sum(isinstance(each, Request) for each in questions)
            if self._all_waiting():
                self._changed.notify()
        return ticket.result.result()

    def _all_waiting(self) -> bool:
        return self._playing <= {ticket.town for queue in self._queues for ticket in queue.tickets}

    def _answer_some(self) -> None:
        if sum(queue.hand_out() for queue in self._queues):
            return
        if queue := next((each for each in self._queues if each.tickets), None):
            queue.fetch(queue.unanswered())
            for ticket in queue.tickets:
                ticket.looked_up = False

    def _embed(self, batches: list[Texts]) -> None:
        for texts in batches:
            with paying(self._budget, self._embedder, texts):
                self._vectors.store.add({texts: self._embedder.embed(texts)})

    def _find_verdicts(self, inferences: list[Inference]) -> None:
        self._verdicts.store.add(dict(zip(inferences, self._judge.judge(inferences), strict=True)))

    def _find_marks(self, passages: list[Passage]) -> None:
        self._marks.store.add(dict(zip(passages, self._judge.mark(passages), strict=True)))

    def _send(self, model: Model, requests: list[Request]) -> None:
        if model.batched:
            # A choice takes one pass, and a text takes one for each token. So texts wait for each other.
            choices = [each for each in requests if each.kind != "write"]
            requests = self._sender.within_budget(model, choices or requests)

        def save(replies: dict[int, Reply]) -> None:
            self._replies[model].store.add({requests[number]: reply for number, reply in replies.items()})
            self.traffic.sent += len(replies)

        self.traffic.batches += 1
        self._sender.send(model, requests, save)


@dataclass(eq=False)
class _StandIn(Generic[K, V]):
    name: str
    ask: Callable[[Sequence[K]], list[V]]

    def close(self) -> None:
        """The model is its owner's to close."""


class _PooledModel(_StandIn[Request, Reply]):
    batched = True

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return self.ask(requests)


class _PooledEmbedder(_StandIn[Texts, Vectors]):
    def embed(self, texts: Sequence[str]) -> Vectors:
        return self.ask([tuple(texts)])[0]


@dataclass(eq=False)
class _PooledJudge(_StandIn[Inference, Verdict]):
    read: Callable[[Sequence[Passage]], list[Marked]]

    def mark(self, passages: Sequence[Passage]) -> list[Marked]:
        return self.read(passages)

    def judge(self, inferences: Sequence[Inference]) -> list[Verdict]:
        return self.ask(inferences)
