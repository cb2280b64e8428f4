"""Picks the answer to an open question: something known, one of the choices offered, or a conclusion."""

from collections.abc import Sequence
from dataclasses import replace

from agents.conversation.evidence import Question
from agents.conversation.utterance import drafts, to_their_face
from agents.conversation.vetting import is_the_models_own
from agents.core.intentions import Thought
from agents.core.percepts import Line
from agents.core.persona import first_name
from agents.core.talk import Meaning
from agents.core.text import sentences
from agents.language.grammar import alternatives, asks_advice, asks_who
from agents.mind import Claims, Mind, Note, Temperament
from agents.mind.grounds import Grounds
from agents.mind.judging import forecasts
from agents.prompts import talk as prompts
from agents.prompts.forecasts import REPLIES

SUSPECTS = 4  # people, at most
# The forecaster's balances for its being what they would reply
PLAINLY = 0.6  # from which something known is the answer, and nothing is drafted
APT = -0.4  # below which it is none
OWN_WORDS = 0.2  # what a draft must be ahead by, since it may invent


def best_reply(
    mind: Mind, lines: Sequence[Line], question: Question, grounds: Grounds, notes: Sequence[Note]
) -> Thought[Note | str | None]:
    """A note is still to be put into words. A model with a free hand draws its own conclusions."""
    if offered := [] if mind.detail.free_hand else alternatives(question.words):
        picks = [mind.book.phrase(prompts.A_GUESS, other=each) for each in offered]
        return max(zip((yield from _aptness(mind, question, grounds, picks)), picks, strict=True))[1]
    balance, note = yield from best_note(mind, question, grounds, notes)
    if asks_advice(question.words):  # what they know is then only a premise
        balance = min(balance, APT)
    if balance < PLAINLY and not mind.detail.free_hand:
        own = _guesses(mind, question, grounds) or (yield from _conclusions(mind, lines, question, grounds))
        ranked = zip((yield from _aptness(mind, question, grounds, own)), own, strict=True)
        for better, words in sorted(ranked, reverse=True):
            if better > max(APT, balance + OWN_WORDS) and not (yield from is_the_models_own(mind, words)):
                return words
    return note if balance >= APT else None


def best_note(
    mind: Mind, question: Question, grounds: Grounds, notes: Sequence[Note], opening: str = ""
) -> Thought[tuple[float, Note | None]]:
    """The one that makes the best reply after `opening`, and how apt that is."""
    replies = [opening + to_their_face(each.own, question.line.speaker) for each in notes]
    known = (each for each in notes if each.teller != question.line.speaker or not question.line.typed)
    grounds = replace(grounds, notes=(*dict.fromkeys((*grounds.notes, *known)),))
    ranked = zip((yield from _aptness(mind, question, grounds, replies)), notes, strict=True)
    return max(ranked, key=lambda each: each[0], default=(-1, None))


def _aptness(mind: Mind, question: Question, grounds: Grounds, replies: list[str]) -> Thought[list[float]]:
    asked = ((REPLIES, {"question": question.words, "reply": each}) for each in replies)
    found = (yield from forecasts(mind, grounds.then(question.heard), *asked)) if replies else []
    return [each.balance for each in found]


def _guesses(mind: Mind, question: Question, grounds: Grounds) -> list[str]:
    """Asked who it is, they think of the people in what they know."""
    claims, known = mind[Claims], grounds.then("")
    people = (each for each in claims.people if each != question.line.speaker and claims.names(known, each))
    names = [first_name(each) for each in people][:SUSPECTS] if asks_who(question.words) else []
    return [mind.book.phrase(prompts.A_GUESS, other=each) for each in names] if names[1:] else []


def _conclusions(
    mind: Mind, lines: Sequence[Line], question: Question, grounds: Grounds
) -> Thought[list[str]]:
    other = question.line.speaker
    advice = asks_advice(question.words)
    notes = tuple(each.narrated for each in reversed(grounds.notes))
    meaning = Meaning("reply", other, notes=notes, variant="advice" if advice else "view")
    written = yield from drafts(mind, meaning, (yield from mind[Temperament].manner(other)), lines)
    return [*dict.fromkeys(sentences(each)[0] for each in written)]
