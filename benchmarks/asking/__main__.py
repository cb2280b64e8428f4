"""How often `town ask` is right, on model-written questions about five days of `market-day`.

python -m benchmarks.asking FOLDER tuning|held-aside [MODEL [DETAIL]]

The run is played on the scripted model and kept in FOLDER. The model that answers is real.
An answer is right if one column of its rows holds just what one of the question's own queries gives.
"""

import sqlite3
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from math import isclose
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

import benchmarks.performance  # noqa: F401  (puts the scripted model on the path)

# isort: split
from scripted import ScriptedJudge, ScriptedModel

from agents.core.clock import DAY, HOUR
from agents.models.local import DEFAULT_MODEL
from memory.embedder import LocalEmbedder
from town import open_run
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs.creation import create
from town.runs.live_run import LiveRun
from town.scenario.loading import load


def played(path: Path) -> Path:
    if not path.exists():
        setting = load("market-day")
        until = setting.start + 4 * DAY + 15 * HOUR
        with closing(LocalEmbedder()) as embedder:
            create(path, setting, Segment(setting.start, 1, ScriptedModel.name), embedder.name, False, until)
            model = ScriptedModel(batched=True)
            with (
                RunFile.open(path, write=True) as run,
                LiveRun(run, model, embedder, RunControl(), ScriptedJudge()) as live,
            ):
                live.advance(until)
    return path


def alike(one: object, other: object) -> bool:
    if isinstance(one, int | float) and isinstance(other, int | float):
        return isclose(one, other, rel_tol=0.005)
    return one == other


def holds(column: Sequence[object], wanted: Sequence[object], case: dict[str, Any]) -> bool:
    column, wanted = (
        [each for each in dict.fromkeys(values) if each is not None] for values in (column, wanted)
    )
    if case.get("ordered"):
        return len(column) == len(wanted) and all(map(alike, column, wanted))
    within = all(any(alike(each, one) for one in wanted) for each in column)
    return within and (len(column) == len(wanted) or bool(case.get("any") and column))


def outcome(case: dict[str, Any], found: dict[str, Any], db: sqlite3.Connection) -> str:
    if not case["sql"]:
        return "rightly declined" if found["answer"] is None else "answered, with no answer to give"
    if found["answer"] is None:
        return "declined"
    columns = [*zip(*found["rows"], strict=True)] or [()]
    readings = ([value for (value,) in db.execute(sql)] for sql in case["sql"])
    return "right" if any(holds(each, wanted, case) for wanted in readings for each in columns) else "wrong"


def main(folder: str, half: str, model: str = DEFAULT_MODEL, detail: str = "brief") -> None:
    Path(folder).mkdir(exist_ok=True)
    cases, counts = (
        YAML(typ="safe").load(Path(__file__).with_name(f"{half}.yaml").read_bytes()),
        Counter[str](),
    )
    path, revised = played(Path(folder, "week.run")), 0
    with open_run(path, model=model, detail=detail) as run, closing(sqlite3.connect(path)) as db:
        for case in cases:
            counts[result := outcome(case, found := run.ask(case["ask"]), db)] += 1
            revised += result == "right" and len(found["attempts"]) > 1
            if half == "tuning":
                tried = "".join(f"\n    {each['sql']}  {each['fault']}" for each in found["attempts"])
                print(f"{result}: {case['ask']} {found['why']}{tried}", flush=True)
    print(f"{model}, {detail}: {counts['right'] + counts['rightly declined']} of {len(cases)}")
    print(*(f"  {name}: {count}" for name, count in counts.most_common()), sep="\n")
    print(f"  Right only after a revision: {revised}")


if __name__ == "__main__":
    main(*sys.argv[1:])
