"""The prompts as one resident gets them: about that resident, in the scenario's wording and language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from agents.core.clock import DAY, midnight, moment, spoken_hour
from agents.core.detail import BRIEF, Detail
from agents.core.persona import Persona
from agents.core.requests import Prompt
from agents.core.text import as_sentence, clip, is_finished, sentences, series
from agents.language.grammar import i_as_name, in_first_person, is_surely_english, with_subject
from agents.prompts import notes
from agents.prompts.daily import ACTIVITY_IN_LANGUAGE, IN_LANGUAGE, LIST_IN_LANGUAGE
from agents.prompts.languages import ENGLISH, code_of, phrases_in
from agents.prompts.templates import Phrases, Template, filled

# The blanks that any prompt may have.
PERSONAL = ("name", "persona", "outline", "role", "character", "sketch", "portrait", "routine")
ROUTINE_LIMIT = 200  # characters
OTHER_TONGUES = 3  # times as many tokens as English takes, at worst


@dataclass(frozen=True)
class PromptBook:
    persona: Persona
    overrides: Mapping[str, Template | Phrases] = field(default_factory=dict)
    language: str = ""  # of speech and diaries
    detail: Detail = BRIEF
    withheld: tuple[str, ...] = ()  # statements to leave out

    @cached_property
    def code(self) -> str | None:
        """Of the language. None for one that the reader and our notes do not have."""
        return code_of(self.language)

    @cached_property
    def foreign(self) -> bool:
        return self.code != ENGLISH

    def needs_translating(self, text: str) -> bool:
        """Before the reader can read it."""
        return not self.code and bool(text.strip()) and not is_surely_english(text)

    def fill(self, template: Template, **values: object) -> Prompt:
        """Lines left empty by an absent value are dropped."""
        own = self.overrides.get(template.name, template)
        assert isinstance(own, Template)
        system, text, lead, examples = (
            re.sub(r"\n\s*(?=\n)", "", filled(part, self._personal | values)).strip("\n")
            for part in (own.system, own.text, own.lead, own.examples)
        )
        prompt = Prompt(system, text, lead, examples)
        if template.voiced and self.foreign:
            return replace(prompt, text=f"{text}\n{self.phrase(IN_LANGUAGE, language=self.language)}")
        return prompt

    def phrases(self, phrases: Phrases, **values: object) -> list[str]:
        """An English opening would keep a line in English, so in another language there is none.

        Nor is there for a model that has a free hand.
        """
        own = self.overrides.get(phrases.name) or phrases_in(self.code).get(phrases.name, phrases)
        assert isinstance(own, Phrases)
        muted = phrases.voiced and (self.foreign or self.detail.free_hand) and own is phrases
        return ["" if muted else filled(text, self._personal | values) for text in own.texts]

    def phrase(self, phrases: Phrases, **values: object) -> str:
        return self.phrases(phrases, **values)[0]

    def note(self, name: str, /, **values: object) -> str:
        """One of `notes.NOTES`. A blank that is left empty leaves no gap, and "a.m." no second stop."""
        return re.sub(r" +(?=[ .。]|$)|(?<=\.m)\.(?=\.)", "", self.phrase(notes.NOTES[name], **values))

    def activity(self, text: str) -> str:
        """In their language, if it is one that the engine gave them."""
        return self.phrase(notes.ACTIVITIES[text]) if text in notes.ACTIVITIES else text

    def day(self, time: int, now: int) -> str:
        """today, tomorrow, or on May 5."""
        near, date = {0: "today", 1: "tomorrow"}.get((midnight(time) - midnight(now)) // DAY), moment(time)
        months = self.phrases(notes.MONTH_NAMES)
        return self.phrase(
            notes.TIMES[near or "date"], day=date.day, month=months[(date.month - 1) % len(months)]
        )

    def hours(self, start: int, end: int | None = None) -> str:
        """at 7 pm, or from 7 pm to 9 pm."""
        first, last = (_in_figures(t) if self.foreign else spoken_hour(t) for t in (start, end or start))
        return self.phrase(notes.TIMES["between" if end else "at"], hour=first, end=last)

    def series(self, texts: Sequence[str]) -> str:
        return ", ".join(texts) if self.foreign else series(texts)

    def for_activities(self, prompt: Prompt, *, several: bool = False) -> Prompt:
        """In another language it has no English words to go on from."""
        if not self.foreign:
            return prompt
        asked = f"{prompt.text}\n{prompt.lead}" if prompt.examples else prompt.text
        form = LIST_IN_LANGUAGE if several else ACTIVITY_IN_LANGUAGE
        return Prompt(prompt.system, f"{asked}\n{self.phrase(form, language=self.language)}")

    def rewords(self, prompt: Template | Phrases) -> bool:
        """Whether the scenario has words of its own for it."""
        return self.overrides.get(prompt.name, prompt) != prompt

    @cached_property
    def statements(self) -> list[str]:
        """The whole persona, a sentence at a time and in the third person: role, character, and the rest."""
        who = self.persona
        listed = ", ".join(filter(None, (str(who.age or ""), "" if self._traits else who.traits)))
        character = [*([f"{who.first} is {listed}."] if listed else []), *self._traits]
        every = (*self._about[:1], *character, *self._about[1:])
        return [each for each in every if each not in self.withheld] or [f"{who.first} is a resident."]

    @property
    def written(self) -> list[str]:
        """The statements that the scenario gives as sentences."""
        return [*self._about, *self._traits]

    @cached_property
    def _about(self) -> list[str]:
        return with_subject([as_sentence(each) for each in sentences(self.persona.about)], self.persona.first)

    @cached_property
    def _traits(self) -> list[str]:
        """Where they are written out, perhaps to the resident as "you", and are no mere list."""
        who = self.persona
        return sentences(i_as_name(in_first_person(who.traits), who.first)) if is_finished(who.traits) else []

    @cached_property
    def left_out(self) -> list[str]:
        """The statements for which there is no room at the top of a prompt."""
        lengths = accumulate(len(each) + 1 for each in self.statements)
        return self.statements[max(1, sum(length <= self.detail.persona for length in lengths)) :]

    @cached_property
    def shown(self) -> str:
        """The rest of them."""
        fitting = self.statements[: len(self.statements) - len(self.left_out)]
        return clip(" ".join(fitting), self.detail.persona)

    def room_for(self, tokens: int) -> int:
        """For something said or written that takes so many in English."""
        return tokens * OTHER_TONGUES if self.foreign else tokens

    @cached_property
    def _personal(self) -> dict[str, object]:
        own = {blank: getattr(self.persona, blank) for blank in ("role", "character", "sketch", "portrait")}
        own["outline"] = self.shown if self.detail.free_hand else self.persona.role
        routine = clip(self.persona.routine, ROUTINE_LIMIT)
        return own | {"name": self.persona.first, "persona": self.shown, "routine": routine}


def _in_figures(time: int) -> str:
    """On the 24-hour clock. A listener could take a bare 10:00 or 11:00 for the evening."""
    return f"{moment(time):%H:%M}" + " a.m." * (moment(time).hour in (10, 11))
