"""What a resident can see of a scenario's own values, such as who is ill or how full the lake is."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from agents.cognition.perception import take_in
from agents.core.clock import HOUR, midnight
from agents.core.percepts import Claim, Percept, SeenValue, View
from agents.language.grammar import name_as_i
from agents.mind import Cue, Faculty, News, Section, Ties

NOTE_AGAIN_AFTER = HOUR  # for a number, which may change every minute
IN_MIND = 16  # values in one prompt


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
        near = self.bearing_on(cue.other)
        others = (each.text for each in self.shown if each.text not in near)
        yield from ((Section.NOW, each) for each in islice(chain(near, others), IN_MIND))

    def bearing_on(self, other: str = "") -> list[str]:
        """Those of the world, of places, of the resident and of the other, and not of anyone else."""
        people_in, concerned = self.mind.directory.people_in, (self.mind.persona.name, other)
        near = (
            each
            for each in self.shown
            if each.holder in concerned or each.holder not in people_in(each.holder)
        )
        return [each.text for each in islice(near, IN_MIND)]

    def _note(self, value: SeenValue, view: View) -> None:
        """A number soon goes stale, so it is no news. What still ails them tomorrow is weighed again then."""
        mind, key, who = self.mind, f"{value.holder}|{value.name}", self.mind.persona
        (before, then), own = self.noted.get(key, ("", None)), value.holder == who.name
        lasting = own and not value.is_number and then is not None and midnight(then) < midnight(mind.now)
        if (value.text == before and not lasting) or (
            value.is_number and mind.within(NOTE_AGAIN_AFTER, then)
        ):
            return
        text = name_as_i(value.text, who.name, who.first) if own else value.text
        always_in_view = value.is_number and then is None and (own or value.is_public)
        self.noted[key] = value.text, mind.now - NOTE_AGAIN_AFTER * always_in_view
        if value.is_number:
            if not always_in_view:  # it is dated, so that it does not pass for the present figure
                when = f"{mind.book.hours(mind.now)} {mind.book.day(mind.now, 0)}"
                mind.remember(f"{when[0].upper()}{when[1:]}: {text}", "observation")
        elif own:
            take_in(mind, text, "whisper")
        else:
            mind.notice(Claim(memory := mind.remember(text, "observation"), text))
            if not value.is_public:
                mind[News].keep(memory, text)
                for person in view.people:  # it is no news to them
                    mind[Ties].note_shared(person.name, memory.id)
