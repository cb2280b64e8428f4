"""What `town train` does, from runs to a folder with an adapter, a prompt or a file of examples."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from agents.models.local import DEFAULT_MODEL, path_of
from agents.models.training import Settings, readable_by
from agents.prompts.catalogue import CATALOGUE
from agents.prompts.templates import Template
from memory.failure import ModelError
from town.drafts import draft_of
from town.errors import BadInput, as_bad_input, nearest
from town.inference import store
from town.inference.options import ModelOptions
from town.learning import multiprompter, tripost
from town.learning.chats import write_chats
from town.learning.examples import Lesson, lessons_from
from town.learning.learner import Learner, Watcher
from town.learning.record import EXAMPLES, ORDER, RECORD, WORK, HeldOut, Order, Record, finished
from town.learning.scoring import attempts_of, first_attempts
from town.learning.sources import Sources
from town.learning.traces import Trace, split
from town.learning.training import EXAMPLES_A_STEP, Trained, steps_for, train
from town.runfile.editions import this_release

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
                "Only a local model can be trained, so --base-url or TOWN_BASE_URL is the teacher's server. "
                "Give --teacher, or leave the server out."
            )
        self._sources, out = Sources.read(self.runs), self.out
        self.student, self.options = (
            self.options.model or self._sources.model(),
            self._sources.with_embedder(self.options),
        )
        if path_of(self.student).resolve() == out.resolve():
            raise BadInput(f"{out} is the model that training goes on from. Give another --out.")
        if str(out) == DEFAULT_MODEL:
            raise BadInput(
                f"--model {out} means the adapter that comes with the package. Give another --out."
            )
        if out.exists() and not (out.is_dir() and self._is_ours()):
            raise BadInput(f"{out} is neither empty nor a folder that 'town train' made. Give another --out.")

    def adapter(self, method: str | None = None) -> Record:
        """With `method`, which is 'tripost', in its three rounds."""
        order = Order(
            model=self.student,
            method=method,
            runs=self._sources.counts(),
            data=self._sources.digest(),
            teacher=self.teacher,
            steps=self.steps,
            settings=self.settings,
        )
        if record := finished(self.out, order):
            return record
        if method:
            self._sources.require_replay()
        taught, held = self._within_steps(*split(self._readable(self._sources.traces)))
        if (self.out / WORK / ORDER).exists():
            self.watcher.tell(f"Going on from the work that is kept in {self.out}.")
        with self._learner(unchecked=not method) as learner:
            order.write(self.out)
            lesson, trained = self._train(learner, method, taught, held)
            write_chats(lesson.examples, self.out / EXAMPLES)
            spent, cost = learner.budget.spent, learner.budget.cost
            record = Record(
                release=this_release(),
                order=order,
                base=trained.base,
                adapter=str(trained.digest),
                steps=trained.steps,
                tokens=trained.tokens,
                answers=lesson.counts,
                held_out=self._scores(learner, held, trained),
                spent={"calls": spent.calls, "tokens": spent.tokens}
                | ({} if cost is None else {"cost": cost}),
            )
            record.write(self.out)
        return record

    def export(self, file: Path) -> int:
        """Every example, with none held out. Gives the number of lines."""
        traces, _ = self._within_steps(self._readable(self._sources.traces), [])
        with self._learner(unchecked=True) as learner:
            (lesson,) = lessons_from(learner, self.student, traces)
        return write_chats(self._usable(lesson).examples, file)

    def prompt(self, name: str) -> Composed:
        """Has `multiprompter` compose it."""
        templates = {key: each for key, each in CATALOGUE.items() if isinstance(each, Template)}
        if not (template := templates.get(name.casefold())):
            raise BadInput(f"--prompt: there is no whole prompt called '{name}'. {nearest(name, templates)}")
        self._sources.require_replay()
        asked = multiprompter.asked_with(template, first_attempts(self._sources.traces))
        taught, held = split(asked and self._readable(asked), multiprompter.ONE_IN)
        if not (taught and held):
            raise self._sources.nothing(f"too few texts were written there for the usual prompt '{name}'")
        with self._learner(unchecked=False) as learner:
            rounds, team = self.steps or multiprompter.ROUNDS, multiprompter.team()
            ending = multiprompter.compose(learner, self.student, taught, team, rounds, self.settings.seed)
            before, after = multiprompter.usable_with(learner, self.student, held, ["", ending])
        with draft_of(self.out / f"{template.name}.yaml") as draft:
            draft.write_text(block := multiprompter.overriding(template, ending), encoding="utf-8")
        return Composed(block, len(held), (before.count(False), after.count(False)))

    def _is_ours(self) -> bool:
        """Its work may have been deleted once it was finished, or may only just have been begun."""
        names = {each.name for each in self.out.iterdir()}
        return names <= {WORK} or (self.out / WORK / store.NAME).is_file() or {RECORD, EXAMPLES} <= names

    def _readable(self, traces: list[Trace]) -> list[Trace]:
        """It also finds a wrong name for the student, before any teacher is paid."""
        with as_bad_input(ModelError):
            fits = readable_by(self.student, [each.request for each in traces])
        if not any(fits):
            raise self._sources.nothing(f"every question there is longer than {self.student} can read")
        if not all(fits):
            self.watcher.tell(f"Questions left out, as too long for {self.student}: {fits.count(False):,}.")
        return [each for each, fit in zip(traces, fits, strict=True) if fit]

    def _within_steps(self, taught: list[Trace], held: list[Trace]) -> tuple[list[Trace], list[Trace]]:
        """No more is checked, or paid for, than can be trained on."""
        most = self.steps and self.steps * EXAMPLES_A_STEP
        return taught[:most], held[: most and max(most // 4, FEWEST_HELD_OUT)]

    def _learner(self, unchecked: bool) -> AbstractContextManager[Learner]:
        return Learner.open(self.out / WORK, self.options, self.watcher, self.teacher, unchecked=unchecked)

    def _train(
        self, learner: Learner, method: str | None, taught: list[Trace], held: list[Trace]
    ) -> tuple[Lesson, Trained]:
        if method:
            lesson, trained = tripost.in_rounds(
                learner, self.student, taught, self.out, self.steps, self.settings
            )
            return self._usable(lesson), trained
        lesson, unseen = lessons_from(learner, self.student, taught, held)
        examples = self._usable(lesson).examples
        steps = self.steps or steps_for(examples)
        return lesson, train(learner, self.student, examples, steps, self.out, unseen.examples, self.settings)

    def _scores(self, learner: Learner, held: list[Trace], trained: Trained) -> HeldOut:
        tried = attempts_of(learner, first_attempts(held), self.student, str(self.out))
        pairs = [
            (before, after) for before, after in zip(*tried, strict=True) if before.checked and after.checked
        ]
        rejected = sum(not before.usable for before, _ in pairs), sum(not after.usable for _, after in pairs)
        return HeldOut(texts=len(pairs), rejected=rejected, loss=(trained.loss_before, trained.loss_after))

    def _usable(self, lesson: Lesson) -> Lesson:
        if not any(each.weight > 0 for each in lesson.examples):
            raise self._sources.nothing("every answer there was rejected or held out, and none was corrected")
        return lesson
