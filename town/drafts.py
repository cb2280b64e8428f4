"""Writes a file under another name first, so that it appears whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from town.errors import BadInput


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A failure leaves any older file of that name as it was."""
    draft = target.with_name(f".{uuid4().hex}")
    try:
        draft.touch()
        try:
            yield draft
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write {target}: {error.strerror or error}.") from None


@contextmanager
def drafts_in(folder: Path) -> Iterator[Path]:
    """A place to write several files, which reach `folder` only once all are whole."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as drafts:
            yield Path(drafts)
            for file in list(Path(drafts).iterdir()):
                file.rename(folder / file.name)
    except OSError as error:
        raise BadInput(f"Cannot write to {folder}: {error.strerror}.") from None
