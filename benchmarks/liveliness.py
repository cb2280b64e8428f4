"""What a resident's day cost, and how full it was, for each 24 hours of some finished runs.

python benchmarks/liveliness.py RUN...
"""

import json
import os
import sys
from bisect import bisect
from pathlib import Path

from agents.core.clock import DAY, iso
from agents.core.requests import Prompt, Request
from agents.models.chat import turns
from town.runfile.file import RunFile

PER_RESIDENT = {
    "tokens": "SELECT total(tokens_in + tokens_out) FROM calls",
    "tokens in": "SELECT total(tokens_in) FROM calls",
    "tokens in, read afresh": "SELECT total(tokens_in - tokens_cached) FROM calls",
    "calls": "SELECT count(*) FROM calls",
    "answers from habit": "SELECT count(*) FROM habits",
    "conversations": "SELECT count(DISTINCT conversation || resident) FROM lines",
    "spoken lines": "SELECT count(*) FROM lines",
    "lines that pass something on": "SELECT count(source) FROM lines",
    "different activities": "SELECT count(DISTINCT iif(kind = 'act', resident || text, NULL)) FROM events",
}
IN_ALL = {
    "different lines, %": "SELECT 100.0 * count(DISTINCT text) / count(*) FROM lines",
    "defaults, %": "SELECT 100.0 * sum(outcome = 'default') / sum(outcome != 'retried') FROM calls",
    **{
        f"commitments {standing}": f"SELECT sum(standing = '{standing}') FROM commitments"
        for standing in ("accepted", "declined", "kept", "missed")
    },
}


def describe(path: Path) -> None:
    with RunFile.open(path) as run:
        residents, start = len(run.setting().cast), run.time("start")
        days = [(iso(day), iso(day + DAY)) for day in range(start, run.end(), DAY)]
        print(f"{run.value('name')}, {run.value('start')} to {run.value('clock')}")
        for figure, query in (PER_RESIDENT | IN_ALL).items():
            totals = [
                run.db.execute(f"{query} WHERE time >= ? AND time < ?", day).fetchone()[0] for day in days
            ]
            among = residents if figure in PER_RESIDENT else 1
            print(f"{figure:<30}" + "".join(f"{(total or 0) / among:>10,.1f}" for total in totals))
        print(f"A server's prefix cache could reuse {_repeated(run):.0%} of the prompts' text", flush=True)


def _repeated(run: RunFile) -> float:
    """The share of the characters sent that begin a prompt as some earlier prompt began."""
    sent, repeated = list[str](), 0
    for (recorded,) in run.db.execute("SELECT request FROM calls ORDER BY id"):
        asked = json.loads(recorded)
        request = Request(**asked | {"prompt": Prompt(**asked["prompt"])})
        text = "\n".join(turn["content"] for turn in turns(request, prefill=False))
        place = bisect(sent, text)
        nearest = sent[max(place - 1, 0) : place + 1]
        shared = (os.path.commonprefix([text, each]) for each in nearest)  # noqa: RUF071, as these are no paths
        repeated += max(map(len, shared), default=0)
        sent.insert(place, text)
    return repeated / sum(map(len, sent))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        describe(Path(name))
