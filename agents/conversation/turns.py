"""One resident's side of a conversation among any number: pick an act, word it, and hear the others."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.conversation.fidelity import point_of
from agents.conversation.topics import invitation_for, known_news, news_for
from agents.conversation.utterance import Meaning, word
from agents.core.appointment import Appointment
from agents.core.clock import HOUR
from agents.core.dealings import TOOLS, Floor
from agents.core.intentions import Thought
from agents.core.percepts import Act, Line
from agents.core.persona import first_name
from agents.core.questions import AT_ONCE, Choose
from agents.core.text import is_question
from agents.language.grammar import i_as_name
from agents.language.quoting import as_heard, as_told, quoted
from agents.mind.mind import Mind
from agents.planning.appointments import decide, describe, notice_appointment
from agents.planning.privacy import keep_private
from agents.planning.reactions import pressed
from agents.prompts import daily as prompts

SHORTEST = 4  # lines before anyone may leave
LINES_EACH = 3  # for each person present; after that only answers are given, and then goodbyes
NEWS_CUE = "news: what I am planning, what has happened, and what I have heard"
ANSWERS = 0.45  # cosine similarity at which a memory answers a question
REVEALING = ("invite", "accept", "decline", "dispute", "appeal")  # acts that show what someone is like
VIEW_LASTS = 24 * HOUR  # before another conversation can change it


@dataclass
class Exchange:
    """A conversation as one participant has heard it."""

    company: list[str]  # the other people who are in it now
    lines: list[Line]
    invitation: Appointment | None = None  # put to this participant, and not yet answered
    inviter: str = ""
    hearsay: bool = False  # the last line was a claim that is new to them, and not about its speaker
    unhurried: bool = False  # there is no limit on its length
    floor: Floor | None = None  # in a meeting
    tool: str = ""  # the matter of the tool that they have gone up to

    @property
    def last(self) -> Line | None:
        return self.lines[-1] if self.lines else None


def speak(mind: Mind, exchange: Exchange) -> Thought[Line | None]:
    """Business comes first. In a meeting, or with a tool, there is no other talk."""
    for affair in mind.affairs:
        if meaning := (yield from affair.turn(exchange)):
            return (yield from word(mind, meaning, exchange.lines))
    idle = mind.faculties.chat or exchange.unhurried or not exchange.lines
    if exchange.floor or not (exchange.company and idle):
        return None
    meaning = yield from _pick(mind, exchange)
    if meaning.act == "leave" and all(
        mind.persona.name not in (line.speaker, line.to) for line in exchange.lines
    ):
        return None  # someone who only listened slips away
    return (yield from word(mind, meaning, exchange.lines))


def overhear(mind: Mind, line: Line) -> None:
    """Of talk that they have no part in, only news and invitations stick."""
    if line.source is not None:
        hear(mind, Exchange([line.speaker, line.to], []), line)


def hear(mind: Mind, exchange: Exchange, line: Line) -> None:
    """Remembers a line, the resident's own included. Only the words are taken from it."""
    exchange.lines.append(line)
    exchange.hearsay = False
    if line.speaker == mind.persona.name:
        _hear_self(mind, exchange, line)
        return
    sources = [] if line.source is None else [line.source]
    memory = mind.remember(as_heard(line.speaker, line.text), "speech", sources)
    gist = _gist(mind, line)
    idle = line.act == "decline" or line.dealing  # a time and place that nobody is being asked to
    appointment = None if idle else notice_appointment(mind, memory, gist or line.text, line.speaker)
    if appointment and appointment.memory == memory.id and line.hushed:
        keep_private(mind, appointment)
    news = None
    if sources and gist and mind.persona.name not in mind.directory.people_in(gist):
        news = known_news(mind, gist)
        if news is None:
            news = memory.id
            mind.keep_as_news(memory, gist)
            exchange.hearsay = line.speaker not in mind.others_in(gist)
    for name in exchange.company:
        if news is not None:
            mind.ties[name].shared.append(news)
        if appointment:
            mind.ties[name].invited.add((appointment.place, appointment.start))
    if (
        appointment
        and line.act == "invite"
        and (line.to == mind.persona.name or appointment.standing == "open")
    ):
        exchange.invitation, exchange.inviter = appointment, line.speaker


def part(mind: Mind, exchange: Exchange) -> None:
    """Notes that the conversation is over for this resident."""
    met = {name for line in exchange.lines for name in (line.speaker, line.to)} - {mind.persona.name, *TOOLS}
    if met or not exchange.lines:
        mind.talked, mind.talks = mind.now, mind.talks + 1
    for name in sorted(met):
        tie = mind.ties[name]
        learned = any(line.speaker == name and _reveals(mind, line) for line in exchange.lines)
        settled = tie.view is not None and mind.within(VIEW_LASTS, mind.stream[tie.view].created)
        tie.talked, tie.view_is_stale = mind.now, tie.view_is_stale or (learned and not settled)


def _reveals(mind: Mind, line: Line) -> bool:
    """News of others says little of the speaker, and a small model would take it to be about them."""
    return line.act in REVEALING or (line.act == "tell" and line.speaker in mind.others_in(_gist(mind, line)))


def _hear_self(mind: Mind, exchange: Exchange, line: Line) -> None:
    if line.source is None:
        return
    mind.remember(as_told(line.to, line.text), "speech", [line.source])
    for name in [line.to] if line.hushed else exchange.company:
        mind.ties[name].shared.append(line.source)
        mind.ties[name].invited.update(
            (p.place, p.start) for p in mind.appointments if p.memory == line.source
        )


def _gist(mind: Mind, line: Line) -> str:
    """What a line states, as the listener would repeat it, with the speaker by name."""
    return i_as_name(point_of(line.text, line.act, (mind.persona.name, line.to)), line.speaker)


def _pick(mind: Mind, exchange: Exchange) -> Thought[Meaning]:
    """The next act and the memory behind it. Manners settle some turns, and the model the rest."""
    lines, last, me = exchange.lines, exchange.last, mind.persona.name
    to = last.speaker if last and last.speaker in exchange.company else exchange.company[0]
    if last is None:
        return Meaning("greet", to)
    if appointment := exchange.invitation:
        exchange.invitation = None
        if appointment.standing == "open":
            yield from decide(mind, appointment)
        going = appointment.standing in ("accepted", "kept")
        return Meaning("accept" if going else "decline", exchange.inviter)
    invitation = invitation_for(mind, to)
    turns_left = 1 if exchange.unhurried else LINES_EACH * (len(exchange.company) + 1) - len(lines)
    asked = last.to == me and last.act != "tell" and is_question(last.text)
    if pressed(mind) or turns_left + 2 * bool(invitation or asked or last.act == "tell") <= 0:
        return Meaning("leave", to)
    if asked and last.act == "ask":
        if invitation:
            came_to_invite = not invitation.teller and lines[0].speaker == me
            if came_to_invite or mind.likeness(last.text, [describe(mind, invitation)])[0] >= ANSWERS:
                return _inviting(mind, to, invitation)
        answer = news_for(mind, exchange.company, last.text)
        if answer and mind.likeness(last.text, [mind.own_words(answer)])[0] >= ANSWERS:
            return Meaning("tell", to, mind.own_words(answer), answer.id)
        return Meaning("reply", to)
    done = {line.act for line in lines if line.speaker == me}
    meanings = []
    if invitation:
        meanings.append(_inviting(mind, to, invitation))
    elif "tell" not in done and turns_left > 0 and (news := news_for(mind, exchange.company, NEWS_CUE)):
        meanings.append(Meaning("tell", to, mind.own_words(news), news.id))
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
