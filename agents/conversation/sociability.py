"""Whether a resident is open to a chat, and whom they go up to."""

from dataclasses import dataclass

from agents.conversation.topics import invitation_for
from agents.core.clock import HOUR, MINUTE
from agents.core.inner_life import COMPANY
from agents.core.intentions import Talk, Thought
from agents.core.percepts import NewDay, Percept, SeenPerson, View
from agents.core.persona import first_name
from agents.core.plan import Entry
from agents.core.questions import AT_ONCE, Choose
from agents.mind import Cue, Faculty, Mood, Proposal, Temperament, Ties, Timetable, Urgency, context_for
from agents.mind.judging import DECISIVE, Leaning, settle
from agents.mind.temperament import MIDDLING
from agents.mind.ties import AVOIDED
from agents.planning.acting import Acting
from agents.planning.needs import Needs
from agents.planning.washing import Washing
from agents.prompts import daily as prompts

# The appetite for talk wanes: the rest after a conversation is one of these for each one so far today.
REST = 30 * MINUTE
EAGER_REST = 20 * MINUTE  # for a host with someone to invite
GATHERING_REST = 30 * MINUTE  # at a gathering, however much has been said
SAME_COMPANY = 4 * HOUR  # before starting another with the same person
SECOND_THOUGHTS = 30 * MINUTE  # before wondering again whether to speak to someone
MARKED = 0.25  # how far from middling a sociability must be to settle whether they speak
DEAR = 0.4  # the goodwill at which they always speak to someone


@dataclass
class Sociability(Faculty):
    name = "sociability"
    talked: int | None = None
    talks: int = 0  # conversations since last going to bed

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, NewDay):
            self.talks = 0

    def propose(self, view: View, look_again: int) -> Proposal | None:
        return (
            Proposal(Urgency.COMPANY, self._approach(view))
            if view.people and self.mind.settings.chat
            else None
        )

    def note_talk(self) -> None:
        self.talked, self.talks = self.mind.now, self.talks + 1

    def open_to_a_chat(self) -> bool:
        """It shows, so others leave them be when they are not."""
        if (block := self._leisurely_block()) is None:
            return False
        sociability = self.mind[Temperament].sociability
        rest = round(REST * self.talks * (1 if sociability is None else 1 + MIDDLING - sociability))
        rest = GATHERING_REST if block.reason == "commitment" else rest
        return not self.mind.within(rest, self.talked)

    def _leisurely_block(self) -> Entry | None:
        """None until they have begun their day, and while they are washing or pressed."""
        mind, subtask = self.mind, self.mind[Acting].subtask
        if subtask is None or subtask.reason == "sleep" or mind[Washing].under_way:
            return None
        block = mind[Timetable].current
        return block if block and (block.reason == "routine" or not mind[Timetable].pressed()) else None

    def _approach(self, view: View) -> Thought[bool]:
        if (person := self._someone_to_talk_to(view)) is None:
            return False
        mind = self.mind
        mind[Ties].note_considered(person.name)
        wants = yield from settle(mind, "approach", person.name, self._leaning(person.name), prompts.APPROACH)
        if wants or (wants is None and (yield from self._feels_like_it(view, person.name))):
            yield Talk(person.name)
        else:
            for seen in view.people:  # not in the mood, whoever it is
                mind[Ties].note_considered(seen.name)
        return True

    def _leaning(self, name: str) -> Thought[Leaning]:
        """The shy and the low go up only to those who are dear to them, or whom they have to invite."""
        mind, tie, mood = self.mind, self.mind[Ties][name], self.mind[Mood]
        if tie.goodwill >= DEAR:
            return Leaning(DECISIVE, (tie.cause or tie.words,))
        if mind[Needs].presses(COMPANY):
            return Leaning(DECISIVE, (mind.book.phrase(prompts.IN_NEED, feeling="lonely"),))
        yield from mind[Temperament].find_sociability()
        sociability = (mind[Temperament].sociability or 0) - MIDDLING
        nature = mind.book.phrase(prompts.IN_NEED, feeling="outgoing" if sociability > 0 else "shy")
        leaning = Leaning().plus(sociability / MARKED, nature)
        if mood.shown not in ("", "anxious"):
            leaning = leaning.plus(
                max(DECISIVE, mood.eagerness) if mood.eagerness > 0 else mood.eagerness, mood.words
            )
        return Leaning() if leaning.value < 0 and invitation_for(mind, name) else leaning

    def _feels_like_it(self, view: View, name: str) -> Thought[bool]:
        mind, other, subtask = self.mind, first_name(name), self.mind[Acting].subtask
        known, doing = (
            context_for(mind, Cue("approach", name, subject=name)),
            subtask and view.place and subtask.text,
        )
        prompt = mind.book.fill(prompts.APPROACH, view=known.text, doing=doing or "out walking", other=other)
        options = (f"chat with {other}", "keep going")
        chosen: str | None = yield Choose("approach", prompt, options, AT_ONCE)
        return chosen == options[0]

    def _someone_to_talk_to(self, view: View) -> SeenPerson | None:
        if (block := self._leisurely_block()) is None:
            return None
        mind, ties, willing = self.mind, self.mind[Ties], self.open_to_a_chat()
        eager = not mind.within(EAGER_REST * self.talks, self.talked)
        lately = HOUR if block.reason == "commitment" else SAME_COMPANY

        def appealing(person: SeenPerson) -> bool:
            tie = ties[person.name]
            if person.asleep or tie.feeling <= AVOIDED or mind.within(SECOND_THOUGHTS, tie.considered):
                return False
            if (invitation := invitation_for(mind, person.name)) and not invitation.teller:
                return eager and not mind.within(HOUR, tie.talked)
            return willing and person.sociable and not mind.within(lately, tie.talked)

        people = [person for person in view.people if appealing(person)]
        if len(people) > 1:  # dice are slow to make
            mind.dice("approach").shuffle(people)
        return min(
            people,
            key=lambda each: (ties[each.name].goodwill < DEAR, ties[each.name].talked or 0),
            default=None,
        )
