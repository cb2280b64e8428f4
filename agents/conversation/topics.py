"""What a resident has to tell a particular person."""

from collections.abc import Sequence

from agents.conversation.comparing import answer_to, is_fresh
from agents.conversation.discretion import may_tell
from agents.core.appointment import Appointment
from agents.core.clock import DAY, HOUR, MINUTE
from agents.core.intentions import Thought
from agents.core.persona import first_name
from agents.core.places import building_of
from agents.core.questions import AT_ONCE, Write
from agents.core.talk import Exchange
from agents.core.text import tidy, without_markdown, words
from agents.mind import Claims, Cue, Mind, News, Note, Secrets, Surroundings, Ties, Timetable, context_for
from agents.mind.ties import WARY
from agents.planning.appointments import Appointments
from agents.prompts import talk as prompts
from memory.records import Memory

CANDIDATES = 4  # memories recalled for one turn
NEWS_CUE = "news: what I am planning, what has happened, and what I have heard"
SUBJECT_TOKENS = 20
ON_THE_SUBJECT = 0.3  # cosine similarity
LAST_CALL = 15 * MINUTE  # before a gathering; any later, an invitation is no use
FRIENDLY, SUGGESTING = 0.6, 0.5  # the goodwill at which a meeting may be suggested, and the chance that it is
NOTICE = 2 * HOUR  # that it leaves


def invitation_for(mind: Mind, other: str) -> Appointment | None:
    """A gathering that the resident is going to, and has not yet discussed with `other`.

    A host asks anyone whom they do not dislike, and a guest only people whom they know. To a private
    appointment, they ask only its company.
    """
    ties = mind[Ties]
    for each in mind[Appointments].known:
        ahead = each.standing == "accepted" and each.start > mind.now + LAST_CALL
        discussed = (each.place, each.start) in ties[other].invited
        if not ahead or discussed or (each.private is not False and other not in each.company):
            continue
        if ties[other].feeling <= WARY and other not in each.company:
            continue
        if not each.teller or (ties.knows(other) and other not in mind.others_in(each.what)):
            return each
    return None


def own_subject(mind: Mind, exchange: Exchange, other: str) -> Thought[str]:
    """A model with a free hand is asked once in a conversation. It may name only people who are in mind."""
    if exchange.subject is None and mind.detail.free_hand:
        known = context_for(mind, Cue("subject", other, exchange.lines, subject=other))
        prompt = mind[Claims].public_book.fill(
            prompts.SUBJECT, context=known.text, heard=known.heard, other=first_name(other)
        )
        in_mind = {other, *mind.others_in(f"{prompt.system} {prompt.text}")}

        def parse(text: str, attempt: int) -> str | None:
            subject = tidy(without_markdown(text)).strip(' ".')
            return subject if words(subject) and in_mind.issuperset(mind.others_in(subject)) else None

        exchange.subject = (yield Write("subject", prompt, prompt, parse, SUBJECT_TOKENS, AT_ONCE)) or ""
    return exchange.subject or ""


def news_for(mind: Mind, company: Sequence[str], subject: str) -> Thought[Memory | None]:
    """Something that nobody present has been told, has told, or figures in. It is on `subject`, if any."""
    news = mind[News]
    fresh = mind.recall("topic", subject or NEWS_CUE, CANDIDATES, _untold(mind, company))
    if subject and fresh:
        fits = mind.similarity.to_each(subject, [*map(news.own_words, fresh)])
        fresh = [memory for memory, fit in zip(fresh, fits, strict=True) if fit >= ON_THE_SUBJECT] or fresh
    dice = mind.dice("topic")
    while fresh:
        # The best is likeliest, but always taking it would make everyone a bore with one story.
        (memory,) = dice.choices(fresh, [0.5**rank for rank in range(len(fresh))])
        if (yield from _worth_telling(mind, memory, company)):
            return memory
        fresh.remove(memory)
    return None


def news_in_answer(mind: Mind, company: Sequence[str], heard: str) -> Thought[Memory | None]:
    """For someone who has wondered aloud."""
    memory = yield from answer_to(mind, heard, _untold(mind, company))
    return memory if memory and (yield from _worth_telling(mind, memory, company)) else None


def _untold(mind: Mind, company: Sequence[str]) -> list[int]:
    ties = [mind[Ties][name] for name in company]
    stale = {memory for tie in ties for memory in (*tie.shared, *tie.mentions)}
    stale |= {note.memory for name in company for note in mind[Claims].about(name) if note.memory}
    stale |= mind[Claims].spent | mind[News].background
    return [memory for memory in mind[News].tellable() if memory not in stale]


def _worth_telling(mind: Mind, memory: Memory, company: Sequence[str]) -> Thought[bool]:
    return (yield from is_fresh(mind, memory, company)) and (yield from may_tell(mind, memory.id, company))


def earlier_news_of(mind: Mind, other: str) -> Note | None:
    """What they told of themselves when the two last talked."""
    last, claims = mind[Ties][other].last_talk, mind[Claims]
    claim = claims.known.get(last or 0)
    if claim and claim.teller == other and claims.names(claim.text, other) and not mind[Secrets].hides(last):
        return claims.note(claim)
    return None


def meeting_with(mind: Mind, other: str) -> Appointment | None:
    """Now and then, someone suggests meeting a friend at a public place that they will be at anyway."""
    tie, dice, appointments = mind[Ties][other], mind.dice("meeting"), mind[Appointments]
    arranged = any(each.company and each.end > mind.now - DAY for each in appointments.known)
    if arranged or tie.goodwill < FRIENDLY or dice.random() > SUGGESTING:
        return None
    places, work = mind[Surroundings].places, building_of(mind.persona.work or "")
    for block in mind[Timetable].blocks:
        place, start = places[block.place], -(-block.start // HOUR) * HOUR
        free = block.reason == "routine" and not place.private and place.building != work
        if free and mind.now + NOTICE <= start <= block.end - HOUR:
            return appointments.arrange(other, place, start)
    return None
