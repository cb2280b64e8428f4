"""How a piece of news stands to what a resident knows already, or has just heard."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from agents.core.intentions import Thought
from agents.core.percepts import Claim
from agents.core.requests import SURE
from agents.language.grammar import i_as_name, without_names
from agents.mind import Claims, Mind, News, Note, Ties
from agents.mind.judging import CONTRARY, inferred, odds
from agents.prompts import hypotheses
from memory.records import Memory

# Cosine similarities
SAME_SUBJECT = 0.6  # at which something known may confirm or contradict what they are told
OLD_NEWS = 0.7  # to something that has been shared already
ANSWERS_IT = 0.45  # of news to what someone wonders
LIKE_A_TIE = 0.5  # of a memory, without its names, to one that says how two people know each other
WONDERS, CURIOUS, ACQUAINTED = 1.0, 5.0, 4.5  # the judge's log odds


class Likeness(NamedTuple):
    """`likewise` is for what someone says of themselves, and is as true of the listener."""

    kind: Literal["contrary", "known", "likewise"]
    own: Note


def likeness_of(mind: Mind, news: Claim) -> Thought[Likeness | None]:
    claims = mind[Claims]
    for own in claims.bearing_on("dispute", news.text, 1, SAME_SUBJECT, [news.memory.id]):
        said = claims.note(news).narrated
        if _of_the_same_people(mind, own.narrated, said):
            (verdict,) = yield from inferred(mind, own.narrated, said)
            if verdict.contradicts > CONTRARY or verdict.entails > SURE:
                return Likeness("contrary" if verdict.contradicts > CONTRARY else "known", own)
        elif news.teller and (yield from _says_the_same(mind, own.own, news.teller, said)):
            return Likeness("likewise", own)
    return None


def is_fresh(mind: Mind, memory: Memory, company: Sequence[str]) -> Thought[bool]:
    """Whether it still has a point, and nothing much the same has passed between them and `company`."""
    news = mind[News]
    shared = [news.own_words(mind.stream[each]) for name in company for each in mind[Ties][name].shared]
    if (yield from _is_among(mind, news.own_words(memory), shared, company)):
        return False
    return not (yield from _is_stale(mind, memory))


def _is_among(mind: Mind, text: str, shared: Sequence[str], company: Sequence[str]) -> Thought[bool]:
    """A denial, a correction or an answer is like the news that it concerns, and is still worth telling.

    So is like news of other people, unless it is their own and one of `company` has said the same.
    """
    nearest, fit = mind.similarity.closest(text, shared) if shared else (0, 0)
    if fit < OLD_NEWS:
        return False
    before, after = (i_as_name(each, mind.persona.first) for each in (shared[nearest], text))
    if _of_the_same_people(mind, before, after):
        if (yield from _wonders(mind, before)):
            return not (yield from _settles(mind, after))
        return (yield from inferred(mind, before, after))[0].contradicts < CONTRARY
    sayers = [name for name in company if name in mind.others_in(before)]
    return bool(sayers) and (yield from _says_the_same(mind, text, sayers[0], before))


def _of_the_same_people(mind: Mind, *texts: str) -> bool:
    """Otherwise the judge is no guide. It finds "Ann loves dogs" contrary to "Bo loves dogs"."""
    fewer, more = sorted((set(mind.directory.people_in(each)) for each in texts), key=len)
    return fewer <= more


def _says_the_same(mind: Mind, own: str, other: str, said: str) -> Thought[bool]:
    """Whether what the resident would say as "I" is what `other` has said."""
    theirs = i_as_name(own, other)
    if theirs == own or not _of_the_same_people(mind, theirs, said):
        return False
    return (yield from inferred(mind, theirs, said))[0].entails > SURE


def answer_to(mind: Mind, text: str, among: Sequence[int]) -> Thought[Memory | None]:
    """If the text wonders about something, the resident's nearest news of it that does not wonder too."""
    memories = [mind.stream[each] for each in among]
    texts = [*map(mind[News].own_words, memories)]
    fits = zip(mind.similarity.to_each(text, texts), texts, memories, strict=True)
    near = sorted((each for each in fits if each[0] >= ANSWERS_IT and each[1] != text), key=lambda e: -e[0])
    if near and (yield from _wonders(mind, text)):
        for _, news, memory in near:
            if (yield from _settles(mind, news)):
                return memory
    return None


def _is_stale(mind: Mind, memory: Memory) -> Thought[bool]:
    """What someone else wonders is no news, and nor is what they wondered before they knew the answer."""
    text = mind[News].own_words(memory)
    if memory.kind == "speech":
        return (yield from _wonders(mind, text))
    return bool((yield from answer_to(mind, text, mind[News].tellable())))


def _wonders(mind: Mind, text: str) -> Thought[bool]:
    return (yield from odds(mind, i_as_name(text, mind.persona.first), hypotheses.WONDERS)) > WONDERS


def _settles(mind: Mind, text: str) -> Thought[bool]:
    """More wondering is no answer, and nor is an interest in the same thing."""
    curious = yield from odds(mind, i_as_name(text, mind.persona.first), hypotheses.CURIOUS)
    return curious < CURIOUS and not (yield from _wonders(mind, text))


def only_a_tie(mind: Mind, claim: Claim) -> Thought[bool]:
    """Such as "I have known Bo for years", which a resident would say if asked, and is no news."""
    if claim.memory.kind != "seed" or not mind.others_in(claim.text):
        return False
    nameless = without_names(f"So {claim.text}").removeprefix("So ")  # a name may be its first word
    if mind.similarity.closest(nameless, hypotheses.OF_A_TIE)[1] < LIKE_A_TIE:
        return False
    return (yield from odds(mind, mind[Claims].note(claim).narrated, hypotheses.ACQUAINTED)) > ACQUAINTED
