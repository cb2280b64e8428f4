"""Reads the markup of the reader's examples."""

import re

from agents.core.marks import FEELINGS, KINDS, TAGS, Clause, Marked, Span
from agents.core.text import is_unspaced

_SPAN = re.compile(r"\{(\S+) ([^{}]+)\}")


def parse(line: str) -> tuple[Marked, bool]:
    """Also whether it gives a feeling. Raises ValueError."""
    text, _, feeling = line.strip().partition(" # ")
    if feeling and feeling.rstrip("!") not in FEELINGS:
        raise ValueError(f"'{feeling}' is no feeling, in: {line}")
    *head, last = text.split(" | ")
    clauses = (*(_clause(each + " " * (not is_unspaced(each))) for each in head), _clause(last))
    strength = 0.0 if feeling in ("", "calm") else 1.0 if feeling.endswith("!") else 0.4
    return Marked(clauses, feeling.rstrip("!") or "calm", strength), bool(feeling)


def _clause(written: str) -> Clause:
    label, _, body = written.partition(": ")
    kind, text, spans, past = label.rstrip("<>"), "", [], 0
    for each in _SPAN.finditer(body):
        text += body[past : each.start()] + each[2]
        spans.append(Span(each[1], len(text) - len(each[2]), len(text)))
        past = each.end()
    text += body[past:]
    if kind not in KINDS or any(each.tag not in TAGS for each in spans) or re.search("[{}]", text):
        raise ValueError(f"A kind, tag or brace is wrong in: {written}")
    return Clause(kind, text, tuple(spans), label.removeprefix(kind))
