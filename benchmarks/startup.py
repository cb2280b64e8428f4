"""The processor time that help and a usage error take, as a share of what they take in another checkout.

python -m benchmarks.startup OLD_CHECKOUT

Both checkouts run in turn on this interpreter, each with its bytecode cached, and the medians are compared.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

COMMANDS = ("--help", "run --help", "run --no-such-option")
REPEATS = 5
# The child reports its own time, since Windows does not give a parent that.
TIMED = """
import atexit, runpy, sys, time
atexit.register(lambda: print(time.process_time(), file=sys.stderr))
runpy.run_module("town", run_name="__main__")
"""


def seconds(checkout: Path, command: str, bytecode: str) -> float:
    env = os.environ | {"PYTHONPATH": str(checkout), "PYTHONPYCACHEPREFIX": bytecode}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    words = [sys.executable, "-c", TIMED, *command.split()]
    return float(subprocess.run(words, cwd=checkout, env=env, capture_output=True).stderr.split()[-1])


def main(old: str) -> None:
    checkouts = Path(old).resolve(), Path(__file__).resolve().parents[1]
    with TemporaryDirectory() as bytecode:
        for checkout in checkouts:
            seconds(checkout, "--help", bytecode)  # compiles it
        for command in COMMANDS:
            pairs = [[seconds(each, command, bytecode) for each in checkouts] for _ in range(REPEATS)]
            before, now = map(median, zip(*pairs, strict=True))
            print(f"town {command:<22}{now / before:.2f} of the time ({now:.2f} s against {before:.2f} s)")


if __name__ == "__main__":
    main(*sys.argv[1:2])
