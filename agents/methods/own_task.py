"""An errand as a bundled method gets it."""

import re
from collections.abc import Sequence

from agents.cognition.writing import opened
from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, REACTION, Choose, Rate, Write
from agents.core.requests import Prompt
from agents.core.text import as_sentence, tidy
from agents.core.verbs import Action
from agents.errands.attempt import Attempt
from agents.errands.briefing import prospects, story
from agents.errands.drafting import SAMPLING, drafted, untried
from agents.errands.situation import Situation
from agents.errands.task import Task
from agents.language.parsing import first_sentence
from agents.methods.search import Node, record
from agents.mind.plugins import sparing_the_part
from agents.prompts import errands as prompts
from agents.prompts.templates import Phrases, Template

SENTENCE_TOKENS = 28


class OwnTask(Task):
    """What the bundled methods use besides, which is not public: the catalogue's prompts, and trees."""

    @property
    def name(self) -> str:
        return self._mind.persona.first

    @property
    def attempt(self) -> Attempt:
        """A method keeps nothing of its own, so that a checkpoint holds all."""
        return self._pursuit.attempt

    def phrase(self, phrases: Phrases, **values: object) -> str:
        return self._book.phrase(phrases, **values)

    def prompt(self, template: Template, **values: object) -> Prompt:
        return self._book.fill(template, **values)

    def sentence(self, template: Template, openings: Phrases, **values: object) -> Thought[str | None]:
        """One sentence of the resident's. The second opening is for the retry."""

        def usable(opening: str, text: str) -> str | None:
            text = re.sub(r",[^,.?]*$", ".", text)  # what runs past the limit ends at its last clause
            return first_sentence(opening, text) if text.strip(" .?") else None

        starts = self._book.phrases(openings, **values)
        return opened(
            self._book, template, starts, usable, tokens=SENTENCE_TOKENS, takes=REACTION, values=values
        )

    def line(self, template: Template, tokens: int, **values: object) -> Thought[str]:
        prompt = self._book.fill(template, **values)
        return (yield Write(template.name, prompt, prompt, lambda text, _: text, tokens, AT_ONCE)) or ""

    def which(self, template: Template, options: Sequence[str], **values: object) -> Thought[str | None]:
        """The likeliest."""
        prompt = self._book.fill(template, options=self._mind.either(*options), **values)
        chosen: str | None = yield Choose(template.name, prompt, tuple(options), AT_ONCE, temperature=0)
        return chosen

    def sampled(self, notes: Sequence[str], earlier: Sequence[Situation] = ()) -> Thought[Situation]:
        """The end of one plan, which differs from the `earlier` ones if it can."""
        return drafted(self.now, lambda now: self.pick(now, untried(now, earlier), notes, SAMPLING))

    def value(self, ends: Sequence[Situation]) -> Thought[list[float]]:
        """Of imagined plans, by what they would bring."""
        return self.judge([*map(prospects, ends)])

    def judge(self, accounts: Sequence[str]) -> Thought[list[float]]:
        """How well each is going, from 0 to 1."""
        items = tuple(dict.fromkeys(map(tidy, accounts)))
        prompt = self._book.fill(prompts.PROMISE)
        ratings = yield Rate(prompts.PROMISE.name, prompt, prompts.PROMISE_SCALE, items, REACTION)
        rated = dict(zip(items, ratings or (), strict=False))
        return [(rated.get(tidy(account), 5.5) - 1) / 9 for account in accounts]

    def learn(self, verdict: str, changes: Sequence[str]) -> Thought[None]:
        """Draws a lesson from this errand, by picking one of `changes`. A lesson is a memory too."""
        told = {"situation": f"{self.name} had to {self.text}. {story(self.now)}".strip(), "notes": verdict}
        change = (yield from self.which(prompts.CHANGE, changes, **told)) if changes[1:] else changes[0]
        if change is None:
            return
        worded = yield from self.sentence(prompts.LESSON, prompts.LESSON_OPENINGS, change=change, **told)
        self.note("lesson", lesson := worded or as_sentence(change))
        with sparing_the_part():
            self._mind.remember(lesson, "plan", [self._pursuit.undertaking.memory])

    def settle_on(self, chosen: Node[Situation]) -> list[Action]:
        """Records the whole tree, and returns the way to `chosen`."""
        *_, root = chosen.lineage()

        def told(node: Node[Situation]) -> str:
            assert node.parent
            steps = node.state.steps[len(node.parent.state.steps) :]
            texts = [s.action.text + (f" (but {s.failure.text})" if s.failure else "") for s in steps]
            return ", then ".join(texts) or "do nothing"

        record(self._mind.journal, self._note("search", f"How to {self.text}"), chosen, told)
        return chosen.state.since(root.state)
