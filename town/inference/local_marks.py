"""The reader by itself, for reading a scenario with no run."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from agents.language.marks import Marks
from agents.models.judge import RUN_JUDGE, LocalJudge
from town.inference.cache import Cache


@contextmanager
def local_marks() -> Iterator[Marks]:
    """It is loaded at the first text."""
    with closing(LocalJudge(RUN_JUDGE)) as judge:
        yield Marks(Cache(judge.mark))
