"""What a resident keeps of a conversation once it is over: how it went, and what was promised."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from agents.conversation.sociability import Sociability
from agents.core.clock import HOUR
from agents.core.dealings import TOOLS
from agents.core.percepts import Claim, Line
from agents.core.persona import first_name
from agents.core.talk import Exchange
from agents.language.grammar import i_as_name, requested, you_as_i
from agents.language.quoting import as_heard
from agents.mind import Claims, Mind, Secrets, Ties

REVEALING = ("invite", "accept", "decline", "dispute", "appeal", "agree", "refuse", "accuse", "apologise")
OPINION_LASTS = 24 * HOUR  # before another conversation can change it
EVENTFUL = 6  # the importance of a talk in which something happened
_DONE = ("thank", "apologise", "accuse")


def end_talk(mind: Mind, exchange: Exchange) -> None:
    """Notes that the conversation is over for this resident."""
    met = {name for line in exchange.lines for name in (line.speaker, line.to)} - {mind.persona.name, *TOOLS}
    if met or not exchange.lines:
        mind[Sociability].note_talk()
    ties = mind[Ties]
    for name in sorted(met):
        between = [line for line in exchange.lines if {line.speaker, line.to} == {name, mind.persona.name}]
        ties.note_talk(name, _outcome(mind, name, between))
        opinion = ties[name].opinion
        settled = opinion is not None and mind.within(OPINION_LASTS, mind.stream[opinion].created)
        if not settled and any(line.speaker == name and _reveals(mind, line) for line in exchange.lines):
            ties.mark_opinion(name, stale=True)


def _outcome(mind: Mind, other: str, lines: Sequence[Line]) -> int | None:
    """A memory of what happened between the two, or else of the other's latest news of themselves."""
    if events := [*dict.fromkeys(_events(mind, other, lines))]:
        memory = mind.remember(" ".join(events), "observation", importance=EVENTFUL)
        if any(line.hushed for line in lines):
            mind[Secrets].keep_private(memory.id)
        if any(asked.point and answer.act in ("agree", "refuse") for asked, answer in pairwise(lines)):
            mind[Claims].keep(Claim(memory, memory.text))  # the answer takes the place of the question
        for asked, answer in pairwise(lines):
            if answer.speaker != other and _grants(answer) and (deed := requested(asked.text)):
                deed = i_as_name(deed, first_name(other))
                promise = you_as_i(f"You promised {other} that you will {deed}.")
                sworn = mind.remember(promise, "plan", [memory.id], importance=EVENTFUL)
                mind.notice(Claim(sworn, promise))
        return memory.id
    heard = {as_heard(other, line.text, mind.book.foreign) for line in lines if _is_own_news(mind, line)}
    return max((n for n, claim in mind[Claims].known.items() if claim.memory.text in heard), default=None)


def _events(mind: Mind, other: str, lines: Sequence[Line]) -> Iterator[str]:
    if any(line.manner == "hostile" for line in lines):
        yield mind.book.note("quarrel", other=other)
    for before, line in zip((None, *lines), lines, strict=False):
        who = "I" if line.speaker != other else other
        if line.act in _DONE:
            yield mind.book.note(f"{'i' if who == 'I' else 'they'}-{line.act}", other=other)
        elif before and before.act == "ask" and line.act in ("agree", "refuse") and not line.dealing:
            asker = first_name(other) if who == "I" else "I"
            yield f'{who} {"agreed" if _grants(line) else "refused"} when {asker} asked: "{before.text}"'


def _grants(line: Line) -> bool:
    return line.act == "agree" and not line.dealing


def _reveals(mind: Mind, line: Line) -> bool:
    return line.act in REVEALING or _is_own_news(mind, line)


def _is_own_news(mind: Mind, line: Line) -> bool:
    """News of others says little of the speaker, and a small model would take it to be about them."""
    told = i_as_name(line.point or line.text, line.speaker)
    return line.act == "tell" and mind[Claims].names(told, line.speaker)
