"""Sends news and invitations to people whom the resident knows, and answers what comes back."""

from dataclasses import dataclass

from agents.conversation.hearing import hear
from agents.conversation.speaking import speak, worded
from agents.conversation.topics import invitation_for, news_for
from agents.core.clock import HOUR
from agents.core.intentions import Read, Send, Thought
from agents.core.messages import Message
from agents.core.percepts import Line, View
from agents.core.talk import Exchange, Meaning
from agents.mind import Faculty, Mind, Mood, News, Proposal, Temperament, Ties, Timetable, Urgency
from agents.mind.temperament import MIDDLING
from agents.mind.ties import WARY
from agents.planning.attending import describe
from agents.planning.day import DayPlanning
from agents.planning.washing import Washing

PAUSE = HOUR  # between two messages of their own, for someone of middling sociability
CLOSEST = 12  # people whom they think of writing to
WORTH_WRITING = 5  # importance
LONGEST_THREAD = 4  # messages


@dataclass
class Messaging(Faculty):
    name = "messaging"
    wrote: int | None = None  # when they last thought of it

    def propose(self, view: View, look_again: int) -> Proposal | None:
        mind = self.mind
        if not mind.settings.messages or mind[Timetable].pressed() or not view.place:
            return None
        if view.has_messages:
            return Proposal(Urgency.PLAN + 2, self._read())
        sociability = MIDDLING if (found := mind[Temperament].sociability) is None else found
        pause = round(PAUSE / max(sociability / MIDDLING, 0.25))
        if is_at_leisure(mind) and mind[Mood].eagerness >= 0 and not mind.within(pause, self.wrote):
            return Proposal(Urgency.PLAN + 2, self._write(view))
        return None

    def _read(self) -> Thought[bool]:
        mind = self.mind
        messages: list[Message] = yield Read()
        exchanges = [taken_in(mind, each.line) for each in messages]
        for message, exchange in zip(messages, exchanges, strict=True):
            calls_for_one = message.depth == 0 or exchange.invitation or message.line.act == "ask"
            if (
                calls_for_one
                and message.depth + 1 < LONGEST_THREAD
                and (line := (yield from speak(mind, exchange)))
            ):
                hear(mind, exchange, line)
                yield Send(line, answers=message)
        return bool(messages)

    def _write(self, view: View) -> Thought[bool]:
        """An invitation cannot wait, so it goes first, and is followed at once by the next."""
        mind, friends = self.mind, self._friends(view)
        invited = next(((name, to) for name in friends if (to := invitation_for(mind, name))), None)
        meaning = None
        if invited:
            name, to = invited
            meaning = Meaning("invite", name, describe(mind, to), to.memory, hushed=bool(to.private))
            mind[Ties].note_discussed(name, to)
        elif friends and any(mind.stream.importance(each) >= WORTH_WRITING for each in mind[News].tellable()):
            (name,) = mind.dice("message").choices(friends, [0.7**rank for rank in range(len(friends))])
            if (news := (yield from news_for(mind, [name], ""))) and mind.stream.importance(
                news.id
            ) >= WORTH_WRITING:
                meaning = Meaning("tell", name, mind[News].as_of_now(news), news.id)
        self.wrote = self.wrote if invited else mind.now
        if meaning:
            line = yield from worded(mind, exchange := Exchange([meaning.to], []), meaning)
            hear(mind, exchange, line)
            yield Send(line)
        return meaning is not None

    def _friends(self, view: View) -> list[str]:
        """The dearest first. Whoever is here can be spoken to."""
        mind, ties, here = self.mind, self.mind[Ties], {each.name for each in view.people}
        known = (name for name, tie in ties.people.items() if ties.knows(name) and tie.feeling > WARY)
        away = (name for name in known if name not in here and name in mind.others_in(name))
        return sorted(away, key=lambda name: (-ties[name].goodwill, name))[:CLOSEST]


def is_at_leisure(mind: Mind) -> bool:
    block = mind[Timetable].current
    usual = block is not None and block.reason == "routine" and not mind[Washing].under_way
    return usual and mind[DayPlanning].is_off_duty(mind.now)


def taken_in(mind: Mind, line: Line) -> Exchange:
    """What is read is remembered, linked and weighed as if it had been said."""
    hear(mind, exchange := Exchange([line.speaker], [], unhurried=True), line)
    return exchange
