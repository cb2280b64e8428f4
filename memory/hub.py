"""Loads a model from Hugging Face's cache, and goes to the network only if it is not there."""

import sys
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def cached_or_fetched(name: str, load: Callable[..., T]) -> T:
    """`load` takes `local_files_only`, as the library's own loaders do."""
    import transformers

    transformers.logging.disable_progress_bar()
    try:
        return load(local_files_only=True)
    except (OSError, ValueError):
        print(f"Fetching {name} (first use only)", file=sys.stderr)
        transformers.logging.enable_progress_bar()
        return load()
