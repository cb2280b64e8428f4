"""A cross-encoder, which reads a query and a text together and says how well the one answers the other."""

import weakref
from collections.abc import Sequence
from typing import Any

from memory.child import Child, usable_cores
from memory.hub import cached_or_fetched

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
BATCH, LONGEST = 10, 256  # texts, and tokens of a pair


class LocalReranker:
    """It lives in a child process, which starts at the first query."""

    def __init__(self) -> None:
        self._child = Child(f"the reranker {RERANKER}", _CrossEncoder)
        weakref.finalize(self, self._child.close)

    def __call__(self, query: str, texts: Sequence[str]) -> list[float]:
        """Log odds. Raises `ModelError`."""
        return list(self._child.call((query, [*texts])))

    def close(self) -> None:
        self._child.close()


class _CrossEncoder:
    """The half that lives in the child process."""

    def __init__(self) -> None:
        import torch
        import transformers

        from agents.models.local.cores import Cores
        from agents.models.local.integers import exact_kernels, quantise

        torch.set_grad_enabled(False)

        def load(**options: bool) -> list[Any]:
            kinds: tuple[Any, ...] = (
                transformers.AutoTokenizer,
                transformers.AutoModelForSequenceClassification,
            )
            return [kind.from_pretrained(RERANKER, **options) for kind in kinds]

        self._tokenizer, self._network = cached_or_fetched(RERANKER, load)
        if kernel := next(exact_kernels(), None):
            quantise(self._network, kernel, Cores(usable_cores()))

    def __call__(self, asked: tuple[str, list[str]]) -> list[float]:
        query, texts = asked
        ordered, scores = sorted(dict.fromkeys(texts), key=len), dict[str, float]()
        for batch in (ordered[first : first + BATCH] for first in range(0, len(ordered), BATCH)):
            pairs = self._tokenizer(
                [query] * len(batch),
                batch,
                padding=True,
                truncation=True,
                max_length=LONGEST,
                return_tensors="pt",
            )
            scores.update(zip(batch, self._network(**pairs).logits[:, 0].tolist(), strict=True))
        return [scores[text] for text in texts]
