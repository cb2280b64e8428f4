"""What a run has paid for, and how embeddings from a server are held to a budget."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol, runtime_checkable

from agents.models.tuning import BYTES_PER_TOKEN
from memory.embedder import Embedder, Vectors
from memory.failure import ModelError
from town.errors import as_bad_input
from town.inference.budget import Budget
from town.inference.load import NOTHING, Load, TokenCount
from town.runfile.calls import CallLog
from town.runfile.file import RunFile
from town.runfile.segments import read_segments

MARK_TOKENS = 3  # that an embedder may put around each text


@runtime_checkable
class ServedEmbedder(Protocol):
    """An embedder on a server, whose use has a cost."""

    used: tuple[int, int]  # the calls that it has had answered, and their tokens


def spent_by(run: RunFile) -> Load:
    served = {
        name
        for segment in read_segments(run)
        if segment.time >= _own_from(run)
        for name in segment.served_models
    }
    uses = CallLog(run).spent_by_model().items()
    return sum(
        (Load.of(TokenCount(*use), name if name in served else None) for name, use in uses), _embedded(run)
    )


def most_for(embedder: Embedder, texts: Sequence[str]) -> Load:
    """The most that embedding these texts can come to."""
    if not isinstance(embedder, ServedEmbedder):
        return NOTHING
    tokens = sum(MARK_TOKENS + len(text.encode(errors="replace")) // BYTES_PER_TOKEN for text in texts)
    return Load.of_embedder(embedder.name, len(texts), tokens)


def used_by(embedder: Embedder) -> Load:
    used = embedder.used if isinstance(embedder, ServedEmbedder) else (0, 0)
    return Load.of_embedder(embedder.name, *used)


@contextmanager
def paying(
    budget: Budget, embedder: Embedder, texts: Sequence[str], save: Callable[[Load], object] = lambda _: None
) -> Iterator[None]:
    """Around the embedding of `texts`. What was used is counted even if the rest of it fails."""
    most, before = most_for(embedder, texts), used_by(embedder)
    budget.promise(budget.affordable(most))
    try:
        yield
    finally:
        if (paid := used_by(embedder) - before) != NOTHING:
            save(paid)
        budget.pay(most, paid)


def paying_from(
    run: RunFile, budget: Budget, embedder: Embedder, texts: Sequence[str]
) -> AbstractContextManager[None]:
    """Around the embedding of `texts` for a run, which keeps the count."""

    def save(paid: Load) -> None:
        total = (_embedded(run) + paid).embedding
        run.note(embedding_calls=total.calls, embedding_tokens=total.tokens_in)
        run.db.commit()

    return paying(budget, embedder, texts, save)


class BudgetedEmbedder:
    """Keeps to a budget outside a town. Nothing else may use the budget meanwhile."""

    def __init__(
        self, embedder: Embedder, budget: Budget, save: Callable[[Load], object] = lambda _: None
    ) -> None:
        self.name, self._embedder, self._budget, self._save = embedder.name, embedder, budget, save

    def embed(self, texts: Sequence[str]) -> Vectors:
        with as_bad_input(ModelError), paying(self._budget, self._embedder, texts, self._save):
            return self._embedder.embed(texts)

    def close(self) -> None:
        self._embedder.close()


def _own_from(run: RunFile) -> int:
    return run.time("forked_at" if run.value("forked_at") else "start")


def _embedded(run: RunFile) -> Load:
    noted = dict(run.db.execute("SELECT key, value FROM run WHERE key LIKE 'embedding%'"))
    with run.undamaged():
        calls, tokens = (int(noted.get(key, 0)) for key in ("embedding_calls", "embedding_tokens"))
    return Load.of_embedder(str(run.value("embedder")), calls, tokens)
