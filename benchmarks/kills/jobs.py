"""The jobs of each kind, and where they are killed. A kind writes its inputs into the working directory."""

import io
import os
import shutil
import tarfile
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import hamlet
import studies
import tiny_models
from scripted import ScriptedJudge, ScriptedModel, WordEmbedder
from threadpoolctl import threadpool_limits

from agents.core.requests import Request
from agents.models.interface import Reply
from benchmarks.kills.killing import Target, report
from town.runfile.checkpoints import write_checkpoint
from town.runfile.database import Database
from town.runfile.editions import EDITION, edition_at
from town.runfile.file import RunFile
from town.runfile.migrations import FORMAT, format_of

TESTS = Path(hamlet.__file__).parent
OUT = Path("out")  # holds all that a job writes
CONCURRENCY = 2


@dataclass(frozen=True)
class Job:
    command: str
    targets: dict[str, Target]
    given: str | None = None  # the pattern of the files that are in `OUT` at the start
    batched: bool = False  # as a local model is

    def prepare(self) -> None:
        shutil.rmtree(OUT, ignore_errors=True)
        OUT.mkdir()
        for each in Path().glob(self.given) if self.given else ():
            shutil.copyfile(each, OUT / each.name)
        patch("town.inference.options.ModelOptions.language_model", lambda *_: _Model(self.batched)).start()

    def arguments(self) -> list[str]:
        """What a user would type now: the same again, except that a run with a file is resumed."""
        words = self.command.split()
        if words[0] == "run" and Path(words[-1]).exists():
            words = ["resume", words[-1], "--headless"]
        return [*words, "--concurrency", str(CONCURRENCY)]


class _Model(ScriptedModel):  # type: ignore[misc]
    def __init__(self, batched: bool) -> None:
        super().__init__(batched=batched)

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        report("asks", len(requests))
        return list(super().answer(requests))


def use_stand_ins() -> None:
    """For the rest of this process, which then loads no real model and calls no server."""
    for name in [name for name in os.environ if name.startswith(("TOWN_", "OPENAI_"))]:
        del os.environ[name]
    os.environ["LOKY_MAX_CPU_COUNT"] = "1"  # a pool of threads would not survive a fork
    threadpool_limits(1)
    judge = ScriptedJudge()
    for name, value in {
        "numba.config.THREADING_LAYER": "workqueue",  # its OpenMP layer refuses to run after a fork
        "town.inference.options.ModelOptions.embedder": lambda _, name, *__: WordEmbedder(name),
        "town.inference.options.ModelOptions.missing_address": lambda *_: None,
        "agents.models.judge.LocalJudge.judge": judge.judge,
        "agents.models.judge.LocalJudge.mark": judge.mark,
        # A new process would take seconds over its imports, so its work is done in the one that is killed.
        "town.studies.sweeping.Processes": studies.Inline,
        "agents.models.local.Child": _in_this_process,
        "agents.models.training.Child": _in_this_process,
        "town.studies.report.svg": lambda axes: b"",  # drawing takes longer than a small study
        # These jobs are over in a second or two, and must still save as they go, as long ones do.
        "town.runfile.writer.SAVE_AFTER": 0.05,
        "town.engine.simulation.LATEST_EVERY": 0.2,
        "town.learning.training.CHECKPOINT_EVERY": 0,
        "town.learning.training.EXAMPLES_A_STEP": 2,
    }.items():
        patch(name, value).start()


def _in_this_process(label: str, make: Callable[..., object], *arguments: object) -> SimpleNamespace:
    return SimpleNamespace(call=make(*arguments), close=lambda: None)


def _commit_of(writing: str, chance: float) -> Target:
    """The commit that follows each call of the `write_checkpoint` in the module `writing`."""
    written: list[Database] = []

    def write(run: RunFile, *rest: Any) -> None:
        written[:] = [run.db]
        write_checkpoint(run, *rest)

    patch(f"{writing}.write_checkpoint", write).start()
    return Target("town.runfile.writer.Writer.commit", chance, lambda db: db in written and written.pop())


def runs() -> list[Job]:
    hamlet.write_scenario(Path(), until="2026-05-04 12:30")
    targets = {
        "creating": Target("town.runs.creation.create", 0.15),
        "running": Target("town.runs.live_run.LiveRun.advance", 0.9),
        "closing": Target("town.runfile.writer.Writer.rest", 0.2),
    }
    command = "run scenario.yaml --headless --out out/a.run"
    return [Job(command, targets, batched=batched) for batched in (False, True)]


def checkpoints() -> list[Job]:
    hamlet.write_scenario(Path(), start="2026-05-04 14:00", until="2026-05-05 08:00")
    targets = {
        "night": Target("town.engine.simulation.Simulation._take_checkpoint", 0.9),
        "latest": Target("town.engine.simulation.Simulation._keep_latest", 0.6),
        "committing": _commit_of("town.engine.simulation", 0.9),
    }
    return [Job("run scenario.yaml --headless --out out/a.run", targets, batched=True)]


def migrations() -> list[Job]:
    def is_old(run: RunFile, *_: object) -> bool:
        return edition_at(run, run.time("clock") + 1) != EDITION

    with tarfile.open(TESTS / "released" / "b1fa8c0.tar.xz") as archive:
        archive.extractall(filter="data")
    shutil.copy(TESTS / "runs" / "format-1.run", Path())
    targets = {
        "log": Target("town.runfile.writer.Writer._begin_log", 0.3, lambda db: format_of(db) < FORMAT),
        "tables": Target("town.runfile.file.RunFile.upgrade", 0.7, lambda run: format_of(run.db) < FORMAT),
        "state": Target("town.runs.live_run.caught_up", 0.6, is_old),
        "committing": _commit_of("town.runs.catching_up", 0.6),
    }
    ends = {"killed.run": "16:00", "small.run": "13:00", "format-1.run": "09:30"}  # an hour further
    return [
        Job(f"resume out/{name} --headless --until 2026-05-04T{end}", targets, given=f"{name}*")
        for name, end in ends.items()
    ]


def study() -> list[Job]:
    studies.write_study(measures=["lines", "density", {"believes": studies.RUMOUR}])
    targets = {
        "sweeping": Target("town.studies.sweeping.Sweep.run", 0.9),
        "forking": Target("town.runs.creation.fork", 0.3),
        "measuring": Target("town.studies.job._measure", 0.6),
        "manifest": Target("town.studies.sweeping.write_manifest", 0.3),
        "results": Target("town.studies.results.write_results", 0.3),
    }
    return [Job("sweep study.yaml --out out", targets, batched=batched) for batched in (False, True)]


def training() -> list[Job]:
    hamlet.live(Path(), until="2026-05-04 08:10")
    with redirect_stderr(io.StringIO()):  # it draws a progress bar
        tiny_models.save("tiny", max_position_embeddings=2000)
    targets = {
        "checking": Target("town.learning.job.lessons_from", 0.15),
        "training": Target("town.learning.job.train", 0.3),
        "step": Target("agents.models.training.Trainer.step", 0.9),
        "checkpoint": Target("agents.models.training.Trainer.save_state", 0.9),
        "adapter": Target("town.learning.training._write_adapter", 0.4),
        "scoring": Target("town.learning.job.Job._scores", 0.4),
    }
    return [Job("train hamlet.run --model tiny --steps 6 --out out/adapter", targets)]


KINDS = {
    "runs": runs,
    "checkpoints": checkpoints,
    "migrations": migrations,
    "studies": study,
    "training": training,
}
