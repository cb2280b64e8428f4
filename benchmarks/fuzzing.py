"""Gives each reader damaged inputs, under caps on memory and time. It needs Linux, and no model.

python -m benchmarks.fuzzing MINUTES [TARGET...] [--first-seed N]

The targets of tests/fuzzing share the time. It exits with 1 if an input gave neither a result nor a clear
error, and prints a seed for each distinct fault.
"""

import argparse
import multiprocessing
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

import benchmarks.performance  # noqa: F401  (puts the targets on the path)

# isort: split
from fuzzing import TARGETS, attempt

MOST_MEMORY = 2 * 2**30  # bytes of data, with the libraries' own
MOST_SECONDS = 10  # of processor time for one input, so that a busy machine makes no faults
LONGEST_WAIT = 120  # real seconds, for an input that waits and does no work
RESULT, CLEAR_ERROR = "result", "clear error"
ROOT = Path(__file__).parents[1]


def serve(target: str, pipe: Connection) -> None:
    """In the child. Answers each seed with its outcome, and with a fault's message."""
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    while True:
        seed, folder = pipe.recv()
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)  # it ends the process, also within C code
        try:
            pipe.send((CLEAR_ERROR if attempt(target, seed, folder) else RESULT, ""))
        except Exception as fault:
            pipe.send((f"{type(fault).__name__} at {origin(fault)}", ascii(str(fault)[:150])))


def origin(fault: BaseException) -> str:
    """The last line of our own that it passed through. SimPy raises a copy, whose cause has the lines."""
    if type(fault.__cause__) is type(fault) and fault.__cause__:
        return origin(fault.__cause__)
    lines = [(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(fault.__traceback__)]
    ours = [(path, n) for path, n in lines if path.is_relative_to(ROOT) and "site-packages" not in path.parts]
    return f"{ours[-1][0].relative_to(ROOT)}:{ours[-1][1]}" if ours else "a library"


class Child:
    """Tries one input at a time. It is started again after an input that ended it."""

    def __init__(self, target: str) -> None:
        self._target = target
        self._start()

    def outcome(self, seed: int) -> tuple[str, str]:
        with TemporaryDirectory() as folder:
            self._pipe.send((seed, folder))
            try:
                if self._pipe.poll(LONGEST_WAIT):
                    kind, message = self._pipe.recv()
                    return kind, message
                cause = f"No answer in {LONGEST_WAIT} s"
            except EOFError:
                self._process.join()
                timed_out = self._process.exitcode == -signal.SIGPROF
                cause = f"Over {MOST_SECONDS} s" if timed_out else f"Exit status {self._process.exitcode}"
            self.close()
        self._start()
        return f"{cause} on input {seed}", ""  # nothing tells whether two of these have one cause

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _start(self) -> None:
        self._pipe, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("fork").Process(target=serve, args=(self._target, theirs))
        self._process.start()
        theirs.close()


def fuzz(target: str, seconds: float, first_seed: int) -> int:
    """Prints the target's counts and its distinct faults, and returns the number of faults."""
    counts, examples = Counter[str](), dict[str, str]()
    child, end = Child(target), time.monotonic() + seconds
    try:
        for seed in count(first_seed):
            kind, message = child.outcome(seed)
            counts[kind] += 1
            examples.setdefault(kind, f"seed {seed}: {kind} {message}")
            if time.monotonic() > end:
                break
    finally:
        child.close()
    inputs, results, errors = counts.total(), counts.pop(RESULT, 0), counts.pop(CLEAR_ERROR, 0)
    print(f"{target:<10}{inputs:>9,}{results:>9,}{errors:>14,}{counts.total():>8,}")
    for kind, times in counts.items():
        print(f"  {times} of {examples[kind]}")
    sys.stdout.flush()
    return counts.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--first-seed", type=int, default=0)
    given = parser.parse_args()
    if unknown := set(given.targets) - set(TARGETS):
        parser.error(f"there is no target '{min(unknown)}'. There are {', '.join(TARGETS)}.")
    targets = given.targets or list(TARGETS)
    print(f"{'Target':<10}{'Inputs':>9}{'Results':>9}{'Clear errors':>14}{'Faults':>8}", flush=True)
    faults = [fuzz(target, 60 * given.minutes / len(targets), given.first_seed) for target in targets]
    sys.exit(any(faults))


if __name__ == "__main__":
    main()
