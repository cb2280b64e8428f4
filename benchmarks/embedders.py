"""How well each embedding model tells a line that carries a fact from one that does not, and news from old.

python benchmarks/embedders.py benchmarks/judging/tellings.jsonl EMBEDDER...

It ends with the counts for `PAIRS_REACHING` in memory/calibration.py.
"""

import json
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import town
from agents.conversation.comparing import OLD_NEWS
from agents.conversation.fidelity import carried_by
from agents.mind.similarity import Similarity
from agents.models.judge import RUN_JUDGE, LocalJudge
from agents.models.local import DEFAULT_MODEL
from memory.calibration import PAIRS_REACHING, Calibration, probe_cosines
from memory.embedder import LocalEmbedder
from town.inference.asking import Asker
from town.inference.control import RunControl
from town.runfile.segments import Segment


def main(path: Path, embedders: list[str]) -> None:
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    facts = list(dict.fromkeys(case["fact"] for case in cases))
    judge, segment = LocalJudge(RUN_JUDGE), Segment(0, 1, DEFAULT_MODEL)
    for name in embedders:
        with town.Mind("Jo", embed_model=name) as outer:
            for label, mind in (
                ("raw", replace(outer._mind, similarity=Similarity(outer._embed, Calibration()))),
                ("calibrated", outer._mind),
            ):
                checks = [carried_by(mind, "Al", case["fact"], case["line"], invites=False) for case in cases]
                points = zip(
                    cases, Asker(outer._asker.model, segment, RunControl(), judge).think(checks), strict=True
                )
                linked = [(case["carries"], bool(point)) for case, point in points]
                stale = sum(
                    mind.similarity.closest(fact, facts[n - 5 : n])[1] >= OLD_NEWS
                    for n, fact in enumerate(facts[5:], 5)
                )
                tellings = sum(case["carries"] for case in cases)
                print(
                    f"{name}, {label}: links {linked.count((True, True))} of {tellings} tellings and "
                    f"{linked.count((False, True))} of {len(cases) - tellings} other lines, and after "
                    f"five other facts withholds {stale} of {len(facts) - 5}",
                    flush=True,
                )
    with closing(LocalEmbedder()) as default:
        cosines = probe_cosines(default)
    print({level: int((cosines >= level).sum()) for level in PAIRS_REACHING})


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
