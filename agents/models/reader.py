"""The reader: a small multilingual encoder with an adapter, which marks clauses, times, places and feeling.

`assets/reader.py` trains the adapter.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import torch

from agents.core.marks import FEELINGS, HABITS, KINDS, LINKS, TAGS, Clause, Marked, Passage, Span
from agents.core.text import sentences, word_spans
from agents.models.adapter import Adapter

OUTSIDE, BEGINS, CONTINUES = range(3)  # a span
HEADS = {
    "cut": 2,  # whether a clause begins
    "kind": len(KINDS),
    "link": len(LINKS),
    "edge": 3,
    "tag": len(TAGS),
    "feeling": len(FEELINGS),
    "strong": 2,
}
LONGEST = 400  # characters that are read in one pass
SURE = 0.7  # the probability of a clause's kind, or of a span's tag
FAINT = 0.4  # the strength of a feeling that is not strong


class Tokens(NamedTuple):
    ids: list[int]
    starts: list[int | None]  # in the text. None for a token that is no part of it.


class Reader(Adapter):
    path = Path(__file__).with_name("reader.safetensors")
    first_layer = 0

    def mark(self, passage: Passage) -> Marked:
        """A long passage has the strongest feeling of its pieces."""
        pieces = [self._mark(Passage(passage.sort, piece)) for piece in _pieces(passage.text)]
        felt = max(pieces, key=lambda each: each.strength, default=Marked())
        return Marked(tuple(c for each in pieces for c in each.clauses), felt.feeling, felt.strength)

    def tokens(self, passage: Passage) -> Tokens:
        """Dashes and slashes stand apart, since "9-5" is two spans."""
        words = [*re.finditer(r"[-–/]|[^\s\-–/]+", passage.text)]
        given = [f"{passage.sort}:", *(each[0] for each in words)]
        found = self.base.tokenizer(given, is_split_into_words=True, return_offsets_mapping=True)
        places = zip(found.tokens(), found.word_ids(), found.offset_mapping, strict=True)
        starts = [words[n - 1].start() + at if n and token != "▁" else None for token, n, (at, _) in places]
        return Tokens(found.input_ids, starts)

    def logits(self, texts: Sequence[Tokens]) -> list[dict[str, Any]]:
        """For each text and head, a row for each token."""
        encoded = self.encoded(self.base.embedded_tokens([each.ids for each in texts]))
        outputs = ((each @ self.weights["head"].T).split([*HEADS.values()], -1) for each in encoded)
        return [dict(zip(HEADS, each, strict=True)) for each in outputs]

    def _mark(self, passage: Passage) -> Marked:
        text, tokens = passage.text, self.tokens(passage)
        (logits,) = self.logits([tokens])
        words = _words(text, tokens)
        if not words:
            return Marked((Clause("other", text),))
        firsts = {head: each[[rows[0] for _, rows in words]] for head, each in logits.items()}
        means = {
            head: torch.stack([each[rows].mean(0) for _, rows in words]) for head, each in logits.items()
        }
        starts, edges = [0, *(start for start, _ in words[1:]), len(text)], firsts["edge"].argmax(-1).tolist()
        cuts = [n for n, cut in enumerate(firsts["cut"].argmax(-1).tolist()) if cut and edges[n] != CONTINUES]
        clauses = []
        for first, end in pairwise(sorted({0, *cuts, len(words)})):
            spans = []
            for a, b in _spans(edges, first, end):
                chance, tag = means["tag"][a:b].mean(0).softmax(-1).max(0)
                begins, length = starts[a] - starts[first], len(text[starts[a] : starts[b]].rstrip())
                spans.append(Span(TAGS[tag], begins, begins + length, bool(chance > SURE)))
            chances = dict(zip(KINDS, means["kind"][first:end].mean(0).softmax(-1).tolist(), strict=True))
            kind = max(KINDS, key=chances.__getitem__)
            sure = sum(chances[each] for each in (HABITS if kind in HABITS else [kind])) > SURE
            link = LINKS[means["link"][first:end].mean(0).argmax()]
            clauses.append(Clause(kind, text[starts[first] : starts[end]], tuple(spans), link, sure))
        chance, feeling = logits["feeling"].mean(0).softmax(-1).max(0)
        strong = logits["strong"].mean(0).softmax(-1)[1]
        strength = round(float(chance * (FAINT + (1 - FAINT) * strong)), 1) if feeling else 0.0
        return Marked(tuple(clauses), FEELINGS[feeling], strength)


def _words(text: str, tokens: Tokens) -> list[tuple[int, list[int]]]:
    """Where each word or mark begins, and the rows of its tokens."""
    word_at = {n: start for start, end in word_spans(text) for n in range(start, end)}
    placed = ((word_at.get(at, at), row) for row, at in enumerate(tokens.starts) if at is not None)
    return [(start, [row for _, row in rows]) for start, rows in groupby(placed, lambda each: each[0])]


def _spans(edges: list[int], first: int, end: int) -> Iterator[tuple[int, int]]:
    bounds = [n for n in range(first, end) if n == first or edges[n] != CONTINUES or edges[n - 1] == OUTSIDE]
    return ((a, b) for a, b in pairwise([*bounds, end]) if edges[a] != OUTSIDE)


def _pieces(text: str) -> Iterator[str]:
    """They add up to the text, and end where a sentence does, if they can."""
    while len(text) > LONGEST:
        head = text[:LONGEST]
        last = head.rfind((sentences(head) or [head])[-1])
        cut = next(n for n in (last, *(head.rfind(each) + 1 for each in ";, "), LONGEST) if n > 0)
        yield text[:cut]
        text = text[cut:]
    yield text
