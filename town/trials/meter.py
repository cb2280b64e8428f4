"""Wraps a trial's models, so that each call is counted against its budget and never paid for twice."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from threading import Condition

from agents.core.requests import Request
from agents.models.interface import Model, OutOfRoom, Reply
from agents.models.routing import each_wrapped
from agents.models.tuning import Tuning
from memory.embedder import Embedder, Vectors
from memory.failure import ModelError
from town.errors import Spent, Stopped
from town.inference.budget import Budget, Caps
from town.inference.load import Load
from town.inference.spending import ServedEmbedder, most_for, used_by
from town.trials.ledger import Account, Ledger


class Meter:
    """An episode that was stopped begins again, and is given the replies that it has paid for."""

    def __init__(self, ledger: Ledger, account: Account, caps: Caps, tuning: Tuning) -> None:
        self.ledger, self._account, self._tuning = ledger, account, tuning
        self._budget = Budget(caps, account.spent)
        self._changed = Condition()  # guards all of this, since a server's calls come from several threads
        self._episode = ""
        self._earlier: dict[str, list[Reply]] = {}  # from other commands, and not yet given again
        self._shortfall: str | None = None
        self._model_failed = False

    def around(self, model: Model) -> Model:
        return wrapped(model, self._answer)

    def around_embedder(self, embedder: Embedder) -> Embedder:
        return _MeteredEmbedder(embedder, self) if isinstance(embedder, ServedEmbedder) else embedder

    @contextmanager
    def episode(self, key: str) -> Iterator[None]:
        """Around the running of an episode, and the adding of its result to the ledger."""
        self._episode = key
        self._earlier = {asked: [*got] for asked, got in self.ledger.unfinished.get(key, {}).items()}
        try:
            yield
        except Stopped:
            if not (self._shortfall or self._model_failed):  # the same replies might stop it again
                self._forget()
            raise
        self._forget()

    def _answer(self, model: Model, requests: Sequence[Request]) -> list[Reply]:
        batches = [requests] if model.batched else [[each] for each in requests]
        return [reply for batch in batches for reply in self._answer_batch(model, batch)]

    def _answer_batch(self, model: Model, requests: Sequence[Request]) -> list[Reply]:
        """The replies are kept together or not at all, so a local model's batches stay the same."""
        keys = [hashlib.sha256(repr((model.name, each)).encode()).hexdigest()[:32] for each in requests]
        load = Load.at_most(model, requests, self._tuning)
        with self._changed:
            if all(len(self._earlier.get(key, ())) >= keys.count(key) for key in keys):
                return [self._earlier[key].pop(0) for key in keys]
            self._promise(load)
        replies: list[Reply] = []
        try:
            replies = model.answer(requests)
        except ModelError as error:
            self._model_failed |= not isinstance(error, OutOfRoom)
            raise
        finally:
            self._settle(load, keys, replies)
        return replies

    def embed(self, embedder: Embedder, texts: Sequence[str]) -> Vectors:
        most, before = most_for(embedder, texts), used_by(embedder)
        with self._changed:
            self._promise(most)
        try:
            return embedder.embed(texts)
        except ModelError:
            self._model_failed = True
            raise
        finally:
            with self._changed:
                self._budget.pay(most, used_by(embedder) - before)
                self._changed.notify_all()
                self._account.spent = self._budget.spent
                self.ledger.save()

    def _promise(self, load: Load) -> None:
        # The calls in flight may come to less than was promised for them.
        self._changed.wait_for(lambda: not (self._budget.shortfall(load) and self._budget.promised.calls))
        self._shortfall = self._shortfall or self._budget.shortfall(load)
        if self._shortfall:
            raise Spent(self._shortfall)
        self._budget.promise(load)

    def _settle(self, promised: Load, keys: list[str], replies: list[Reply]) -> None:
        with self._changed:
            self._budget.settle(promised, replies)
            self._changed.notify_all()
            if replies:
                kept = self.ledger.unfinished.setdefault(self._episode, {})
                for key, reply in zip(keys, replies, strict=True):
                    kept.setdefault(key, []).append(reply)
                self._account.spent = self._budget.spent
                self.ledger.save()

    def _forget(self) -> None:
        with self._changed:
            if self.ledger.unfinished.pop(self._episode, None) or self._episode in self.ledger.episodes:
                self.ledger.save()


def wrapped(
    model: Model, answer: Callable[[Model, Sequence[Request]], list[Reply]], batched: bool = False
) -> Model:
    """A model or router whose requests go to `answer` instead. `batched` asks for whole batches always."""
    return each_wrapped(
        model, lambda each: _Wrapper(each.name, batched or each.batched, partial(answer, each))
    )


class _Wrapper:
    def __init__(self, name: str, batched: bool, answer: Callable[[Sequence[Request]], list[Reply]]) -> None:
        self.name, self.batched, self._answer = name, batched, answer

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return self._answer(requests)

    def close(self) -> None:
        """The model is its owner's to close."""


class _MeteredEmbedder:
    def __init__(self, embedder: Embedder, meter: Meter) -> None:
        self.name, self._embedder, self._meter = embedder.name, embedder, meter

    def embed(self, texts: Sequence[str]) -> Vectors:
        return self._meter.embed(self._embedder, texts)

    def close(self) -> None:
        """The embedder is its owner's to close."""
