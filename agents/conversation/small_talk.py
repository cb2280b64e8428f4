"""Small talk: what kind of line to speak next, and from which memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents.cognition.regard import believes
from agents.conversation.comparing import likeness_of, only_a_tie
from agents.conversation.topics import (
    earlier_news_of,
    invitation_for,
    meeting_with,
    news_for,
    news_in_answer,
    own_subject,
)
from agents.core.appointment import Appointment
from agents.core.intentions import Thought
from agents.core.percepts import Act, Claim, Line, Manner, Mention
from agents.core.persona import first_name
from agents.core.questions import AT_ONCE, Choose
from agents.core.talk import Exchange, Meaning
from agents.core.text import is_question, words
from agents.language.grammar import i_as_name, named_once
from agents.language.quoting import quoted
from agents.mind import Claims, Cue, Faculty, Mind, News, Secrets, Temperament, Ties, Timetable, context_for
from agents.mind.judging import odds, shows
from agents.planning.acting import Acting
from agents.planning.attending import describe
from agents.prompts import hypotheses
from agents.prompts import talk as prompts
from memory.records import Memory

# Lines for each person present, after which only answers are given, and then goodbyes
LINES_EACH: dict[Manner, int] = {"hostile": 2, "cool": 2, "plain": 3, "warm": 4}
SHORTEST = 4  # lines before anyone who is civil may leave
SUBSTANCE = 7  # words; a shorter line is a pleasantry
EXCLAMATION = 3  # words, at most
ANSWERS = 0.45  # cosine similarity at which an invitation answers a question
GLAD, SORRY = -6.0, 2.0  # the judge's log odds that news is bad
GREAT_NEWS = 7  # importance
FOR_NEWS = 0.5  # cosine similarity at which a question only asks what is new
TO_AN_ACT = {"thank": "thanked", "apologise": "forgiving", "accuse": "accused"}  # variants of a reply
ON_THE_NEWS: tuple[Act, ...] = ("reply", "ask")
CALL_FOR_A_REPLY: tuple[Act, ...] = ("tell", "greet")  # from anyone who hears them
PERSONAL: tuple[Act, ...] = (
    "dispute",
    "thank",
    "apologise",
    "accuse",
    "tease",
)  # and only from the addressee


@dataclass
class SmallTalk(Faculty):
    name = "small talk"

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        if isinstance(matter, Claim) and (yield from only_a_tie(self.mind, matter)):
            self.mind[News].background.add(matter.memory.id)

    def say(self, exchange: Exchange) -> Thought[Meaning | None]:
        """There is none in a meeting, or with a tool."""
        mind, lines = self.mind, exchange.lines
        if exchange.floor or not (
            exchange.company and (mind.settings.chat or exchange.unhurried or not lines)
        ):
            return None
        last = exchange.last
        to = last.speaker if last and last.speaker in exchange.company else exchange.company[0]
        meaning = (yield from _pick(mind, exchange, last, to)) if last else Meaning("greet", to)
        if last and meaning.act == "reply" and not meaning.variant:
            meaning = replace(meaning, variant=(yield from _what_it_answers(mind, exchange, last)))
        if last and exchange.news and last.act == "tell" and meaning.act in ON_THE_NEWS:
            meaning = replace(meaning, of_others=_of_others(mind, exchange) and meaning.variant != "in-turn")
        only_listened = all(mind.persona.name not in (line.speaker, line.to) for line in lines)
        return None if meaning.act == "leave" and only_listened else meaning  # a listener slips away


def _of_others(mind: Mind, exchange: Exchange) -> bool:
    """Whether the news that they have just heard is of a third person."""
    news = exchange.news
    return bool(news and {*mind.others_in(news.text)} - {news.teller})


def _asks(line: Line) -> bool:
    """A resident's "Is that so?" shows interest, and calls for no answer."""
    exclaims = line.act == "reply" and not line.typed and len(words(line.text)) <= EXCLAMATION
    return line.act == "ask" or (is_question(line.text) and not exclaims)


