"""Runs a `town` command in a forked process, and kills it while it is in one of some chosen functions.

The process reports on a pipe as it enters and leaves them, which also shows afterwards where a kill landed.
"""

import os
import random
import select
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NoReturn
from unittest.mock import patch

from town.cli.main import main

OUTPUT = Path("output.txt")  # of the last command
PATIENCE = 300  # real seconds, after which a command is taken to hang

_pipe: int | None = None  # only a forked process has one


@dataclass(frozen=True)
class Target:
    """A function to kill the process in."""

    function: str  # as `mock.patch` takes it
    chance: float  # that a kill is aimed at any of its calls in a job
    when: Callable[..., object] = lambda *_: True  # given a call's arguments, says whether that call counts


@dataclass
class Attempt:
    status: int = 0
    inside: list[str] = field(default_factory=list)  # the targets that it ended in, the outermost first
    seconds: dict[str, list[float]] = field(default_factory=dict)  # by target, what each whole call took
    batches: list[int] = field(default_factory=list)  # how many requests the model was given, each time

    @property
    def killed(self) -> bool:
        return self.status == -signal.SIGKILL


def report(event: str, subject: object) -> None:
    if _pipe is not None:
        os.write(_pipe, f"{event} {subject} {time.monotonic()}\n".encode())


def town(arguments: Sequence[str]) -> int:
    """Runs the command in this process, and gives its exit status."""
    with (
        OUTPUT.open("w", encoding="utf-8") as output,
        redirect_stdout(output),
        redirect_stderr(output),
        patch.object(sys, "argv", ["town", *arguments]),
    ):
        try:
            main()
        except SystemExit as ended:
            return int(ended.code or 0)
        except Exception:
            traceback.print_exc()
    return 1


def attempt(
    arguments: Sequence[str], targets: Mapping[str, Target], unbroken: Attempt | None = None, seed: str = ""
) -> Attempt:
    """Kills are aimed only if it is given an `unbroken` attempt, which says how long each call takes."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        _work(arguments, targets, writing)
    os.close(writing)
    found, dice, deadlines, began = Attempt(), random.Random(seed), dict[str, float](), dict[str, float]()
    with os.fdopen(reading, "rb", buffering=0) as pipe, _ending(child, found):
        while True:
            wait = max(min(deadlines.values()) - time.monotonic(), 0) if deadlines else None
            if not select.select([pipe], [], [], wait)[0]:
                os.kill(child, signal.SIGKILL)
                deadlines.clear()
            if not (line := pipe.readline()):
                break
            event, subject, moment = line.decode().split()
            if event == "asks":
                found.batches.append(int(subject))
            elif event == "leaves":
                found.seconds.setdefault(subject, []).append(float(moment) - began.pop(subject))
                deadlines.pop(subject, None)
            else:
                began[subject] = float(moment)
                usual = unbroken.seconds[subject] if unbroken else []
                if usual and dice.random() < targets[subject].chance / len(usual):
                    deadlines[subject] = float(moment) + dice.uniform(0, dice.choice(usual))
    found.inside = list(began)
    return found


@contextmanager
def _ending(child: int, found: Attempt) -> Iterator[None]:
    try:
        yield
    except BaseException:
        os.kill(child, signal.SIGKILL)
        raise
    finally:
        found.status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def _work(arguments: Sequence[str], targets: Mapping[str, Target], pipe: int) -> NoReturn:
    global _pipe
    _pipe, status = pipe, 1
    try:
        signal.alarm(PATIENCE)
        for name, target in targets.items():
            patch(target.function, _reporting(name, target)).start()
        status = town(arguments)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(status)


def _reporting(name: str, target: Target) -> Callable[..., object]:
    function = resolve_name(target.function)

    def reporting(*arguments: Any, **named: Any) -> object:
        if not target.when(*arguments):
            return function(*arguments, **named)
        report("enters", name)
        try:
            return function(*arguments, **named)
        finally:
            report("leaves", name)

    return reporting
