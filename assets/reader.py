"""Trains the reader's adapter on the examples in `readings/`, on the processor.

python -m assets.reader          # trains, and scores the lines that it set aside
python -m assets.reader --score  # only scores the adapter that is in place
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch

from agents.core.marks import FEELINGS, KINDS, LINKS, TAGS, Marked
from agents.models.judge import READER
from agents.models.reader import BEGINS, CONTINUES, HEADS, OUTSIDE, Reader, Tokens
from assets.readings.examples import Example, examples, varied
from assets.training import is_set_aside, train, untrained

BATCH = 12
# Passes and the rate of learning. Files whose names end in -2 answer the first round's mistakes.
FIRST_ROUND, SECOND_ROUND = (5, 2e-3), (2, 1.2e-3)
ASIDE = 25  # one line in so many is not trained on
IGNORED = -100


def labels(marked: Marked, tokens: Tokens) -> dict[str, list[int]]:
    """Of each token, for the heads that mark tokens."""
    found = {head: [IGNORED] * len(tokens.ids) for head in ("cut", "kind", "link", "edge", "tag")}
    offset = 0
    for clause in marked.clauses:
        placed = ((row, at - offset) for row, at in enumerate(tokens.starts) if at is not None)
        inside, before = [(row, at) for row, at in placed if 0 <= at < len(clause.text)], None
        for row, at in inside:
            span = next((each for each in clause.spans if each.start <= at < each.end), None)
            found["cut"][row] = int(row == inside[0][0])
            found["kind"][row], found["link"][row] = KINDS.index(clause.kind), LINKS.index(clause.link)
            found["edge"][row] = OUTSIDE if not span else CONTINUES if span is before else BEGINS
            found["tag"][row], before = TAGS.index(span.tag) if span else IGNORED, span
        offset += len(clause.text)
    return found


def loss(reader: Reader, batch: Sequence[Example]) -> Any:
    tokens = [reader.tokens(each.passage) for each in batch]
    rows, wanted = defaultdict[str, list[Any]](list), defaultdict[str, list[int]](list)
    for each, its_tokens, logits in zip(batch, tokens, reader.logits(tokens), strict=True):
        for head, right in labels(each.marked, its_tokens).items():
            rows[head].append(logits[head])
            wanted[head] += right
        felt = {"feeling": FEELINGS.index(each.marked.feeling), "strong": int(each.marked.strength == 1)}
        for head in [*felt][: each.has_feeling + bool(each.marked.strength)]:
            rows[head].append(logits[head].mean(0, keepdim=True))
            wanted[head].append(felt[head])
    total = torch.zeros(())
    for head, weight in {
        "cut": 4,
        "kind": 1,
        "link": 1,
        "edge": 2,
        "tag": 1,
        "feeling": 1,
        "strong": 0.3,
    }.items():
        if count := sum(each != IGNORED for each in wanted[head]):
            given, right_ones = torch.cat(rows[head]), torch.tensor(wanted[head])
            summed = torch.nn.functional.cross_entropy(given, right_ones, reduction="sum")
            total = total + weight * summed / max(count, BATCH)
    return total


def score(reader: Reader, some: Sequence[Example]) -> None:
    """The shares of lines with every clause's kind right, with every span's tag, and with the feeling."""
    right: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for each in some:
        with torch.no_grad():
            both = (reader.mark(each.passage), each.marked)
        kinds = [[clause.kind for clause in one.clauses if clause.kind != "other"] for one in both]
        tags = [[span.tag for clause in one.clauses for span in clause.spans] for one in both]
        for name in (each.file, "all"):
            right[name]["kinds"].append(kinds[0] == kinds[1])
            right[name]["tags"].append(tags[0] == tags[1])
            right[name]["feeling"] += [both[0].feeling == both[1].feeling] * each.has_feeling
    for name, found in sorted(right.items()):
        shares = (f"{part} {sum(ones)} of {len(ones)}" for part, ones in found.items() if ones)
        print(f"{name:20} {', '.join(shares)}")


def train_round(reader: Reader, some: Sequence[Example], passes: int, rate: float) -> None:
    dice = random.Random(0)
    order = [each for _ in range(passes) for each in varied(some, dice)]
    train(reader, [order[n : n + BATCH] for n in range(0, len(order), BATCH)], partial(loss, reader), rate)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the reader's adapter.")
    parser.add_argument("--score", action="store_true", help="only score the adapter that is in place")
    only_scores, every = parser.parse_args().score, examples()
    reader = untrained(Reader, READER, sum(HEADS.values()))
    if not only_scores:
        some = [each for each in every if not is_set_aside(each.line, ASIDE)]
        train_round(reader, [each for each in some if not each.file.endswith("-2")], *FIRST_ROUND)
        train_round(reader, [*some, *(each for each in some if each.file.endswith("-2"))], *SECOND_ROUND)
    score(Reader.load(reader.base), [each for each in every if is_set_aside(each.line, ASIDE)])


if __name__ == "__main__":
    main()
