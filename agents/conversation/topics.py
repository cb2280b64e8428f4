"""What a resident has to tell a particular person."""

from collections.abc import Sequence

from agents.core.appointment import Appointment
from agents.core.clock import MINUTE
from agents.mind import Mind, News, Ties
from agents.mind.news import is_secret
from agents.planning.appointments import Appointments
from memory.records import Memory

CANDIDATES = 4  # memories recalled for one turn
OLD_NEWS = 0.7  # cosine similarity to something that the two have already shared
LAST_CALL = 15 * MINUTE  # before a gathering; any later, an invitation is no use


def invitation_for(mind: Mind, other: str) -> Appointment | None:
    """A gathering that the resident is going to, and has not yet discussed with `other`.

    A host asks anyone, and a guest only people whom they know. To a private appointment, only its company.
    """
    ties = mind[Ties]
    for each in mind[Appointments].known:
        ahead = each.standing == "accepted" and each.start > mind.now + LAST_CALL
        discussed = (each.place, each.start) in ties[other].invited
        if not ahead or discussed or (each.private is not False and other not in each.company):
            continue
        if not each.teller or (ties.knows(other) and other not in mind.others_in(each.what)):
            return each
    return None


def news_for(mind: Mind, company: Sequence[str], cue: str) -> Memory | None:
    """Something recalled by `cue` that nobody present has been told, has told, or is the subject of."""
    news, ties = mind[News], [mind[Ties][name] for name in company]
    stale = {memory for tie in ties for memory in (*tie.shared, *tie.mentions)}
    untold = [memory for memory in news.tellable() if memory not in stale]
    if len(company) > 1 or not mind[Ties].knows_well(company[0]):
        untold = [memory for memory in untold if not is_secret(mind.stream[memory])]
    shared = [news.own_words(mind.stream[memory]) for tie in ties for memory in tie.shared]
    fresh = [
        memory
        for memory in mind.recall("topic", cue, CANDIDATES, untold)
        if not shared or mind.similarity.closest(news.own_words(memory), shared)[1] < OLD_NEWS
    ]
    if not fresh:
        return None
    # The best is likeliest, but always taking it would make everyone a bore with one story.
    return mind.dice("topic").choices(fresh, [0.5**rank for rank in range(len(fresh))])[0]
