"""What a resident takes from a conversation: memories, news, invitations, and doubts about people."""

from agents.conversation.fidelity import point_of
from agents.conversation.sociability import Sociability
from agents.core.clock import HOUR
from agents.core.dealings import TOOLS
from agents.core.percepts import Line
from agents.core.talk import Exchange
from agents.language.grammar import i_as_name
from agents.language.quoting import as_heard, as_told
from agents.mind import Mind, News, Ties
from agents.planning.appointments import Appointments

REVEALING = ("invite", "accept", "decline", "dispute", "appeal")  # acts that show what someone is like
OPINION_LASTS = 24 * HOUR  # before another conversation can change it


def hear(mind: Mind, exchange: Exchange, line: Line) -> None:
    """Remembers a line, the resident's own included. Only the words are taken from it."""
    exchange.lines.append(line)
    exchange.hearsay = False
    if line.speaker != mind.persona.name:
        _hear_other(mind, exchange, line)
    elif line.source is not None:
        _hear_self(mind, exchange, line, line.source)
    mind.notice(line)


def overhear(mind: Mind, line: Line) -> None:
    """Of talk that they have no part in, only news and invitations stick."""
    if line.source is not None:
        hear(mind, Exchange([line.speaker, line.to], []), line)


def end_talk(mind: Mind, exchange: Exchange) -> None:
    """Notes that the conversation is over for this resident."""
    met = {name for line in exchange.lines for name in (line.speaker, line.to)} - {mind.persona.name, *TOOLS}
    if met or not exchange.lines:
        mind[Sociability].note_talk()
    ties = mind[Ties]
    for name in sorted(met):
        ties.note_talk(name)
        opinion = ties[name].opinion
        settled = opinion is not None and mind.within(OPINION_LASTS, mind.stream[opinion].created)
        if not settled and any(line.speaker == name and _reveals(mind, line) for line in exchange.lines):
            ties.mark_opinion(name, stale=True)


def _hear_other(mind: Mind, exchange: Exchange, line: Line) -> None:
    sources = [] if line.source is None else [line.source]
    memory, gist = mind.remember(as_heard(line.speaker, line.text), "speech", sources), _gist(mind, line)
    idle = line.act == "decline" or line.dealing  # a time and place that nobody is being asked to
    appointment = None if idle else mind[Appointments].learn_from(memory, gist or line.text, line.speaker)
    if appointment and appointment.memory == memory.id and line.hushed:
        mind[Appointments].keep_private(appointment)
    is_news = sources and gist and mind.persona.name not in mind.directory.people_in(gist)
    known = mind[News].same_as(gist) if is_news else None
    if is_news and known is None:
        mind[News].keep(memory, gist)
        exchange.hearsay = line.speaker not in mind.others_in(gist)
    for name in exchange.company:
        if is_news:
            mind[Ties].note_shared(name, known or memory.id)
        if appointment:
            mind[Ties].note_discussed(name, appointment)
    to_me = line.to == mind.persona.name
    if appointment and line.act == "invite" and (to_me or appointment.standing == "open"):
        exchange.invitation, exchange.inviter = appointment, line.speaker


def _hear_self(mind: Mind, exchange: Exchange, line: Line, source: int) -> None:
    mind.remember(as_told(line.to, line.text), "speech", [source])
    for name in [line.to] if line.hushed else exchange.company:
        mind[Ties].note_shared(name, source)
        for appointment in mind[Appointments].known:
            if appointment.memory == source:
                mind[Ties].note_discussed(name, appointment)


def _reveals(mind: Mind, line: Line) -> bool:
    """News of others says little of the speaker, and a small model would take it to be about them."""
    return line.act in REVEALING or (line.act == "tell" and line.speaker in mind.others_in(_gist(mind, line)))


def _gist(mind: Mind, line: Line) -> str:
    """What a line states, as the listener would repeat it, with the speaker by name."""
    return i_as_name(point_of(line.text, line.act, (mind.persona.name, line.to)), line.speaker)
