"""Rules on an attempt that no rule covers, from the facts of the world. It speaks for no resident."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, REACTION, Choose, Together, Write
from agents.core.requests import Prompt
from agents.core.text import tidy, without_markdown, words
from agents.language.parsing import whole_sentences
from agents.prompts import actions as prompts
from agents.prompts.book import PromptBook
from agents.prompts.templates import Template

PURPOSE = "referee"
OUTCOME_TOKENS, STATE_TOKENS, STATE_WORDS = 60, 12, 4


@dataclass(frozen=True)
class Ruling:
    succeeds: bool
    text: str  # in the third person
    change: tuple[str, str] | None = None  # a thing, and its new state


@dataclass(frozen=True)
class Referee:
    book: PromptBook  # that of whoever tries it
    action: str
    facts: str

    def needed(self, people: Sequence[str]) -> Thought[list[str]]:
        """Those without whom it cannot be done. Anyone in doubt is taken to be needed."""
        asked = tuple(self._yes_or_no(prompts.NEEDS_WHOM, other=each) for each in people)
        answers = (yield Together(asked)) if asked else []
        return [name for name, answer in zip(people, answers, strict=True) if answer != "No"]

    def rule(self, things: Sequence[str], names_others: Callable[[str], bool]) -> Thought[Ruling]:
        """An account that names anyone who has not agreed to take part is not used."""
        book = self.book
        succeeds = (yield self._yes_or_no(prompts.SUCCEEDS)) == "Yes"

        def account(text: str, attempt: int) -> str | None:
            return None if names_others(text) else whole_sentences(text, 1)

        prompt = self._fill(prompts.OUTCOME, verdict=book.phrase(prompts.VERDICTS[succeeds]))
        text = yield Write(PURPOSE, prompt, prompt, account, book.room_for(OUTCOME_TOKENS), REACTION)
        text = text or book.note(
            "managed" if succeeds else "tried", other=book.persona.name, action=self.action
        )
        return Ruling(
            succeeds, text, (yield from self._change(things, text)) if succeeds and things else None
        )

    def _change(self, things: Sequence[str], outcome: str) -> Thought[tuple[str, str] | None]:
        options = (self.book.phrase(prompts.NOTHING), *things)
        prompt = self._fill(prompts.CHANGED, outcome=outcome, options=", ".join(options))
        if (thing := (yield Choose(PURPOSE, prompt, options, AT_ONCE, temperature=0))) not in things:
            return None
        prompt = self._fill(prompts.NEW_STATE, outcome=outcome, thing=thing)
        state = yield Write(PURPOSE, prompt, prompt, _state, self.book.room_for(STATE_TOKENS), AT_ONCE)
        return (thing, state) if state else None

    def _yes_or_no(self, template: Template, **values: str) -> Choose:
        return Choose(PURPOSE, self._fill(template, **values), ("Yes", "No"), AT_ONCE, temperature=0)

    def _fill(self, template: Template, **values: str) -> Prompt:
        return self.book.fill(template, facts=self.facts, action=self.action, **values)


def _state(text: str, attempt: int) -> str | None:
    state = tidy(without_markdown(text)).strip(' ".').casefold()
    return state if 0 < len(words(state)) <= STATE_WORDS else None
