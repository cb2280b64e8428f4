"""What a resident takes from a line: a memory, and perhaps news, a confidence or an invitation."""

from agents.cognition.regard import believes
from agents.conversation.fidelity import point_of
from agents.core.dealings import TOOLS
from agents.core.percepts import Claim, Line
from agents.core.talk import Exchange
from agents.core.text import is_question, prose, sentences
from agents.language.grammar import i_as_name
from agents.language.quoting import as_heard, as_told
from agents.mind import Claims, Mind, News, Secrets, Ties
from agents.planning.appointments import Appointments
from memory.records import Memory

OWN_WORDS = 3  # the importance of a remark of their own


def hear(mind: Mind, exchange: Exchange, line: Line) -> None:
    """Remembers a line, the resident's own included. Only the words and their tone are taken from it."""
    exchange.lines.append(line)
    exchange.news = None
    if line.speaker != mind.persona.name:
        _hear_other(mind, exchange, line)
    else:
        _hear_self(mind, exchange, line)
    mind.notice(line)


def overhear(mind: Mind, line: Line) -> None:
    """Of talk that they have no part in, only news and invitations stick."""
    if line.source is not None:
        hear(mind, Exchange([line.speaker, line.to], []), line)


def _hear_other(mind: Mind, exchange: Exchange, line: Line) -> None:
    sources = [] if line.source is None else [line.source]
    memory, gist = (
        mind.remember(as_heard(line.speaker, line.text, mind.book.foreign), "speech", sources),
        _gist(mind, line),
    )
    to_me = line.to == mind.persona.name
    # A time and a place in small talk are invented, and nobody is being asked to those of a refusal.
    idle = line.act == "decline" or line.dealing or not (sources or line.typed or line.act == "invite")
    appointment = None if idle else mind[Appointments].learn_from(memory, gist or line.text, line.speaker)
    if appointment and appointment.memory == memory.id and line.hushed:
        mind[Appointments].keep_private(appointment)
    elif line.hushed and line.act == "tell" and sources:
        mind[Secrets].entrust(memory.id, line.speaker)
        if not to_me:
            mind.journal.guarded(memory.id, "overheard", line.speaker)
    elif line.hushed and not line.dealing:
        mind[Secrets].keep_private(memory.id)
    claim = _claim(mind, line, memory)
    is_news = sources and gist and mind.persona.name not in mind.directory.people_in(gist)
    known = mind[News].hear(memory, gist) if is_news and believes(mind, line.speaker) else None
    exchange.news = claim if is_news else None
    for name in exchange.company:
        for each in filter(None, (memory.id, known)) if is_news else ():
            mind[Ties].note_shared(name, each)
        if appointment:
            mind[Ties].note_discussed(name, appointment)
    if appointment and line.act == "invite" and (to_me or appointment.standing == "open"):
        exchange.invitation, exchange.inviter = appointment, line.speaker
    if line.act == "decline" and to_me:
        mind[Appointments].give_up_meeting(line.speaker)


def _claim(mind: Mind, line: Line, memory: Memory) -> Claim | None:
    """A person's every statement is one. A resident's is only where it came from a memory of theirs."""
    if line.speaker in TOOLS:
        return None
    mind[Claims].meet(line.speaker)
    if line.typed:
        words = prose(each for each in sentences(line.text) if line.act == "invite" or not is_question(each))
    else:
        words = (line.point or line.text) if line.source else ""
    if not words:
        return None
    claim = Claim(memory, i_as_name(words, line.speaker), line.speaker, passed_on=not line.typed)
    mind[Claims].add(claim)
    return claim


def _hear_self(mind: Mind, exchange: Exchange, line: Line) -> None:
    if (source := line.source) is None:
        if exchange.unhurried and line.act == "reply" and not (line.plain or line.hushed):
            # A talk with a person can outlast what a prompt holds of it, and they should keep to their story.
            mind.remember(as_told(line.to, line.text, mind.book.foreign), "speech", importance=OWN_WORDS)
        return
    mind.remember(as_told(line.to, line.text, mind.book.foreign), "speech", [source])
    mind[Secrets].note_told(source, line.to)
    for name in [line.to] if line.hushed else exchange.company:
        mind[Ties].note_shared(name, source)
        for appointment in mind[Appointments].known:
            if appointment.memory == source:
                mind[Ties].note_discussed(name, appointment)


def _gist(mind: Mind, line: Line) -> str:
    """What a line states, as the listener would repeat it, with the speaker by name."""
    words = line.point if line.source and line.point else line.text
    return i_as_name(point_of(words, line.act, (mind.persona.name, line.to)), line.speaker)
