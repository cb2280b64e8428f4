"""Puts survey questions to minds whose stance is plain, with the options in both orders.

python benchmarks/stances.py benchmarks/judging/stances.jsonl [--misses]
"""

import json
import sys
from collections import defaultdict
from itertools import groupby
from pathlib import Path

import town


def main(path: Path, show_misses: bool) -> None:
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    right, same = defaultdict(list), 0
    for name, own in groupby(sorted(cases, key=lambda case: case["name"]), lambda case: case["name"]):
        asked = list(own)
        with town.Mind(name, **{key: asked[0][key] for key in ("about", "traits", "memories")}) as mind:
            for case in asked:
                first, second = (
                    mind.ask(case["ask"], **{case["kind"]: case["options"][::step]}) for step in (1, -1)
                )
                right[case["sort"]].append(first["answer"] in case["right"])
                same += first["answer"] == second["answer"]
                if show_misses and not right[case["sort"]][-1]:
                    print(case["ask"], "|", first["answer"], "|", *first["evidence"], flush=True)
    for sort, outcomes in right.items():
        print(f"{sort}: {sum(outcomes)} of {len(outcomes)}")
    print(f"On the right side: {sum(map(sum, right.values()))} of {len(cases)}")
    print(f"The same with the options reversed: {same} of {len(cases)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--misses" in sys.argv[2:])
