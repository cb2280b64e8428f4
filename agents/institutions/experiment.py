"""A resident's side of improving a recipe: the batches so far, and the changes that are left to try."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, cast

from agents.core.dealings import Dealing
from agents.core.intentions import Thought
from agents.core.text import as_sentence, prose, series
from agents.institutions.bench import Bench, BenchWork
from agents.mind import Mind
from agents.prompts import benches as prompts

Recipe = dict[str, str]  # the level of each setting


@dataclass(frozen=True)
class Change:
    setting: str
    step: int  # one level up, or one down


class ExperimentMethod(Protocol):
    def experiment(self, work: "Experimenting", /) -> Thought[Recipe | None]:
        """The recipe of the next batch, or None to stop."""


class Experimenting(BenchWork):
    """The first batch is of the usual recipe, and is not one of the bench's steps."""

    def __init__(
        self,
        mind: Mind,
        bench: Bench,
        levels: Mapping[str, list[str]],
        usual: Recipe,
        method: ExperimentMethod,
    ) -> None:
        """`method` serves a resident who has none of their own."""
        super().__init__(mind, bench, mind.book.phrase(prompts.EXPERIMENTING, recipe=bench.name))
        self.levels, self._usual = levels, usual
        self._method = (
            cast(ExperimentMethod, own.hooks) if (own := mind.method_with("experiment")) else method
        )

    @property
    def best(self) -> Dealing:
        return max(self.results, key=lambda each: each["score"])

    @property
    def tries_left(self) -> int:
        return self.bench.steps + 1 - len(self.results)

    def next_step(self) -> Thought[bool]:
        recipe = (yield from self._method.experiment(self)) if self.results else self._usual
        if recipe is None or self.tries_left <= 0:
            return False
        changes = self.differences(recipe, self.best["recipe"]) if self.results else ""
        wording = prompts.TRYING if changes else prompts.TRYING_AS_USUAL
        self.begin_step(self.phrase(wording, recipe=self.matter, changes=changes), recipe=recipe)
        return True

    def open_changes(self) -> dict[Change, Recipe]:
        """Of the best recipe. It leaves out what was tried, and the way back from a change that helped."""
        best, found = self.best["recipe"], {}
        spent = set[Change]()
        for number, batch in enumerate(self.results[1:], 1):
            before = max(self.results[:number], key=lambda each: each["score"])
            for name, step in self._steps(batch["recipe"], before["recipe"]).items():
                spent.add(Change(name, -step if batch["score"] > before["score"] else step))
        for name, levels in self.levels.items():
            for step in (1, -1):
                if 0 <= (at := levels.index(best[name]) + step) < len(levels):
                    found[Change(name, step)] = best | {name: levels[at]}
        return {change: recipe for change, recipe in found.items() if change not in spent}

    def differences(self, recipe: Recipe, before: Recipe) -> str:
        """Such as "more salt"."""
        steps = self._steps(recipe, before).items()
        return series(self.worded(Change(*each)) for each in steps) if steps else ""

    def worded(self, change: Change) -> str:
        return self.phrase(prompts.MORE if change.step > 0 else prompts.LESS, setting=change.setting)

    def observed(self, number: int) -> str:
        """What the batch of that number showed, in comparison with the best before it."""
        batch, remark = self.results[number], self.results[number]["remark"]
        if not number:
            return prose([self.phrase(prompts.USUAL_BATCH, recipe=self.matter, score=batch["score"]), remark])
        before = max(self.results[:number], key=lambda each: each["score"])
        gain = batch["score"] - before["score"]
        wording = prompts.BETTER if gain > 0 else prompts.WORSE if gain else prompts.NO_DIFFERENT
        changes = self.differences(batch["recipe"], before["recipe"])
        told = self.phrase(wording, recipe=self.matter, changes=changes, score=batch["score"])
        return prose([as_sentence(told), remark]).strip()

    def conclusion(self) -> str:
        if not self.results or self.best is self.results[0]:
            return self.phrase(prompts.NOT_IMPROVED, recipe=self.matter)
        changes = self.differences(self.best["recipe"], self._usual)
        return self.phrase(prompts.IMPROVED, recipe=self.matter, changes=changes)

    def _steps(self, recipe: Recipe, before: Recipe) -> dict[str, int]:
        """Which way each setting that differs has moved."""
        return {
            name: 1 if levels.index(recipe[name]) > levels.index(before[name]) else -1
            for name, levels in self.levels.items()
            if recipe[name] != before[name]
        }
