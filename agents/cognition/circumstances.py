"""What a resident can see of a scenario's own values, such as who is ill or how full the lake is."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from agents.cognition.perception import take_in
from agents.core.clock import HOUR, midnight
from agents.core.percepts import Claim, Percept, SeenValue, View
from agents.language.grammar import name_as_i
from agents.mind import Cue, Faculty, News, Section, Ties

NOTE_AGAIN_AFTER = HOUR  # for a number, which may change every minute
IN_MIND = 8  # values in one prompt


@dataclass
class Circumstances(Faculty):
    name = "circumstances"
    shown: tuple[SeenValue, ...] = ()  # at the last look
    noted: dict[str, tuple[str, int]] = field(default_factory=dict)  # the words last remembered, and when

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, View):
            self.shown = percept.values
            for value in percept.values:
                self._note(value, percept)

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        yield from ((Section.NOW, each) for each in self.bearing_on(cue.other))

    def bearing_on(self, other: str = "") -> list[str]:
        """Their own and the other's come first. Those of anyone else are left to recall."""
        mind = self.mind
        people = [each for each in self.shown if each.holder and each.holder in (mind.persona.name, other)]
        rest = [each for each in self.shown if each.holder not in mind.directory.people_in(each.holder)]
        return [each.text for each in (*people, *rest)[:IN_MIND]]

    def _note(self, value: SeenValue, view: View) -> None:
        """A number soon goes stale, so it is no news. What still ails them tomorrow is weighed again then."""
        mind, key, who = self.mind, f"{value.holder}|{value.name}", self.mind.persona
        (before, then), own = self.noted.get(key, ("", None)), value.holder == who.name
        lasting = own and not value.is_number and then is not None and midnight(then) < midnight(mind.now)
        if (value.text == before and not lasting) or (
            value.is_number and mind.within(NOTE_AGAIN_AFTER, then)
        ):
            return
        self.noted[key] = value.text, mind.now
        text = name_as_i(value.text, who.name, who.first) if own else value.text
        if own and not value.is_number:
            take_in(mind, text, "whisper")
            return
        memory = mind.remember(text, "observation")
        if not value.is_number:
            mind.notice(Claim(memory, text))
        if not (value.is_number or value.is_public):
            mind[News].keep(memory, text)
            for person in view.people:  # it is no news to them
                mind[Ties].note_shared(person.name, memory.id)
