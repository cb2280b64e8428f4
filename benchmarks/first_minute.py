"""How soon a scenario comes alive on the default local models, counted from when they are loaded.

python benchmarks/first_minute.py [SCENARIO]
"""

import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from agents.models.local import DEFAULT_MODEL
from memory.embedder import DEFAULT_EMBEDDER
from town.errors import Stopped
from town.inference.budget import Budget
from town.inference.control import RunControl
from town.inference.options import ModelOptions, warm_up
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs.creation import create
from town.runs.live_run import LiveRun
from town.scenario.loading import load

SIGNS = {
    "first step": "SELECT 1 FROM routes WHERE json_array_length(tiles) > 1",
    "first line": "SELECT 1 FROM lines",
}


def main(scenario: str = "morning") -> None:
    setting, awaited = load(scenario), dict(SIGNS)
    segment = Segment(setting.start, setting.scenario.seed, DEFAULT_MODEL)
    with ExitStack() as stack:
        models = stack.enter_context(ModelOptions().opened(segment, DEFAULT_EMBEDDER, False))
        warm_up(*models)
        path = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "first.run"
        create(path, setting, segment, DEFAULT_EMBEDDER, False, setting.until)
        run = stack.enter_context(RunFile.open(path, write=True))
        loaded = time.monotonic()

        def look(now: int, budget: Budget) -> None:
            for sign, query in list(awaited.items()):
                if run.db.execute(query).fetchone():
                    print(f"{sign}: {time.monotonic() - loaded:.0f} s, {budget.spent.calls} calls")
                    del awaited[sign]
            if not awaited:
                control.stop.set()

        control = RunControl(progress=look)
        with suppress(Stopped), LiveRun(run, *models, control) as live:
            live.advance(setting.until)


if __name__ == "__main__":
    main(*sys.argv[1:2])