def _pick(mind: Mind, exchange: Exchange, last: Line, to: str) -> Thought[Meaning]:
    """Manners and strong reasons settle some turns, and the model the rest."""
    lines, me, manner = exchange.lines, mind.persona.name, (yield from mind[Temperament].manner(to))
    invitation, civil = invitation_for(mind, to), manner in ("plain", "warm")
    # What had a purpose does not count against the length.
    idle = sum(not line.point or line.act == "tell" for line in lines)
    turns_left = 1 if exchange.unhurried else LINES_EACH[manner] * (len(exchange.company) + 1) - idle
    asked = last.to == me and last.act != "tell" and _asks(last)
    personal = last.act in PERSONAL and last.to == me
    owes_a_reply = asked or personal or (last.act in CALL_FOR_A_REPLY and last.speaker != me)
    leaving = Meaning("leave", to, variant="departure" if civil and mind[Acting].heading_for() else "")
    if mind[Timetable].pressed() or turns_left + 2 * bool(invitation or owes_a_reply) <= 0:
        return leaving
    if exchange.news and (response := (yield from _response(mind, exchange, exchange.news, to, civil))):
        return response
    done = [line.act for line in lines if line.speaker == me]
    has_told = any(line.act == "tell" and line.speaker == to for line in lines)
    if asked and last.act == "ask":
        came_to_invite = invitation and not invitation.teller and lines[0].speaker == me
        if invitation and (
            came_to_invite or mind.similarity.to_each(last.text, [invitation.what])[0] >= ANSWERS
        ):
            return _inviting(mind, to, invitation)
        their_turn = done == ["greet"] or (has_told and "tell" not in done)
        if not their_turn or last.point or last.typed:
            return Meaning("reply", to)
    moving = last.to == me and (yield from _what_it_answers(mind, exchange, last)) in ("proud", "sorry")
    if not mind.detail.free_hand and (moving or (personal and last.act in ("accuse", "apologise"))):
        return Meaning("reply", to)  # nothing else would be decent
    # An idle question, such as how they are, may be answered with their news.
    meanings = []
    if last.act not in ("tell", "accuse", "apologise"):  # those call for an answer before any new subject
        meanings += yield from _new_subject(mind, exchange, to, manner, turns_left > 0)
    if not mind.detail.free_hand:  # whatever else a small model says, it invents
        first_news = "tell" not in done and not mind.book.rewords(prompts.ACT)
        if meanings and (first_news or _cannot_wait(mind, meanings[0], manner)):
            return meanings[0]
        if civil and done[-1:] == ["tell"] and not (has_told or owes_a_reply or exchange.company[1:]):
            return Meaning("ask", to, variant="in-turn")
    # To ask more about what a small model has made up would only have it make up more.
    founded = last.act == "tell" or (last.act == "reply" and (last.typed or mind.detail.free_hand))
    can_tell_more = last.typed or mind.detail.free_hand or not _of_others(mind, exchange)
    follows_up = founded and can_tell_more and len(words(last.text)) >= SUBSTANCE
    earlier = None if follows_up else earlier_news_of(mind, to)
    may_ask = civil and turns_left > 0 and not asked and done.count("ask") < 1 + (manner == "warm")
    has_matter = follows_up or earlier or mind.detail.free_hand or exchange.unhurried or len(lines) < SHORTEST
    if may_ask and has_matter and last.act not in ("accept", "decline"):
        variant = "follow-up" if follows_up else "earlier" if earlier else ""
        subject = "" if variant or "ask" in done else exchange.subject or ""
        notes = (earlier.narrated,) if earlier else ()
        meanings.append(Meaning("ask", to, notes=notes, subject=subject, variant=variant))
    # A reply to a reply is left out: with nothing to go on, a small model only echoes.
    heard = exchange.news
    of_themselves = heard and mind[Claims].names(heard.text, to)
    may_scoff = not civil or mind.detail.free_hand  # a small model would doubt anything
    may_tease = manner == "warm" and "tease" not in done and bool(of_themselves or mind.detail.free_hand)
    possible: dict[Act, bool] = {
        "dispute": may_scoff and bool(heard and heard.memory.id in mind[News].texts and not of_themselves),
        "tease": may_tease and follows_up and not moving,
        "reply": owes_a_reply or (mind.detail.free_hand and turns_left > 0),
    }
    meanings += [Meaning(act, to) for act, allowed in possible.items() if allowed]
    if len(lines) >= SHORTEST and not (owes_a_reply or exchange.unhurried):
        meanings.append(leaving)
    return (
        yield from _choose(mind, lines, meanings or [Meaning("reply", to) if exchange.unhurried else leaving])
    )


def _what_it_answers(mind: Mind, exchange: Exchange, last: Line) -> Thought[str]:
    """A small model takes its cue from its first words, and those must suit what was said."""
    if last.act in TO_AN_ACT and last.to == mind.persona.name:
        return TO_AN_ACT[last.act]
    if last.act == "greet" and not is_question(last.text):
        return "stung" if last.manner in ("cool", "hostile") else "greeted"
    if last.act != "tell":
        if not _asks(last):
            return ""
        for_news = not last.typed and mind.similarity.to_each(last.text, [hypotheses.FOR_NEWS])[0] >= FOR_NEWS
        return "no-news" if for_news else "asked"
    news = exchange.news or (last.typed and mind[Claims].last_from(last.speaker))
    if not news or mind.detail.free_hand:
        return ""
    bad = yield from odds(mind, news.text, hypotheses.BAD_NEWS)
    if bad < GLAD:
        own = news.text.startswith(last.speaker)
        return (
            "proud"
            if own
            and (yield from shows(mind, news.text, hypotheses.ACHIEVED, other=first_name(last.speaker)))
            else "glad"
        )
    return "sorry" if bad > SORRY else "news"


