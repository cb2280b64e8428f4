"""Evidence recall@10 on LoCoMo's categories 1 to 4: python benchmarks/locomo.py FILE

Each conversation's turns go into one memory stream, worded as a resident remembers speech. A question's
recall is the share of its evidence among the ten best turns, and the figure is the mean over questions.
LoCoMo is by Maharana et al. (2024), under CC BY-NC 4.0.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np

from agents.core.clock import seconds
from agents.core.questions import SPEECH
from agents.interview.periods import period_in
from memory.calibration import Calibration
from memory.embedder import LocalEmbedder
from memory.keywords import Keywords
from memory.records import Memory
from memory.scoring import Weights
from memory.search import Search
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


def main(path: Path) -> None:
    recalls = defaultdict(list)
    with closing(LocalEmbedder()) as embedder:
        for sample in json.loads(path.read_text(encoding="utf-8-sig")):
            ids, texts, times = zip(*turns(sample["conversation"]), strict=True)
            stream = Stream(Embeddings(Cache(embedder.embed), Calibration()), Weights())
            for row, text in enumerate(texts):
                stream.add(Memory(row, text, "speech", times[row]), 1)
            search, keywords = Search(stream), Keywords(texts)
            asked = [qa for qa in sample["qa"] if qa["category"] in (1, 2, 3, 4)]
            for qa, vector in zip(asked, embedder.embed([qa["question"] for qa in asked]), strict=True):
                cited = (
                    f"D{int(a)}:{int(b)}" for a, b in re.findall(r"D:?(\d+):(\d+)", " ".join(qa["evidence"]))
                )
                if not (evidence := {ids.index(each) for each in cited if each in ids}):
                    continue
                found = search.find(qa["question"], vector, BEST, period_in(qa["question"], max(times)))
                for name, best in {
                    "plain vectors": np.argsort(-stream.similarity(vector))[:BEST].tolist(),
                    "plain BM25": np.argsort(-keywords.scores(qa["question"]))[:BEST].tolist(),
                    "search": [each.memory.id for each in found],
                }.items():
                    recalls[name].append(len(evidence.intersection(best)) / len(evidence))
    print(f"{len(recalls['search'])} questions")
    for name, shares in recalls.items():
        print(f"{name} recall@{BEST}: {100 * np.mean(shares):.1f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
