import os
import subprocess
import sys
import zipfile
from pathlib import Path

import hamlet

# The command, with a judge that needs no download and has no opinion.
UNJUDGED = """
import runpy
from agents.models.judge import LocalJudge, Marked, Verdict
LocalJudge.judge = lambda _, inferences: [Verdict(0, 0)] * len(inferences)
LocalJudge.mark = lambda _, passages: [Marked()] * len(passages)
runpy.run_module("town", run_name="__main__")
"""


def test_the_wheel_runs_a_bundled_scenario_outside_the_checkout(tmp_path, server):
    checkout, installed = Path(__file__).parents[1], tmp_path / "installed"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=checkout, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(installed)}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, check=True, capture_output=True, text=True
        )

    assert str(installed) in python("-c", "from town.bundled import ASSETS; print(ASSETS)").stdout
    python("-c", UNJUDGED, "run", "morning", "--for", "10m", "--headless", *server.flags)
    python("-m", "town", "watch", "morning.run", "--screenshot", "a.png")
    assert hamlet.column(tmp_path / "morning.run", "SELECT text FROM events WHERE kind = 'act'")
    assert (tmp_path / "a.png").stat().st_size > 10_000
