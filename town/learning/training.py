"""Takes a trainer through its steps, with a checkpoint now and then, and writes the adapter."""

import random
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from itertools import count, groupby, islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter

from agents.models.local import ADAPTER, ADAPTER_WEIGHTS, adapter_digest
from agents.models.training import Example, Settings, Trainer
from memory.failure import ModelError
from town.drafts import draft_of
from town.errors import BadInput
from town.inference.store import digest
from town.learning.learner import Learner, in_minutes
from town.learning.traces import situation_of

EXAMPLES_A_STEP = 16
EPOCHS = 2  # where no number of steps is given
WARM_UP, LAST_RATE = 0.05, 0.1  # a share of the steps, and a share of the peak learning rate
TIMED_STEPS = 4  # before the time is estimated. One step may take twice as long as another.
CHECKPOINT_EVERY = 30.0  # real seconds


@dataclass(frozen=True)
class Trained:
    """How far training has come."""

    steps: int = 0
    tokens: int = 0  # that were read. What the examples of a step share from their start counts once.
    loss_before: float | None = None  # on the held-out examples
    loss_after: float | None = None
    base: str = ""  # the model that the adapter is for. It is set once the adapter is written.
    digest: str | None = None  # of the adapter


_TRAINED = TypeAdapter(Trained)


def steps_for(examples: Sequence[Example], epochs: int = EPOCHS) -> int:
    return -(-len(examples) * epochs // EXAMPLES_A_STEP)


def train(
    learner: Learner,
    model: str,
    examples: Sequence[Example],
    steps: int,
    out: Path,
    held_out: Sequence[Example] = (),
    settings: Settings = Settings(),  # noqa: B008  It is frozen.
) -> Trained:
    """Writes the adapter into `out`. A run that was stopped gives the same one as a run that was not."""
    plain = [(each.request.plain(), each.answer, each.weight) for each in (*examples, *held_out)]
    name = digest(model, adapter_digest(model), plain, steps, asdict(settings))
    note = learner.folder / f"{name}.json"
    with _undamaged(note):
        done = _TRAINED.validate_json(note.read_bytes()) if note.exists() else Trained()
    if done.digest and done.digest == adapter_digest(str(out)):
        return done

    def state(step: int) -> Path:
        return learner.folder / f"{name}-{step}.safetensors"

    def checkpoint(reached: Trained) -> None:
        """The note is replaced only once the state that it names is whole."""
        if not reached.digest:
            with draft_of(state(reached.steps)) as draft:
                trainer.save_state(draft.resolve())
        with draft_of(note) as draft:
            draft.write_bytes(_TRAINED.dump_json(reached))
        for old in learner.folder.glob(f"{name}-*.safetensors"):
            if reached.digest or old != state(reached.steps):
                old.unlink()

    learner.unload()
    with closing(Trainer(model, settings)) as trainer:
        if state(done.steps).exists():
            trainer.losses([])  # so that a model that does not load is not taken for a damaged checkpoint
            with _undamaged(state(done.steps)):
                trainer.load_state(state(done.steps))
            learner.watcher.tell(f"Training goes on from step {done.steps:,} of {steps:,}.")
        else:
            done = Trained(loss_before=_mean_loss(trainer, held_out))
        show, first = learner.watcher.stage("Training", steps), done.steps
        began = saved = time.monotonic()
        timed = min(TIMED_STEPS, (steps - first + 1) // 2)
        for batch in islice(_batches(examples, settings.seed), first, steps):
            _, tokens = trainer.step(batch, settings.rate * _share_of_rate(done.steps, steps))
            done = Trained(done.steps + 1, done.tokens + tokens, done.loss_before)
            if done.steps == first + timed:
                rest = in_minutes((time.monotonic() - began) / timed * (steps - done.steps))
                learner.watcher.tell(f"Training up to step {steps:,} will take {rest}.")
            show(done.steps)
            if learner.watcher.stop.is_set() or time.monotonic() - saved > CHECKPOINT_EVERY:
                checkpoint(done)
                saved = time.monotonic()
            learner.control.check()
        after, base = _mean_loss(trainer, held_out), _write_adapter(trainer, learner.folder, out)
        checkpoint(
            done := Trained(steps, done.tokens, done.loss_before, after, base, adapter_digest(str(out)))
        )
    return done


@contextmanager
def _undamaged(file: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, ModelError):
        raise BadInput(f"{file} is damaged. Delete it, and the steps of training begin again.") from None


def _write_adapter(trainer: Trainer, work: Path, out: Path) -> str:
    """The settings come last, since a folder is taken for an adapter once it has them."""
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=work) as drafts:
        base = trainer.save_adapter(Path(drafts))
        for name in (ADAPTER_WEIGHTS, ADAPTER):
            Path(drafts, name).replace(out / name)
    return base


def _batches(examples: Sequence[Example], seed: int) -> Iterator[list[Example]]:
    """Without end. The examples of one situation stay together, so that their prompt is read once."""
    alike = [[*group] for _, group in groupby(examples, lambda each: situation_of(each.request))]
    epochs = (random.Random(f"{seed} {epoch}").sample(alike, len(alike)) for epoch in count())
    stream = (each for epoch in epochs for group in epoch for each in group)
    while batch := [*islice(stream, min(EXAMPLES_A_STEP, len(examples)))]:
        yield batch


def _share_of_rate(step: int, steps: int) -> float:
    return min((step + 1) / (WARM_UP * steps + 1), 1 - (1 - LAST_RATE) * step / steps)


def _mean_loss(trainer: Trainer, examples: Sequence[Example]) -> float | None:
    losses = [fmean(own) for own in trainer.losses([each for each in examples if each.weight > 0]) if own]
    return fmean(losses) if losses else None
