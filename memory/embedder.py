"""Text to vectors: the interface, and the local sentence-transformers embedder."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from memory.child import Child

Vectors = NDArray[np.float32]

DEFAULT_EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"


class Embedder(Protocol):
    name: str

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text. Raises `ModelError`."""

    def close(self) -> None: ...


class LocalEmbedder:
    """A sentence-transformers model, by name or folder, in a child process."""

    def __init__(self, name: str = DEFAULT_EMBEDDER) -> None:
        self.name = name
        self.child = Child(f"the embedding model {name}", _Encoder, name)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.asarray(self.child.call(list(texts)), np.float32)

    def close(self) -> None:
        self.child.close()


class _Encoder:
    """The half that lives in the child process."""

    def __init__(self, name: str) -> None:
        import torch
        import transformers
        from sentence_transformers import SentenceTransformer

        # A sentence at a time gains nothing from threads, and idle ones spin against the language model.
        torch.set_num_threads(1)
        transformers.logging.disable_progress_bar()
        try:
            self._model = SentenceTransformer(name, device="cpu", local_files_only=True)
        except (OSError, ValueError):
            transformers.logging.enable_progress_bar()
            self._model = SentenceTransformer(name, device="cpu")

    def __call__(self, texts: list[str]) -> object:
        return self._model.encode(texts, normalize_embeddings=True, show_progress_bar=False)
