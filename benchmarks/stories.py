"""A digest of each scenario's story on the scripted model, to show that a change alters no behaviour.

python -m benchmarks.stories [SCENARIO...]

Run it before and after the change, and compare the output. With no scenario, it runs the bundled ones.
"""

import hashlib
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import benchmarks.performance  # noqa: F401  (puts the scripted model on the path)

# isort: split
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

from town.bundled import SCENARIOS
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runfile.moments import story_tables
from town.runfile.segments import Segment
from town.runs.creation import create
from town.runs.live_run import LiveRun
from town.scenario.loading import load


def digest(scenario: str, path: Path) -> str:
    """Of every row of the story, and of every prompt and reply."""
    setting = load(scenario)
    first = Segment(setting.start, setting.scenario.seed, ScriptedModel.name)
    create(path, setting, first, WordEmbedder.name, False, setting.until)
    with RunFile.open(path, write=True) as run:
        with LiveRun(run, ScriptedModel(batched=True), WordEmbedder(), RunControl(), ScriptedJudge()) as live:
            live.advance(setting.until)
        tables = [*story_tables(run.db), "calls"]
    with closing(sqlite3.connect(path)) as db:
        db.execute("ALTER TABLE calls DROP COLUMN tokens_cached")  # it is no part of the story
        rows = [row for table in tables for row in db.execute(f"SELECT * FROM {table} ORDER BY id")]
    return f"{hashlib.sha256(repr(rows).encode()).hexdigest()[:16]} {len(rows):>7,} rows"


if __name__ == "__main__":
    for each in sys.argv[1:] or sorted(path.stem for path in SCENARIOS.glob("*.yaml")):
        with TemporaryDirectory() as folder:
            print(digest(each, Path(folder, "story.run")), Path(each).stem, flush=True)
