"""The words of a text that say what it is about, stemmed, and how well texts match a query by them."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
import Stemmer

from memory.scoring import Column

_STEMMER = Stemmer.Stemmer("english")
# Chinese and Japanese have no spaces, so each character counts as a word.
_WORD = re.compile(r"[\u2e80-\u9fff]|[^\W\u2e80-\u9fff]{2,}|\d")


def stems(texts: Sequence[str]) -> list[list[str]]:
    common = _common_words()
    return [_STEMMER.stemWords([w for w in _WORD.findall(text.lower()) if w not in common]) for text in texts]


@cache
def _common_words() -> frozenset[str]:
    from bm25s.stopwords import STOPWORDS_EN_PLUS  # slow to import

    return frozenset(STOPWORDS_EN_PLUS)


class Keywords:
    """BM25."""

    def __init__(self, texts: Sequence[str]) -> None:
        import bm25s  # slow to import

        self._count, self._index = len(texts), bm25s.BM25()
        self._index.index([each or ["_"] for each in stems(texts)], show_progress=False)

    def scores(self, query: str) -> Column:
        (wanted,) = stems([query])
        return np.asarray(self._index.get_scores(wanted), np.float64) if wanted else np.zeros(self._count)
