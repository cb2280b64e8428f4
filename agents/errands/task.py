"""An errand as a method gets it. `Task` is in `town.__all__`, and so can only grow."""

from collections.abc import Sequence
from typing import Protocol

from agents.core.errand import Note, Undertaking
from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Choose
from agents.core.text import clip, tidy
from agents.core.verbs import Action
from agents.errands.agenda import Agenda
from agents.errands.attempt import Attempt
from agents.errands.briefing import briefing
from agents.errands.hooks import handing_back
from agents.errands.situation import Situation, Step
from agents.mind import Mind, Surroundings
from agents.mind.plugins import Resident, sparing_the_part
from agents.prompts import errands as prompts
from agents.prompts.book import PromptBook

OFFERED = 10  # options in one question, the nearest
ACTING = 0.5  # the temperature of a choice that is acted on
LONGEST_NOTE = 500  # characters


class Pursuer(Protocol):
    """What a task needs of the `Pursuit` that made it."""

    mind: Mind
    undertaking: Undertaking
    attempt: Attempt
    within: list[tuple[str, str]]

    def situation(self) -> Situation: ...
    def do(self, action: Action) -> Thought[Step]: ...
    def plan(self, notes: list[str]) -> Thought[list[Action]]: ...


class Task:
    def __init__(self, pursuit: Pursuer, method: str = "", budget: int = 0) -> None:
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
        if not isinstance(action, Action) or action.place not in self._mind[Surroundings].places:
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
        """The similarity of `text` to each of `others`: a cosine, on the default embedder's scale."""
        cue, texts = str(text), [*map(str, others)]
        with sparing_the_part():
            return self._mind.similarity.to_each(cue, texts)

    def note(self, kind: str, text: str) -> None:
        """Kept for this and later errands, and shown in the inspector and the report."""
        self._mind[Agenda].keep_note(self._note(tidy(str(kind)), str(text)))

    def notes(self, kind: str) -> list[str]:
        """This method's own, oldest first."""
        return [n.text for n in self._mind[Agenda].notes if (n.method, n.kind) == (self._method, kind)]

    def _note(self, kind: str, text: str) -> Note:
        return Note(self._pursuit.undertaking.memory, self._method, kind, clip(tidy(text), LONGEST_NOTE))

    @property
    def _book(self) -> PromptBook:
        return self._mind.book
