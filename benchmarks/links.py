"""Samples 100 of the lines that `town trace` links to a topic, for labelling, as tab-separated text.

python benchmarks/links.py TOPICS RUN...

TOPICS has one on each line. benchmarks/knowing/links.tsv is such a sample, with labels that a model gave.
"""

import random
import sys
from pathlib import Path

import town

SAMPLE = 100


def main(topics: Path, paths: list[str]) -> None:
    lines: dict[tuple[str, str, str], tuple[str, str, str, str]] = {}
    for path in paths:
        with town.open_run(path) as run:
            for topic in topics.read_text(encoding="utf-8-sig").splitlines():
                for link in run.trace(topic)["links"]:
                    if link["how"] != "first hand":
                        row = (topic, link["how"], link["teller"] or link["resident"], link["words"])
                        lines.setdefault((topic, link["time"], link["words"]), row)
    print(f"{len(lines)} lines are linked.", file=sys.stderr)
    for row in sorted(random.Random(1).sample(sorted(lines.values()), min(SAMPLE, len(lines)))):
        print("\t".join(row))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
