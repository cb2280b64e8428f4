"""Text to vectors: the interface, and the local sentence-transformers embedder."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from memory.child import Child
from memory.hub import cached_or_fetched

Vectors = NDArray[np.float32]

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
PIECE = 128  # texts, which the model sorts by length into smaller batches


class Embedder(Protocol):
    name: str

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text. Raises `ModelError`."""

    def close(self) -> None: ...


def pieces(texts: Sequence[str]) -> list[list[str]]:
    """A vector's last digits depend on the texts beside it, so these are the batches on any machine."""
    return [list(texts[first : first + PIECE]) for first in range(0, len(texts), PIECE)] or [[]]


class LocalEmbedder:
    """A sentence-transformers model, by name or folder, in a child process."""

    def __init__(self, name: str = DEFAULT_EMBEDDER) -> None:
        self.name = name
        self.child = Child(f"the embedding model {name}", _Encoder, name)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.concatenate([self.child.call(piece) for piece in pieces(texts)], dtype=np.float32)

    def close(self) -> None:
        self.child.close()


class _Encoder:
    """The half that lives in the child process."""

    def __init__(self, name: str) -> None:
        import torch
        from sentence_transformers import SentenceTransformer

        # A sentence at a time gains nothing from threads, and idle ones spin against the language model.
        torch.set_num_threads(1)
        self._model = cached_or_fetched(name, partial(SentenceTransformer, name, device="cpu"))

    def __call__(self, texts: list[str]) -> object:
        return self._model.encode(texts, normalize_embeddings=True, show_progress_bar=False)
