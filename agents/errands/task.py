"""An errand as a method gets it. `Task` is in `town.__all__`, and so can only grow."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from agents.errands import prompts
from agents.errands.briefing import briefing, story
from agents.errands.drafting import SAMPLING, drafted
from agents.errands.errand import Note
from agents.errands.hooks import handing_back
from agents.errands.situation import Situation, Step
from agents.goods.verbs import Action
from agents.intentions import Thought
from agents.parts import Resident, sparing_the_part
from agents.phrasebook import Phrasebook
from agents.phrases import joined, whole_sentences
from agents.prompts import Phrases, Template
from agents.questions import AT_ONCE, REACTION, Choose, Rate, Write
from agents.search import Node, record
from agents.voice import as_sentence, clip, tidy

if TYPE_CHECKING:
    from agents.errands.pursuit import Pursuit

OFFERED = 10  # options in one question, the nearest
ACTING = 0.5  # the temperature of a choice that is acted on
SENTENCE_TOKENS = 28
LONGEST_NOTE = 500  # characters


class Task:
    def __init__(self, pursuit: "Pursuit", method: str = "", budget: int = 0) -> None:
        self._pursuit, self._mind, self._method = pursuit, pursuit.mind, method
        self.text, self.budget = pursuit.undertaking.text, budget
        self.resident = Resident(self._mind, "method")

    @property
    def now(self) -> Situation:
        """How the errand stands, as the resident believes."""
        return self._pursuit.situation()

    def describe(self, situation: Situation | None = None) -> str:
        return briefing(situation or self.now)

    def do(self, action: Action) -> Thought[Step]:
        """Walks there and tries it. If the errand is over, the hook ends here instead."""
        if not isinstance(action, Action) or action.place not in self._mind.places:
            raise ValueError(f"{action!r} is not one of a situation's options")
        if self._pursuit.within[-1:] != [(self._method, "pursue")]:
            raise ValueError("only the hook 'pursue' may do anything")
        return handing_back(self._pursuit.do(action))

    def plan(self, *notes: str) -> Thought[list[Action]]:
        """A plan from here, made in the resident's own way."""
        return handing_back(self._pursuit.plan([*map(str, notes)]))

    def pick(
        self,
        situation: Situation,
        options: Sequence[Action],
        notes: Sequence[str] = (),
        temperature: float = ACTING,
    ) -> Thought[Action | None]:
        """The model's choice of the next action. A single option takes no call."""
        offered = {action.text: action for action in options[:OFFERED]}
        if len(offered) < 2:
            return next(iter(offered.values()), None)
        facts = briefing(situation, list(offered.values()))
        prompt = self._book.fill(prompts.NEXT_ACTION, situation=facts, notes="\n".join(notes))
        chosen = yield Choose("action", prompt, tuple(offered), AT_ONCE, temperature)
        return offered.get(chosen, options[0])

    def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine similarity of `text` to each of `others`."""
        cue, texts = str(text), [*map(str, others)]
        with sparing_the_part():
            return self._mind.likeness(cue, texts)

    def note(self, kind: str, text: str) -> None:
        """Kept for this and later errands, and shown in the inspector and the report."""
        note = self._note(tidy(str(kind)), str(text))
        self._pursuit.agenda.notes.append(note)
        self._mind.journal.noted(note)

    def notes(self, kind: str, this_errand: bool = False) -> list[str]:
        """This method's own, oldest first."""
        own = (n for n in self._pursuit.agenda.notes if (n.method, n.kind) == (self._method, kind))
        return [n.text for n in own if not this_errand or n.errand == self._pursuit.undertaking.memory]

    def _note(self, kind: str, text: str) -> Note:
        return Note(self._pursuit.undertaking.memory, self._method, kind, clip(tidy(text), LONGEST_NOTE))

    @property
    def _book(self) -> Phrasebook:
        return self._mind.book


class OwnTask(Task):
    """What the bundled methods use besides, which is not public: the catalogue's prompts, and trees."""

    @property
    def name(self) -> str:
        return self._mind.persona.first

    @property
    def began(self) -> int:
        return self._pursuit.began

    def phrase(self, phrases: Phrases, **values: object) -> str:
        return self._book.phrase(phrases, **values)

    def sentence(self, template: Template, openings: Phrases, **values: object) -> Thought[str | None]:
        """One sentence of the resident's. The second opening is for the retry."""
        starts = self._book.phrases(openings, **values)

        def parse(text: str, attempt: int) -> str | None:
            text = re.sub(r",[^,.?]*$", ".", text)  # what runs past the limit ends at its last clause
            return whole_sentences(joined(starts[attempt], text), 1) if text.strip(" .?") else None

        first, retry = (self._book.fill(template, opening=start, **values) for start in starts[:2])
        tokens, stop = self._book.room_for(SENTENCE_TOKENS), ("\n", '"', ".", "?")
        sentence: str | None = yield Write(template.name, first, retry, parse, tokens, REACTION, stop)
        return sentence

    def line(self, template: Template, tokens: int, **values: object) -> Thought[str]:
        prompt = self._book.fill(template, **values)
        return (yield Write(template.name, prompt, prompt, lambda text, _: text, tokens, AT_ONCE)) or ""

    def which(self, template: Template, options: Sequence[str], **values: object) -> Thought[str | None]:
        """The likeliest."""
        prompt = self._book.fill(template, **values)
        chosen: str | None = yield Choose(template.name, prompt, tuple(options), AT_ONCE, temperature=0)
        return chosen

    def sampled(self, notes: Sequence[str], start: Situation, *, hopeful: bool = True) -> Thought[Situation]:
        """The end of one plan, drawn so that the next may differ."""
        return drafted(start, lambda now: self.pick(now, now.options, notes, SAMPLING), hopeful=hopeful)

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
