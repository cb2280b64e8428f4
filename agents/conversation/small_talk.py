"""Small talk: what kind of line to speak next, and from which memory."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.conversation.topics import invitation_for, news_for
from agents.core.appointment import Appointment
from agents.core.intentions import Thought
from agents.core.percepts import Act, Line
from agents.core.persona import first_name
from agents.core.questions import AT_ONCE, Choose
from agents.core.talk import Exchange, Meaning
from agents.core.text import is_question
from agents.language.grammar import i_as_name
from agents.language.quoting import quoted
from agents.mind import Faculty, Mind, News, Timetable
from agents.planning.appointments import Appointments
from agents.planning.attending import describe
from agents.prompts import daily as prompts

SHORTEST = 4  # lines before anyone may leave
LINES_EACH = 3  # for each person present; after that only answers are given, and then goodbyes
NEWS_CUE = "news: what I am planning, what has happened, and what I have heard"
ANSWERS = 0.45  # cosine similarity at which a memory answers a question


@dataclass
class SmallTalk(Faculty):
    name = "small talk"

    def say(self, exchange: Exchange) -> Thought[Meaning | None]:
        """There is none in a meeting, or with a tool."""
        mind, lines = self.mind, exchange.lines
        if exchange.floor or not (
            exchange.company and (mind.settings.chat or exchange.unhurried or not lines)
        ):
            return None
        meaning = yield from _pick(mind, exchange)
        only_listened = all(mind.persona.name not in (line.speaker, line.to) for line in lines)
        return None if meaning.act == "leave" and only_listened else meaning  # a listener slips away


def _pick(mind: Mind, exchange: Exchange) -> Thought[Meaning]:
    """The next act and the memory behind it. Manners settle some turns, and the model the rest."""
    lines, last, me = exchange.lines, exchange.last, mind.persona.name
    to = last.speaker if last and last.speaker in exchange.company else exchange.company[0]
    if last is None:
        return Meaning("greet", to)
    if appointment := exchange.invitation:
        exchange.invitation = None
        if appointment.standing == "open":
            yield from mind[Appointments].decide(appointment)
        return Meaning("accept" if appointment.going else "decline", exchange.inviter)
    invitation = invitation_for(mind, to)
    turns_left = 1 if exchange.unhurried else LINES_EACH * (len(exchange.company) + 1) - len(lines)
    asked = last.to == me and last.act != "tell" and is_question(last.text)
    if mind[Timetable].pressed() or turns_left + 2 * bool(invitation or asked or last.act == "tell") <= 0:
        return Meaning("leave", to)
    if asked and last.act == "ask":
        if invitation:
            came_to_invite = not invitation.teller and lines[0].speaker == me
            if (
                came_to_invite
                or mind.similarity.to_each(last.text, [describe(mind, invitation)])[0] >= ANSWERS
            ):
                return _inviting(mind, to, invitation)
        answer = news_for(mind, exchange.company, last.text)
        if answer and mind.similarity.to_each(last.text, [mind[News].own_words(answer)])[0] >= ANSWERS:
            return Meaning("tell", to, mind[News].own_words(answer), answer.id)
        return Meaning("reply", to)
    done = {line.act for line in lines if line.speaker == me}
    meanings = []
    if invitation:
        meanings.append(_inviting(mind, to, invitation))
    elif "tell" not in done and turns_left > 0 and (news := news_for(mind, exchange.company, NEWS_CUE)):
        meanings.append(Meaning("tell", to, mind[News].own_words(news), news.id))
    # A reply to a reply is left out: with nothing to go on, a small model only echoes.
    possible: dict[Act, bool] = {
        "ask": "ask" not in done and turns_left > 0 and not asked and last.act not in ("accept", "decline"),
        "dispute": exchange.hearsay,
        "reply": asked or last.act in ("tell", "dispute", "greet"),
        "leave": len(lines) >= SHORTEST and not (asked or exchange.unhurried) and last.act != "tell",
    }
    meanings += [Meaning(act, to) for act, allowed in possible.items() if allowed]
    otherwise = Meaning("reply" if exchange.unhurried else "leave", to)
    return (yield from _choose(mind, last, meanings or [otherwise]))


def _inviting(mind: Mind, to: str, appointment: Appointment) -> Meaning:
    return Meaning(
        "invite", to, describe(mind, appointment), appointment.memory, hushed=bool(appointment.private)
    )


def _choose(mind: Mind, last: Line, meanings: Sequence[Meaning]) -> Thought[Meaning]:
    """They are named in order of priority, and not shuffled, so that the model leans towards any news."""
    if len(meanings) == 1:
        return meanings[0]
    name, other = mind.persona.first, first_name(meanings[0].to)
    options = {mind.book.phrase(prompts.CHOICES[meaning.act], other=other): meaning for meaning in meanings}
    fact = meanings[0].fact
    prompt = mind.book.fill(
        prompts.ACT,
        heard=quoted(last.speaker, last.text),
        topic=fact and f"{name} has news for {other}: {i_as_name(fact, name)}",
        options=", ".join(options),
    )
    chosen = yield Choose("act", prompt, tuple(options), AT_ONCE)
    return options.get(chosen, meanings[-1])
