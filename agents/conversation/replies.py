"""Picks the answer to an open question: something known, one of the choices offered, or a conclusion."""

from collections.abc import Sequence
from dataclasses import replace

from agents.conversation.evidence import Question
from agents.conversation.utterance import draft_questions, drafts, to_their_face
from agents.conversation.vetting import best_of, review
from agents.core.faults import Fault
from agents.core.intentions import Thought
from agents.core.percepts import Line
from agents.core.persona import first_name
from agents.core.talk import Meaning
from agents.core.text import sentences
from agents.language.grammar import alternatives, as_an_answer, asks_advice, asks_who, asks_yes_or_no
from agents.mind import Claims, Mind, Note, Temperament
from agents.mind.grounds import Grounds
from agents.mind.judging import forecasts
from agents.prompts import talk as prompts
from agents.prompts.forecasts import REPLIES

NAMES_THEM = 0.5  # cosine similarity at which a memory says who it is, and there is no need to guess
SUSPECTS = 4  # people, at most
# The forecaster's balances for its being what they would reply
PLAINLY = 0.6  # from which something known is the answer, and nothing is drafted
APT = -0.4  # below which it is none
OWN_WORDS = 0.2  # what a draft must be ahead by, since it may invent


def best_reply(
    mind: Mind, lines: Sequence[Line], question: Question, grounds: Grounds, notes: Sequence[Note]
) -> Thought[Note | str | None]:
    """A note is still to be put into words. A model with a free hand draws its own conclusions."""
    offered = [] if mind.detail.free_hand else alternatives(question.words)
    if pick := (yield from _likeliest(mind, question, grounds, _as_guesses(mind, offered), APT)):
        option = offered[_as_guesses(mind, offered).index(pick[0])]
        asked = question.words.replace(" or ".join(offered), option)
        return (asks_yes_or_no(asked) and as_an_answer(asked, yes=True)) or pick[0]
    balance, note = yield from best_note(mind, question, grounds, notes)
    suspects = _as_guesses(mind, _suspects(mind, question, grounds))
    names_them = note and note.memory and note.fit >= NAMES_THEM
    if asks_advice(question.words) or (suspects and not names_them):  # what they know is then only a premise
        balance = min(balance, APT)
    if balance < PLAINLY and not mind.detail.free_hand:
        least = max(APT, balance + OWN_WORDS)
        if suspects:
            found = yield from _likeliest(mind, question, grounds, suspects, least)
        else:
            found = yield from _conclusion(mind, lines, question, grounds, least)
        if found:
            return found[0]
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


def _likeliest(
    mind: Mind, question: Question, grounds: Grounds, replies: list[str], least: float
) -> Thought[list[str]]:
    """Those that are apt enough, the best first."""
    ranked = zip((yield from _aptness(mind, question, grounds, replies)), replies, strict=True)
    return [reply for apt, reply in sorted(ranked, reverse=True) if apt > least]


def _as_guesses(mind: Mind, options: list[str]) -> list[str]:
    return [mind.book.phrase(prompts.A_GUESS, other=each) for each in options]


def _suspects(mind: Mind, question: Question, grounds: Grounds) -> list[str]:
    """Asked who it is, they think of the people in what they know. With only one, there is no guessing."""
    claims, known = mind[Claims], grounds.then("")
    people = (each for each in claims.people if each != question.line.speaker and claims.names(known, each))
    names = [first_name(each) for each in people][:SUSPECTS] if asks_who(question.words) else []
    return names if names[1:] else []


def _conclusion(
    mind: Mind, lines: Sequence[Line], question: Question, grounds: Grounds, least: float
) -> Thought[list[str]]:
    """The best of the model's drafts that may be spoken, if there is one."""
    other, notes = question.line.speaker, tuple(each.narrated for each in reversed(grounds.notes))
    meaning = Meaning(
        "reply", other, notes=notes, variant="advice" if asks_advice(question.words) else "view"
    )
    manner = yield from mind[Temperament].manner(other)

    def checks(draft: str) -> Thought[str | Fault]:
        if not (apt := (yield from _likeliest(mind, question, grounds, sentences(draft)[:1], least))):
            return Fault.INAPT
        return (yield from review(mind, meaning, manner, lines, apt[0]))

    whole = yield from drafts(draft_questions(mind, meaning, manner, lines, checks))
    written = [*dict.fromkeys(sentences(each)[0] for each in whole)]
    for draft in (yield from _likeliest(mind, question, grounds, written, least)):
        if (yield from best_of(mind, meaning, manner, lines, [draft])):
            return [draft]
    return []
