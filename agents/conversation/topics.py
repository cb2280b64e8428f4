"""What a resident has to tell a particular person."""

import re
from collections.abc import Sequence

from agents.core.appointment import Appointment
from agents.core.clock import MINUTE
from agents.mind.mind import Mind
from memory.records import Memory

CANDIDATES = 4  # memories recalled for one turn
OLD_NEWS = 0.7  # cosine similarity to something that the two have already shared
SAME_NEWS = 0.85  # cosine similarity to something that the resident already knows
LAST_CALL = 15 * MINUTE  # before a gathering; any later, an invitation is no use

_SECRET = re.compile(r"\bsecret(ly)?\b", re.I)


def invitation_for(mind: Mind, other: str) -> Appointment | None:
    """A gathering that the resident is going to, and has not yet discussed with `other`.

    A host asks anyone, and a guest only people whom they know. To a private appointment, only its company.
    """
    for appointment in mind.appointments:
        ahead = appointment.standing == "accepted" and appointment.start > mind.now + LAST_CALL
        discussed = (appointment.place, appointment.start) in mind.ties[other].invited
        if not ahead or discussed or (appointment.private is not False and other not in appointment.company):
            continue
        if not appointment.teller or (mind.knows(other) and other not in mind.others_in(appointment.what)):
            return appointment
    return None


def known_news(mind: Mind, text: str) -> int | None:
    """The memory of news that says much the same as `text`, if there is one."""
    if not mind.news:
        return None
    best, likeness = mind.closest(text, list(mind.news.values()))
    return list(mind.news)[best] if likeness >= SAME_NEWS else None


def news_for(mind: Mind, company: Sequence[str], cue: str) -> Memory | None:
    """Something recalled by `cue` that nobody present has been told, has told, or is the subject of."""
    ties = [mind.ties[name] for name in company]
    stale = {memory for tie in ties for memory in (*tie.shared, *tie.mentions)}
    untold = [memory for memory in mind.news if memory not in stale and memory not in mind.occasions]
    if len(company) > 1 or not mind.knows_well(company[0]):
        untold = [memory for memory in untold if not is_secret(mind.stream[memory])]
    shared = [mind.own_words(mind.stream[memory]) for tie in ties for memory in tie.shared]
    fresh = [
        memory
        for memory in mind.recall("topic", cue, CANDIDATES, untold)
        if not shared or mind.closest(mind.own_words(memory), shared)[1] < OLD_NEWS
    ]
    if not fresh:
        return None
    # The best is likeliest, but always taking it would make everyone a bore with one story.
    return mind.dice("topic").choices(fresh, [0.5**rank for rank in range(len(fresh))])[0]


def is_secret(memory: Memory) -> bool:
    """The resident's own, to be confided only to an old acquaintance. One that they were told is gossip."""
    return memory.kind in ("seed", "whisper") and bool(_SECRET.search(memory.text))
