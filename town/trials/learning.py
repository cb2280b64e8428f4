"""What the trials of the methods that learn share. Each trains once, and then scores its episodes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from agents.models.interface import Model
from agents.models.local import LocalModel
from agents.models.training import Example
from town.bundled import ASSETS
from town.errors import BadInput
from town.evaluation.reading import Selection, read_cases
from town.evaluation.running import Evaluation
from town.inference.asking import Asker
from town.learning.learner import CACHE_BYTES, Learner, Watcher
from town.learning.traces import Trace, read_traces
from town.learning.training import train
from town.trials.lab import Lab
from town.trials.ledger import Arm

LESSONS = ASSETS / "lessons"  # towns and twin cases that are only for training

Scores = Iterator[tuple[int, tuple[Arm, ...]]]  # each episode's, with its seed


@dataclass(frozen=True)
class School:
    """A lab that can also train. What it makes is kept in `folder`, from which a stopped trial goes on."""

    lab: Lab
    folder: Path
    metered: Callable[[Model], Model]
    watcher: Watcher

    def __post_init__(self) -> None:
        if self.lab.segment.served or self.lab.segment.weighty:
            raise BadInput("This trial teaches one local model. Leave out --base-url and --weighty-model.")

    @property
    def model(self) -> str:
        return self.lab.segment.model

    def learner(self) -> AbstractContextManager[Learner]:
        return Learner.open(self.folder / "work", self.lab.options, self.watcher, metered=self.metered)

    def evaluation(self, model: str, name: str, seed: int | None = None) -> Evaluation:
        options, watcher = replace(self.lab.options, model=model), self.watcher
        return Evaluation(
            options,
            self.folder / name,
            seed,
            stop=watcher.stop,
            progress=watcher.progress,
            metered=self.metered,
        )

    def practice(self, cases: int) -> list[Trace]:
        """The questions of so many of the twin cases that are for training."""
        chosen = read_cases(Selection(LESSONS / "cases", count=cases))
        return read_traces(self.evaluation(self.model, "practice").play(chosen, {}))

    def taught(self, learner: Learner, name: str, examples: Sequence[Example], steps: int) -> str:
        """Gives the folder of the adapter."""
        if not examples:
            raise BadInput(f"{self.model} gave this trial nothing to train on.")
        trained = train(learner, self.model, examples, steps, folder := self.folder / name)
        self.watcher.tell(f"Trained {folder} on {len(examples):,} examples, in {trained.tokens:,} tokens.")
        return str(folder)

    @contextmanager
    def using(self, model: str) -> Iterator[Lab]:
        """A lab whose residents have that model."""
        with closing(LocalModel(model, CACHE_BYTES)) as loaded:
            lab = self.lab
            yield replace(lab, asker=Asker(self.metered(loaded), lab.segment, lab.options.control()))


@dataclass(frozen=True)
class LearningTrial:
    """`run` is given the seeds of the episodes that are wanted."""

    run: Callable[[School, Sequence[int]], Scores]
