import argparse
import shutil
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import chdir
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.kills.contents import Fact, contents, described, differences, paid_calls
from benchmarks.kills.jobs import CONCURRENCY, KINDS, OUT, Job, use_stand_ins
from benchmarks.kills.killing import OUTPUT, Attempt, attempt, town


class Loss(Exception):
    pass


@dataclass
class Tally:
    wanted: int
    kills: Counter[str] = field(default_factory=Counter)  # by the target that each landed in
    late: int = 0  # kills that landed just after their target, which are checked and not counted
    attempts: int = 0
    jobs: int = 0
    losses: int = 0

    def __str__(self) -> str:
        where = ", ".join(f"{name} {count}" for name, count in self.kills.most_common())
        return (
            f"{self.kills.total()} kills, {self.losses} losses, {self.jobs} jobs ({where}; late {self.late})"
        )


def unbroken(job: Job) -> tuple[Attempt, set[Fact]]:
    job.prepare()
    whole = attempt(job.arguments(), job.targets)
    if whole.status or whole.seconds.keys() != job.targets.keys():
        sys.exit(f"'town {job.command}' failed or missed a target with no kill:\n{OUTPUT.read_text('utf-8')}")
    return whole, contents(OUT, finished=True)


def do_with_kills(job: Job, whole: Attempt, result: set[Fact], tally: Tally, seed: str) -> None:
    """Raises `Loss`, or whatever a file that does not open raises."""
    job.prepare()
    held = contents(OUT)
    while True:
        tally.attempts += 1
        aiming = whole if tally.kills.total() < tally.wanted else None
        last = attempt(job.arguments(), job.targets, aiming, f"{seed} {tally.attempts}")
        if not last.killed:
            break
        tally.kills.update(last.inside[-1:])
        tally.late += not last.inside
        before, held = held, contents(OUT)
        if gone := before - held:
            raise Loss(f"A kill in {last.inside} took from {described(gone)}.")
        unsaved = sum(last.batches) - (paid_calls(held) - paid_calls(before))
        if unsaved > (max(last.batches, default=0) if job.batched else CONCURRENCY):
            raise Loss(f"A kill in {last.inside} lost {unsaved} calls, which is more than were in flight.")
    if last.status:
        raise Loss(f"The command ended with status {last.status}:\n{OUTPUT.read_text('utf-8')}")
    finished = contents(OUT, finished=True)
    if differing := differences(finished, result) | (held - finished):
        raise Loss(f"The result differs from the unbroken one in {described(differing)}.")


def kill(kind: Callable[[], list[Job]], count: int, seed: str) -> Tally:
    jobs, tally, references = kind(), Tally(count), {}
    jobs[0].prepare()
    town(jobs[0].arguments())  # imports all that the command needs, which every fork then has
    for number, job in cycle(enumerate(jobs)):
        if tally.kills.total() >= count:
            break
        if number not in references:
            references[number] = unbroken(job)
        tally.jobs += 1
        try:
            do_with_kills(job, *references[number], tally, seed)
        except Exception as loss:
            tally.losses += 1
            kept = shutil.copytree(Path(), Path(mkdtemp(prefix="lost-"), "job"))
            print(f"town {job.command}: {type(loss).__name__}: {loss}\nIts files are in {kept}.", flush=True)
            if tally.losses > tally.kills.total() + tally.late:
                break  # it fails with no kill at all
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.kills")
    parser.add_argument("count", metavar="COUNT", type=int, help="how many kills in all")
    parser.add_argument("kinds", metavar="KIND", nargs="*", help=f"any of {', '.join(KINDS)}")
    parser.add_argument("--seed", type=int, default=1, help="for the moments of the kills")
    asked = parser.parse_args()
    kinds = [name for name in KINDS if name in (asked.kinds or KINDS)]
    if unknown := set(asked.kinds) - set(KINDS):
        parser.error(f"there is no kind '{min(unknown)}'. Choose from {', '.join(KINDS)}.")
    if asked.count < len(kinds):
        parser.error(f"COUNT must be at least {len(kinds)}, so that each kind gets a kill.")
    use_stand_ins()
    losses = 0
    for number, name in enumerate(kinds):
        began, share = time.monotonic(), len(range(number, asked.count, len(kinds)))
        with TemporaryDirectory() as folder, chdir(folder):
            tally = kill(KINDS[name], share, f"{asked.seed} {name}")
        print(f"{name}: {tally} in {time.monotonic() - began:.0f} s", flush=True)
        losses += tally.losses
    sys.exit(1 if losses else 0)


if __name__ == "__main__":
    main()
