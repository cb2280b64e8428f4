"""How often residents answer what they learned, and invent what only others learned.

python benchmarks/interviews.py RUN QUESTIONS

Each line of QUESTIONS is a question, a bar, and a pattern that the fact and a right answer both match.
Everyone is asked every question. A resident has learned the fact if a seed or a line that they heard matches
the pattern, and has not if none of their memories does. Any answer but "I don't know" is then invented.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import town


def main(path: Path, questions: Path) -> None:
    facts = dict(
        line.split("|", 1) for line in questions.read_text(encoding="utf-8-sig").splitlines() if line
    )
    counts: Counter[str] = Counter()
    with town.open_run(path) as run:
        memories = {name: run.memories(name) for name in run.residents}
        for row in run.survey(list(facts)):
            fact = re.compile(facts[row["question"]], re.I)
            kinds = {memory["kind"] for memory in memories[row["resident"]] if fact.search(memory["text"])}
            if kinds & {"seed", "whisper", "speech"}:
                verdict = "right" if fact.search(row["answer"]) else "wrong" if row["knows"] else "missed"
            else:
                verdict = "unclear" if kinds else "invented" if row["knows"] else "abstained"
            counts[verdict] += 1
            if verdict in ("wrong", "missed", "invented"):
                print(f"{verdict}: {row['resident']}: {row['question']} {row['answer']}")
    learned, unlearned = (
        sum(counts[v] for v in group) for group in (("right", "wrong", "missed"), ("invented", "abstained"))
    )
    print(
        f"Learned: {counts['right']} of {learned} right ({counts['right'] / learned:.1%}), "
        f"{counts['wrong']} wrong"
    )
    print(f"Not learned: {counts['invented']} of {unlearned} invented ({counts['invented'] / unlearned:.1%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
