"""How soon a scenario comes alive on the default local models, counted from when they are loaded.

python benchmarks/first_minute.py [SCENARIO]
"""

import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from town.cli.models import ModelOptions
from town.engine.budget import Budget
from town.engine.simulation import Sitting, simulate
from town.errors import Stopped
from town.runfile.file import RunFile
from town.scenario.loading import load

SIGNS = {
    "first step": "SELECT 1 FROM routes WHERE json_array_length(tiles) > 1",
    "first line": "SELECT 1 FROM lines",
}


def main(scenario: str = "morning") -> None:
    setting, options = load(scenario), ModelOptions(None, None, None, None)
    casting = options.for_new_run()
    awaited = dict(SIGNS)
    with (
        options.loaded(casting) as models,
        tempfile.TemporaryDirectory() as folder,
        RunFile.create(Path(folder) / "first.run", setting, casting, setting.until) as run,
    ):
        loaded = time.monotonic()

        def look(now: int, budget: Budget) -> None:
            for sign, query in list(awaited.items()):
                if run.db.execute(query).fetchone():
                    print(f"{sign}: {time.monotonic() - loaded:.0f} s, {budget.calls} calls")
                    del awaited[sign]
            if not awaited:
                sitting.stop.set()

        sitting = Sitting(progress=look)
        with suppress(Stopped):
            simulate(run, *models, setting.until, sitting)


if __name__ == "__main__":
    main(*sys.argv[1:2])