def _new_subject(
    mind: Mind, exchange: Exchange, to: str, manner: Manner, time: bool
) -> Thought[list[Meaning]]:
    """An invitation, or else news, or else a plan to meet. Friends have more to tell each other."""
    if invitation := invitation_for(mind, to):
        return [_inviting(mind, to, invitation)]
    tellings = sum(line.act == "tell" and line.speaker == mind.persona.name for line in exchange.lines)
    if not time or tellings >= {"warm": 2, "plain": 1}.get(manner, 0):
        return []
    if news := (yield from news_for(mind, exchange.company, (yield from own_subject(mind, exchange, to)))):
        return [_telling(mind, to, news)]
    meeting = None if exchange.company[1:] or exchange.unhurried else meeting_with(mind, to)
    return [_inviting(mind, to, meeting)] if meeting else []


def _familiarly(mind: Mind, text: str) -> str:
    """Someone whom they know well goes by their first name, if nobody else in town has it."""
    for name in mind.others_in(text):
        if mind[Ties].knows_well(name) and mind.directory.people_in(first_name(name)) == [name]:
            text = text.replace(name, first_name(name))
    return _named_once(mind, text)


def _named_once(mind: Mind, text: str) -> str:
    """Hearsay is remembered as "Bo has sold Bo's van", which is safe to reason from and odd to say."""
    if len(named := mind.directory.people_in(text)) != 1 or mind.book.foreign:
        return text
    return named_once(text, named[0] if named[0] in text else first_name(named[0]))


def _cannot_wait(mind: Mind, meaning: Meaning, manner: Manner) -> bool:
    """They have made up their mind to it already, or are with a friend, or it is too big to sit on."""
    assert meaning.memory
    decided = meaning.hushed or mind[Secrets].holds(meaning.memory)
    return decided or manner == "warm" or mind.stream.importance(meaning.memory) >= GREAT_NEWS


def _response(mind: Mind, exchange: Exchange, news: Claim, to: str, civil: bool) -> Thought[Meaning | None]:
    """To news that touches what they know. They also doubt anything from someone whom they distrust."""
    if news.passed_on and not believes(mind, news.teller):
        return Meaning("dispute", to)
    like = yield from likeness_of(mind, news)
    like = None if like and mind[Secrets].hides(like.own.memory) else like
    if like and like.kind == "contrary":
        return Meaning("dispute", to, notes=(like.own.narrated,))
    if not (civil and exchange.last and exchange.last.act == "tell"):
        return None
    if answer := (yield from news_in_answer(mind, exchange.company, news.text)):
        return _telling(mind, to, answer)
    return Meaning("reply", to, variant=like.kind) if like else None


def _telling(mind: Mind, to: str, news: Memory) -> Meaning:
    return Meaning("tell", to, _familiarly(mind, mind[News].as_of_now(news)), news.id)


def _inviting(mind: Mind, to: str, appointment: Appointment) -> Meaning:
    fact = _named_once(mind, describe(mind, appointment))
    return Meaning("invite", to, fact, appointment.memory, hushed=bool(appointment.private))


def _choose(mind: Mind, lines: Sequence[Line], meanings: Sequence[Meaning]) -> Thought[Meaning]:
    """They are named in order of priority, and not shuffled, so that the model leans towards any news."""
    if len(meanings) == 1:
        return meanings[0]
    name, to = mind.persona.first, meanings[0].to
    other, fact = first_name(to), meanings[0].fact
    options = {mind.book.phrase(prompts.CHOICES[meaning.act], other=other): meaning for meaning in meanings}
    last, free_hand = lines[-1], mind.detail.free_hand
    known = context_for(mind, Cue("act", to, lines, subject=last.text if free_hand else ""))
    prompt = mind.book.fill(
        prompts.ACT,
        context=known.text,
        heard=known.heard if free_hand else quoted(last.speaker, last.text),
        topic=fact and f"{name} has news for {other}: {i_as_name(fact, name)}",
        options=", ".join(options),
    )
    chosen = yield Choose("act", prompt, tuple(options), AT_ONCE)
    return options.get(chosen, meanings[-1])
