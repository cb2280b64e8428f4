"""What `town train` does, from runs to a folder with an adapter, a prompt or a file of examples."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from agents.models.local import DEFAULT_MODEL, adapter_digest
from agents.models.training import Settings
from agents.prompts.catalogue import CATALOGUE
from agents.prompts.templates import Template
from town.drafts import draft_of
from town.errors import BadInput, nearest
from town.files import read_json
from town.inference.options import ModelOptions
from town.inference.store import digest
from town.learning import multiprompter, tripost
from town.learning.examples import Lesson, lessons_from
from town.learning.learner import Learner, Watcher
from town.learning.record import EXAMPLES, RECORD, WORK, HeldOut, Order, Record, write_chats
from town.learning.scoring import attempts_of, first_attempts
from town.learning.traces import Trace, read_traces, split
from town.learning.training import EXAMPLES_A_STEP, steps_for, train
from town.runfile.editions import this_release
from town.runfile.file import RunFile
from town.runfile.segments import read_segments

FEWEST_HELD_OUT = 30  # questions that a short training is still scored on


@dataclass(frozen=True)
class Composed:
    block: str  # as YAML
    texts: int  # that were held out
    rejected: tuple[int, int]  # of those, with the usual prompt and with the new one


@dataclass
class Job:
    runs: Sequence[Path]
    out: Path
    options: ModelOptions  # `model` is the student, and the rest are for the teacher
    teacher: str | None = None
    steps: int | None = None
    settings: Settings = field(default_factory=Settings)
    watcher: Watcher = field(default_factory=Watcher)

    def __post_init__(self) -> None:
        if self.options.base_url and not self.teacher:
            raise BadInput(
                "Only a local model can be trained. --base-url is the teacher's server, so give --teacher."
            )
        self._traces = read_traces(self.runs)
        self.student = self.options.model or _model_of(self.runs)
        self._trained, self._held = split(self._traces)
        if self.steps:  # no more is checked, or paid for, than can be trained on
            most = self.steps * EXAMPLES_A_STEP
            self._trained, self._held = self._trained[:most], self._held[: max(most // 4, FEWEST_HELD_OUT)]
        if not self._trained:
            raise BadInput(self._nothing_from("no answer of a language model is recorded there"))

    def adapter(self, method: str | None = None) -> Record:
        """With `method`, which is 'tripost', in its three rounds."""
        order = self._order(method)
        if (self.out / RECORD).is_file():
            record = read_json(self.out / RECORD, Record)
            if (record.order, record.adapter) != (order, adapter_digest(str(self.out))):
                raise BadInput(f"{self.out} holds an adapter that was trained otherwise. Give another --out.")
            return record
        with self._learner() as learner:
            if method:
                lesson, trained = tripost.in_rounds(
                    learner, self.student, self._trained, self.out, self.steps, self.settings
                )
                self._require_examples(lesson)
            else:
                lesson, held = lessons_from(learner, self.student, self._trained, self._held)
                self._require_examples(lesson)
                steps = self.steps or steps_for(lesson.examples)
                trained = train(
                    learner, self.student, lesson.examples, steps, self.out, held.examples, self.settings
                )
            write_chats(lesson.examples, self.out / EXAMPLES)
            texts = first_attempts(self._held)
            tried = [attempts_of(learner, each, texts) for each in (self.student, str(self.out))]
            pairs = [pair for pair in zip(*tried, strict=True) if all(each.checked for each in pair)]
            rejected = (
                sum(not before.usable for before, _ in pairs),
                sum(not after.usable for _, after in pairs),
            )
            record = Record(
                release=this_release(),
                order=order,
                base=trained.base,
                adapter=str(trained.digest),
                steps=trained.steps,
                tokens=trained.tokens,
                answers=lesson.counts,
                held_out=HeldOut(
                    texts=len(pairs), rejected=rejected, loss=(trained.loss_before, trained.loss_after)
                ),
            )
            record.write(self.out)
        return record

    def export(self, file: Path) -> int:
        """Every example, with none held out. Gives the number of lines."""
        with self._learner() as learner:
            (lesson,) = lessons_from(learner, self.student, [*self._trained, *self._held])
        self._require_examples(lesson)
        return write_chats(lesson.examples, file)

    def prompt(self, name: str) -> Composed:
        """Has `multiprompter` compose it."""
        templates = {key: each for key, each in CATALOGUE.items() if isinstance(each, Template)}
        if not (template := templates.get(name.casefold())):
            raise BadInput(f"--prompt: there is no whole prompt called '{name}'. {nearest(name, templates)}")
        trained, held = split(multiprompter.asked_with(template, first_attempts(self._traces)))
        if not held:
            raise BadInput(
                self._nothing_from(f"too few texts were written there for the usual prompt '{name}'")
            )
        with self._learner() as learner:
            if not all(
                each.checked for each in learner.review([(each, each.reply) for each in (*trained, *held)])
            ):
                raise BadInput("Composing a prompt needs runs that can be replayed. Leave the others out.")
            rounds = self.steps or multiprompter.ROUNDS
            ending = multiprompter.compose(
                learner, self.student, trained, multiprompter.team(), rounds, self.settings.seed
            )
            before, after = multiprompter.usable_with(learner, self.student, held, ["", ending])
        block = multiprompter.overriding(template, ending)
        with draft_of(self.out / f"{template.name}.yaml") as draft:
            draft.write_text(block, encoding="utf-8")
        return Composed(block, len(held), (before.count(False), after.count(False)))

    @contextmanager
    def _learner(self) -> Iterator[Learner]:
        out = self.out
        if out.exists() and not (out.is_dir() and ((out / WORK).is_dir() or not any(out.iterdir()))):
            raise BadInput(f"{out} is neither empty nor a folder that 'town train' made. Give another --out.")
        with Learner.open(out / WORK, self.options, self.watcher, self.teacher) as learner:
            yield learner

    def _require_examples(self, lesson: Lesson) -> None:
        if not any(each.weight > 0 for each in lesson.examples):
            raise BadInput(self._nothing_from("every answer there was rejected, and none could be corrected"))

    def _nothing_from(self, cause: str) -> str:
        runs = str(self.runs[0]) if len(self.runs) == 1 else f"these {len(self.runs)} runs"
        return f"There are no usable examples in {runs}: {cause}. Run for longer, or give other runs."

    def _order(self, method: str | None) -> Order:
        counts = Counter(each.run for each in self._traces)
        return Order(
            model=self.student,
            method=method,
            runs=[(each.name, counts[each]) for each in self.runs],
            data=_digest_of(self._traces),
            teacher=self.teacher,
            steps=self.steps,
            settings=self.settings,
        )


def _digest_of(traces: Sequence[Trace]) -> str:
    return digest([(each.key, each.reply) for each in traces])


def _model_of(runs: Sequence[Path]) -> str:
    """The runs' own, if that is one local model. A served model's answers teach the default one."""
    used = set[tuple[str, bool]]()
    for path in runs:
        with RunFile.open(path) as run:
            used.add(((last := read_segments(run)[-1]).model, last.served))
    if len(local := sorted(name for name, served in used if not served)) > 1:
        raise BadInput(f"These runs were made with {' and '.join(local)}. Give --model, the one to train.")
    return local[0] if local else DEFAULT_MODEL
