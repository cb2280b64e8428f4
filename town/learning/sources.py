"""The runs that a user gives `town train`, and what they say of the models to use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from agents.models.local import DEFAULT_MODEL, adapter_digest
from town.errors import BadInput
from town.inference.options import ModelOptions
from town.inference.store import digest
from town.learning.reviewing import needs_replay, why_unrepeatable
from town.learning.traces import Trace, read_traces
from town.runfile.file import RunFile
from town.runfile.segments import Segment, read_segments


@dataclass(frozen=True)
class _Run:
    path: Path
    last: Segment
    served_embedder: str | None
    unrepeatable: str | None  # why


@dataclass(frozen=True)
class Sources:
    runs: list[_Run]
    traces: list[Trace]

    @classmethod
    def read(cls, paths: Sequence[Path]) -> Self:
        sources = cls([*map(_described, paths)], read_traces(paths))
        if not sources.traces:
            raise sources.nothing("no answer of a language model is recorded there")
        return sources

    def model(self) -> str:
        """The runs' own, if that is one local model. A served model's answers teach the default one."""
        local = {each.last.model: each for each in self.runs if not each.last.served}
        if len(local) > 1:
            raise BadInput(f"These runs were made with {' and '.join(local)}. Give --model, to pick one.")
        for name, run in local.items():
            if run.last.adapters.get(name) not in (None, adapter_digest(name)):
                raise BadInput(
                    f"{name} is not the adapter that {run.path} was made with. Give --model, to pick one."
                )
        return next(iter(local), DEFAULT_MODEL)

    def with_embedder(self, options: ModelOptions) -> ModelOptions:
        """Checking a new answer takes the run's own embedder, which may be on a server."""
        for run in (each for each in self.runs if each.served_embedder and not each.unrepeatable):
            if not options.embed_url:
                raise BadInput(
                    f"{run.path} has its embedder on a server, which checking needs. Give --embed-url."
                )
            return replace(options, embed_model=options.embed_model or run.served_embedder)
        return options

    def require_replay(self) -> None:
        """As far as that can be told before any model is loaded."""
        for run in self.runs:
            if run.unrepeatable:
                raise needs_replay(run.path, run.unrepeatable)

    def counts(self) -> list[tuple[str, int]]:
        counts = Counter(each.run for each in self.traces)
        return [(each.path.name, counts[each.path]) for each in self.runs]

    def digest(self) -> str:
        return digest([(each.key, each.reply) for each in self.traces])

    def nothing(self, cause: str) -> BadInput:
        runs = str(self.runs[0].path) if len(self.runs) == 1 else f"these {len(self.runs)} runs"
        return BadInput(
            f"There are no usable examples in {runs}: {cause}. Run for longer, or give other runs."
        )


def _described(path: Path) -> _Run:
    with RunFile.open(path) as run:
        embedder = str(run.value("embedder")) if run.value("embedder_served") else None
        return _Run(path, read_segments(run)[-1], embedder, why_unrepeatable(run))
