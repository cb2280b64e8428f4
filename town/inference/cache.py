"""The one cache of what a model always answers alike: a text's vector, its marks, or the judge's verdict."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, Protocol, TypeVar

from agents.core.requests import Inference, Verdict

K = TypeVar("K")
V = TypeVar("V")


class AnswerStore(Protocol[K, V]):
    """Where answers outlast the process."""

    def find(self, keys: Sequence[K]) -> Mapping[K, V]:
        """Those of the keys that it holds, with their answers."""

    def add(self, answers: Mapping[K, V]) -> None: ...


class Cache(Generic[K, V]):
    """Looks in memory, then in its store, and has the rest fetched. It reads only what it is asked for."""

    def __init__(
        self,
        fetch: Callable[[list[K]], Iterable[V]],
        store: AnswerStore[K, V] | None = None,
        batch: int | None = None,
        source: AnswerStore[K, V] | None = None,
    ) -> None:
        """`fetch` is given each new key once, in the order asked, and at most `batch` of them at a time.

        `source` is looked in before `store`, and is never added to.
        """
        self._fetch, self._store, self._batch, self._source = fetch, store, batch, source
        self._known: dict[K, V] = {}
        self._ageing: dict[K, V] = {}

    def age(self) -> None:
        """Lets go of what has not been asked for since the last time. It needs a store to find that again."""
        self._ageing, self._known = self._known, {}

    def __call__(self, keys: Sequence[K]) -> list[V]:
        try:
            return [self._known[key] for key in keys]
        except KeyError:
            new = [key for key in dict.fromkeys(keys) if key not in self._known]
        self._known.update((key, self._ageing.pop(key)) for key in new if key in self._ageing)
        new = [key for key in new if key not in self._known]
        for store in (self._source, self._store):
            if new and store:
                self._known.update(store.find(new))
                new = [key for key in new if key not in self._known]
        while new:
            batch = new[: self._batch]
            fetched = dict(zip(batch, self._fetch(batch), strict=True))
            if self._store:
                self._store.add(fetched)
            self._known.update(fetched)
            new = new[len(batch) :]
        return [self._known[key] for key in keys]


Judgements = Cache[Inference, Verdict]
