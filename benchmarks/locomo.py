"""Evidence recall@10 on LoCoMo's categories 1 to 4: python -m benchmarks.locomo FILE

Each conversation's turns go into one memory stream, worded as a resident remembers speech. A question's
recall is the share of its evidence among the ten best turns, and the figure is the mean over questions.
The reranked figure is cross-validated: each conversation is ranked with weights fitted on the others.
LoCoMo is by Maharana et al. (2024), under CC BY-NC 4.0.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from agents.core.clock import seconds
from agents.core.questions import SPEECH
from agents.interview.periods import period_in
from agents.models.reranker import LocalReranker
from memory.calibration import Calibration
from memory.embedder import LocalEmbedder
from memory.keywords import Keywords
from memory.records import Memory
from memory.scoring import Column, Weights
from memory.search import RERANKED, SIGNS, Reranker, Search
from memory.stream import Stream
from town.inference.cache import Cache
from town.inference.embeddings import Embeddings

BEST = 10


def turns(conversation: dict[str, Any]) -> Iterator[tuple[str, str, int]]:
    """The id, the words and the time of each."""
    for number in sorted(int(key[8:]) for key in conversation if re.fullmatch(r"session_\d+", key)):
        began = seconds(
            datetime.strptime(conversation[f"session_{number}_date_time"], "%I:%M %p on %d %B, %Y")
        )
        for i, turn in enumerate(conversation[f"session_{number}"]):
            shown = f" and showed {turn['blip_caption']}." if turn.get("blip_caption") else ""
            yield turn["dia_id"], f'{turn["speaker"]} said: "{turn["text"]}"{shown}', began + i * SPEECH


@dataclass(frozen=True)
class Question:
    signs: Column  # of the turns that are reranked
    shares: Column  # the share of the evidence that each of those is

    def recall(self, weights: Column) -> float:
        return float(self.shares[np.argsort(-self.signs @ weights)[:BEST]].sum())


def fitted(questions: list[Question]) -> Column:
    """By a softmax over each question's turns, with a small penalty on the weights."""
    signs, shares = (
        np.array([each.signs for each in questions]),
        np.array([each.shares for each in questions]),
    )
    spread = signs.std((0, 1))

    def loss(weights: Column) -> float:
        return float(weights @ weights / 2 - (shares * log_softmax(signs @ (weights / spread), 1)).sum())

    return np.asarray(minimize(loss, np.zeros(len(SIGNS)), method="L-BFGS-B").x / spread)


def asked_of(
    sample: dict[str, Any], embedder: LocalEmbedder, reranker: Reranker, recalls: dict[str, list[float]]
) -> Iterator[Question]:
    """It adds each question's recall by the simpler methods to `recalls`."""
    ids, texts, times = zip(*turns(sample["conversation"]), strict=True)
    vectors = Embeddings(Cache(embedder.embed), Calibration())
    memories = [Memory(row, text, "speech", times[row]) for row, text in enumerate(texts)]

    def stream_of() -> Stream:
        (stream := Stream(vectors, Weights())).extend(memories, [1] * len(memories), times)
        return stream

    search, keywords = Search(stream := stream_of()), Keywords(texts)
    for qa in (each for each in sample["qa"] if each["category"] in (1, 2, 3, 4)):
        cited = (f"D{int(a)}:{int(b)}" for a, b in re.findall(r"D:?(\d+):(\d+)", " ".join(qa["evidence"])))
        if not (evidence := {ids.index(each) for each in cited if each in ids}):
            continue
        query = qa["question"]
        vector, period = vectors([query])[0], period_in(query, max(times))
        found = search.find(query, vector, RERANKED, period)
        for name, best in {
            "a resident's recall": [each.memory.id for each in stream_of().recall(vector, max(times), BEST)],
            "plain vectors": np.argsort(-stream.similarity(vector))[:BEST].tolist(),
            "plain BM25": np.argsort(-keywords.scores(query))[:BEST].tolist(),
            "search": [each.memory.id for each in found[:BEST]],
            f"a perfect choice among search's {RERANKED}": [
                each.memory.id for each in found if each.memory.id in evidence
            ][:BEST],
        }.items():
            recalls[name].append(len(evidence.intersection(best)) / len(evidence))
        shares = np.array([each.memory.id in evidence for each in found]) / len(evidence)
        yield Question(search.signs(query, found, period, reranker), shares)


def main(path: Path) -> None:
    recalls: dict[str, list[float]] = defaultdict(list)
    with closing(LocalEmbedder()) as embedder, closing(LocalReranker()) as reranker:
        samples = json.loads(path.read_text(encoding="utf-8-sig"))
        folds = [[*asked_of(sample, embedder, reranker, recalls)] for sample in samples]
    for fold in folds:
        weights = fitted([each for other in folds if other is not fold for each in other])
        recalls["search, reranked"] += [each.recall(weights) for each in fold]
    print(f"{len(recalls['search'])} questions")
    for name, shares in recalls.items():
        print(f"{name} recall@{BEST}: {100 * np.mean(shares):.1f}")
    weights = fitted([each for fold in folds for each in fold])
    print("Weights from all of them:", dict(zip(SIGNS, weights.round(2).tolist(), strict=True)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
